#include "targets.hpp"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const target = std::getenv("LIFEBREAK_FUZZ_TARGET");
    lifebreak::fuzz(target == nullptr ? "pattern" : target, {reinterpret_cast<const char*>(data), size});
    return 0;
}
