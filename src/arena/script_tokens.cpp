#include "arena/script_tokens.hpp"

#include "bot_runner/wire.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace lifebreak {
namespace {

using Tokens = std::vector<std::string_view>;

bool is_word_byte(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    return std::isalnum(code) != 0 || code >= 0x80 || byte == '_' || byte == '$' || byte == '#';
}

bool is_plain_string(std::string_view token) {
    return token.size() >= 2 && token.back() == token.front() && std::string_view{"'\"`"}.find(token[0]) != token.npos;
}

/// Cuts a script into words, literals and single marks. Each is a view of the script.
class Tokenizer {
public:
    explicit Tokenizer(std::string_view script) : rest_{script} {
        while (!rest_.empty()) {
            if (const std::size_t blank = blank_size(); blank > 0) {
                rest_.remove_prefix(std::min(blank, rest_.size()));
            } else {
                const std::string_view token = rest_.substr(0, token_size());
                tokens_.push_back(token);
                rest_.remove_prefix(token.size());
            }
        }
    }

    [[nodiscard]] Tokens tokens() && { return std::move(tokens_); }

private:
    /// The size of the space or the comment that comes next.
    [[nodiscard]] std::size_t blank_size() const {
        if (rest_.starts_with("//") || rest_.starts_with("#!")) {
            return rest_.find_first_of("\r\n");
        }
        if (rest_.starts_with("/*")) {
            return std::min(rest_.find("*/", 2), rest_.size()) + 2;
        }
        return std::isspace(static_cast<unsigned char>(rest_[0])) != 0 ? 1 : wide_space_size(rest_);
    }

    /// A no-break space or a byte-order mark, which word processors and editors leave.
    static std::size_t wide_space_size(std::string_view text) {
        return text.starts_with("\xc2\xa0") ? 2 : text.starts_with("\xef\xbb\xbf") ? 3 : 0;
    }

    std::size_t token_size() {
        const char first = rest_[0];
        if (first == '"' || first == '\'' || (first == '/' && expects_value())) {
            return literal_size();
        }
        if (first == '`' || (first == '}' && close_brace())) {
            return template_part_size();
        }
        if (first == '{') {
            braces_in_templates_.push_back(false);
        }
        std::size_t size = 1;
        while (is_word_byte(first) && size < rest_.size() && is_word_byte(rest_[size]) &&
               wide_space_size(rest_.substr(size)) == 0) {
            ++size;
        }
        return rest_.starts_with("++") || rest_.starts_with("--") ? 2 : size;
    }

    /// Whether a slash here would begin a regular expression, rather than divide.
    [[nodiscard]] bool expects_value() const {
        constexpr auto keywords = std::to_array<std::string_view>(
            {"return", "typeof", "case", "in", "of", "throw", "else", "do", "void", "yield", "await"});
        const std::string_view last = tokens_.empty() ? ";" : tokens_.back();
        return last.ends_with("${") || std::ranges::count(keywords, last) > 0 ||
               (last.size() == 1 && !is_word_byte(last[0]) && last != ")" && last != "]");
    }

    /// A string or a regular expression, which its line ends at the latest.
    [[nodiscard]] std::size_t literal_size() const {
        bool in_class = false;
        std::size_t size = 1;
        for (; size < rest_.size() && rest_[size] != '\n' && rest_[size] != '\r'; ++size) {
            if (rest_[size] == '\\') {
                size += rest_.substr(size).starts_with("\\\r\n") ? 2 : 1;
            } else if (rest_[size] == rest_[0] && !in_class) {
                return size + 1;
            } else if (rest_[0] == '/' && (rest_[size] == '[' || rest_[size] == ']')) {
                in_class = rest_[size] == '[';
            }
        }
        return size;
    }

    /// Returns whether the brace was a template's.
    bool close_brace() {
        if (braces_in_templates_.empty()) {
            return false;
        }
        const bool in_template = braces_in_templates_.back();
        braces_in_templates_.pop_back();
        return in_template;
    }

    std::size_t template_part_size() {
        std::size_t size = 1;
        for (; size < rest_.size() && rest_[size] != '`'; size += rest_[size] == '\\' ? 2 : 1) {
            if (rest_.substr(size).starts_with("${")) {
                braces_in_templates_.push_back(true);
                return size + 2;
            }
        }
        return size + 1;
    }

