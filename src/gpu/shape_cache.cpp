#include "gpu/shape_cache.hpp"

#include "support/embedded.hpp"
#include "support/saved_file.hpp"

#include <lifebreak/error.hpp>

#include <fmt/core.h>

#include <bit>
#include <fstream>

namespace lifebreak {
namespace {

/// Like circuits on like worlds share a file. A new driver or kernel gets a new one.
std::string shape_file_name(const ShapeProblem& problem) {
    const auto magnitude = [](std::int64_t value) { return std::bit_width(static_cast<std::uint64_t>(value)); };
    const Circuit& circuit = problem.circuit;
    const std::string key = fmt::format(
        "{} {} {} {} {} {} {} {} {} {} {}", problem.device.name, problem.device.driver, problem.device.shuffle_width,
        circuit.range, circuit.outputs.size(), circuit.count(CircuitNode::Kind::delay),
        magnitude(circuit.count(CircuitNode::Kind::gate)), magnitude(problem.world.width),
        magnitude(problem.world.height), problem.world.width % 32 == 0, embedded_file("shaders/step_circuit.comp"));
    return fmt::format("{:016x}.shape", std::hash<std::string>{}(key));
}

} // namespace

std::optional<TunedShape> load_tuned_shape(const std::optional<std::filesystem::path>& folder,
                                           const ShapeProblem& problem) {
    if (!folder) {
        return std::nullopt;
    }
    std::ifstream file{*folder / shape_file_name(problem)};
    TunedShape tuned;
    KernelShape& shape = tuned.shape;
    file >> shape.shuffles >> shape.words >> shape.pairs >> shape.rows >> shape.generations >> shape.strip_rows >>
        tuned.seconds_given;
    return file && is_usable(shape, problem) ? std::optional{tuned} : std::nullopt;
}

void save_tuned_shape(const std::optional<std::filesystem::path>& folder, const ShapeProblem& problem,
                      const TunedShape& tuned) {
    if (!folder) {
        return;
    }
    const KernelShape& shape = tuned.shape;
    std::error_code ignored;
    std::filesystem::create_directories(*folder, ignored);
    try {
        save_file(*folder / shape_file_name(problem),
                  fmt::format("{:d} {} {:d} {} {} {} {}\n", shape.shuffles, shape.words, shape.pairs, shape.rows,
                              shape.generations, shape.strip_rows, tuned.seconds_given));
    } catch (const RunError&) {
        // The next long run searches again.
    }
}

} // namespace lifebreak
