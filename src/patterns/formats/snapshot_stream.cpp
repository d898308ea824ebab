#include "patterns/formats/snapshot_stream.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <array>

namespace lifebreak {

void fail_damaged_snapshot(const Source& source, std::string_view cause) {
    source.fail(fmt::format("the snapshot is damaged ({})", cause));
}

SnapshotUnpacker::SnapshotUnpacker(Source& source, std::uint64_t offset)
    : source_{source}, offset_{offset}, packed_(ZSTD_DStreamInSize()) {
    // Bounds the memory that a file can make zstd take.
    constexpr int max_window_log = 24;
    ZSTD_DCtx_setParameter(context_.get(), ZSTD_d_windowLogMax, max_window_log);
}

void SnapshotUnpacker::read(std::span<std::byte> bytes) {
    if (unpack(bytes) != bytes.size()) {
        fail_damaged_snapshot(source_, "it has too few cells");
    }
}

void SnapshotUnpacker::finish() {
    if (std::array<std::byte, 1> extra{}; unpack(extra) != 0) {
        fail_damaged_snapshot(source_, "it has too many cells");
    }
}

std::size_t SnapshotUnpacker::unpack(std::span<std::byte> bytes) {
    ZSTD_outBuffer out{bytes.data(), bytes.size(), 0};
    while (out.pos < out.size && !ended_) {
        if (in_.pos == in_.size) {
            in_ = {packed_.data(), source_.read(offset_, packed_), 0};
            offset_ += in_.size;
        }
        if (in_.size == 0) {
            fail_damaged_snapshot(source_, "its cells do not end");
        }
        const std::size_t status = ZSTD_decompressStream(context_.get(), &out, &in_);
        if (ZSTD_isError(status) != 0) {
            fail_damaged_snapshot(source_, ZSTD_getErrorName(status));
        }
        ended_ = status == 0;
    }
    return out.pos;
}

SnapshotPacker::SnapshotPacker(const Output& output) : output_{output}, packed_(ZSTD_CStreamOutSize()) {
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
}

void SnapshotPacker::pack(std::span<const std::byte> bytes, ZSTD_EndDirective directive) {
    ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
    for (std::size_t unwritten = 1; unwritten != 0;) {
        ZSTD_outBuffer out{packed_.data(), packed_.size(), 0};
        unwritten = ZSTD_compressStream2(context_.get(), &out, &in, directive);
        if (ZSTD_isError(unwritten) != 0) {
            throw RunError(fmt::format("cannot compress the snapshot: {}", ZSTD_getErrorName(unwritten)));
        }
        output_({packed_.data(), out.pos});
    }
}

} // namespace lifebreak
