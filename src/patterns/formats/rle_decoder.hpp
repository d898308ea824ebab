#pragma once

#include "patterns/formats/runs.hpp"

namespace lifebreak {

/// States 1 to 24 are A to X, and a prefix letter adds a multiple of 24.
constexpr int states_per_prefix = 24;
constexpr char rle_first_prefix = 'p';
constexpr char mcell_first_prefix = 'a';

/// Reads run-length coded cells a line at a time. A count or a two-letter state may be split over lines.
class RleDecoder {
public:
    /// `first_prefix` is the letter that adds 24 to a state.
    RleDecoder(const LineReader& lines, RunBuffer& runs, char first_prefix)
        : lines_{lines}, runs_{runs}, first_prefix_{first_prefix} {}

    /// Returns false once it has met the closing '!'.
    bool decode(std::string_view text);
    /// Call this if the text ends without a closing '!'.
    void finish();

private:
    std::size_t decode_common(std::string_view text);
    void decode_rare(std::string_view rest);
    void end_lone_prefix();
    void add_digit(int digit);
    void add_run(int state);
    void check_position() const;
    std::int64_t take_count();

    const LineReader& lines_;
    RunBuffer& runs_;
    char first_prefix_;
    Point next_;
    std::int64_t count_ = 0;
    char prefix_ = 0;
};

} // namespace lifebreak
