/* The cap that suits a head: all that the finder knows of hats. Lengths are in the art's pixels. */
#pragma once

#include "core/scene/rig.h"

enum { CAP_GENERATOR = 3, CAP_TILT = 10, CAP_PITCH = 8 };

typedef struct {
    /* Of the cloth, in the cap's own pixels. It is as deep as it is wide. */
    int width, height;
    bool has_own_height; /* `height` is about what its style gives it, and need not be asked for */
    int scale;           /* the art's pixels across one of the cap's */
    int span;            /* its width with its outline */
    int rise; /* the most from the centre of its rim to its top, in any view and built-in style */
    int seat; /* from the top of the head to the centre of its rim */
} CapSize;

/* `head_width` is that at the rim, outline included. */
CapSize cap_size_for(int head_width);

/* The same cap, with its top `rows` lower on the head. To spare the eyes it is by turns
 * flatter and sits lower. */
CapSize cap_size_lowered(int head_width, int rows);
