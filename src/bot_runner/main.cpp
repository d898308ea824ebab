#include "bot_runner/script.hpp"
#include "platform/sandbox/parent.hpp"
#include "platform/sandbox/supervisor.hpp"

int main(int argc, char** argv) {
    using namespace lifebreak;
    platform::start_as_child(argv[0]);
    if (argc > 1) {
        return argc == 2 ? platform::supervise_command(argv[1]) : platform::supervise_program({argv + 1, argv + argc});
    }
#if LIFEBREAK_SCRIPT_BOTS
    run_script();
#else
    return 1;
#endif
}
