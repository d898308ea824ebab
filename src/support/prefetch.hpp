#pragma once

#if !defined(__GNUC__)
#include <xmmintrin.h>
#endif

namespace lifebreak {

/// The nearest cache that is wanted, as GCC numbers them.
enum class Cache { second = 2, first = 3 };

/// Starts to bring memory into a cache. Any address will do. GCC would drop a call to it, seeing no effect.
template <Cache cache = Cache::first>
[[gnu::always_inline]] inline void prefetch_line(const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address, 0, static_cast<int>(cache));
#else
    _mm_prefetch(static_cast<const char*>(address), cache == Cache::first ? _MM_HINT_T0 : _MM_HINT_T1);
#endif
}

} // namespace lifebreak
