#pragma once

#include "bot_runner/wire.hpp"

#include <array>
#include <string_view>

namespace lifebreak {

/// Sends reports to the host. It allocates nothing, so it still works when memory has run out or in a signal handler.
class Reporter {
public:
    /// Like `append`, it holds the text until `flush`, so that answering a message costs one write.
    void log(std::string_view text);
    /// Text beyond what the wire carries is cut off.
    void append(wire::Report report, std::string_view text);
    void flush();

private:
    std::array<char, 2 * wire::max_text_size> buffer_;
    std::size_t size_ = 0;
};

} // namespace lifebreak
