/* What the finder is told, and what it says back. */
#pragma once

#include "core/base/cancel.h"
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
    int cap_width; /* 0 to find it; or that of the commonest cap, and the rest in proportion */
    const Descriptor *descriptor; /* or NULL; descriptor_check() has passed it for the sheet */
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
