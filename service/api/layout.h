/* Where an atlas puts its frames: hat after hat, each in all its views, row by row. */
#pragma once

#include "service/api/query.h"

typedef struct {
    int frame_width, frame_height; /* in output pixels, like the rest */
    int gap, columns;
    int width, height;
} Layout;

/* Refuses what would have too many frames or pixels, saying how to split it. A single hat is laid
 * out as an atlas of one frame. */
bool layout_make(const Query *query, int hats, int views, Layout *layout, Problem *problem);
