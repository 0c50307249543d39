/* Frames as a report names them: by their own names, or by where a person finds them. */
#pragma once

#include "core/scene/rig.h"

typedef struct {
    int count;
    char text[384]; /* on one line, such as "row 2 columns 1-3; row 4 column 1; and 9 more" */
} FrameNames;

typedef bool FrameTest(const void *context, int index);

FrameNames frame_names(const Rig *rig, FrameTest *has, const void *context);

/* Of those that are left bare for doubt. */
FrameNames frame_names_in_doubt(const Rig *rig);
