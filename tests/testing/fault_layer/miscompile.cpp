#include "miscompile.hpp"

#include <string>

namespace {

// The numbers are those of the SPIR-V specification.
enum Opcode : std::uint32_t {
    op_name = 5,
    op_function = 54,
    op_bitwise_or = 197,
    op_bitwise_xor = 198,
    op_bitwise_and = 199,
};
constexpr std::size_t header_words = 5;

} // namespace

void miscompile(std::span<std::uint32_t> spirv, std::string_view function) {
    // glslang names a function with its parameters after a bracket.
    const std::string prefix = std::string{function} + "(";
    std::uint32_t victim = 0;
    bool inside = false;
    for (std::size_t at = header_words; at < spirv.size(); at += spirv[at] >> 16) {
        const std::uint32_t opcode = spirv[at] & 0xffff;
        if (opcode == op_name && std::string_view{reinterpret_cast<const char*>(&spirv[at + 2])}.starts_with(prefix)) {
            victim = spirv[at + 1];
        } else if (opcode == op_function) {
            inside = spirv[at + 2] == victim;
        } else if (inside && (opcode == op_bitwise_or || opcode == op_bitwise_xor || opcode == op_bitwise_and)) {
            spirv[at] += (opcode == op_bitwise_or ? op_bitwise_and : op_bitwise_or) - opcode;
        }
    }
}
