#include <stdio.h>
#include <string.h>

#include "core/base/buffer.h"
#include "service/cli/invocation.h"
#include "service/cli/settings.h"

enum { MEANING_COLUMN = 31, LINE_WIDTH = 100 };

/* Leaves out Markdown's backticks. */
static void print_wrapped(Text text) {
    int column = MEANING_COLUMN;
    for (Text word; text.length > 0;) {
        text_cut(&text, ' ', &word);
        if (column + (int)word.length >= LINE_WIDTH) {
            column = printf("\n%*s", MEANING_COLUMN, "") - 1;
        }
        column += printf(" ");
        for (size_t i = 0; i < word.length; i++) {
            column += word.bytes[i] != '`' && putchar(word.bytes[i]) != EOF;
        }
    }
    putchar('\n');
}

/* Closes `note`, which follows the meaning. */
static void print_flag(int indent, Flag flag, Buffer *note) {
    printf("%*s%s %-*s", indent, "", flag.name,
           MEANING_COLUMN - 1 - indent - (int)strlen(flag.name),
           flag.placeholder ? flag.placeholder : "");
    char text[BUFFER_LOCAL_SIZE] = "";
    string_append(text, sizeof text, "%s", flag.meaning);
    if (note != NULL) {
        string_append(text, sizeof text, "%.*s", (int)note->length, note->bytes);
        buffer_close(note);
    }
    print_wrapped(text_of(text));
}

static void print_parameter(ParameterId id) {
    const Parameter *parameter = &parameters[id];
    const Flag flag = parameter_flag(id);
    Buffer note;
    buffer_open(&note);
    if (parameter->kind == KIND_WHOLE) {
        buffer_add_format(&note, " From %d to %d.", parameter->min, parameter->max);
    } else if (parameter->kind == KIND_WORD && flag.placeholder) {
        for (const Word *word = parameter->words; word->name.length > 0; word++) {
            if (parameter_word(parameter, word->value) == word) {
                buffer_add_format(&note, "%s %s", note.length > 0 ? "," : " One of",
                                  word->name.bytes);
            }
        }
        buffer_add_string(&note, ".");
    } else if (flag.placeholder) {
        buffer_add_format(&note, " Example: %s", parameter->example);
    }
    print_flag(2, flag, &note);
}

static void print_settings(const Command *command) {
    for (const Setting *setting = settings; setting->flag.name; setting++) {
        if (setting_suits(setting, command)) {
            Buffer note;
            buffer_open(&note);
            if (setting->fallback) {
                buffer_add_format(&note, " (%s)", setting->fallback);
            }
            print_flag(2, setting->flag, &note);
        }
    }
}

static void print_own_flags(int indent, const Command *command) {
    for (int i = 0; i < MAX_COMMAND_FLAGS && command->flags[i].name; i++) {
        print_flag(indent, command->flags[i], NULL);
    }
}

static void print_command(const Command *command) {
    printf("Usage: tubeteika %s %s\n%s\n\n", command->name, command->synopsis, command->summary);
    print_own_flags(2, command);
    print_settings(command);
    if (command->has_route) {
        puts("\nParameters, none of which is needed:");
    }
    for (ParameterId id = 0; id < PARAM_COUNT; id++) {
        if (command_takes(command, id)) {
            print_parameter(id);
        }
    }
}

static void print_program(void) {
    puts("Turns a seed into a pixel-art tubeteika, and puts it on your character.\n\nUsage:");
    for (const Command *command = commands; command->name; command++) {
        printf("  tubeteika %s %s\n      %s\n", command->name, command->synopsis, command->summary);
        print_own_flags(6, command);
    }
    puts("\nSettings, with their defaults:");
    print_settings(commands);
    puts("\n"
         "Each setting is also read from the environment: --cache-mb from TUBETEIKA_CACHE_MB,\n"
         "and so on; the port from PORT too. A flag wins.\n"
         "\n"
         "Examples:\n"
         "  tubeteika dress hero.png --seed alice -o hero-hat.png\n"
         "  tubeteika get '/hat/42.png?view=side&scale=4' -o hat.png");
}

CommandResult command_help(const Invocation *invocation) {
    const Command *topic =
        invocation->operand_count > 0 ? command_named(invocation->operands[0]) : NULL;
    if (topic != NULL) {
        print_command(topic);
    } else {
        print_program();
    }
    return COMMAND_SUCCEEDED;
}

CommandResult command_version(const Invocation *invocation) {
    (void)invocation;
    puts("tubeteika " TUBETEIKA_VERSION);
    return COMMAND_SUCCEEDED;
}
