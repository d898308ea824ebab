#include "support/growing_array.hpp"

#include "platform/pages.hpp"

#include <cstring>
#include <new>

namespace lifebreak {
namespace {

constexpr std::align_val_t block_alignment{64};

/// Touching a fresh huge page costs as much as touching a few dozen small ones, so it pays well below its own size.
bool is_mapped(std::size_t bytes) {
    return bytes >= platform::huge_page_bytes / 4;
}

std::size_t in_whole_pages(std::size_t bytes) {
    return (bytes + platform::huge_page_bytes - 1) / platform::huge_page_bytes * platform::huge_page_bytes;
}

} // namespace

MemoryBlock::~MemoryBlock() {
    if (is_mapped(bytes_)) {
        platform::unmap_pages(data_, bytes_);
    } else {
        ::operator delete(data_, block_alignment);
    }
}

std::size_t MemoryBlock::resident_bytes(std::size_t used) const {
    return std::min(bytes_, in_whole_pages(used));
}

void MemoryBlock::resize(std::size_t bytes) {
    if (is_mapped(bytes) && is_mapped(bytes_)) {
        data_ = platform::remap_pages(data_, bytes_, in_whole_pages(bytes));
        bytes_ = in_whole_pages(bytes);
        return;
    }
    MemoryBlock resized;
    if (is_mapped(bytes)) {
        resized.data_ = platform::map_pages(in_whole_pages(bytes));
        resized.bytes_ = in_whole_pages(bytes);
    } else {
        resized.data_ = std::memset(::operator new(bytes, block_alignment), 0, bytes);
        resized.bytes_ = bytes;
    }
    if (data_ != nullptr) {
        std::memcpy(resized.data_, data_, std::min(bytes, bytes_));
    }
    *this = std::move(resized);
}

void MemoryBlock::trim(std::size_t bytes) {
    if (is_mapped(bytes_)) {
        resize(std::max(bytes, platform::huge_page_bytes));
    }
}

} // namespace lifebreak
