#include "core/sheet/finder.h"

#include <assert.h>

#include "core/sheet/characters.h"
#include "core/sheet/directions.h"
#include "core/sheet/figures.h"
#include "core/sheet/fitted_rig.h"
#include "core/sheet/frames.h"
#include "core/sheet/looks.h"
#include "core/sheet/redrawn.h"
#include "core/sheet/report.h"
#include "core/sheet/seating.h"
#include "core/sheet/verdict.h"

static bool read_art(Finding *finding, const Image *sheet) {
    return art_read(sheet, &finding->art) ||
           finding_refuse(finding, FIND_NOT_SPRITES,
                          "This looks like a photograph or a tile set, not a character sheet: it "
                          "has no background that is transparent or of one flat colour.");
}

static bool find_figures(Finding *finding, const Image *sheet) {
    if (!read_art(finding, sheet) || !frames_find(finding) || !figures_cut_out(finding) ||
        !looks_find(finding) || !characters_find(finding) || !verdict_check(finding) ||
        !redrawn_find(finding) || !directions_find(finding)) {
        return false;
    }
    seating_find(finding);
    return true;
}

FindStatus find_heads(const Image *sheet, const FindOptions *options, Rig *rig,
                      FindReport *report) {
    assert(sheet->width > 0 && sheet->width <= RIG_MAX_SIDE);
    assert(sheet->height > 0 && sheet->height <= RIG_MAX_SIDE);
    assert((options->frame_width > 0) == (options->frame_height > 0));
    assert(max_int(options->frame_width, options->frame_height) <= RIG_MAX_FRAME_SIDE);
    assert(max_int(options->margin, options->spacing) <= RIG_MAX_FRAME_SIDE);
    Finding finding = {.options = options, .report = report};
    *rig = (Rig){0};
    if (find_figures(&finding, sheet) && fitted_rig_make(&finding, rig)) {
        report_write(&finding, rig, report);
    } else {
        arena_free(&rig->memory);
    }
    arena_free(&finding.memory);
    return finding.status;
}
