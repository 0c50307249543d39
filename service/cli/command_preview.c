#include <string.h>

#include "core/hat/seed.h"
#include "service/cli/contact_sheet.h"
#include "service/cli/invocation.h"
#include "service/cli/output.h"
#include "service/cli/setting_values.h"
#include "service/ops/catalog_disk.h"
#include "service/ops/complain.h"
#include "service/ops/file_name.h"

static bool read_count(const Invocation *invocation, const char *flag, int least, int most,
                       int *count) {
    const char *text = invocation_flag(invocation, flag);
    return text == NULL || parse_count(text, least, most, count) ||
           complain("%s cannot be \"%s\". It takes a whole number from %d to %d", flag, text, least,
                    most);
}

static bool read_seed(const Invocation *invocation, int32_t *number) {
    const char *text = invocation_flag(invocation, "--seed");
    if (text == NULL) {
        return true;
    }
    *number = UNSET;
    seed_read(text, strlen(text), number);
    return *number != UNSET ||
           complain("--seed cannot be \"%s\". It takes a number or a name", text);
}

static const Style *find_style(Catalog *catalog, const char *operand) {
    if (is_path(operand)) {
        FileFault fault;
        if (catalog_disk_add(catalog, FILE_STYLE, operand, &fault)) {
            return wardrobe_last_added(catalog->wardrobe);
        }
        complain("%s", fault.text);
        return NULL;
    }
    for (size_t i = 0; i < wardrobe_count(catalog->wardrobe); i++) {
        if (strcasecmp(operand, wardrobe_name(catalog->wardrobe, i)) == 0) {
            return wardrobe_at(catalog->wardrobe, i);
        }
    }
    complain("there is no built-in style \"%s\". `tubeteika get /styles.json` lists them; a style "
             "file's name ends in .json",
             operand);
    return NULL;
}

static bool write_sheet(const ContactSheet *sheet, const Catalog *catalog, const char *path) {
    Buffer out;
    Problem problem;
    buffer_open(&out);
    const bool is_written = contact_sheet_write(sheet, catalog, &out, &problem)
                                ? output_write(&(Output){path, {out.bytes, out.length}, true}, 1)
                                : complain("%s", problem.detail);
    buffer_close(&out);
    return is_written;
}

CommandResult command_preview(const Invocation *invocation) {
    const char *operand = invocation->operands[0];
    const char *path = invocation_flag(invocation, "-o");
    ContactSheet sheet = {.generator = LATEST_GENERATOR, .first_number = 1};
    if (!read_count(invocation, "--width", SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH, &sheet.width) ||
        !read_count(invocation, "--generator", 1, LATEST_GENERATOR, &sheet.generator) ||
        !read_seed(invocation, &sheet.first_number) ||
        !output_spares(path, is_path(operand) ? operand : NULL)) {
        return COMMAND_MISUSED;
    }
    FileFault fault;
    Catalog *catalog = catalog_disk_load(&(Folders){0}, NULL, &fault);
    if (catalog == NULL) {
        return command_result(complain("%s", fault.text));
    }
    sheet.style = find_style(catalog, operand);
    const bool is_written = sheet.style != NULL && write_sheet(&sheet, catalog, path);
    catalog_free(catalog);
    return command_result(is_written);
}
