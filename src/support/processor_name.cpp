#include "support/processor_name.hpp"

#include "support/text.hpp"

#include <sys/utsname.h>

#include <fstream>

namespace lifebreak {

std::string processor_name() {
    std::ifstream cpuinfo{"/proc/cpuinfo"};
    if (const auto model = model_name_in(cpuinfo)) {
        return *model;
    }
    // Linux lists no model name for most ARM processors.
    utsname system{};
    return ::uname(&system) == 0 ? system.machine : "unknown";
}

std::optional<std::string> model_name_in(std::istream& cpuinfo) {
    for (std::string line; std::getline(cpuinfo, line);) {
        const std::size_t colon = line.find(':');
        if (colon == std::string::npos || trimmed(line.substr(0, colon)) != "model name") {
            continue;
        }
        if (const std::string_view model = trimmed(std::string_view{line}.substr(colon + 1)); !model.empty()) {
            return std::string{model};
        }
    }
    return std::nullopt;
}

} // namespace lifebreak
