#include "platform/calling_convention.hpp"

namespace lifebreak::platform {

CallingConvention x86_calling_convention() {
    constexpr int rdi = 7;
    constexpr int rsi = 6;
    return {.arguments = {rdi, rsi}, .first_preserved_vector = 16};
}

} // namespace lifebreak::platform
