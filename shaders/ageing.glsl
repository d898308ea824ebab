// The part of a generation that all rules share, for kernels that take the number of states as data.

// Writes a word's next states, given where a dead cell would be born and where a live one would survive.
void advance_word(GridAddress from, Bands to_bands, uint states, uint y, uint column, uint births, uint survivals) {
    GridAddress to = from;
    to.bands = to_bands;
    Row old = row_of(from, y);
    Row next = row_of(to, y);

    uint lowest = load_word(from, old, 0u, column);
    uint dying = 0u;
    uint oldest = ~(lowest ^ bit_as_mask(states - 1u, 0u));
    for (uint plane = 1u; plane < from.planes; ++plane) {
        uint bits = load_word(from, old, plane, column);
        dying |= bits;
        oldest &= ~(bits ^ bit_as_mask(states - 1u, plane));
    }
    uint alive = (lowest & survivals | ~lowest & births) & ~dying & bits_before(column, from.width);
    uint ageing = (lowest | dying) & ~alive & ~oldest;

    store_word(to, next, 0u, column, alive | ageing & ~lowest);
    uint carry = lowest;
    for (uint plane = 1u; plane < from.planes; ++plane) {
        uint bits = load_word(from, old, plane, column);
        store_word(to, next, plane, column, ageing & (bits ^ carry));
        carry &= bits;
    }
}
