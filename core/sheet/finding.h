/* What the finder's steps share. Each fills in its part. */
#pragma once

#include "core/base/text.h"
#include "core/sheet/art.h"
#include "core/sheet/build.h"
#include "core/sheet/find_options.h"
#include "core/sheet/skull.h"

typedef enum { FACING_FRONT, FACING_RIGHT, FACING_BACK, FACING_LEFT, FACING_COUNT } Facing;

static inline int facing_yaw(Facing facing) {
    static const int yaws[] = {
        [FACING_FRONT] = 0, [FACING_RIGHT] = 90, [FACING_BACK] = 180, [FACING_LEFT] = 270};
    return yaws[facing];
}

/* The figures that wear one size of cap. */
typedef struct {
    const struct HeadLook *usual; /* its commonest look */
    Build build;                  /* of that look's first figure */
    int frames;
    int widest_skull; /* of its looks that are not rare */
    int head_width;   /* at the rim, outline included */
    int oddness;      /* above 0 if most of its heads are an odd number of pixels wide */
    int face_row;     /* from the top of its head to the highest face that it shows; or 0 */
    const struct Figure *firsts[FACING_COUNT]; /* to face each way; or NULL */
    int lowering; /* rows by which its caps' tops are lower, for want of room */
} Character;

/* One drawing of a head, which any number of figures share. */
typedef struct HeadLook {
    const struct Figure *founder; /* the first that had it */
    const struct HeadLook *model; /* of which it is a redrawing, or NULL */
    int members;
    int guesses;    /* members before any were moved to it or from it */
    bool is_rigid;  /* most of several members have it to the pixel */
    Cutout picture; /* the head and its surroundings, as most members have them */
    Disc disc;      /* in the picture, as is the skull */
    Skull skull;
    int sample_count;
    struct Sample *samples; /* the pixels that it is known by */
    ColorSet crown;         /* the colours of the top of the head */
    Character *character;   /* NULL if it may be no head */
} HeadLook;

/* A frame, and what is drawn in it. */
typedef struct Figure {
    FramePlace place;
    const struct Figure *same; /* an earlier one in the same place, which then speaks for it */
    Cutout cutout;             /* stood upright; of no size if the frame is empty */
    int left, top;             /* of the cutout as it was drawn, in the whole frame's pixels */
    int turn;                  /* quarter turns clockwise from upright to as it was drawn */
    HeadLook *look;            /* NULL if nothing in it could be a head */
    int x, y;                  /* of the look's picture in the cutout */
    int likeness;              /* to the look, in per cent */
    int lowering;              /* rows by which its own cap must sit lower */
    int pressing;              /* rows by which its cap presses hair that is taller from its side */
    Camera view;
} Figure;

static inline bool figure_is_drawn(const Figure *figure) {
    return figure->cutout.w > 0;
}

static inline bool figure_is_sure(const Figure *figure) {
    return figure->look != NULL && figure->look->character != NULL;
}

/* Its pixel under (x, y) of its look's picture. */
static inline Rgba figure_pixel(const Figure *figure, int x, int y) {
    return cutout_at(&figure->cutout, figure->x + x, figure->y + y);
}

/* From the top of the head to the feet. */
static inline int look_stature(const HeadLook *look) {
    return look->founder->cutout.h - look->founder->y - look->skull.top;
}

/* Frames along one side of a sheet. */
typedef struct {
    int margin, size, spacing, count;
} Axis;

static inline int axis_start(Axis axis, int index) {
    return axis.margin + index * (axis.size + axis.spacing);
}

typedef enum { FRAMES_FOUND, FRAMES_LPC, FRAMES_PACKED } FrameSource;

typedef struct {
    const FindOptions *options;
    FindReport *report;
    FindStatus status;
    Arena memory; /* all that it points to */
    Art art;
    FrameSource source;
    Axis across, down; /* of a grid; figures beyond its cells are LPC's oversize frames */
    int figure_count, look_count, character_count;
    Figure *figures;
    HeadLook **looks; /* the commonest first */
    Character *characters;
    int64_t searched;     /* pixels, by finding_may_search() */
    Rgba *scratch;        /* room for any figure's pixels */
    char directions[160]; /* a sentence on where they came from, or empty if they were given */
    int missing_headroom; /* in the sheet's pixels */
} Finding;

static inline bool finding_has_grid(const Finding *finding) {
    return finding->across.count > 0;
}

/* RPG Maker's layout: one block of frames for a character, or four by two of them. */
enum { BLOCK_COLUMNS = 3, BLOCK_ROWS = 4 };

static inline bool finding_has_blocks(const Finding *finding) {
    const int across = finding->across.count;
    const int down = finding->down.count;
    return (across == BLOCK_COLUMNS && down == BLOCK_ROWS) ||
           (across == 4 * BLOCK_COLUMNS && down == 2 * BLOCK_ROWS);
}

/* These set the status and the report's text if they fail, and then return false or NULL. */
PRINTF_LIKE(3) bool finding_refuse(Finding *finding, FindStatus status, const char *format, ...);
void *finding_allocate(Finding *finding, int count, size_t size);
bool finding_may_continue(Finding *finding);

/* Whether there is time to seek heads all over one more figure. Real sheets need far less than is
 * allowed; it is noise, in which anything is nearly found anywhere, that would take long. */
bool finding_may_search(Finding *finding, const Figure *figure);
