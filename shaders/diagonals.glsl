// A diamond's edges for step_sums.comp, at a cost that hardly grows with the range.
//
// Two of the four edges fall to the east and two to the west. What a cell's count gains by one such pair is what the
// cell diagonally above it gained, but for the four cells at their ends. So an invocation keeps those gains for its own
// word and for the word that they come in from, and slides them by a cell a row. When that second word is used up, it
// counts the edges afresh.

// In two's complement, a bit at a time: [0] for the word to the west and this one, [1] for this one and the next.
uvec2 gains[2][DIAGONAL_BITS];

void add_to_gains(uint way, Segment cell, uint column, uint y) {
    Row row = row_below(y, cell.row);
    uint first = column + (cell.columns & 0xffffu) / 32u;
    uint middle = load_word(live, row, 0u, first + 1u);
    uvec2 carry = uvec2(cells_from(cell.columns % 32u, load_word(live, row, 0u, first), middle),
                        cells_from(cell.columns % 32u, middle, load_word(live, row, 0u, first + 2u)));
    uint borrows = cell.weight < 0 ? ~0u : 0u;
    [[unroll]] for (uint bit = 0u; bit < DIAGONAL_BITS; ++bit) {
        uvec2 old = gains[way][bit];
        gains[way][bit] = old ^ carry;
        carry &= old ^ borrows;
    }
}

void add_diagonals(uint column, uint y, uint rows_done) {
    bool afresh = rows_done % diagonal_rows == 0u;
    uint kept = afresh ? 0u : ~0u;
    [[unroll]] for (uint bit = 0u; bit < DIAGONAL_BITS; ++bit) {
        uvec2 eastward = gains[0][bit] & kept;
        uvec2 westward = gains[1][bit] & kept;
        gains[0][bit] = uvec2(eastward.x << 1, cells_from(31u, eastward.x, eastward.y));
        gains[1][bit] = uvec2(cells_from(1u, westward.x, westward.y), westward.y >> 1);
    }
    uint edges = args.whole_segments;
    [[unroll]] for (uint way = 0u; way < 2u; ++way) {
        uint ends = args.row_segments + way * (edges + diagonal_ends);
        uint begin = afresh ? ends + diagonal_ends : ends;
        uint end = begin + (afresh ? edges : diagonal_ends);
        for (uint i = begin; i < end; ++i) {
            add_to_gains(way, args.segments.at[i], column, y);
        }
    }

    uint carry = 0u;
    [[unroll]] for (uint bit = 0u; bit < DIAGONAL_BITS; ++bit) {
        uint eastward = gains[0][bit].y;
        uint westward = gains[1][bit].x;
        uint sum = eastward ^ westward ^ carry;
        carry = eastward & westward | carry & (eastward ^ westward);
        bool negative = bit == DIAGONAL_BITS - 1u;
        first_count += (negative ? 0u - (sum & 1u) : sum & 1u) << bit;
        change_rises(negative ? sum : sum >> 1, negative ? sum >> 1 : sum, bit);
    }
}
