#include "world/engine.hpp"

#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lifebreak {
namespace {

constexpr std::array<std::string_view, 5> engine_names{"auto", "gpu", "cpu", "reference", "hashlife"};

} // namespace

EngineKind parse_engine_kind(std::string_view name) {
    const auto* found = std::ranges::find(engine_names, lower_case(trimmed(name)));
    if (found == engine_names.end()) {
        throw InputError(
            fmt::format("there is no engine {}; choose auto, gpu, cpu, hashlife or reference", in_quotes(name)));
    }
    return static_cast<EngineKind>(found - engine_names.begin());
}

std::string_view to_string(EngineKind kind) {
    return engine_names.at(static_cast<std::size_t>(kind));
}

} // namespace lifebreak
