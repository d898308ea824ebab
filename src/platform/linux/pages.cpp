#include "platform/pages.hpp"

#include <sys/mman.h>

#include <cstdint>
#include <new>

namespace lifebreak::platform {

void* map_pages(std::size_t bytes) {
    // Older kernels do not align a mapping to a huge page by themselves.
    void* mapping =
        ::mmap(nullptr, bytes + huge_page_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED) {
        throw std::bad_alloc{};
    }
    const std::size_t before = -reinterpret_cast<std::uintptr_t>(mapping) % huge_page_bytes;
    std::byte* pages = static_cast<std::byte*>(mapping) + before;
    unmap_pages(mapping, before);
    unmap_pages(pages + bytes, huge_page_bytes - before);
    ::madvise(pages, bytes, MADV_HUGEPAGE);
    return pages;
}

void* remap_pages(void* pages, std::size_t bytes, std::size_t new_bytes) {
    if (new_bytes <= bytes) {
        unmap_pages(static_cast<std::byte*>(pages) + new_bytes, bytes - new_bytes);
        return pages;
    }
    void* target = map_pages(new_bytes);
    if (::mremap(pages, bytes, new_bytes, MREMAP_MAYMOVE | MREMAP_FIXED, target) == MAP_FAILED) {
        unmap_pages(target, new_bytes);
        throw std::bad_alloc{};
    }
    return target;
}

void unmap_pages(void* pages, std::size_t bytes) {
    if (bytes != 0) {
        ::munmap(pages, bytes);
    }
}

} // namespace lifebreak::platform
