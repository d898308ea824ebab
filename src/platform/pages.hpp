#pragma once

#include <cstddef>

namespace lifebreak::platform {

/// The size of a huge page, which spares a large table most of its page faults and address translations.
constexpr std::size_t huge_page_bytes = 2 << 20;

/// Zeroed memory, in huge pages where the system has them. It takes none until it is touched. `bytes` is a multiple of
/// `huge_page_bytes`. Throws std::bad_alloc.
[[nodiscard]] void* map_pages(std::size_t bytes);
/// Changes the size of such memory, seldom if ever by copying it, and returns where it now is. If it throws, nothing
/// has changed.
[[nodiscard]] void* remap_pages(void* pages, std::size_t bytes, std::size_t new_bytes);
void unmap_pages(void* pages, std::size_t bytes);

} // namespace lifebreak::platform
