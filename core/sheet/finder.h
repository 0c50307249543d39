/* Finds the heads on a character sheet: pixels in, a rig out.
 *
 * The steps are art.h (background and enlargement), frames.h (the grid), looks.h (the heads),
 * characters.h (sizes and doubt), directions.h, hair.h and fitted_rig.h; each gives its method.
 * Time is in proportion to the pixels and the frames, whatever they show. */
#pragma once

#include "core/base/cancel.h"
#include "core/base/image.h"
#include "core/sheet/descriptor.h"

enum { VIEWS_BY_ROW = 0, VIEWS_BY_COLUMN = -1, FIND_REPORT_SIZE = 768 };

/* Start from find_default_options(). Lengths are in the sheet's own pixels. */
typedef struct {
    int frame_width, frame_height; /* 0 to find them; or 1 to RIG_MAX_FRAME_SIDE */
    int margin, spacing;           /* UNSET to find them; or 0 to RIG_MAX_FRAME_SIDE */
    int view_count;                /* 0 to find the directions */
    const Camera *views;           /* of these, `yaw` and `top` count */
    int views_by;                  /* VIEWS_BY_ROW, VIEWS_BY_COLUMN, or a count of frames */
    int headroom;                  /* 0 to RIG_MAX_HEADROOM */
    const Descriptor *descriptor;  /* or NULL; descriptor_check() has passed it for the sheet */
    CancelCheck cancel;
} FindOptions;

static inline FindOptions find_default_options(void) {
    return (FindOptions){.margin = UNSET, .spacing = UNSET};
}

typedef enum {
    FIND_OK,
    FIND_EMPTY,       /* nothing is drawn on it */
    FIND_NOT_SPRITES, /* a photograph, a picture or a tile set */
    FIND_NO_HEADS,
    FIND_BAD_GRID, /* the options do not suit the sheet, or it is beyond a rig's limits */
    FIND_OUT_OF_MEMORY,
    FIND_CANCELLED,
} FindStatus;

typedef struct {
    /* ASCII or the descriptor's UTF-8, with no line end at its end. A line on what was found and
     * guessed, and a second if frames were left bare or caps lowered; or one line of refusal. */
    char text[FIND_REPORT_SIZE];
    int dressed, doubted; /* frames */
} FindReport;

/* `sheet` has at most RIG_MAX_SIDE to a side and SHEET_MAX_PIXELS in all. With FIND_OK, free
 * `rig->memory` when done: the rig has no name, and points into nothing else. Otherwise there is
 * nothing to free. */
FindStatus find_heads(const Image *sheet, const FindOptions *options, Rig *rig, FindReport *report);

/* The most memory that it takes for a sheet of so many pixels, the rig included. */
static inline size_t find_memory_bound(size_t pixels) {
    return 12 * pixels + (size_t)40 * 1024 * 1024;
}
