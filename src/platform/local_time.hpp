#pragma once

#include <ctime>

namespace lifebreak::platform {

/// The date and time in the user's time zone. Unlike `std::localtime`, it may be called from any thread.
[[nodiscard]] std::tm local_time();

} // namespace lifebreak::platform
