#include "gpu/device_grid.hpp"

#include "vulkan/commands.hpp"

#include <algorithm>
#include <bit>

namespace lifebreak {
namespace {

std::vector<vulkan::Buffer> allocate_bands(const vulkan::Device& device, const shared::GridAddress& layout) {
    std::vector<vulkan::Buffer> bands;
    vulkan::Commands commands{device};
    const std::int64_t band_rows = std::int64_t{1} << layout.band_shift;
    for (std::int64_t y = 0; y < layout.height; y += band_rows) {
        const Size band{layout.width, std::min(band_rows, layout.height - y)};
        bands.emplace_back(device, Grid::bytes_for(band, static_cast<int>(layout.planes)), vulkan::Memory::device);
        // One at a time, since clearing many gigabytes in one submission could wake a watchdog.
        commands.clear(bands.back());
        commands.run();
    }
    return bands;
}

std::vector<std::uint64_t> addresses_of(const std::vector<vulkan::Buffer>& bands) {
    std::vector<std::uint64_t> addresses(bands.size());
    std::ranges::transform(bands, addresses.begin(), &vulkan::Buffer::address);
    return addresses;
}

} // namespace

DeviceGrid::DeviceGrid(const vulkan::Device& device, Size size, int planes, std::uint64_t band_bytes)
    : address_{grid_layout(size, planes, band_bytes)}, bands_{allocate_bands(device, address_)},
      band_addresses_{vulkan::device_buffer_of(device, addresses_of(bands_))} {
    address_.bands = band_addresses_.address();
}

shared::GridAddress grid_layout(Size size, int planes, std::uint64_t band_bytes) {
    const std::uint64_t rows_that_fit =
        std::max<std::uint64_t>(band_bytes / Grid::bytes_for({size.width, 1}, planes), 1);
    return {.width = static_cast<Word>(size.width),
            .height = static_cast<Word>(size.height),
            .words_per_row = static_cast<Word>(divide_up(size.width, word_bits)),
            .band_shift = static_cast<Word>(std::bit_width(rows_that_fit) - 1),
            .planes = static_cast<Word>(planes)};
}

shared::WordSweep sweep_over(Rect region) {
    const std::int64_t first_column = region.x / word_bits;
    return {.first_column = static_cast<Word>(first_column),
            .columns = static_cast<Word>(divide_up(region.x + region.width, word_bits) - first_column),
            .first_row = static_cast<Word>(region.y),
            .rows = static_cast<Word>(region.height)};
}

std::uint64_t groups_for(const shared::WordSweep& sweep, std::int64_t rows_each) {
    return divide_up(sweep.columns * divide_up(sweep.rows, rows_each), shared::sweep_group_size);
}

} // namespace lifebreak
