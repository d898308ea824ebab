#pragma once

#include "files/output.hpp"
#include "files/source.hpp"

#include <zstd.h>

#include <vector>

// The zstd frame that holds a snapshot's cells.
namespace lifebreak {

[[noreturn]] void fail_damaged_snapshot(const Source& source, std::string_view cause);

class SnapshotUnpacker {
public:
    /// The frame starts at `offset`.
    SnapshotUnpacker(Source& source, std::uint64_t offset);

    [[nodiscard]] Source& source() const { return source_; }
    /// Fills all of `bytes`, or fails.
    void read(std::span<std::byte> bytes);
    /// Reaching the frame's end is what checks its checksum.
    void finish();

private:
    std::size_t unpack(std::span<std::byte> bytes);

    Source& source_;
    std::uint64_t offset_;
    std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
    std::vector<char> packed_;
    ZSTD_inBuffer in_{};
    bool ended_ = false;
};

class SnapshotPacker {
public:
    explicit SnapshotPacker(const Output& output);

    void write(std::span<const std::byte> bytes) { pack(bytes, ZSTD_e_flush); }
    void finish() { pack({}, ZSTD_e_end); }

private:
    void pack(std::span<const std::byte> bytes, ZSTD_EndDirective directive);

    const Output& output_;
    std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context_{ZSTD_createCCtx(), ZSTD_freeCCtx};
    std::vector<char> packed_;
};

} // namespace lifebreak