    std::string_view rest_;
    Tokens tokens_;
    std::vector<bool> braces_in_templates_;
};

std::string_view token_at(const Tokens& tokens, std::size_t place) {
    return place < tokens.size() ? tokens[place] : ";";
}

/// Whether that word is there, and is not the name of a property.
bool is_keyword(const Tokens& tokens, std::size_t place, std::string_view word) {
    const std::string_view next = token_at(tokens, place + 1);
    return tokens[place] == word && token_at(tokens, place - 1) != "." && next != ":" && next != "=" && next != ";" &&
           next != "}";
}

/// Whether a short list in round brackets begins there, and a brace follows it.
bool block_follows(const Tokens& tokens, std::size_t place) {
    if (token_at(tokens, place) != "(") {
        return false;
    }
    constexpr std::size_t longest_list = 100;
    const std::size_t end = place + longest_list;
    for (int depth = 1; depth > 0 && ++place < end;) {
        depth += token_at(tokens, place) == "(" ? 1 : token_at(tokens, place) == ")" ? -1 : 0;
    }
    return place < end && token_at(tokens, place + 1) == "{";
}

/// Whether a statement can go before a `while (...) {` or a `for (;` that begins there.
bool begins_plain_loop(const Tokens& tokens, std::size_t place) {
    const auto is_one_of = [&](std::size_t other, std::initializer_list<std::string_view> choices) {
        return std::ranges::count(choices, token_at(tokens, other)) > 0;
    };
    if (!is_one_of(place, {"for", "while"}) || !is_one_of(place - 1, {";", "{", "}"}) || !is_one_of(place + 1, {"("})) {
        return false;
    }
    if (tokens[place] == "for") {
        return is_one_of(place + 2, {";"});
    }
    const bool may_be_parameters = is_one_of(place + 2, {")", "{", "[", "."}) || is_one_of(place + 3, {")", ",", "="});
    return (!may_be_parameters || is_one_of(place + 2, {"true", "1"})) && block_follows(tokens, place + 1);
}

std::string with_line_feeds(std::string_view text) {
    std::string result;
    for (std::size_t place = 0; place < text.size(); ++place) {
        if (!text.substr(place).starts_with("\r\n")) {
            result += text[place] == '\r' ? '\n' : text[place];
        }
    }
    return result;
}

} // namespace

std::vector<std::string> imports_in(std::string_view script) {
    const Tokens tokens = Tokenizer{script}.tokens();
    std::vector<std::string> specifiers;
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        const bool imports = is_keyword(tokens, place, "import");
        const std::string_view path = token_at(tokens, place + (imports && token_at(tokens, place + 1) == "(" ? 2 : 1));
        if ((imports || tokens[place] == "from") && is_plain_string(path)) {
            specifiers.emplace_back(path.substr(1, path.size() - 2));
        }
    }
    return specifiers;
}

bool has_module_syntax(std::string_view script) {
    const Tokens tokens = Tokenizer{script}.tokens();
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        if ((is_keyword(tokens, place, "import") || is_keyword(tokens, place, "export")) &&
            token_at(tokens, place + 1) != "(") {
            return true;
        }
    }
    return false;
}

bool listens_for_messages(std::string_view script) {
    return std::ranges::any_of(Tokenizer{script}.tokens(), [](std::string_view token) {
        return token == "onmessage" || token == "addEventListener";
    });
}

std::string prepared_for_runner(std::string_view script) {
    const Tokens tokens = Tokenizer{script}.tokens();
    std::string marked;
    std::size_t copied = 0;
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        const std::size_t start = tokens[place].data() - script.data();
        if (is_keyword(tokens, place, "throw") && !block_follows(tokens, place + 1)) {
            marked.append(script.substr(copied, start - copied))
                .append("throw ")
                .append(wire::throw_marker)
                .append("(), ");
            copied = start + tokens[place].size();
        } else if (begins_plain_loop(tokens, place)) {
            marked.append(script.substr(copied, start - copied)).append("typeof 0; ");
            copied = start;
        }
    }
    return with_line_feeds(marked.append(script.substr(copied)));
}

} // namespace lifebreak
