#include "platform/pages.hpp"

#include "platform/machine.hpp"
#include "platform/windows/system.hpp"

#include <algorithm>
#include <cstring>
#include <new>

// Windows cannot move pages, so each block reserves addresses to grow into. Its huge pages need a privilege that users
// do not have.
namespace lifebreak::platform {
namespace {

bool has_room_to_grow(void* pages, std::size_t bytes, std::size_t new_bytes) {
    MEMORY_BASIC_INFORMATION after{};
    VirtualQuery(static_cast<std::byte*>(pages) + bytes, &after, sizeof after);
    return after.AllocationBase == pages && after.RegionSize >= new_bytes - bytes;
}

} // namespace

void* map_pages(std::size_t bytes) {
    constexpr std::size_t room_factor = 256;
    const std::size_t room = std::max<std::size_t>(bytes, std::min(room_factor * bytes, installed_memory_bytes()));
    void* pages = VirtualAlloc(nullptr, room, MEM_RESERVE, PAGE_READWRITE);
    if (pages == nullptr) {
        throw std::bad_alloc{};
    }
    if (VirtualAlloc(pages, bytes, MEM_COMMIT, PAGE_READWRITE) == nullptr) {
        unmap_pages(pages, bytes);
        throw std::bad_alloc{};
    }
    return pages;
}

void* remap_pages(void* pages, std::size_t bytes, std::size_t new_bytes) {
    auto* const start = static_cast<std::byte*>(pages);
    if (new_bytes <= bytes) {
        if (new_bytes != bytes) {
            VirtualFree(start + new_bytes, bytes - new_bytes, MEM_DECOMMIT);
        }
        return pages;
    }
    if (!has_room_to_grow(pages, bytes, new_bytes)) {
        void* moved = std::memcpy(map_pages(new_bytes), pages, bytes);
        unmap_pages(pages, bytes);
        return moved;
    }
    if (VirtualAlloc(start + bytes, new_bytes - bytes, MEM_COMMIT, PAGE_READWRITE) == nullptr) {
        throw std::bad_alloc{};
    }
    return pages;
}

void unmap_pages(void* pages, std::size_t /*bytes*/) {
    VirtualFree(pages, 0, MEM_RELEASE);
}

} // namespace lifebreak::platform
