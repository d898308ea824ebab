#include "bot_runner/heap.hpp"

#include <cstddef>
#include <cstdlib>

namespace lifebreak {
namespace {

struct alignas(std::max_align_t) BlockHeader {
    std::size_t size;
};

/// A script that is past the limit still gets this much, so that it can be stopped with its call stack.
constexpr std::size_t bytes_for_stopping = 32 << 20;

} // namespace

Heap::Heap(std::function<void()> on_full) : on_full_{std::move(on_full)} {
    const JSMallocFunctions functions{
        .js_malloc = [](JSMallocState* state, std::size_t size) { return reallocate(state, nullptr, size); },
        .js_free = [](JSMallocState* state, void* block) { reallocate(state, block, 0); },
        .js_realloc = reallocate,
        .js_malloc_usable_size = size_of};
    runtime_ = JS_NewRuntime2(&functions, this);
}

std::size_t Heap::size_of(const void* block) {
    return block == nullptr ? 0 : (static_cast<const BlockHeader*>(block) - 1)->size;
}

void* Heap::reallocate(JSMallocState* state, void* block, std::size_t size) {
    Heap& heap = *static_cast<Heap*>(state->opaque);
    BlockHeader* header = block == nullptr ? nullptr : static_cast<BlockHeader*>(block) - 1;
    const std::size_t other_bytes = state->malloc_size - size_of(block);
    if (size == 0) {
        std::free(header);
        header = nullptr;
    } else {
        const bool fits = size <= max_script_heap_bytes + bytes_for_stopping - other_bytes;
        header = fits ? static_cast<BlockHeader*>(std::realloc(header, sizeof(BlockHeader) + size)) : nullptr;
        if (header == nullptr) {
            heap.on_full_();
            return nullptr;
        }
        header->size = size;
    }
    state->malloc_size = other_bytes + size;
    heap.note_size(state->malloc_size);
    return header == nullptr ? nullptr : header + 1;
}

void Heap::note_size(std::size_t bytes) {
    peak_bytes_ = std::max(peak_bytes_, bytes);
    if (bytes > max_script_heap_bytes) {
        on_full_();
    }
    // QuickJS collects cycles once the heap has grown by half, which may be past the limit. So it is also told to each
    // time that half of the room that was left is used up.
    const std::size_t halfway = (bytes + max_script_heap_bytes) / 2;
    if (bytes > collect_above_) {
        JS_SetGCThreshold(runtime_, 0);
        collect_above_ = halfway;
    }
    collect_above_ = std::min(collect_above_, halfway);
}

} // namespace lifebreak
