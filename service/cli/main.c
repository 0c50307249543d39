#include <errno.h>
#include <jansson.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "service/cli/invocation.h"
#include "service/ops/complain.h"

enum { EXIT_USAGE = 2 };

int main(int argc, char **argv) {
    Invocation invocation;
    if (!invocation_read(&invocation, argc, argv)) {
        return EXIT_USAGE;
    }
    json_object_seed(0); /* jansson would otherwise seed itself in whichever thread came first */
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN); /* a limit on a file's size fails the write, and not the process */
#endif
    const CommandResult result = invocation.command->run(&invocation);
    if (result != COMMAND_SUCCEEDED) {
        return result == COMMAND_MISUSED ? EXIT_USAGE : EXIT_FAILURE;
    }
    const bool is_flushed = fflush(stdout) == 0 || complain("cannot write: %s", strerror(errno));
    return is_flushed ? EXIT_SUCCESS : EXIT_FAILURE;
}
