#include "bot_runner/reporter.hpp"

#include "platform/sandbox/parent.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace lifebreak {

void Reporter::log(std::string_view text) {
    for (std::size_t start = 0; start < text.size(); start += wire::max_text_size) {
        append({.kind = wire::Kind::log}, text.substr(start));
    }
}

void Reporter::append(wire::Report report, std::string_view text) {
    text = text.substr(0, wire::max_text_size);
    report.text_size = static_cast<std::uint32_t>(text.size());
    if (size_ + sizeof report + text.size() > buffer_.size()) {
        flush();
    }
    std::memcpy(&buffer_[size_], &report, sizeof report);
    std::ranges::copy(text, buffer_.begin() + size_ + sizeof report);
    size_ += sizeof report + text.size();
}

void Reporter::flush() {
    if (!platform::write_to_parent({buffer_.data(), size_})) {
        std::_Exit(1);
    }
    size_ = 0;
}

} // namespace lifebreak
