#pragma once

#include <cstdint>

// A file past one of these is bad input on any machine; docs/files.md lists them.
namespace lifebreak {

constexpr std::uint64_t max_line_bytes = 60 << 20;
/// The limit on what is kept in memory: a pipe, which cannot be read twice, or UTF-16 text, which is converted.
constexpr std::uint64_t max_kept_bytes = 1 << 30;
/// A gzip file may unpack to this much, plus `max_gzip_ratio` times its own size.
constexpr std::uint64_t free_gzip_bytes = 32 << 20;
constexpr std::uint64_t max_gzip_ratio = 100;
/// A zip archive and each file that is taken from it are held in memory.
constexpr std::uint64_t max_zip_bytes = 32 << 20;
constexpr std::uint64_t max_zip_entry_bytes = 32 << 20;
constexpr std::uint64_t max_zip_entries = 50'000;

} // namespace lifebreak
