/* What the command line and the environment ask for. */
#pragma once

#include "service/cli/commands.h"
#include "service/ops/options.h"

/* Its strings belong to the arguments or the environment. */
struct Invocation {
    const Command *command;
    char **operands;
    int operand_count;
    Options options; /* only the command's settings are filled in */
    const char *flag_values[MAX_COMMAND_FLAGS];
    const char *parameter_values[PARAM_COUNT];
};

/* Moves the operands to the front of `argv`. Complains and returns false if anything is wrong. */
bool invocation_read(Invocation *invocation, int argc, char **argv);

/* The value of one of the command's flags, or NULL if it was not given. A switch alone is "on". */
const char *invocation_flag(const Invocation *invocation, const char *name);
