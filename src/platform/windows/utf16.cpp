#include "platform/utf16.hpp"

#include "platform/windows/system.hpp"

namespace lifebreak::platform {

ConvertedText convert_utf16(std::string utf16) {
    const std::size_t high_byte = utf16.starts_with("\xfe\xff") ? 0 : 1;
    const auto byte_at = [&](std::size_t index) { return static_cast<unsigned char>(utf16[index]); };
    std::wstring wide;
    for (std::size_t at = 2; at + 1 < utf16.size(); at += 2) {
        wide += static_cast<wchar_t>(byte_at(at + high_byte) << 8 | byte_at(at + 1 - high_byte));
    }
    utf16 = {};
    // The system would replace half of a pair without saying where it was.
    std::size_t whole = 0;
    while (whole < wide.size()) {
        if (IS_SURROGATE_PAIR(wide[whole], wide[whole + 1])) {
            whole += 2;
        } else if (IS_HIGH_SURROGATE(wide[whole]) || IS_LOW_SURROGATE(wide[whole])) {
            break;
        } else {
            ++whole;
        }
    }
    return {to_utf8({wide.data(), whole}), 2 + 2 * whole};
}

} // namespace lifebreak::platform
