/* Stands for the commands that need the server, in the one-file program for artists. */
#include "service/cli/commands.h"
#include "service/ops/complain.h"

static CommandResult refuse_to_serve(void) {
    complain("this program has no server, which is built on Linux by `make`. Try `tubeteika dress "
             "hero.png -o hero-hat.png`, or `tubeteika help`");
    return COMMAND_MISUSED;
}

CommandResult command_serve(const Invocation *invocation) {
    (void)invocation;
    return refuse_to_serve();
}

CommandResult command_health(const Invocation *invocation) {
    (void)invocation;
    return refuse_to_serve();
}
