/* A sprite's exact pixels as vector paths. */
#include <stdlib.h>

#include "core/output/scene_writer.h"
#include "core/scene/compose.h"

typedef struct {
    Cel cel;
    int width, height;
    uint64_t done[CEL_MAX_SIDE + 1]; /* a bit for each cell that is in a path */
} Tracing;

static bool is_open(const Tracing *tracing, int column, int row, Rgba color) {
    return column < tracing->cel.columns && row < tracing->cel.rows &&
           !(tracing->done[row] >> column & 1) && cel_pixel(&tracing->cel, column, row) == color;
}

static bool is_open_across(const Tracing *tracing, int left, int right, int row, Rgba color) {
    while (left < right && is_open(tracing, left, row, color)) {
        left++;
    }
    return left == right;
}

static void add_step(Buffer *out, const char *command, int distance) {
    buffer_add_string(out, command);
    buffer_add_int(out, distance);
}

/* As far to the right as the colour goes, and then as far down. */
static void trace_rectangle(Tracing *tracing, int left, int top, Rgba color, Buffer *out) {
    const Cel *cel = &tracing->cel;
    int right = left;
    int bottom = top;
    while (is_open(tracing, right, top, color)) {
        right++;
    }
    for (; is_open_across(tracing, left, right, bottom, color); bottom++) {
        tracing->done[bottom] |= (UINT64_C(1) << right) - (UINT64_C(1) << left);
    }
    const int x = cel_left(cel, left, tracing->width);
    const int y = cel_top(cel, top, tracing->height);
    const int width = cel_left(cel, right, tracing->width) - x;
    add_step(out, "M", x);
    add_step(out, " ", y);
    add_step(out, "h", width);
    add_step(out, "v", cel_top(cel, bottom, tracing->height) - y);
    add_step(out, "h", -width);
    buffer_add_string(out, "z");
}

static void trace_color(Tracing *tracing, int first_row, Rgba color, Buffer *out) {
    char hex[COLOR_TEXT_SIZE];
    color_format(rgba_color(color), hex);
    buffer_add_format(out, "<path fill=\"%s\"", hex);
    if (rgba_alpha(color) < 255) {
        buffer_add_string(out, " fill-opacity=\"");
        buffer_add_ratio(out, (int)rgba_alpha(color), 255);
        buffer_add_string(out, "\"");
    }
    buffer_add_string(out, " d=\"");
    for (int row = first_row; row < tracing->cel.rows; row++) {
        for (int column = 0; column < tracing->cel.columns; column++) {
            if (is_open(tracing, column, row, color)) {
                trace_rectangle(tracing, column, row, color, out);
            }
        }
    }
    buffer_add_string(out, "\"/>\n");
}

static void trace(Tracing *tracing, Buffer *out) {
    buffer_add_format(out,
                      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                      "viewBox=\"0 0 %d %d\" shape-rendering=\"crispEdges\">\n",
                      tracing->width, tracing->height, tracing->width, tracing->height);
    for (int row = 0; row < tracing->cel.rows; row++) {
        for (int column = 0; column < tracing->cel.columns; column++) {
            const Rgba color = cel_pixel(&tracing->cel, column, row);
            if (rgba_alpha(color) > 0 && is_open(tracing, column, row, color)) {
                trace_color(tracing, row, color, out);
            }
        }
    }
    buffer_add_string(out, "</svg>\n");
}

bool svg_write(Renderer *renderer, Buffer *out) {
    Tracing *tracing = calloc(1, sizeof *tracing);
    const bool is_composed = tracing != NULL && compose_frame(renderer, 0, &tracing->cel);
    if (is_composed) {
        tracing->width = renderer->scene->layout.frame_width;
        tracing->height = renderer->scene->layout.frame_height;
        trace(tracing, out);
    }
    free(tracing);
    return is_composed && !out->failed;
}
