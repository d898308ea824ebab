#pragma once

#include "cpu/reference_engine.hpp"
#include "files/gzip.hpp"
#include "patterns/open_world.hpp"
#include "patterns/pattern.hpp"
#include "patterns/save_world.hpp"
#include "rules/notation.hpp"
#include "testing/errors.hpp"
#include "testing/samples.hpp"
#include "testing/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace lifebreak {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline OpenedWorld open_on_reference(const WorldRequest& request) {
    return open_world(request, make_reference_engine);
}

/// Opens `text` as the request's file.
inline OpenedWorld open_text(std::string_view text, WorldRequest request = {}) {
    const ScratchFolder folder;
    request.file = folder.write("pattern", text);
    return open_on_reference(request);
}

inline Grid live_box(const Simulation& world) {
    return world.read(world.census().bounds);
}

inline std::string saved_as(const Simulation& world, std::string_view name) {
    const ScratchFolder folder;
    save_world(world, folder / name);
    return contents_of(folder / name);
}

inline std::string gzipped(std::string_view text) {
    std::string packed;
    write_gzip([&](std::string_view bytes) { packed += bytes; }, [&](const Output& output) { output(text); });
    return packed;
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string result;
    for (; times > 0; --times) {
        result += text;
    }
    return result;
}

inline std::string refusal_of(std::string_view text) {
    return error_of([&] { return parse_pattern(text, "f"); });
}

} // namespace lifebreak
