#include "testing/process.hpp"

namespace lifebreak {

std::string Process::output_so_far() const {
    return contents_of(streams_ / "output");
}

std::string Process::errors_so_far() const {
    return contents_of(streams_ / "errors");
}

Outcome run_process(const Command& command) {
    return Process{command}.wait();
}

} // namespace lifebreak
