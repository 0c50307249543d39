#include "tests/support/found.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

const Found *find_in(const Image *sheet, const FindOptions *options) {
    static Found found;
    const FindOptions defaults = find_default_options();
    arena_free(&found.rig.memory);
    found.status = find_heads(sheet, options ? options : &defaults, &found.rig, &found.report);
    return &found;
}

const Found *must_find_in(const Image *sheet, const FindOptions *options) {
    const Found *found = find_in(sheet, options);
    ck_assert_msg(found->status == FIND_OK, "%s", found->report.text);
    return found;
}

int found_cap_width(const Found *found, int frame) {
    const int own = found->rig.frames[frame].head->cap.width;
    return own > 0 ? own : (int)strtol(strstr(found->rig.defaults, "&width=") + 7, NULL, 10);
}

bool found_mask_has(const RigFrame *frame, const RigMask *mask, int x, int y) {
    return rig_mask_has(mask, x - frame->x, y - frame->y);
}

Image walk_sheet(Walk walk) {
    const int scale = max_int(walk.scale, 1);
    const int across = walk.width * scale + walk.spacing;
    const int down = walk.height * scale + walk.spacing;
    const int edges = 2 * walk.margin - walk.spacing;
    Image sheet = blank_sheet(walk.columns * across + edges, walk.rows * down + edges);
    for (int i = 0; i < walk.columns * walk.rows; i++) {
        const int column = i % walk.columns;
        const int row = i / walk.columns;
        walk.puppet.yaw = WALK_YAWS[row % 4];
        walk.puppet.step = column;
        puppet_draw(&sheet, walk.margin + column * across + walk.width / 2 * scale,
                    walk.margin + row * down + (walk.top + column % 2) * scale, scale, walk.puppet);
    }
    return sheet;
}
