#include "bot_runner/script.hpp"
#include "platform/sandbox/parent.hpp"
#include "platform/sandbox/supervisor.hpp"

int main(int argc, char** argv) {
    using namespace lifebreak;
    platform::start_as_child(argv[0]);
    if (argc > 1) {
        return platform::supervise_command(argv[1]);
    }
#if LIFEBREAK_SCRIPT_BOTS
    run_script();
#else
    return 1;
#endif
}
