#include "core/base/text.h"
#include "service/cli/hidden_motifs.h"
#include "service/cli/hooked_wheels.h"
#include "service/cli/invocation.h"
#include "service/ops/catalog_disk.h"
#include "service/ops/complain.h"

/* The number of warnings, or -1 if memory runs out. */
static int warn_of_style(const char *path, const Style *style) {
    int count = style->warnings.count;
    for (int i = 0; i < count && i < STYLE_MAX_WARNINGS; i++) {
        complain("%s: warning: %s", path, style->warnings.first[i]);
    }
    if (count > STYLE_MAX_WARNINGS) {
        complain("%s: warning: and %d more", path, count - STYLE_MAX_WARNINGS);
    }
    MotifSet hidden = {{0}};
    HookedWheel wheel;
    if (!find_hidden_motifs(style, &hidden) || !find_hooked_wheel(style, &wheel)) {
        complain("%s: out of memory", path);
        return -1;
    }
    for (int i = 0; i < style->motif_count; i++) {
        if (motif_set_has(&hidden, i)) {
            char name[41] = "";
            string_append(name, sizeof name, "%s", style->motifs[i].name);
            complain("%s: warning: $.motifs.%s: it never shows, at any width or in any view; if it "
                     "does not fit, add a smaller drawing or give its layer more rows",
                     path, name);
            count++;
        }
    }
    if (wheel.is_found) {
        complain("%s: warning: /hat/%d.png?style=%s&view=top&yaw=%d&width=%d has a pattern "
                 "that whirls one way, and may look like a swastika; give it a mirror line",
                 path, wheel.number, style->name, wheel.yaw, wheel.width);
        count++;
    }
    return count;
}

static bool warn_and_pass(FileType type, const char *path, const Catalog *catalog) {
    int count =
        type == FILE_STYLE ? warn_of_style(path, wardrobe_last_added(catalog->wardrobe)) : 0;
    if (count == 0) {
        print_line("%s: ok", path);
    } else if (count > 0) {
        print_line("%s: ok, with %d warning%s", path, count, count > 1 ? "s" : "");
    }
    return count >= 0;
}

/* Each file gets a catalog of its own, since two directories may each have a file of one name. */
static bool check(FileType type, const char *path) {
    FileFault fault;
    Catalog *catalog = catalog_disk_load(&(Folders){0}, &(LoadHooks){.is_lazy = true}, &fault);
    bool loaded = catalog && catalog_disk_add(catalog, type, path, &fault);
    bool valid = loaded ? warn_and_pass(type, path, catalog) : complain("%s", fault.text);
    catalog_free(catalog);
    return valid;
}

static bool check_all(FileType type, const Invocation *invocation) {
    bool all_valid = true;
    for (int i = 0; i < invocation->operand_count; i++) {
        all_valid = check(type, invocation->operands[i]) && all_valid;
    }
    return all_valid;
}

CommandResult command_check_style(const Invocation *invocation) {
    return command_result(check_all(FILE_STYLE, invocation));
}

CommandResult command_check_rig(const Invocation *invocation) {
    return command_result(check_all(FILE_RIG, invocation));
}
