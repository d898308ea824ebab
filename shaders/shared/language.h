// The files in this folder are compiled both as GLSL and as C++. This one papers over the differences.
#ifndef SHARED_LANGUAGE_H
#define SHARED_LANGUAGE_H

#ifdef __cplusplus

#include <cstdint>

namespace lifebreak::shared {
using uint = std::uint32_t;
}

#define SHARED_BEGIN namespace lifebreak::shared {
#define SHARED_END }
#define SHARED_FUNCTION constexpr
#define SHARED_CONSTANT constexpr
// A buffer's device address; GLSL sees the buffer_reference type.
#define SHARED_ADDRESS(Type) std::uint64_t

#else

#define SHARED_BEGIN
#define SHARED_END
#define SHARED_FUNCTION
#define SHARED_CONSTANT const
#define SHARED_ADDRESS(Type) Type

#endif
#endif
