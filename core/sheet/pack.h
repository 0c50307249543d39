/* Where a dressed sheet has its frames. They stay where they were if they can. Headroom goes in as
 * new rows across the sheet, so that a grid stays one. Otherwise the sheet is packed again. */
#pragma once

#include "core/scene/rig.h"

typedef struct {
    int owner; /* the frame whose pixels it shares and whose cap it shows: most often itself */
    /* Of an owner, from the corner of its whole frame as it was: */
    Rect room;        /* the most that it can show, headroom included */
    Rect needed;      /* what must be stored, within that */
    FramePlace place; /* on the new sheet, with the headroom as part of the whole frame */
} PackedFrame;

/* Before `scale`. */
typedef struct {
    const Rig *rig;
    int headroom;
    PackedFrame *frames; /* one for each of the rig's */
    int width, height;
    /* For each row, the one of the old sheet that it is, or UNSET for headroom. NULL where the
     * sheet is packed again. */
    int *old_rows;
} Packing;

/* Sets each frame's `owner` and `room`, and `needed` to what it stores now, for the caller to add
 * to. False if memory runs out. */
bool packing_begin(Packing *packing, const Rig *rig, int headroom, Arena *memory);

/* Sets the rest. False if memory runs out. */
bool packing_finish(Packing *packing, Arena *memory);
