/* What the PNG encoder's files must decode to, worked out pixel by pixel. */
#pragma once

#include "service/image/png.h"

/* An atlas that draws `frames[0]` to `frames[count - 1]`. */
PngAtlas frames_atlas(PngFrame *frames, int count, int columns, int gap);

/* Whether libpng reads `file` as exactly this frame. If not, says why on stderr. */
bool frames_match_one(const Blob *file, const PngOptions *options, const PngFrame *frame);

/* The same for an atlas from frames_atlas(). */
bool frames_match_atlas(const Blob *file, const PngOptions *options, const PngAtlas *atlas);
