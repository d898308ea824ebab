#include "files/zip.hpp"

#include "files/gzip.hpp"
#include "files/limits.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <zip.h>

namespace lifebreak {
namespace {

/// libzip takes several hundred bytes for each entry of the directory, so they are counted before it sees them.
void check_entry_count(std::string_view bytes, const Source& source) {
    constexpr std::string_view signature = "PK\x01\x02";
    std::uint64_t count = 0;
    for (auto at = bytes.find(signature); at != std::string_view::npos; at = bytes.find(signature, at + 1)) {
        if (++count > max_zip_entries) {
            source.fail(fmt::format("a zip archive may hold at most {} files", with_commas(max_zip_entries)));
        }
    }
}

zip_t* open_zip_in_memory(std::string_view bytes, const Source& source) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* buffer = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    zip_t* archive = buffer != nullptr ? zip_open_from_source(buffer, ZIP_RDONLY, &error) : nullptr;
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (archive == nullptr) {
        zip_source_free(buffer);
        source.fail("the zip archive is cut off or damaged: " + cause);
    }
    return archive;
}

/// Gathers what `read` gives until it gives nothing. The size that an archive states is not trusted.
template <typename Read>
std::string unpacked_within_limit(const Source& entry, Read read) {
    std::string bytes;
    std::vector<char> piece(64 << 10);
    while (const std::size_t count = read(std::span{piece})) {
        if (bytes.size() + count > max_zip_entry_bytes) {
            entry.fail(fmt::format("a file in a zip archive may have at most {}", describe_bytes(max_zip_entry_bytes)));
        }
        bytes.append(piece.data(), count);
    }
    return bytes;
}

} // namespace

bool is_zip(Source& source) {
    // An empty archive has only its end record.
    const std::string start = source.read(0, 4);
    return start == "PK\x03\x04" || start == "PK\x05\x06";
}

ZipArchive::ZipArchive(std::shared_ptr<Source> source)
    : source_{std::move(source)}, bytes_{source_->read_all("a zip archive", max_zip_bytes)}, archive_{nullptr,
                                                                                                      zip_discard} {
    check_entry_count(bytes_, *source_);
    archive_.reset(open_zip_in_memory(bytes_, *source_));
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive_.get(), 0); ++index) {
        const char* name = zip_get_name(archive_.get(), index, 0);
        const std::string_view path = name != nullptr ? name : "";
        const std::string_view file = path.substr(path.find_last_of("/\\") + 1);
        if (!file.empty() && !file.starts_with('.') && !path.starts_with("__MACOSX")) {
            paths_.emplace_back(path);
        }
    }
}

ZipArchive::~ZipArchive() = default;

std::shared_ptr<Source> ZipArchive::open(const std::string& path) const {
    const std::string name = source_->name() + "/" + path;
    auto entry = Source::of_text("", name);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file{zip_fopen(archive_.get(), path.c_str(), 0),
                                                                 zip_fclose};
    if (!file) {
        entry->fail(fmt::format("cannot unpack it: {}", zip_strerror(archive_.get())));
    }
    const auto read = [&](std::span<char> piece) {
        const zip_int64_t count = zip_fread(file.get(), piece.data(), piece.size());
        if (count < 0) {
            entry->fail(fmt::format("cannot unpack it: {}", zip_file_strerror(file.get())));
        }
        return static_cast<std::size_t>(count);
    };
    entry = Source::of_bytes(unpacked_within_limit(*entry, read), name);
    // Gzip's own limit is a ratio, which would multiply the archive's.
    if (is_gzip(*entry)) {
        GzipReader gzip{*entry};
        auto unpacked =
            Source::of_bytes(unpacked_within_limit(*entry, [&](auto piece) { return gzip.read(piece); }), name);
        if (is_gzip(*unpacked)) {
            entry->fail("it is packed with gzip twice");
        }
        return unpacked;
    }
    return entry;
}

} // namespace lifebreak
