#include "platform/local_time.hpp"

namespace lifebreak::platform {

std::tm local_time() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    localtime_s(&parts, &now);
    return parts;
}

} // namespace lifebreak::platform
