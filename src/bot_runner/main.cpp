#include "bot_runner/keeper.hpp"
#include "bot_runner/script.hpp"
#include "bot_runner/wire.hpp"

#include <sys/prctl.h>
#include <unistd.h>

int main(int argc, char** argv) {
    using namespace lifebreak;
    prctl(PR_SET_NAME, argv[0]);
    closefrom(wire::lifeline + 1);
    if (argc > 1) {
        return keep_program(argv[1]);
    }
#if LIFEBREAK_SCRIPT_BOTS
    run_script();
#else
    return 1;
#endif
}
