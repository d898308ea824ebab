#include "files/source.hpp"

#include "files/limits.hpp"
#include "platform/files.hpp"
#include "platform/terminal.hpp"
#include "platform/utf16.hpp"
#include "support/streams.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <cerrno>
#include <filesystem>
#include <limits>
#include <system_error>

namespace lifebreak {
namespace {

std::shared_ptr<Source> as_utf8(const std::shared_ptr<Source>& source) {
    if (const std::string mark = source->read(0, 2); mark != "\xff\xfe" && mark != "\xfe\xff") {
        return source;
    }
    std::string wide = source->read_all("UTF-16 text", max_kept_bytes);
    const std::size_t size = wide.size();
    const platform::ConvertedText text = platform::convert_utf16(std::move(wide));
    if (text.bytes_read != size) {
        source->fail(fmt::format("its UTF-16 text is damaged at byte {}", text.bytes_read + 1));
    }
    return Source::of_text(text.utf8, source->name());
}

} // namespace

void Source::Closer::operator()(std::FILE* file) const {
    if (file != stdin) {
        std::fclose(file);
    }
}

std::shared_ptr<Source> Source::open(const std::string& path) {
    return as_utf8(open_bytes(path));
}

std::shared_ptr<Source> Source::open_bytes(const std::string& path) {
    check_not_refused_stream(path);
    auto source = of_text("", path == "-" ? "standard input" : path);
    source->file_.reset(path == "-" ? stdin : platform::open_to_read(path));
    if (!source->file_) {
        const std::string cause = std::generic_category().message(errno);
        throw InputError(fmt::format("cannot open {}: {}", source->name_, cause));
    }
    std::error_code unknown;
    const bool regular =
        path == "-" ? platform::standard_input_is_file() : std::filesystem::is_regular_file(path, unknown);
    source->seekable_ = regular && platform::position_in(source->file_.get()) == 0;
    return source;
}

std::shared_ptr<Source> Source::of_bytes(std::string bytes, std::string_view name) {
    const auto source = of_text("", name);
    source->kept_ = std::move(bytes);
    return as_utf8(source);
}

std::shared_ptr<Source> Source::of_text(std::string_view text, std::string_view name) {
    auto source = std::make_shared<Source>();
    source->name_ = printable(name);
    source->kept_ = text;
    return source;
}

std::size_t Source::read(std::uint64_t offset, std::span<char> buffer) {
    if (seekable_) {
        platform::seek_to(file_.get(), offset);
        return read_on(buffer);
    }
    keep_until(offset + buffer.size());
    return offset < kept_.size() ? kept_.copy(buffer.data(), buffer.size(), offset) : 0;
}

std::string Source::read(std::uint64_t offset, std::size_t count) {
    std::string bytes(count, '\0');
    bytes.resize(read(offset, bytes));
    return bytes;
}

std::uint64_t Source::size() {
    if (seekable_) {
        platform::seek_to_end(file_.get());
        return platform::position_in(file_.get());
    }
    keep_until(std::numeric_limits<std::uint64_t>::max());
    return kept_.size();
}

std::string Source::read_all(std::string_view what, std::uint64_t most_bytes) {
    if (!read(most_bytes, 1).empty()) {
        fail(fmt::format("{} is at most {}", what, describe_bytes(most_bytes)));
    }
    return read(0, size());
}

void Source::fail(std::string_view cause, std::uint64_t line) const {
    throw InputError(line == 0 ? fmt::format("{}: {}", name_, cause)
                               : fmt::format("{}, line {}: {}", name_, line, cause));
}

std::size_t Source::read_on(std::span<char> buffer) {
    const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file_.get());
    if (std::ferror(file_.get()) != 0) {
        fail("cannot read it: " + std::generic_category().message(errno));
    }
    return count;
}

void Source::keep_until(std::uint64_t end) {
    constexpr std::size_t piece = 64 << 10;
    while (file_ && kept_.size() < end && std::feof(file_.get()) == 0) {
        const std::size_t old_size = kept_.size();
        kept_.resize(old_size + piece);
        kept_.resize(old_size + read_on(std::span{kept_}.subspan(old_size)));
        if (kept_.size() > max_kept_bytes) {
            fail(fmt::format("a pipe may carry at most {}; save it as a file first", describe_bytes(max_kept_bytes)));
        }
    }
}

} // namespace lifebreak
