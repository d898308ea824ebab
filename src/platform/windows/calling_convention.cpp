#include "platform/calling_convention.hpp"

namespace lifebreak::platform {

CallingConvention x86_calling_convention() {
    constexpr int rcx = 1;
    constexpr int rdx = 2;
    return {.arguments = {rcx, rdx}, .first_preserved_vector = 6};
}

} // namespace lifebreak::platform
