#include "service/cli/sheet_target.h"

#include "service/cli/palette_file.h"
#include "service/ops/complain.h"
#include "service/ops/file_name.h"
#include "service/ops/percent.h"

static const char RESERVED[] = " #&+,/=?";

Text sheet_target_seed(const Invocation *invocation) {
    const char *seed = invocation_flag(invocation, "--seed");
    return seed != NULL ? text_of(seed) : file_stem(invocation->operands[0]);
}

const char *sheet_target_rig_file(const Invocation *invocation) {
    const char *rig = invocation_flag(invocation, "--rig");
    return rig != NULL && is_path(rig) ? rig : NULL;
}

bool sheet_target_write(const Invocation *invocation, Buffer *target) {
    const Route route = invocation->command->route;
    Text ending = routes[route].path;
    Text start;
    const bool has_seed = text_cut(&ending, '{', &start);
    buffer_add_text(target, start);
    if (has_seed) {
        percent_encode(target, sheet_target_seed(invocation), RESERVED);
        buffer_add_text(target, text_after(ending, strlen("seed}")));
    }
    buffer_add_string(target, "?");
    for (ParameterId id = 0; id < PARAM_COUNT; id++) {
        const char *value = invocation_flag(invocation, parameter_flag(id).name);
        PaletteList list;
        if (value == NULL || !parameter_suits(id, route) || (id == PARAM_RIG && is_path(value))) {
            continue;
        }
        if (id == PARAM_PALETTE && (value = palette_flag_value(value, &list)) == NULL) {
            return false;
        }
        buffer_add_format(target, "&%s=", parameters[id].name.bytes);
        percent_encode(target, text_of(value), RESERVED);
    }
    return !target->failed || complain("out of memory");
}
