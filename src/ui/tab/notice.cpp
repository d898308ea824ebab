#include "ui/tab/notice.hpp"

#include "support/text.hpp"

#include <cctype>

namespace lifebreak {

std::string as_sentence(std::string_view message) {
    std::string sentence = printable(message);
    // Errors are written to follow "lifebreak: ", but a file's name keeps its case.
    const std::size_t word_end = sentence.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
    if (word_end != std::string::npos && sentence[word_end] == ' ') {
        sentence[0] = static_cast<char>(std::toupper(sentence[0]));
    }
    return sentence;
}

} // namespace lifebreak
