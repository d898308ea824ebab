#include "cli/rule_lookup.hpp"

#include "engines/engine_choice.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace lifebreak {

Rule rule_without_surface(const std::string& text, WorldRequest options) {
    options.rule = text;
    options.size = Size{1, 1};
    options.edges = Edges::torus();
    Rule rule = open_world(options, engine_factory({.kind = EngineKind::reference})).simulation.rule();
    if (text.find(':') != std::string::npos) {
        throw InputError(fmt::format("{} names a surface, which cannot be used here", in_quotes(text)));
    }
    return rule;
}

} // namespace lifebreak
