/* The members that several JSON answers have. */
#pragma once

#include "core/output/writer.h"
#include "core/scene/pose.h"

/* The inside of a string: the seed as it was typed. */
void add_seed(Buffer *out, const SceneHat *hat);

/* `seed` and `number`. */
void write_seed(Buffer *out, const SceneHat *hat);

/* `view`, `yaw` and `tilt`; and if the cap leans, `pitch` and `roll`. */
void write_view(Buffer *out, const View *view);

/* `image`. */
void write_image_link(Buffer *out, const Scene *scene, const SceneHat *hat);

/* The anchor as a part of the frame. */
void write_pivot(Buffer *out, const char *key, const Layout *layout, const Pose *pose);
