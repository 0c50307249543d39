/* A sprite's exact pixels as vector paths: one for each colour, made of rectangles. */
#include <stdlib.h>

#include "core/output/scene_writer.h"
#include "core/scene/compose.h"

enum { MAX_CELLS = CEL_MAX_SIDE * CEL_MAX_SIDE };

/* In cells. */
typedef struct {
    uint8_t left, top, right, bottom;
    uint16_t next; /* of its path; 0 after the last */
} Patch;

typedef struct {
    Rgba color;
    uint16_t first, last;
} Path;

typedef struct {
    Cel cel;
    int width, height;
    /* Those that are in no patch yet. The rest are transparent, as is all beyond the cel. */
    Rgba cells[CEL_MAX_SIDE + 1][CEL_STRIDE];
    int patch_count, path_count;
    Patch patches[MAX_CELLS];
    Path paths[MAX_CELLS];
} Patchwork;

static void copy_cells(Patchwork *patchwork) {
    const Cel *cel = &patchwork->cel;
    for (int row = 0; row <= cel->rows; row++) {
        for (int column = 0; column <= cel->columns; column++) {
            const bool is_inside = row < cel->rows && column < cel->columns;
            patchwork->cells[row][column] = is_inside ? cel_pixel(cel, column, row) : 0;
        }
    }
}

static int end_of_run(const Rgba *row, int column, Rgba color) {
    while (row[column] == color) {
        column++;
    }
    return column;
}

/* As far to the right as the colour goes, and then as far down. */
static Patch take_patch(Patchwork *patchwork, int left, int top, Rgba color) {
    const int right = end_of_run(patchwork->cells[top], left, color);
    int bottom = top;
    do {
        for (int column = left; column < right; column++) {
            patchwork->cells[bottom][column] ^= color; /* a plain 0 becomes a call of memset */
        }
    } while (end_of_run(patchwork->cells[++bottom], left, color) >= right);
    return (Patch){(uint8_t)left, (uint8_t)top, (uint8_t)right, (uint8_t)bottom, 0};
}

static void add_patch(Patchwork *patchwork, Patch patch, Rgba color) {
    const uint16_t index = (uint16_t)patchwork->patch_count++;
    patchwork->patches[index] = patch;
    for (Path *path = patchwork->paths; path < patchwork->paths + patchwork->path_count; path++) {
        if (path->color == color) {
            path->last = patchwork->patches[path->last].next = index;
            return;
        }
    }
    patchwork->paths[patchwork->path_count++] = (Path){color, index, index};
}

static void find_paths(Patchwork *patchwork) {
    patchwork->patch_count = patchwork->path_count = 0;
    copy_cells(patchwork);
    for (int row = 0; row < patchwork->cel.rows; row++) {
        for (int column = 0; column < patchwork->cel.columns; column++) {
            const Rgba color = patchwork->cells[row][column];
            if (rgba_alpha(color) > 0) {
                add_patch(patchwork, take_patch(patchwork, column, row, color), color);
            }
        }
    }
}

static void add_step(Buffer *out, char command, int distance) {
    buffer_add(out, &command, 1);
    buffer_add_int(out, distance);
}

static void write_patch(const Patchwork *patchwork, Patch patch, Buffer *out) {
    const Cel *cel = &patchwork->cel;
    const int x = cel_left(cel, patch.left, patchwork->width);
    const int y = cel_top(cel, patch.top, patchwork->height);
    const int width = cel_left(cel, patch.right, patchwork->width) - x;
    add_step(out, 'M', x);
    add_step(out, ' ', y);
    add_step(out, 'h', width);
    add_step(out, 'v', cel_top(cel, patch.bottom, patchwork->height) - y);
    add_step(out, 'h', -width);
    buffer_add(out, "z", 1);
}

static void write_path(const Patchwork *patchwork, Path path, Buffer *out) {
    char hex[COLOR_TEXT_SIZE];
    color_format(rgba_color(path.color), hex);
    buffer_add_string(out, "<path fill=\"");
    buffer_add_string(out, hex);
    if (rgba_alpha(path.color) < 255) {
        buffer_add_string(out, "\" fill-opacity=\"");
        buffer_add_ratio(out, (int)rgba_alpha(path.color), 255);
    }
    buffer_add_string(out, "\" d=\"");
    int index = path.first;
    do {
        write_patch(patchwork, patchwork->patches[index], out);
        index = patchwork->patches[index].next;
    } while (index != 0);
    buffer_add_string(out, "\"/>\n");
}

static void write_document(const Patchwork *patchwork, Buffer *out) {
    buffer_add_format(out,
                      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                      "viewBox=\"0 0 %d %d\" shape-rendering=\"crispEdges\">\n",
                      patchwork->width, patchwork->height, patchwork->width, patchwork->height);
    for (int i = 0; i < patchwork->path_count; i++) {
        write_path(patchwork, patchwork->paths[i], out);
    }
    buffer_add_string(out, "</svg>\n");
}

bool svg_write(Renderer *renderer, Buffer *out) {
    Patchwork *patchwork = malloc(sizeof *patchwork);
    const bool is_composed = patchwork != NULL && compose_frame(renderer, 0, &patchwork->cel);
    if (is_composed) {
        patchwork->width = renderer->scene->layout.frame_width;
        patchwork->height = renderer->scene->layout.frame_height;
        find_paths(patchwork);
        write_document(patchwork, out);
    }
    free(patchwork);
    return is_composed && !out->failed;
}
