#include "platform/linux/cpuinfo.hpp"

#include <istream>

namespace lifebreak::platform {

std::optional<std::string> model_name_in(std::istream& cpuinfo) {
    constexpr const char* blanks = " \t\r";
    for (std::string line; std::getline(cpuinfo, line);) {
        const std::size_t colon = line.find(':');
        if (colon == std::string::npos || !line.starts_with("model name")) {
            continue;
        }
        if (const std::size_t first = line.find_first_not_of(blanks, colon + 1); first != std::string::npos) {
            return line.substr(first, line.find_last_not_of(blanks) + 1 - first);
        }
    }
    return std::nullopt;
}

} // namespace lifebreak::platform
