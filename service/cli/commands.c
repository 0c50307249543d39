#include "service/cli/commands.h"

#include <limits.h>

#include "core/style/style.h"

#define DESCRIPTOR_FLAG                                                                            \
    { "--descriptor", "FILE", "a packed sheet's JSON, or none (the .json beside it)" }
#define PALETTE_FLAG                                                                               \
    { "--palette", "NAME|LIST|FILE", "the only colours that the hat may have" }

const Command commands[] = {
    {.name = "serve",
     .synopsis = "[SETTING]...",
     .summary = "Serve /hat/SEED.png and the rest. This is the default command.",
     .run = command_serve,
     .settings = "*"},
    {.name = "dress",
     .synopsis = "SHEET.png [--seed SEED] [-o FILE] [--PARAMETER VALUE]...",
     .summary = "Put a hat on each head of a character sheet.",
     .run = command_dress_or_fit,
     .least_operands = 1,
     .most_operands = 1,
     .operand = "a character sheet, as a PNG file",
     .settings = "--styles --rigs",
     .flags = {{"--seed", "SEED", "whose hat it is (the sheet's name)"},
               {"-o", "FILE", "where to write (standard output; at a terminal, SHEET-hat.png)"},
               DESCRIPTOR_FLAG,
               {"--rig", "NAME|FILE", "where the heads are, in place of finding them"},
               PALETTE_FLAG},
     .has_route = true,
     .route = ROUTE_DRESS_PNG},
    {.name = "fit",
     .synopsis = "SHEET.png [-o FILE] [--PARAMETER VALUE]...",
     .summary = "Find the heads on a character sheet, and write its rig.",
     .run = command_dress_or_fit,
     .least_operands = 1,
     .most_operands = 1,
     .operand = "a character sheet, as a PNG file",
     .settings = "--styles",
     .flags = {{"-o", "FILE", "where to write (standard output)"}, DESCRIPTOR_FLAG, PALETTE_FLAG},
     .has_route = true,
     .route = ROUTE_FIT},
    {.name = "get",
     .synopsis = "TARGET [-o FILE] [--styles DIR] [--rigs DIR]",
     .summary = "Answer one request without a server.",
     .run = command_get,
     .least_operands = 1,
     .most_operands = 1,
     .operand = "a target, such as '/hat/42.png?scale=4'",
     .settings = "--styles --rigs",
     .flags = {{"-o", "FILE", "where to write (standard output)"}}},
    {.name = "check-style",
     .synopsis = "FILE...",
     .summary = "Validate style files, and warn of faults in their art.",
     .run = command_check_style,
     .least_operands = 1,
     .most_operands = INT_MAX,
     .operand = "a style file"},
    {.name = "preview",
     .synopsis = "STYLE [--width N] [--seed SEED] [--generator N] [-o FILE]",
     .summary = "Draw a contact sheet of a built-in style or a style file.",
     .run = command_preview,
     .least_operands = 1,
     .most_operands = 1,
     .operand = "a style's name, or a style file",
     .flags = {{"--width", "N", "show caps of this width, on heads and turning"},
               {"--seed", "SEED", "the first hat (1)"},
               {"--generator", "N", "the edition of a built-in style (the latest)"},
               {"-o", "FILE", "where to write (standard output)"}}},
    {.name = "check-rig",
     .synopsis = "FILE...",
     .summary = "Validate rig files.",
     .run = command_check_rig,
     .least_operands = 1,
     .most_operands = INT_MAX,
     .operand = "a rig file"},
    {.name = "import-motif",
     .synopsis = "FILE.png... [--name NAME] [--background COLOUR]",
     .summary = "Print pictures as the drawings of a motif, with their inks.",
     .run = command_import_motif,
     .least_operands = 1,
     .most_operands = STYLE_MAX_DRAWINGS,
     .operand = "a PNG file",
     .flags = {{"--name", "NAME", "the motif's name (the first file's)"},
               {"--background", "COLOUR", "a colour to take for transparent"}}},
    {.name = "import-palette",
     .synopsis = "FILE",
     .summary = "Print the colours of a .hex, .gpl, .pal, paint.net or PNG file as a list.",
     .run = command_import_palette,
     .least_operands = 1,
     .most_operands = 1,
     .operand = "a palette file"},
    {.name = "rig",
     .synopsis = "MARKERS.png --frame WxH [--views LIST] [-o FILE]",
     .summary = "Make a rig from a layer with a dot on the brow in each frame.",
     .run = command_rig,
     .least_operands = 1,
     .most_operands = 1,
     .operand = "a PNG file",
     .flags = {{"--frame", "WxH", "the size of one frame"},
               {"--views", "LIST", "the way that each row faces, repeated down the sheet (front)"},
               {"-o", "FILE", "where to write (standard output)"}}},
    {.name = "health",
     .synopsis = "[--host ADDRESS] [--port N]",
     .summary = "Exit with 0 if the server is alive.",
     .run = command_health,
     .settings = "--host --port"},
    {.name = "help",
     .synopsis = "[COMMAND] | [COMMAND] --help",
     .summary = "Print this, or all the flags of one command.",
     .run = command_help,
     .most_operands = 1},
    {.name = "version",
     .synopsis = "| --version",
     .summary = "Print the version.",
     .run = command_version},
    {0},
};

const Command *command_named(const char *name) {
    const Command *command = commands;
    while (command->name && strcmp(name, command->name) != 0) {
        command++;
    }
    return command->name ? command : NULL;
}

Flag parameter_flag(ParameterId id) {
    static const char *const NAMES[PARAM_COUNT] = {
#define PARAMETER(key, name, ...) [PARAM_##key] = "--" name,
#include "core/request/parameters.def"
    };
    static const char *const PLACEHOLDERS[] = {
        [KIND_WORD] = "WORD",      [KIND_WHOLE] = "N",    [KIND_COUNT] = "WORD|N",
        [KIND_DEGREES] = "N",      [KIND_QUARTERS] = "N", [KIND_COLOR] = "COLOUR",
        [KIND_COLORS] = "COLOURS", [KIND_SIZE] = "WxH",   [KIND_POINT] = "X,Y",
        [KIND_NAME] = "NAME",      [KIND_TEXT] = "TEXT",  [KIND_LIST] = "LIST",
        [KIND_LABEL] = "TEXT"};
    const Parameter *parameter = &parameters[id];
    const bool is_switch =
        parameter->kind == KIND_WORD && text_equals(parameter->words[0].name, text_of("true"));
    return (Flag){NAMES[id], is_switch ? NULL : PLACEHOLDERS[parameter->kind], parameter->help};
}

int command_flag_index(const Command *command, const char *name) {
    for (int i = 0; i < MAX_COMMAND_FLAGS && command->flags[i].name; i++) {
        if (strcmp(command->flags[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

bool command_takes(const Command *command, ParameterId id) {
    return command->has_route && parameter_suits(id, command->route) &&
           command_flag_index(command, parameter_flag(id).name) < 0;
}
