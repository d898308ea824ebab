#include "gpu/shape_cache.hpp"

#include "support/embedded.hpp"
#include "support/saved_file.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <bit>
#include <fstream>

namespace lifebreak {
namespace {

int magnitude(std::int64_t value) {
    return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value)));
}

/// Like rules on like worlds share a file. A new driver or kernel gets a new one.
std::string tuning_file_name(const vulkan::DeviceInfo& device, Size world, std::string_view shader,
                             std::string_view kind_of_rule) {
    const std::string key =
        fmt::format("{} {} {} {} {} {} {} {}", device.name, device.driver, device.shuffle_width, kind_of_rule,
                    magnitude(world.width), magnitude(world.height), world.width % 32 == 0, embedded_file(shader));
    return fmt::format("{:016x}.shape", std::hash<std::string>{}(key));
}

std::string tuning_file_name(const ShapeProblem& problem) {
    const Circuit& circuit = problem.circuit;
    return tuning_file_name(problem.device, problem.world, "shaders/step_circuit.comp",
                            fmt::format("{} {} {} {}", circuit.range, circuit.outputs.size(),
                                        circuit.count(CircuitNode::Kind::delay),
                                        magnitude(circuit.count(CircuitNode::Kind::gate))));
}

std::string tuning_file_name(const StripProblem& problem) {
    const Rule& rule = problem.rule;
    return tuning_file_name(
        problem.device, problem.world, "shaders/step_sums.comp",
        fmt::format("{} {} {}", static_cast<int>(rule.neighbourhood), magnitude(rule.range), plane_count(rule)));
}

std::ifstream open_tuning(const TuningFolder& folder, const std::string& name) {
    return std::ifstream{folder ? *folder / name : ""};
}

void save_tuning(const TuningFolder& folder, const std::string& name, std::string_view text) {
    if (!folder) {
        return;
    }
    std::error_code ignored;
    std::filesystem::create_directories(*folder, ignored);
    try {
        save_file(*folder / name, text);
    } catch (const RunError&) {
        // The next long run searches again.
    }
}

} // namespace

std::optional<Tuned<KernelShape>> load_tuned_shape(const TuningFolder& folder, const ShapeProblem& problem) {
    std::ifstream file = open_tuning(folder, tuning_file_name(problem));
    Tuned<KernelShape> tuned;
    KernelShape& shape = tuned.shape;
    file >> shape.shuffles >> shape.words >> shape.pairs >> shape.rows >> shape.generations >> shape.strip_rows >>
        tuned.seconds_given;
    return file && is_usable(shape, problem) ? std::optional{tuned} : std::nullopt;
}

void save_tuned_shape(const TuningFolder& folder, const ShapeProblem& problem, const Tuned<KernelShape>& tuned) {
    const KernelShape& shape = tuned.shape;
    save_tuning(folder, tuning_file_name(problem),
                fmt::format("{:d} {} {:d} {} {} {} {}\n", shape.shuffles, shape.words, shape.pairs, shape.rows,
                            shape.generations, shape.strip_rows, tuned.seconds_given));
}

std::optional<Tuned<int>> load_tuned_strips(const TuningFolder& folder, const StripProblem& problem) {
    Tuned<int> tuned;
    const bool read = !(open_tuning(folder, tuning_file_name(problem)) >> tuned.shape >> tuned.seconds_given).fail();
    return read && tuned.shape > 0 ? std::optional{tuned} : std::nullopt;
}

void save_tuned_strips(const TuningFolder& folder, const StripProblem& problem, const Tuned<int>& tuned) {
    save_tuning(folder, tuning_file_name(problem), fmt::format("{} {}\n", tuned.shape, tuned.seconds_given));
}

} // namespace lifebreak
