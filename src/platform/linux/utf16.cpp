#include "platform/utf16.hpp"

#include <iconv.h>

#include <utility>

namespace lifebreak::platform {

ConvertedText convert_utf16(std::string utf16) {
    // Two bytes become three at most.
    std::string utf8(utf16.size() / 2 * 3, '\0');
    char* in = utf16.data();
    char* out = utf8.data();
    std::size_t in_left = utf16.size();
    std::size_t out_left = utf8.size();
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    utf8.resize(utf8.size() - out_left);
    return {std::move(utf8), utf16.size() - in_left};
}

} // namespace lifebreak::platform
