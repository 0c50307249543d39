/* Which of the colours in a look's picture are the head's, and which are of things about it. */
#pragma once

#include "core/sheet/finding.h"

typedef struct {
    ColorSet picture; /* all that it has */
    ColorSet own;     /* of the top half of the head */
    ColorSet passing; /* of something thin that crosses the head in every frame, as a staff may */
    ColorSet flesh;
    Rgba outline; /* 0 if it has none */
} HeadColors;

/* The look is a character's. */
HeadColors head_colors_of(const HeadLook *look);
