#include "patterns/file_format.hpp"
#include "patterns/formats/outline.hpp"
#include "patterns/formats/snapshot_tree.hpp"
#include "patterns/formats/tree_file.hpp"
#include "patterns/limits.hpp"
#include "rules/rule_file.hpp"
#include "support/text.hpp"
#include "world/sparse_cells.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <bit>
#include <cstring>

namespace lifebreak {
namespace {

static_assert(std::endian::native == std::endian::little, "numbers and cells are stored as they lie in memory");

constexpr std::string_view snapshot_signature = "\x89LBWORLD";
/// A world gets the lowest version that can hold it, so that as many releases as possible can open it.
constexpr std::uint32_t version_for(bool has_tree, bool has_rule_file) {
    return 1 + (has_tree ? 1 : 0) + (has_rule_file ? 2 : 0);
}
constexpr std::uint32_t latest_snapshot_version = version_for(true, true);
/// No comment is empty, so an empty line can set the rule's file off from them.
constexpr std::string_view before_rule_file = "\n\n";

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

/// Checks all that can be checked without reading the cells, so that no world is made for a broken file.
SnapshotHeader read_snapshot_header(Source& source) {
    SnapshotHeader header{};
    source.read(snapshot_signature.size(), {reinterpret_cast<char*>(&header), sizeof header});
    if (header.version > latest_snapshot_version) {
        source.fail(fmt::format("the snapshot has version {}, and this Lifebreak reads up to {}; use a newer one",
                                header.version, latest_snapshot_version));
    }
    const std::uint64_t length = source.size();
    if (length < text_offset || source.read(length - sizeof length, sizeof length) != bytes_of(length)) {
        source.fail("the snapshot is cut off: it does not end with its own length");
    }
    // A rule's spelling is no longer than the comments may be.
    const std::uint64_t end = text_offset + header.text_bytes;
    if (header.text_bytes > 2 * max_comment_bytes + max_rule_file_bytes ||
        source.read(end, sizeof(std::uint32_t)) != bytes_of(checksum_of(source.read(0, end)))) {
        fail_damaged_snapshot(source, "the header's checksum is wrong");
    }
    const Rect box = header.box;
    if (header.planes < 1 || header.planes > 8 || std::min(box.width, box.height) < 0 ||
        std::min(box.x, box.y) < -max_coordinate || std::max(box.x, box.y) > max_coordinate) {
        fail_damaged_snapshot(source, "the header is impossible");
    }
    return header;
}

void read_snapshot_rows(Size box, int planes, SnapshotUnpacker& stream, const BandSink& sink) {
    const auto used_bits = box.width % word_bits;
    for (const Rect& slice : slices_of(Rect::all_of(box), planes)) {
        Grid cells{slice.size(), planes};
        stream.read(std::as_writable_bytes(cells.words()));
        for (std::int64_t row = 1; used_bits != 0 && row <= slice.height * planes; ++row) {
            cells.words()[row * cells.words_per_row() - 1] &= (Word{1} << used_bits) - 1;
        }
        sink(slice.corner(), cells);
    }
    stream.finish();
}

void write_snapshot_cells(const Simulation& world, Rect box, const Output& output) {
    SnapshotPacker stream{output};
    if (const auto cells = world.sparse()) {
        QuadTree tree = cells->tree();
        tree.move(-world.space().origin());
        write_snapshot_tree(tree, stream);
    } else {
        for (const Rect& slice : slices_of(box, plane_count(world.rule()))) {
            stream.write(std::as_bytes(world.read(slice).words()));
        }
    }
    stream.finish();
}

PatternFile read_snapshot(const std::shared_ptr<Source>& source) {
    const SnapshotHeader header = read_snapshot_header(*source);
    const std::string text = source->read(text_offset, header.text_bytes);
    const std::size_t rule_file_at =
        header.version >= version_for(false, true) ? text.find(before_rule_file) : std::string::npos;
    const auto lines = split(std::string_view{text}.substr(0, rule_file_at), '\n');
    const auto planes = static_cast<int>(header.planes);
    PatternFacts facts{.rule = std::string{lines.front()},
                       .generation = header.generation,
                       .box = header.box,
                       .planes = planes,
                       .position = Point{},
                       .own_format = true};
    for (const std::string_view comment : std::span{lines}.subspan(1)) {
        if (!take_frame_note(comment, facts)) {
            facts.comments.emplace_back(comment);
        }
    }
    if (rule_file_at != std::string::npos) {
        facts.own_rule =
            parse_rule_file(text.substr(rule_file_at + before_rule_file.size()), "the rule in " + source->name());
    }
    const std::uint64_t cells_offset = text_offset + header.text_bytes + sizeof(std::uint32_t);
    if (header.version == version_for(true, facts.own_rule.has_value())) {
        SnapshotUnpacker stream{*source, cells_offset};
        return file_of_tree(source, std::move(facts), read_snapshot_tree(planes, stream));
    }
    check_pattern_size(header.box.size(), *source);
    return {source, std::move(facts), [=](const BandSink& sink) {
                SnapshotUnpacker stream{*source, cells_offset};
                read_snapshot_rows(header.box.size(), planes, stream, sink);
            }};
}

void write_snapshot(const Simulation& world, const Output& output) {
    const WorldOutline outline = outline_of(world);
    std::string text = outline.rule;
    for (const std::string& comment : outline.comments) {
        text += '\n' + comment;
    }
    const auto* tree_rule = world.rule().get_if<TreeRule>();
    if (tree_rule != nullptr) {
        text.append(before_rule_file).append(tree_rule->file->text);
    }
    const SnapshotHeader header{.version = version_for(world.sparse() != nullptr, tree_rule != nullptr),
                                .planes = static_cast<std::uint32_t>(plane_count(world.rule())),
                                .generation = world.generation(),
                                .box = Rect::at(outline.position, outline.box.size()),
                                .text_bytes = text.size()};
    const std::string head = std::string{snapshot_signature} + bytes_of(header) + text;

    std::uint64_t length = sizeof length;
    const Output counted = [&](std::string_view bytes) {
        length += bytes.size();
        output(bytes);
    };
    counted(head + bytes_of(checksum_of(head)));
    write_snapshot_cells(world, outline.box, counted);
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
