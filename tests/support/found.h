/* The finder's answer for a sheet, and sheets to give it. */
#pragma once

#include "core/sheet/finder.h"
#include "tests/support/puppet.h"

typedef struct {
    FindStatus status;
    Rig rig;
    FindReport report;
} Found;

/* `options` may be NULL. The answer lasts until the next call. */
const Found *find_in(const Image *sheet, const FindOptions *options);

/* Likewise, but fails the test on a refusal. */
const Found *must_find_in(const Image *sheet, const FindOptions *options);

/* The width of a frame's cap, be it its own or the rig's default. */
int found_cap_width(const Found *found, int frame);

/* Whether the mask has the pixel at (x, y) of the frame, on a sheet that is not enlarged. */
bool found_mask_has(const RigFrame *frame, const RigMask *mask, int x, int y);

typedef struct {
    int width, height, columns, rows;
    int margin, spacing;
    int scale; /* 0 for 1; it applies to the frames, and not to the gaps */
    int top;   /* rows over the head, which is one lower in odd columns */
    Puppet puppet;
} Walk;

/* Rows of front, left, right and back. Free its pixels. */
Image walk_sheet(Walk walk);

static const Walk PLAIN_WALK = {24, 36, 4, 4, .top = 6, .puppet = {.head = 12}};
static const int WALK_YAWS[] = {0, 270, 90, 180};
