#include "service/cli/invocation.h"

#include <assert.h>
#include <getopt.h>
#include <string.h>

#include "service/cli/setting_values.h"
#include "service/cli/settings.h"
#include "service/ops/complain.h"

enum { MAX_FLAGS = 48 + PARAM_COUNT, OPERAND = 1 };

static const Flag help_flags[] = {{.name = "-h"}, {.name = "--help"}};
static const Flag version_flag = {.name = "--version"};

/* Every flag of every command, since a flag may come before its command. */
typedef struct {
    Flag flags[MAX_FLAGS];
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
        const char *name = parser->flags[i].name;
        if (strlen(name) == length && strncmp(name, argument, length) == 0) {
            return i;
        }
    }
    return -1;
}

static void offer(Parser *parser, const Flag *flag) {
    if (find_flag(parser, flag->name) >= 0) {
        return;
    }
    assert(parser->count < MAX_FLAGS);
    parser->flags[parser->count++] = *flag;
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
        for (ParameterId id = 0; id < PARAM_COUNT; id++) {
            if (command_takes(command, id)) {
                const Flag flag = parameter_flag(id);
                offer(parser, &flag);
            }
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

static bool refuse_flag(const Parser *parser, const char *argument) {
    const char *name = argument + strspn(argument, "-");
    Guess guess = {.typed = {name, strcspn(name, "=")}};
    for (int i = 0; i < parser->count; i++) {
        if (parser->flags[i].name[1] == '-') {
            guess_offer(&guess, text_of(parser->flags[i].name + strlen("--")));
        }
    }
    return guess.best.length > 0
               ? complain("unknown flag '%s'; did you mean --%s?", argument, guess.best.bytes)
               : complain("unknown flag '%s'; tubeteika --help lists the flags", argument);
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
            return refuse_flag(parser, argv[at]);
        }
        const Flag *flag = &parser->flags[index];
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
        return complain("%s does not expect '%s'; see tubeteika %s --help", name,
                        invocation->operands[command->most_operands], name);
    }
    return invocation->operand_count >= command->least_operands ||
           complain("%s needs %s", name, command->operand);
}

static bool take_settings(Parser *parser, Invocation *invocation) {
    for (const Setting *setting = settings; setting->flag.name; setting++) {
        if (setting_suits(setting, invocation->command) &&
            !setting_apply(setting, take_value(parser, &setting->flag), &invocation->options)) {
            return false;
        }
    }
    return !invocation->options.watch || folders_any(&invocation->options.folders) ||
           complain("--watch needs --styles DIR or --rigs DIR");
}

/* An empty value is most likely a script's variable that was never set. */
static bool take_flag(Parser *parser, Flag flag, const char **value) {
    *value = take_value(parser, &flag);
    return !*value || **value || complain("%s must not be empty", flag.name);
}

static bool take_own_flags(Parser *parser, Invocation *invocation) {
    const Command *command = invocation->command;
    for (int i = 0; i < MAX_COMMAND_FLAGS && command->flags[i].name; i++) {
        if (!take_flag(parser, command->flags[i], &invocation->flag_values[i])) {
            return false;
        }
    }
    for (ParameterId id = 0; id < PARAM_COUNT; id++) {
        if (command_takes(command, id) &&
            !take_flag(parser, parameter_flag(id), &invocation->parameter_values[id])) {
            return false;
        }
    }
    return true;
}

static bool all_taken(const Parser *parser, const Command *command) {
    for (int i = 0; i < parser->count; i++) {
        if (parser->values[i]) {
            return complain("%s does not go with %s; see tubeteika %s --help",
                            parser->flags[i].name, command->name, command->name);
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
    const int index = command_flag_index(invocation->command, name);
    if (index >= 0) {
        return invocation->flag_values[index];
    }
    const ParameterId id = parameter_named(text_of(name + strspn(name, "-")));
    return id < PARAM_COUNT ? invocation->parameter_values[id] : NULL;
}
