/* Rows of a sheet, summed across or down, and how well a pitch would part them into frames.
 *
 * A good pitch cuts little that is drawn, leaves no clean cut through the middle of a band (as
 * twice the true one does), has each band's weight in the same place, skips no band, and lays
 * colours on their like. Sprites may touch: two outlines side by side are a cheap place to cut. */
#pragma once

#include "core/sheet/finding.h"

enum { PROFILE_SPOTS = 384 };

typedef struct {
    int x, y;
} Spot;

typedef struct {
    const Art *art;
    bool down;
    int length;
    int *mass;       /* drawn pixels on each line */
    int *cut;        /* the cost of cutting before each line */
    int first, last; /* lines with any mass; `last` is -1 if there is none */
    int spot_count;
    Spot spots[PROFILE_SPOTS]; /* drawn pixels, from all over */
} Profile;

/* Of the `height` rows from `top`. `down` may be NULL. */
bool profiles_measure(Finding *finding, int top, int height, Profile *across, Profile *down);

/* About 100 for clean cuts round single figures, and up to 60 more as they are alike. */
int profile_score(const Profile *profile, int start, int pitch);
