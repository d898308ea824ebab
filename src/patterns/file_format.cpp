#include "patterns/file_format.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <array>

// Each line names a function that returns a FileFormat, which the format's own file defines. The macro lets one line
// both declare that function and list it.
#define LIFEBREAK_EACH_FORMAT(APPLY)                                                                                   \
    APPLY(rle_format)                                                                                                  \
    APPLY(gzipped_rle_format)                                                                                          \
    APPLY(plaintext_format)                                                                                            \
    APPLY(life_105_106_format)                                                                                         \
    APPLY(mcell_format)                                                                                                \
    APPLY(macrocell_format)                                                                                            \
    APPLY(gzipped_macrocell_format)                                                                                    \
    APPLY(apgcode_format)                                                                                              \
    APPLY(rule_only_format)                                                                                            \
    APPLY(zip_format)                                                                                                  \
    APPLY(png_format)                                                                                                  \
    APPLY(snapshot_format)

#define LIFEBREAK_DECLARE_FORMAT(function) FileFormat function();
#define LIFEBREAK_LIST_FORMAT(function) function(),

namespace lifebreak {

LIFEBREAK_EACH_FORMAT(LIFEBREAK_DECLARE_FORMAT)

namespace {

/// Joins the words that `words_of` gives for each format, as in "a, b or c". Empty words are left out.
template <typename WordsOf>
std::string alternatives(WordsOf words_of) {
    std::vector<std::string_view> words;
    for (const FileFormat& format : file_formats()) {
        std::ranges::remove_copy(words_of(format), std::back_inserter(words), std::string_view{});
    }
    std::string phrase{words.front()};
    for (std::size_t index = 1; index < words.size(); ++index) {
        phrase += index + 1 < words.size() ? ", " : " or ";
        phrase += words[index];
    }
    return phrase;
}

} // namespace

std::span<const FileFormat> file_formats() {
    static const std::vector<FileFormat> formats{LIFEBREAK_EACH_FORMAT(LIFEBREAK_LIST_FORMAT)};
    return formats;
}

const FormatWriting* writing_for(std::string_view path) {
    const std::string name = lower_case(path);
    const auto ends_name = [&](std::string_view extension) { return !extension.empty() && name.ends_with(extension); };
    for (const FileFormat& format : file_formats()) {
        if (ends_name(format.writing.extension) || ends_name(format.writing.alias)) {
            return &format.writing;
        }
    }
    return nullptr;
}

std::vector<FormatWriting> offered_formats() {
    std::vector<FormatWriting> offered;
    for (const bool pictures : {false, true}) {
        for (const FileFormat& format : file_formats()) {
            if (format.writing.write != nullptr && format.writing.is_picture == pictures) {
                offered.push_back(format.writing);
            }
        }
    }
    return offered;
}

std::string text_format_names() {
    return alternatives([](const FileFormat& format) { return std::array{format.reading.name}; });
}

std::string offered_extensions() {
    return alternatives([](const FileFormat& format) { return std::array{format.writing.extension}; });
}

std::string accepted_extensions() {
    return alternatives([](const FileFormat& format) {
        return std::array{format.writing.extension, format.writing.alias};
    });
}

} // namespace lifebreak
