#pragma once

#include <cstdint>
#include <span>
#include <string_view>

/// Swaps the bitwise operations in the SPIR-V function of that name for other ones, as a broken compiler might.
void miscompile(std::span<std::uint32_t> spirv, std::string_view function);
