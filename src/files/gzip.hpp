#pragma once

#include "files/output.hpp"
#include "files/source.hpp"

#include <zlib.h>

#include <vector>

namespace lifebreak {

[[nodiscard]] bool is_gzip(Source& source);

/// Unpacks a source from its start, and refuses one that grows past the limits.
class GzipReader {
public:
    explicit GzipReader(Source& source);
    GzipReader(const GzipReader&) = delete;
    GzipReader& operator=(const GzipReader&) = delete;
    ~GzipReader();

    /// Returns how much of `buffer` it filled, which is 0 only at the end.
    std::size_t read(std::span<char> buffer);

private:
    Source& source_;
    z_stream stream_{};
    std::vector<char> packed_;
    std::uint64_t offset_ = 0;
    std::uint64_t unpacked_ = 0;
    bool ended_ = false;
};

/// Unpacks all of a source and keeps nothing. This finds a bomb many times sooner than parsing would, and checks the
/// checksum of a file whose pattern ends early.
void check_gzip(Source& source);

/// Packs whatever `write` produces into `output`, in a way that GzipReader always accepts.
void write_gzip(const Output& output, const std::function<void(const Output&)>& write);

} // namespace lifebreak
