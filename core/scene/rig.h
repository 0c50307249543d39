/* A rig: where the hat goes in each frame of a character sheet. docs/rigs.md describes its file.
 *
 * Places are in the sheet's own pixels, as it was given: before `scale` and `headroom`. Sizes of
 * caps, nudges and masks are in the art's pixels, each of which is `enlargement` of those across.
 */
#pragma once

#include "core/base/arena.h"
#include "core/scene/layout.h"
#include "core/scene/rect.h"
#include "core/style/style.h"

enum {
    RIG_FORMAT = 2,
    RIG_MAX_FILE_SIZE = 8 * 1024 * 1024,
    RIG_MAX_SIDE = 65535, /* of the sheet, which may have SHEET_MAX_PIXELS in all */
    RIG_MAX_FRAME_SIDE = 512,
    RIG_MAX_FRAMES = 16384, /* empty ones included */
    RIG_MAX_VIEWS = 256,    /* different values of RigCap */
    RIG_MAX_NAME = 255,     /* of a frame or a head, in bytes */
    RIG_MAX_ENLARGEMENT = 16,
    RIG_MAX_CAP_SCALE = 8,
    RIG_MAX_HEADROOM = 128,
    RIGS_MAX_ADDED = 256,
    RIGS_MAX_BUILTIN = 8,
};

/* Where a frame's pixels are on a sheet. */
typedef struct {
    Rect rect;         /* its `w` and `h` are those of the upright frame, even if it is rotated */
    bool rotated;      /* it is stored a quarter turn clockwise, so it takes up `h` by `w` */
    int left, top;     /* what was trimmed from the whole frame, before `rect` */
    int width, height; /* of the whole frame */
} FramePlace;

/* Of a frame that is neither trimmed nor rotated. */
static inline FramePlace place_of_rect(Rect rect) {
    return (FramePlace){.rect = rect, .width = rect.w, .height = rect.h};
}

static inline bool place_is_trimmed(const FramePlace *place) {
    return place->left != 0 || place->top != 0 || place->width != place->rect.w ||
           place->height != place->rect.h;
}

/* The part of the whole frame that is stored. */
static inline Rect place_stored(const FramePlace *place) {
    return (Rect){place->left, place->top, place->rect.w, place->rect.h};
}

/* Where on the sheet some of that part is. */
static inline Rect place_on_sheet(const FramePlace *place, Rect part) {
    const Rect rect = place->rect;
    const int x = part.x - place->left;
    const int y = part.y - place->top;
    return place->rotated ? (Rect){rect.x + rect.h - y - part.h, rect.y + x, part.h, part.w}
                          : (Rect){rect.x + x, rect.y + y, part.w, part.h};
}

/* A set of the art's pixels, as they are seen in the upright frame. All zeros is the empty set. */
typedef struct {
    Rect box;             /* from the frame's anchor; no side is over RIG_MAX_FRAME_SIDE */
    const uint8_t *cells; /* row by row: 1 in the set, and 0 out of it */
} RigMask;

static inline bool rig_mask_has(const RigMask *mask, int x, int y) {
    x -= mask->box.x;
    y -= mask->box.y;
    return x >= 0 && y >= 0 && x < mask->box.w && y < mask->box.h &&
           mask->cells[y * mask->box.w + x];
}

/* How a head wants its cap drawn. */
typedef struct {
    /* Its tilt is UNSET where the request decides it. Its pitch and roll add to the request's. */
    Camera camera;
    /* 0 where the request decides, which under a `width` of its own it does in proportion. They
     * suit the width of the rig's defaults, and follow another. */
    int width, depth, height;
    int scale; /* from 1: the art's pixels across one of the cap's, for a head beyond any cap */
} RigCap;

/* With its measurements times `part` over `whole`, as far as a cap's may go. As it is, if either is
 * 0. */
RigCap rig_cap_resized(RigCap cap, int part, int whole);

/* The camera for that cap, where the request has the tilt, pitch and roll of `asked`. */
Camera rig_camera(const RigCap *cap, const Camera *asked);

/* Each different. Starts as all zeros. */
typedef struct {
    int count;
    const RigCap *items[RIG_MAX_VIEWS];
} RigCaps;

/* Its index, or UNSET if it is new and there is no room. */
int rig_caps_add(RigCaps *caps, const RigCap *cap);

/* A head as it looks in one frame or in many. Start from rig_plain_head(). */
typedef struct RigHead {
    const char *name; /* NULL unless it is among the rig's `heads` */
    /* Of a head with no name: the named one that it is a frame's changed copy of; or NULL. */
    const struct RigHead *base;
    RigCap cap;
    /* These move the cap alone, in this order; the masks stay as they are. */
    bool mirror; /* about the anchor */
    int turn;    /* quarter turns clockwise about the anchor, 0 to 3 */
    int dx, dy;
    /* The head's own pixels, both above the rim and below it. Of these, those that would stick out
     * beside or above the cap are removed. */
    RigMask hair;
    bool has_outline;
    Color outline; /* closes the hair where some was removed */
    RigMask front; /* in front of the cap, and never removed */
} RigHead;

static inline RigHead rig_plain_head(void) {
    return (RigHead){.cap = {.camera = {.tilt = UNSET}, .scale = 1}};
}

typedef struct {
    const char *name; /* UTF-8, or NULL */
    FramePlace place;
    const RigHead *head; /* NULL in an empty frame */
    int16_t x, y;        /* the anchor, from the corner of the whole frame: the centre of the rim */
    bool doubt;          /* it is left bare, and its head and anchor are only a guess */
} RigFrame;

static inline bool rig_frame_is_dressed(const RigFrame *frame) {
    return frame->head != NULL && !frame->doubt;
}

typedef struct {
    char name[STYLE_MAX_NAME + 1];
    const char *title, *description; /* UTF-8 */
    bool builtin;
    int format;
    int width, height; /* of the sheet */
    int enlargement;   /* from 1 */
    bool has_backdrop;
    Color backdrop; /* the flat background of an opaque sheet */
    /* The grid, which has a cell for each frame. A frame may lie elsewhere, and `columns` is 0
     * where there is no grid. */
    int frame_width, frame_height, columns;
    int margin_x, margin_y, spacing_x, spacing_y;
    const char *defaults; /* as the query of a URL, with an & before each parameter */
    int head_count, frame_count;
    const RigHead *heads; /* those with names */
    /* Frames with equal rects share their pixels, and the first that is dressed dresses them. */
    const RigFrame *frames;
    int view_count; /* how many different caps its frames have; 0 if it was not read from a file */
    Arena memory;   /* all that the rig points to */
} Rig;

static inline Rect rig_cell(const Rig *rig, int index) {
    return (Rect){rig->margin_x + index % rig->columns * (rig->frame_width + rig->spacing_x),
                  rig->margin_y + index / rig->columns * (rig->frame_height + rig->spacing_y),
                  rig->frame_width, rig->frame_height};
}

/* The grid as an answer states it. A sheet with none is one cell. */
typedef struct {
    int frame_width, frame_height, columns, rows;
} RigGrid;

RigGrid rig_grid(const Rig *rig);

/* Of the grid with its margins. */
void rig_grid_size(const Rig *rig, int *width, int *height);

/* What a rig file calls the camera's view, or NULL if its yaw has no name. */
const char *view_name(const Camera *camera);

/* The built-in ones, then an operator's. */
typedef struct {
    int count;
    Rig *items[RIGS_MAX_BUILTIN + RIGS_MAX_ADDED];
} Rigs;
