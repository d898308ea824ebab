#include "patterns/file_format.hpp"
#include "patterns/formats/rle_writer.hpp"
#include "patterns/formats/runs.hpp"
#include "patterns/limits.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include <bit>
#include <cstring>

namespace lifebreak {
namespace {

static_assert(std::endian::native == std::endian::little, "numbers and cells are stored as they lie in memory");

constexpr std::string_view snapshot_signature = "\x89LBWORLD";
constexpr std::uint32_t snapshot_version = 1;
/// Bounds the memory that a file can make zstd take.
constexpr int max_window_log = 24;

/// What follows the signature. Then come the text, a checksum, the cells and the file's length.
struct SnapshotHeader {
    std::uint32_t version;
    std::uint32_t planes;
    std::uint64_t generation;
    /// The box around the live cells, in Golly's coordinates.
    Rect box;
    std::uint64_t text_bytes;
};
static_assert(sizeof(SnapshotHeader) == 56);

constexpr std::size_t text_offset = snapshot_signature.size() + sizeof(SnapshotHeader);

template <typename Value>
std::string bytes_of(const Value& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

std::uint32_t checksum_of(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

[[noreturn]] void fail_damaged(const Source& source, std::string_view cause) {
    source.fail(fmt::format("the snapshot is damaged ({})", cause));
}

/// Checks all that can be checked without reading the cells, so that no world is made for a broken file.
SnapshotHeader read_snapshot_header(Source& source) {
    SnapshotHeader header{};
    source.read(snapshot_signature.size(), {reinterpret_cast<char*>(&header), sizeof header});
    if (header.version > snapshot_version) {
        source.fail(fmt::format("the snapshot has version {}, and this Lifebreak reads up to {}; use a newer one",
                                header.version, snapshot_version));
    }
    const std::uint64_t length = source.size();
    if (length < text_offset || source.read(length - sizeof length, sizeof length) != bytes_of(length)) {
        source.fail("the snapshot is cut off: it does not end with its own length");
    }
    // A rule's text is no longer than the comments may be.
    const std::uint64_t end = text_offset + header.text_bytes;
    if (header.text_bytes > 2 * max_comment_bytes ||
        source.read(end, sizeof(std::uint32_t)) != bytes_of(checksum_of(source.read(0, end)))) {
        fail_damaged(source, "the header's checksum is wrong");
    }
    const Rect box = header.box;
    if (header.planes < 1 || header.planes > 8 || std::min(box.width, box.height) < 0 ||
        std::min(box.x, box.y) < -max_coordinate || std::max(box.x, box.y) > max_coordinate) {
        fail_damaged(source, "the header is impossible");
    }
    check_pattern_size(box.size(), source);
    return header;
}

/// The zstd frame that holds the cells.
class CellStream {
public:
    CellStream(Source& source, std::uint64_t offset) : source_{source}, offset_{offset}, packed_(ZSTD_DStreamInSize()) {
        ZSTD_DCtx_setParameter(context_.get(), ZSTD_d_windowLogMax, max_window_log);
    }

    void read(Grid& cells) {
        if (unpack(cells.words().data(), cells.words().size_bytes()) != cells.words().size_bytes()) {
            fail_damaged(source_, "it has too few cells");
        }
        const auto used_bits = cells.size().width % word_bits;
        for (std::int64_t row = 1; used_bits != 0 && row <= cells.size().height * cells.planes(); ++row) {
            cells.words()[row * cells.words_per_row() - 1] &= (Word{1} << used_bits) - 1;
        }
    }

    /// Reaching the frame's end is what checks its checksum.
    void finish() {
        if (char extra = 0; unpack(&extra, 1) != 0) {
            fail_damaged(source_, "it has too many cells");
        }
    }

private:
    std::size_t unpack(void* bytes, std::size_t count) {
        ZSTD_outBuffer out{bytes, count, 0};
        while (out.pos < out.size && !ended_) {
            if (in_.pos == in_.size) {
                in_ = {packed_.data(), source_.read(offset_, packed_), 0};
                offset_ += in_.size;
            }
            if (in_.size == 0) {
                fail_damaged(source_, "its cells do not end");
            }
            const std::size_t status = ZSTD_decompressStream(context_.get(), &out, &in_);
            if (ZSTD_isError(status) != 0) {
                fail_damaged(source_, ZSTD_getErrorName(status));
            }
            ended_ = status == 0;
        }
        return out.pos;
    }

    Source& source_;
    std::uint64_t offset_;
    std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
    std::vector<char> packed_;
    ZSTD_inBuffer in_{};
    bool ended_ = false;
};

void write_cell_stream(const Simulation& world, Rect box, const Output& output) {
    const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context{ZSTD_createCCtx(), ZSTD_freeCCtx};
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::vector<char> packed(ZSTD_CStreamOutSize());
    const auto pack = [&](std::span<const Word> words, ZSTD_EndDirective directive) {
        ZSTD_inBuffer in{words.data(), words.size_bytes(), 0};
        for (std::size_t unwritten = 1; unwritten != 0;) {
            ZSTD_outBuffer out{packed.data(), packed.size(), 0};
            unwritten = ZSTD_compressStream2(context.get(), &out, &in, directive);
            if (ZSTD_isError(unwritten) != 0) {
                throw RunError(fmt::format("cannot compress the snapshot: {}", ZSTD_getErrorName(unwritten)));
            }
            output({packed.data(), out.pos});
        }
    };
    for (const Rect& slice : slices_of(box, plane_count(world.rule()))) {
        pack(world.read(slice).words(), ZSTD_e_flush);
    }
    pack({}, ZSTD_e_end);
}

PatternFile read_snapshot(const std::shared_ptr<Source>& source) {
    const SnapshotHeader header = read_snapshot_header(*source);
    const std::string text = source->read(text_offset, header.text_bytes);
    const auto lines = split(text, '\n');
    const auto planes = static_cast<int>(header.planes);
    const auto draw = [source, header, planes](const BandSink& sink) {
        CellStream stream{*source, text_offset + header.text_bytes + sizeof(std::uint32_t)};
        for (const Rect& slice : slices_of(Rect::all_of(header.box.size()), planes)) {
            Grid cells{slice.size(), planes};
            stream.read(cells);
            sink(slice.corner(), cells);
        }
        stream.finish();
    };
    return {source,
            {.rule = std::string{lines.front()},
             .generation = header.generation,
             .comments = {lines.begin() + 1, lines.end()},
             .box = header.box,
             .planes = planes,
             .position = Point{}},
            draw};
}

void write_snapshot(const Simulation& world, const Output& output) {
    std::string text = rule_with_torus(world);
    for (const std::string& comment : world.comments()) {
        text += '\n' + comment;
    }
    const Rect box = world.census().bounds;
    const Point origin = origin_of(world.size());
    const SnapshotHeader header{.version = snapshot_version,
                                .planes = static_cast<std::uint32_t>(plane_count(world.rule())),
                                .generation = world.generation(),
                                .box = Rect::at({box.x - origin.x, box.y - origin.y}, box.size()),
                                .text_bytes = text.size()};
    const std::string head = std::string{snapshot_signature} + bytes_of(header) + text;

    std::uint64_t length = sizeof length;
    const Output counted = [&](std::string_view bytes) {
        length += bytes.size();
        output(bytes);
    };
    counted(head + bytes_of(checksum_of(head)));
    write_cell_stream(world, box, counted);
    output(bytes_of(length));
}

PatternReader snapshot_by_signature(Source& source) {
    return source.read(0, snapshot_signature.size()) == snapshot_signature ? read_snapshot : nullptr;
}

} // namespace

/// The .world format, which docs/files.md specifies.
FileFormat snapshot_format() {
    return {.reading = {.by_signature = snapshot_by_signature},
            .writing = {.extension = ".world",
                        .description = "Lifebreak's snapshot: the quickest for a large world",
                        .write = write_snapshot}};
}

} // namespace lifebreak
