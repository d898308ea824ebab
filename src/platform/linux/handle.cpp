#include "platform/handle.hpp"

#include <unistd.h>

namespace lifebreak::platform {

Handle::~Handle() {
    if (is_open()) {
        ::close(number_);
    }
}

} // namespace lifebreak::platform
