#include "service/cli/invocation.h"

#include <getopt.h>
#include <string.h>

#include "service/cli/setting_values.h"
#include "service/cli/settings.h"
#include "service/ops/complain.h"

enum { MAX_FLAGS = 64, OPERAND = 1 };

static const Flag help_flags[] = {{.name = "-h"}, {.name = "--help"}};
static const Flag version_flag = {.name = "--version"};

/* Every flag of every command, since a flag may come before its command. */
typedef struct {
    const Flag *flags[MAX_FLAGS];
    const char *values[MAX_FLAGS]; /* the last given, until a command takes it */
    int count;
    struct option long_options[MAX_FLAGS + 1];
    int long_count;
    char short_options[2 * MAX_FLAGS + sizeof "-"];
} Parser;

/* The flag that `argument` spells out in full, or -1. getopt_long() would take abbreviations too,
 * and the next new flag would break a script that used one. */
static int find_flag(const Parser *parser, const char *argument) {
    size_t length = strcspn(argument, "=");
    for (int i = 0; i < parser->count; i++) {
        const char *name = parser->flags[i]->name;
        if (strlen(name) == length && strncmp(name, argument, length) == 0) {
            return i;
        }
    }
    return -1;
}

static void offer(Parser *parser, const Flag *flag) {
    if (parser->count == MAX_FLAGS || find_flag(parser, flag->name) >= 0) {
        return;
    }
    parser->flags[parser->count++] = flag;
    if (flag->name[1] == '-') {
        int value = flag->placeholder ? required_argument : optional_argument;
        parser->long_options[parser->long_count++] = (struct option){flag->name + 2, value, 0, 0};
    } else {
        char *end = strchr(parser->short_options, '\0');
        end[0] = flag->name[1];
        end[1] = flag->placeholder ? ':' : '\0';
    }
}

static void offer_all(Parser *parser) {
    offer(parser, &help_flags[0]);
    offer(parser, &help_flags[1]);
    offer(parser, &version_flag);
    for (const Setting *setting = settings; setting->flag.name; setting++) {
        offer(parser, &setting->flag);
    }
    for (const Command *command = commands; command->name; command++) {
        for (int i = 0; i < MAX_COMMAND_FLAGS && command->flags[i].name; i++) {
            offer(parser, &command->flags[i]);
        }
    }
}

/* The value of the flag that getopt_long() has just read from `argument`, or NULL. */
static const char *value_of(const Flag *flag, const char *argument, char **argv) {
    const char *equals = strchr(argument, '=');
    if (equals) {
        return equals + 1; /* -o=FILE as well */
    }
    if (!flag->placeholder) {
        return argv[optind] && parse_switch(argv[optind], &(bool){false}) ? argv[optind++] : "on";
    }
    return optarg && strncmp(optarg, "--", 2) != 0 ? optarg : NULL;
}

static bool sort_arguments(Parser *parser, Invocation *invocation, int argc, char **argv) {
    optind = opterr = 0;
    for (int at = 1, found;
         (found = getopt_long(argc, argv, parser->short_options, parser->long_options, NULL)) >= 0;
         at = optind) {
        if (found == OPERAND) {
            invocation->operands[invocation->operand_count++] = optarg;
            continue;
        }
        int index = find_flag(parser, argv[at]);
        if (index < 0) {
            return complain("unknown flag '%s'; tubeteika --help lists the flags", argv[at]);
        }
        const Flag *flag = parser->flags[index];
        parser->values[index] = value_of(flag, argv[at], argv);
        if (!parser->values[index]) {
            return complain("%s needs a value: %s %s", flag->name, flag->name, flag->placeholder);
        }
    }
    while (optind < argc) {
        invocation->operands[invocation->operand_count++] = argv[optind++];
    }
    return true;
}

static const char *take_value(Parser *parser, const Flag *flag) {
    int index = find_flag(parser, flag->name);
    const char *value = parser->values[index];
    parser->values[index] = NULL;
    return value;
}

static const Command *command_named(const char *name) {
    const Command *command = commands;
    while (command->name && strcmp(name, command->name) != 0) {
        command++;
    }
    return command->name ? command : NULL;
}

/* Takes the command from the first operand, and checks the number of those that are left. */
static bool take_command(Invocation *invocation) {
    if (invocation->operand_count == 0) {
        return true;
    }
    const char *name = *invocation->operands++;
    invocation->operand_count--;
    const Command *command = command_named(name);
    if (!command) {
        return complain("unknown command '%s'; tubeteika --help lists the commands", name);
    }
    invocation->command = command;
    if (invocation->operand_count > command->most_operands) {
        return complain("%s does not expect '%s'; see tubeteika --help", name,
                        invocation->operands[command->most_operands]);
    }
    return invocation->operand_count >= command->least_operands ||
           complain("%s needs %s", name, command->operand);
}

/* No setting's flag is the start of another's. */
static bool take_settings(Parser *parser, Invocation *invocation) {
    const char *wanted = invocation->command->settings;
    for (const Setting *setting = settings; wanted && setting->flag.name; setting++) {
        if ((strcmp(wanted, "*") == 0 || strstr(wanted, setting->flag.name)) &&
            !setting_apply(setting, take_value(parser, &setting->flag), &invocation->options)) {
            return false;
        }
    }
    return !invocation->options.watch || folders_any(&invocation->options.folders) ||
           complain("--watch needs --styles DIR or --rigs DIR");
}

static bool take_own_flags(Parser *parser, Invocation *invocation) {
    const Flag *flags = invocation->command->flags;
    for (int i = 0; i < MAX_COMMAND_FLAGS && flags[i].name; i++) {
        const char *value = take_value(parser, &flags[i]);
        bool on = true;
        if (value && !*value) {
            return complain("%s must not be empty", flags[i].name);
        }
        if (value && !flags[i].placeholder && !parse_switch(value, &on)) {
            return complain("%s must be true or false, not '%s'", flags[i].name, value);
        }
        invocation->flag_values[i] = on ? value : NULL;
    }
    return true;
}

static bool all_taken(const Parser *parser, const Command *command) {
    for (int i = 0; i < parser->count; i++) {
        if (parser->values[i]) {
            return complain("%s does not go with %s; see tubeteika --help", parser->flags[i]->name,
                            command->name);
        }
    }
    return true;
}

bool invocation_read(Invocation *invocation, int argc, char **argv) {
    *invocation = (Invocation){.command = commands, .operands = argv + (argc > 0)};
    Parser parser = {.short_options = "-"}; /* operands come in order, among the flags */
    offer_all(&parser);
    if (!sort_arguments(&parser, invocation, argc, argv)) {
        return false;
    }
    bool help = take_value(&parser, &help_flags[0]) || take_value(&parser, &help_flags[1]);
    if (help || take_value(&parser, &version_flag)) {
        invocation->command = command_named(help ? "help" : "version");
        return true;
    }
    return take_command(invocation) && take_settings(&parser, invocation) &&
           take_own_flags(&parser, invocation) && all_taken(&parser, invocation->command);
}

const char *invocation_flag(const Invocation *invocation, const char *name) {
    const Flag *flags = invocation->command->flags;
    for (int i = 0; i < MAX_COMMAND_FLAGS && flags[i].name; i++) {
        if (strcmp(flags[i].name, name) == 0) {
            return invocation->flag_values[i];
        }
    }
    return NULL;
}
