/* The program's commands. Parsing, --help and dispatch all read the one table in commands.c. */
#pragma once

#include "core/request/parameters.h"

enum { MAX_COMMAND_FLAGS = 8 };

typedef struct Invocation Invocation;

typedef struct {
    const char *name;        /* "--long" or "-x" */
    const char *placeholder; /* for its value; NULL if it is a switch */
    const char *meaning;
} Flag;

/* How a command ends. It has complained unless it succeeded. main() gives the exit statuses. */
typedef enum { COMMAND_FAILED, COMMAND_SUCCEEDED, COMMAND_MISUSED } CommandResult;

static inline CommandResult command_result(bool succeeded) {
    return succeeded ? COMMAND_SUCCEEDED : COMMAND_FAILED;
}

typedef struct {
    const char *name, *synopsis, *summary;
    CommandResult (*run)(const Invocation *invocation);
    int least_operands, most_operands;
    const char *operand;  /* ends the sentence "NAME needs ..." */
    const char *settings; /* the flags of those in settings.c that it reads, or "*" for all */
    Flag flags[MAX_COMMAND_FLAGS]; /* its own, for invocation_flag() */
    bool has_route;
    Route route; /* whose parameters are its flags too */
} Command;

/* The first is the default. The last has no name. */
extern const Command commands[];

/* NULL if there is none. */
const Command *command_named(const char *name);

Flag parameter_flag(ParameterId id);

/* Where it is among the command's own flags, or -1. */
int command_flag_index(const Command *command, const char *name);

/* Whether the parameter is one of its flags, and no flag of its own stands for that. */
bool command_takes(const Command *command, ParameterId id);

CommandResult command_dress_or_fit(const Invocation *invocation);
CommandResult command_serve(const Invocation *invocation);
CommandResult command_get(const Invocation *invocation);
CommandResult command_check_style(const Invocation *invocation);
CommandResult command_preview(const Invocation *invocation);
CommandResult command_check_rig(const Invocation *invocation);
CommandResult command_import_motif(const Invocation *invocation);
CommandResult command_import_palette(const Invocation *invocation);
CommandResult command_rig(const Invocation *invocation);
CommandResult command_health(const Invocation *invocation);
CommandResult command_help(const Invocation *invocation);
CommandResult command_version(const Invocation *invocation);
