/* Prints a palette file's colours as the list that `palette` takes. */
#include <stdio.h>

#include "service/cli/invocation.h"
#include "service/cli/palette_file.h"

CommandResult command_import_palette(const Invocation *invocation) {
    PaletteList list;
    if (!palette_file_read(invocation->operands[0], &list)) {
        return COMMAND_FAILED;
    }
    puts(list.text);
    return COMMAND_SUCCEEDED;
}
