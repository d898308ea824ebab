#include "platform/windows/system.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <cwchar>

// GCC 12's std::filesystem::path writes narrow text as UTF-8, but reads it with mbrtowc, which on Windows cannot do
// UTF-8. The linker sends those calls here instead.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* text, std::size_t size, std::mbstate_t* state) {
    wchar_t unwanted = 0;
    unit = unit != nullptr ? unit : &unwanted;
    // A character of two units gives the second with its last byte.
    wchar_t second = 0;
    std::memcpy(&second, state, sizeof second);
    *state = {};
    if (second != 0) {
        *unit = second;
        return 1;
    }
    const std::size_t length = std::clamp<std::size_t>(std::countl_one(static_cast<unsigned char>(text[0])), 1, size);
    const std::wstring units = lifebreak::platform::to_wide({text, length});
    *unit = units[0];
    if (IS_SURROGATE_PAIR(units[0], units[1])) {
        std::memcpy(state, &units[1], sizeof second);
        return length - 1;
    }
    // A damaged character has become U+FFFD, and costs one byte.
    return *unit == 0 ? 0 : units.size() == 1 ? length : 1;
}
