/* The JSON that says where a packed sheet has its frames, as TexturePacker and Aseprite write it.
 */
#pragma once

#include <jansson.h>

#include "core/base/load_error.h"
#include "core/scene/rig.h"

typedef struct {
    const char *name; /* UTF-8; empty if it has none */
    const char *tag;  /* the name of the shortest of Aseprite's tags that holds it; or empty */
    FramePlace place;
} DescriptorFrame;

typedef struct {
    const char *image; /* the name that it gives the sheet's file; or empty */
    int width, height; /* that it gives the sheet; or 0 */
    int frame_count;
    const DescriptorFrame *frames; /* in the file's order, and within a rig's limits */
    json_t *json;
    Arena memory;
} Descriptor;

/* False, with `error` set and nothing to close, for a mistake in the text or want of memory. */
bool descriptor_read(const char *text, size_t size, Descriptor *descriptor, LoadError *error);

/* Whether it suits a sheet of that size, which then holds all its frames. If not, sets `error`. */
bool descriptor_check(const Descriptor *descriptor, int width, int height, LoadError *error);

/* Accepts one that is all zeros. */
void descriptor_close(Descriptor *descriptor);
