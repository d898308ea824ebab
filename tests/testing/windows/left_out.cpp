#include "testing/system.hpp"

namespace lifebreak {

std::vector<std::string> tests_for_other_systems() {
    return {
        // They run Golly, ffmpeg or Node.js, of which Debian has no builds for Windows.
        "*Golly*",
    };
}

} // namespace lifebreak
