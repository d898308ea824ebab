#include "patterns/file_format.hpp"
#include "patterns/formats/fields.hpp"
#include "patterns/formats/rle_decoder.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {
namespace {

/// The lines that together make an MCell file's rule.
class McellSettings {
public:
    McellSettings(PatternFacts& facts, const LineReader& lines) : facts_{facts}, lines_{lines} {}

    /// Lines about speed and colours are passed over.
    void parse(std::string_view line) {
        if (const auto game = after_keyword(line, "#game")) {
            // Other games have notations of their own, which could be mistaken for these.
            const std::string name = lower_case(*game);
            other_game_ = name != "life" && name != "generations" && name != "larger than life";
            note_rule(facts_, other_game_ ? fmt::format("MCell's {}", *game) : "", lines_);
        } else if (const auto golly_rule = after_keyword(line, "#golly")) {
            other_game_ = true;
            note_rule(facts_, *golly_rule, lines_);
        } else if (const auto rule = after_keyword(line, "#rule"); rule && !other_game_) {
            note_rule(facts_, *rule, lines_);
        } else if (const auto board = after_keyword(line, "#board")) {
            parse_board(*board);
        } else if (const auto wrap = after_keyword(line, "#wrap")) {
            surface_ = *wrap == "0" ? 'P' : 'T';
        }
    }

    void finish() {
        if (board_.width != 0 && surface_ != 0) {
            facts_.rule =
                fmt::format("{}:{}{},{}", facts_.rule.value_or("B3/S23"), surface_, board_.width, board_.height);
        }
    }

private:
    void parse_board(std::string_view text) {
        try {
            board_ = parse_size(text);
        } catch (const InputError& error) {
            lines_.fail(error.what());
        }
    }

    PatternFacts& facts_;
    const LineReader& lines_;
    bool other_game_ = false;
    Size board_;
    /// Golly's letter for a plane or a torus, or 0 if the file does not say.
    char surface_ = 0;
};

void parse_mcell(LineReader& lines, PatternFacts& facts, RunBuffer& runs) {
    CommentCollector comments{facts, lines};
    McellSettings settings{facts, lines};
    RleDecoder decoder{lines, runs, mcell_first_prefix};
    while (lines.next_with_text()) {
        const std::string_view line = lines.line();
        if (const auto cells = after_keyword(line, "#l")) {
            decoder.decode(*cells);
        } else if (after_keyword(line, "#d")) {
            comments.add_line(line);
        } else if (line[0] == '#') {
            settings.parse(line);
        } else {
            lines.fail_at(line, "# at the start of the line");
        }
    }
    decoder.finish();
    settings.finish();
}

PatternFile read_mcell(const std::shared_ptr<Source>& source) {
    return scan_text(source, parse_mcell, RowOrder::top_down);
}

PatternReader mcell_by_heading(std::string_view line) {
    return after_keyword(line, "#mcell") ? read_mcell : nullptr;
}

} // namespace

FileFormat mcell_format() {
    return {.reading = {.name = "MCell", .by_heading = mcell_by_heading}};
}

} // namespace lifebreak
