#include "patterns/formats/rle_decoder.hpp"

#include "patterns/formats/fields.hpp"
#include "patterns/limits.hpp"
#include "rules/rule.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace lifebreak {
namespace {

/// What a digit or a one-letter state does, as numbers that need no branch to apply.
struct Symbol {
    bool common = false;
    /// All ones for a digit.
    std::int32_t digit_mask = 0;
    std::uint8_t digit = 0;
    State state = 0;
};

constexpr std::array<Symbol, 256> symbols_for(char first_prefix) {
    std::array<Symbol, 256> table{};
    for (std::uint8_t digit = 0; digit < 10; ++digit) {
        table['0' + digit] = {.common = true, .digit_mask = -1, .digit = digit};
    }
    for (State state = 1; state <= states_per_prefix; ++state) {
        table['A' + state - 1] = {.common = true, .state = state};
    }
    table['o'] = table['A'];
    table['b'] = table['.'] = {.common = true};
    // MCell's prefixes start at a, so its b is no dead cell.
    table['b'].common = first_prefix == rle_first_prefix;
    return table;
}

constexpr auto rle_symbols = symbols_for(rle_first_prefix);
constexpr auto mcell_symbols = symbols_for(mcell_first_prefix);

const std::array<Symbol, 256>& symbols_of(char first_prefix) {
    return first_prefix == rle_first_prefix ? rle_symbols : mcell_symbols;
}

constexpr int prefix_count = (max_states - 1) / states_per_prefix;

} // namespace

bool RleDecoder::decode(std::string_view text) {
    while (!text.empty()) {
        if (prefix_ == 0) {
            text.remove_prefix(decode_common(text));
        }
        if (text.starts_with('!')) {
            end_lone_prefix();
            return false;
        }
        if (!text.empty()) {
            decode_rare(text);
            text.remove_prefix(1);
        }
    }
    return true;
}

void RleDecoder::finish() {
    end_lone_prefix();
    if (count_ != 0) {
        lines_.fail(fmt::format("the cells are cut off after the count {}", count_));
    }
}

/// Reads digits and one-letter states, and returns how many; it may stop early. This loop is most of the time of
/// loading a soup, where no tag can be predicted, so it writes a run for every character and keeps only the live ones.
std::size_t RleDecoder::decode_common(std::string_view text) {
    const auto& symbols = symbols_of(first_prefix_);
    const std::span<Run> space = runs_.space();
    const std::size_t most = std::min(text.size(), space.size());
    Point next = next_;
    std::int64_t count = count_;
    std::size_t used = 0;
    std::size_t live = 0;
    for (; used < most && count <= max_world_side; ++used) {
        const Symbol& symbol = symbols[static_cast<unsigned char>(text[used])];
        if (!symbol.common) {
            break;
        }
        const std::int64_t length = (count + static_cast<std::int64_t>(count == 0)) & ~symbol.digit_mask;
        space[live] = {next.x, next.y, static_cast<std::int32_t>(length), symbol.state};
        live += static_cast<std::size_t>(symbol.state != 0);
        next.x += length;
        count = (count * 10 + symbol.digit) & symbol.digit_mask;
    }
    next_ = next;
    count_ = count;
    check_position();
    runs_.keep(live);
    return used;
}

void RleDecoder::decode_rare(std::string_view rest) {
    const char c = rest.front();
    if (c == ' ' || c == '\t') {
        return;
    }
    if (prefix_ != 0 && c >= 'A' && c < 'A' + states_per_prefix) {
        const int state = (prefix_ - first_prefix_ + 1) * states_per_prefix + c - 'A' + 1;
        if (state >= max_states) {
            lines_.fail(fmt::format("{}{} is state {}, and the highest is {}", prefix_, c, state, max_states - 1));
        }
        prefix_ = 0;
        add_run(state);
        return;
    }
    end_lone_prefix();
    if (c == '$') {
        next_ = {0, next_.y + take_count()};
        check_position();
    } else if (c == 'z' && first_prefix_ == rle_first_prefix) {
        add_run(1);
    } else if (c >= first_prefix_ && c < first_prefix_ + prefix_count) {
        prefix_ = c;
    } else if (const Symbol& symbol = symbols_of(first_prefix_)[static_cast<unsigned char>(c)];
               count_ > max_world_side && symbol.common) {
        // Only a gap may be this long.
        symbol.digit_mask != 0 ? add_digit(symbol.digit) : add_run(symbol.state);
    } else if (decode_common(rest.substr(0, 1)) == 0) {
        lines_.fail_at(rest, "a count, a cell such as b or o, $ or !");
    }
}

/// Old files pick out some of their live cells with other letters, such as x and y.
void RleDecoder::end_lone_prefix() {
    const char prefix = std::exchange(prefix_, 0);
    if (prefix != 0 && first_prefix_ == rle_first_prefix) {
        add_run(1);
    } else if (prefix != 0) {
        lines_.fail(fmt::format("\"{}\" is no cell unless a letter from A to X follows it", prefix));
    }
}

void RleDecoder::add_digit(int digit) {
    if (count_ > max_pattern_span / 10) {
        lines_.fail("a run count is too large: the limit is 2 * 10^18");
    }
    count_ = count_ * 10 + digit;
}

void RleDecoder::add_run(int state) {
    const std::int64_t length = take_count();
    if (state != 0 && length > max_world_side) {
        lines_.fail(
            fmt::format("a run count is too large: the limit is {} for live cells", with_commas(max_world_side)));
    }
    runs_.add({next_.x, next_.y, static_cast<std::int32_t>(length), static_cast<State>(state)});
    next_.x += length;
    check_position();
}

void RleDecoder::check_position() const {
    if (std::max(next_.x, next_.y) > max_pattern_span) {
        lines_.fail(pattern_too_wide);
    }
}

std::int64_t RleDecoder::take_count() {
    return std::max<std::int64_t>(std::exchange(count_, 0), 1);
}

} // namespace lifebreak
