/* A scene's one hat on the frames of its rig: the caps drawn, and the frames given room for them.
 * composite.h makes the pixels. */
#pragma once

#include "core/base/load_error.h"
#include "core/sheet/layer.h"
#include "core/sheet/pack.h"

typedef struct {
    Wearer wearer;   /* with no head, if the frame is bare or shows another's pixels */
    bool is_cropped; /* its cap leaves the frame */
} DressedFrame;

typedef struct Dressing {
    const Scene *scene;
    CancelCheck cancel;
    int width, height; /* of the image, at the scene's scale */
    Packing packing;
    DressedFrame *frames;     /* one for each of the rig's */
    int headroom_needed;      /* in all, for no cap to be cropped at the top */
    const CapSprite *any_cap; /* all have the same colours */
    Arena memory;
} Dressing;

/* The renderer is begun on a scene that has a rig, of either format. False, with `error` set and
 * nothing to close, if the image would be too large; or, as if for want of memory, if it is
 * cancelled. */
bool dressing_open(Dressing *dressing, Renderer *renderer, LoadError *error);
void dressing_close(Dressing *dressing);

/* Whether the frames have left their order, so that the image needs a new descriptor. */
static inline bool dressing_is_repacked(const Dressing *dressing) {
    return dressing->packing.old_rows == NULL;
}

/* Appends to a string which frames have their caps cropped, and the remedy; or nothing. */
void dressing_tell_of_cropping(const Dressing *dressing, char *text, size_t size);
