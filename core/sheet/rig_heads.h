/* The keys of a rig file that describe a head. They stand in `heads`, and in frames. */
#pragma once

#include "core/scene/rig.h"
#include "core/style/reader.h"

#define RIG_HEAD_KEYS                                                                              \
    "view", "yaw", "tilt", "pitch", "roll", "width", "depth", "height", "scale", "mirror", "turn", \
        "dx", "dy", "hair", "hairOutline", "front"

enum { RIGHT_ANGLE = FULL_TURN / 4, MASK_IN = '#', MASK_OUT = '.' };

/* Sets `yaw` and `top` from the name of a view, which is read as a request's is. */
typedef bool ViewReader(Reader *reader, const Node *name, Camera *camera);

/* Changes `head` by those of the keys that `object` has. */
bool rig_read_head(Reader *reader, const Node *object, ViewReader *read_view, RigHead *head);

bool rig_has_head_keys(const Node *object);

/* These leave the value alone if the key is left out. */
bool read_optional_flag(Reader *reader, const Node *object, const char *key, bool *flag);
bool read_optional_color(Reader *reader, const Node *object, const char *key, bool *is_given,
                         Color *color);

bool read_member_int(Reader *reader, const Node *object, const char *key, int low, int high,
                     int *value);
