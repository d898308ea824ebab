#include "vulkan/shader.hpp"

#include "support/embedded.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <shaderc/shaderc.hpp>

#include <deque>
#include <filesystem>

namespace lifebreak::vulkan {
namespace {

class EmbeddedIncluder final : public shaderc::CompileOptions::IncluderInterface {
public:
    explicit EmbeddedIncluder(std::string_view generated) : generated_{generated} {}

    shaderc_include_result* GetInclude(const char* requested, shaderc_include_type /*type*/, const char* requester,
                                       std::size_t /*depth*/) override {
        const std::string& path = paths_.emplace_back(
            (std::filesystem::path{requester}.parent_path() / requested).lexically_normal().generic_string());
        const std::string_view text = path.ends_with("/generated.glsl") ? generated_ : embedded_file(path);
        results_.push_back({path.data(), path.size(), text.data(), text.size(), nullptr});
        return &results_.back();
    }

    void ReleaseInclude(shaderc_include_result* /*result*/) override {}

private:
    std::string_view generated_;
    std::deque<std::string> paths_;
    std::deque<shaderc_include_result> results_;
};

shaderc_shader_kind stage_of(std::string_view file) {
    if (file.ends_with(".vert")) {
        return shaderc_vertex_shader;
    }
    return file.ends_with(".frag") ? shaderc_fragment_shader : shaderc_compute_shader;
}

} // namespace

std::vector<std::uint32_t> compile_shader(const ShaderSource& source) {
    // glslang builds its tables of built-ins for the first compiler and drops them with the last, so one is kept for
    // good: a background compilation may still be running when the program exits.
    static const auto* const compiler = new shaderc::Compiler;

    // No optimisation: it doubles the time, and every driver does its own.
    shaderc::CompileOptions options;
    options.SetTargetEnvironment(shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
    options.SetIncluder(std::make_unique<EmbeddedIncluder>(source.generated));
    options.SetWarningsAsErrors();
    for (const auto& [name, value] : source.constants) {
        options.AddMacroDefinition(name, std::to_string(value));
    }
    const std::string path = "shaders/" + source.file;
    const std::string_view text = embedded_file(path);
    const auto result = compiler->CompileGlslToSpv(text.data(), text.size(), stage_of(path), path.c_str(), options);
    if (result.GetCompilationStatus() != shaderc_compilation_status_success) {
        throw RunError(fmt::format("{} did not compile: {}", path, result.GetErrorMessage()));
    }
    return {result.begin(), result.end()};
}

} // namespace lifebreak::vulkan
