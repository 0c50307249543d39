/* One frame of a scene before it has pixels: which hat, how it is seen, and where it stands. */
#pragma once

#include "core/scene/renderer.h"

/* One axis of a frame. All but `inset` is in the hat's pixels, from the start of the canvas. */
typedef struct {
    int inset;  /* output pixels before the canvas, where the frame is no multiple of the scale */
    int size;   /* of the canvas */
    int sprite; /* where the sprite's own canvas starts */
    int anchor;
} FrameAxis;

/* What it points to lasts until the renderer's next pose. */
typedef struct {
    const SceneHat *source;
    const View *view;
    const Hat *hat;
    const Projection *projection;
    Silhouette silhouette; /* on the sprite's own canvas */
    int scale;
    FrameAxis x, y;
} Pose;

/* The frame is not empty. False if the scene is abandoned. */
bool pose_frame(Renderer *renderer, int index, Pose *pose);

/* The rows of a column of the canvas that the hat covers: from `top` to before `rim`. Both are 0 if
 * there are none. */
typedef struct {
    int top, rim;
} Extent;

Extent pose_column(const Pose *pose, int x);
