#include <stdio.h>
#include <string.h>

#include "service/cli/commands.h"
#include "service/cli/settings.h"

enum { MEANING_COLUMN = 29 };

static void print_flag(int indent, const Flag *flag, const char *fallback) {
    printf("%*s%s %-*s %s", indent, "", flag->name,
           MEANING_COLUMN - 1 - indent - (int)strlen(flag->name),
           flag->placeholder ? flag->placeholder : "", flag->meaning);
    if (fallback) {
        printf(" (%s)", fallback);
    }
    putchar('\n');
}

CommandResult command_help(const Invocation *invocation) {
    (void)invocation;
    puts("Turns a seed into a pixel-art tubeteika, over HTTP.\n\nUsage:");
    for (const Command *command = commands; command->name; command++) {
        printf("  tubeteika %s %s\n      %s\n", command->name, command->synopsis, command->summary);
        for (int i = 0; i < MAX_COMMAND_FLAGS && command->flags[i].name; i++) {
            print_flag(6, &command->flags[i], NULL);
        }
    }
    puts("\nSettings, with their defaults:");
    for (const Setting *setting = settings; setting->flag.name; setting++) {
        print_flag(2, &setting->flag, setting->fallback);
    }
    puts("\n"
         "Each setting is also read from the environment: --cache-mb from TUBETEIKA_CACHE_MB,\n"
         "and so on; the port from PORT too. A flag wins.\n"
         "\n"
         "Example:\n"
         "  tubeteika get '/hat/42.png?view=side&scale=4' -o hat.png");
    return COMMAND_SUCCEEDED;
}

CommandResult command_version(const Invocation *invocation) {
    (void)invocation;
    puts("tubeteika " TUBETEIKA_VERSION);
    return COMMAND_SUCCEEDED;
}
