#include "platform/local_time.hpp"

namespace lifebreak::platform {

std::tm local_time() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    ::localtime_r(&now, &parts);
    return parts;
}

} // namespace lifebreak::platform
