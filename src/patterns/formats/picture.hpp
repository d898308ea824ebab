#pragma once

#include "patterns/formats/runs.hpp"

// Rows with a character for each cell, as plaintext and Life 1.05 have them.
namespace lifebreak {

/// The marks that people draw live cells with. A dead one is a '.'.
constexpr std::string_view live_marks = "O*oXx";

struct PictureStyle {
    /// The live cells are '#' instead.
    bool hashes = false;
    /// The picture has no '.', so its dead cells are spaces, those that indent a row among them.
    bool spaces = false;
};

/// Adds the reader's line as a row, and returns its width. A mark may follow a count, as in David Bell's format.
std::int64_t add_picture_row(const LineReader& lines, Point start, RunBuffer& runs, PictureStyle style = {});

} // namespace lifebreak
