#include "files/gzip.hpp"

#include "files/limits.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <new>

namespace lifebreak {
namespace {

constexpr std::string_view gzip_signature = "\x1f\x8b";
/// zlib's way to ask for the gzip wrapper.
constexpr int gzip_window_bits = MAX_WBITS + 16;
constexpr std::size_t gzip_buffer_bytes = 64 << 10;

Bytef* zlib_bytes(const char* bytes) {
    return reinterpret_cast<Bytef*>(const_cast<char*>(bytes));
}

} // namespace

bool is_gzip(Source& source) {
    return source.read(0, gzip_signature.size()) == gzip_signature;
}

GzipReader::GzipReader(Source& source) : source_{source}, packed_(gzip_buffer_bytes) {
    if (inflateInit2(&stream_, gzip_window_bits) != Z_OK) {
        throw std::bad_alloc{};
    }
}

GzipReader::~GzipReader() {
    inflateEnd(&stream_);
}

std::size_t GzipReader::read(std::span<char> buffer) {
    stream_.next_out = zlib_bytes(buffer.data());
    stream_.avail_out = static_cast<uInt>(buffer.size());
    while (stream_.avail_out > 0 && !ended_) {
        if (stream_.avail_in == 0) {
            stream_.next_in = zlib_bytes(packed_.data());
            stream_.avail_in = static_cast<uInt>(source_.read(offset_, packed_));
            offset_ += stream_.avail_in;
        }
        const int status = inflate(&stream_, Z_NO_FLUSH);
        if (status == Z_STREAM_END) {
            // Joined gzip files are one file.
            ended_ = source_.read(offset_ - stream_.avail_in, gzip_signature.size()) != gzip_signature;
            inflateReset(&stream_);
        } else if (status == Z_BUF_ERROR) {
            source_.fail("the gzip data is cut off");
        } else if (status != Z_OK) {
            source_.fail(fmt::format("the gzip data is damaged ({})", stream_.msg ? stream_.msg : zError(status)));
        }
    }
    const std::size_t count = buffer.size() - stream_.avail_out;
    unpacked_ += count;
    if (unpacked_ > free_gzip_bytes + max_gzip_ratio * (offset_ - stream_.avail_in)) {
        source_.fail(fmt::format("it is too large: gzip data may unpack to {} plus {} times its own size. "
                                 "If you trust it, unpack it with gunzip first.",
                                 describe_bytes(free_gzip_bytes), max_gzip_ratio));
    }
    return count;
}

void check_gzip(Source& source) {
    std::vector<char> piece(gzip_buffer_bytes);
    for (GzipReader reader{source}; reader.read(piece) > 0;) {
    }
}

void write_gzip(const Output& output, const std::function<void(const Output&)>& write) {
    constexpr int level = 4;
    z_stream stream{};
    if (deflateInit2(&stream, level, Z_DEFLATED, gzip_window_bits, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc{};
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> release{&stream, deflateEnd};
    std::vector<char> packed(gzip_buffer_bytes);
    const auto drain = [&](const auto& produce) {
        do {
            stream.next_out = zlib_bytes(packed.data());
            stream.avail_out = static_cast<uInt>(packed.size());
            produce();
            output({packed.data(), packed.size() - stream.avail_out});
        } while (stream.avail_out == 0);
    };
    write([&](std::string_view bytes) {
        // Huffman codes alone shrink by 8 at most, so even a huge regular pattern never looks like a bomb.
        if (stream.total_in + bytes.size() > free_gzip_bytes) {
            drain([&] { deflateParams(&stream, level, Z_HUFFMAN_ONLY); });
        }
        stream.next_in = zlib_bytes(bytes.data());
        stream.avail_in = static_cast<uInt>(bytes.size());
        drain([&] { deflate(&stream, Z_NO_FLUSH); });
    });
    drain([&] { deflate(&stream, Z_FINISH); });
}

} // namespace lifebreak
