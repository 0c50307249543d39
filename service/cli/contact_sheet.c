#include "service/cli/contact_sheet.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/output/pixels.h"
#include "service/cli/mannequin.h"
#include "service/image/png_pixels.h"

typedef struct {
    int width; /* 0 for the sheet's */
    int tilt;
    bool is_top, is_worn;
    int number_step, yaw_step; /* from one hat to the next */
} Row;

static const Row OVERVIEW[] = {
    {.width = SHAPE_DEFAULT_WIDTH, .number_step = 1},
    {.width = SHAPE_DEFAULT_WIDTH, .tilt = 20, .number_step = 1},
    {.width = SHAPE_DEFAULT_WIDTH, .is_top = true, .number_step = 1},
    {.width = 18, .tilt = 15, .is_worn = true, .number_step = 1, .yaw_step = 45},
};

static const Row ONE_WIDTH[] = {
    {.is_worn = true, .number_step = 1},
    {.tilt = 15, .is_worn = true, .number_step = 1},
    {.tilt = 15, .is_worn = true, .yaw_step = 45},
    {.tilt = 15, .is_worn = true, .yaw_step = 15},
    {.is_top = true, .number_step = 1},
    {.is_top = true, .yaw_step = 15},
};

/* In the hats' pixels, which are enlarged by SCALE. */
enum {
    SCALE = 3,
    SHEET_WIDTH = 336,
    MOST_HEAD_ROWS = 16, /* a large head is cut off below the eyes */
    ROW_HEIGHT = ANCHOR_Y + MOST_HEAD_ROWS,
    MOST_ROWS = sizeof ONE_WIDTH / sizeof *ONE_WIDTH,
};
_Static_assert(sizeof OVERVIEW <= sizeof ONE_WIDTH && (int)ROW_HEIGHT >= (int)SPRITE_SIZE,
               "the lines' room");

static const Color GROUND = {0x98, 0xaa, 0xa2};

typedef struct {
    const ContactSheet *sheet;
    const Catalog *catalog;
    Problem *problem;
    Renderer *renderer;
    Cel cel;
    unsigned char hat[SPRITE_SIZE][SPRITE_SIZE][PIXEL_SIZE];
    Color row[ROW_HEIGHT][SHEET_WIDTH];
    bool is_used[ROW_HEIGHT]; /* of the row's lines; the others are left out */
    int line_count;
    Color lines[MOST_ROWS * (ROW_HEIGHT + 2)][SHEET_WIDTH];
    uint8_t enlarged[SHEET_WIDTH * SCALE][PIXEL_SIZE];
} Easel;

static bool draw_hat(Easel *easel, const Row *row, int32_t number, int yaw) {
    char target[256];
    snprintf(target, sizeof target, "/hat/%d.png?width=%d&tilt=%d&yaw=%d%s&generator=%d&style=%s",
             number, row->width, row->tilt, yaw, row->is_top ? "&view=top" : "",
             easel->sheet->generator, easel->sheet->style->name);
    Request request;
    bool is_drawn = request_read(text_of(target), easel->catalog, NULL, &request, easel->problem);
    if (is_drawn) {
        assert(request.work.scene.layout.width == SPRITE_SIZE &&
               request.work.scene.layout.height == SPRITE_SIZE);
        renderer_begin(easel->renderer, &request.work.scene);
        is_drawn = pixels_write(easel->renderer, &easel->cel, easel->hat[0][0]) ||
                   refuse_for_memory(easel->problem);
        renderer_end(easel->renderer);
    }
    request_close(&request);
    return is_drawn;
}

/* `head` may be NULL. The hat's canvas starts at column `left`. */
static void paste_hat(Easel *easel, const Mannequin *head, int left) {
    for (int y = 0; y < ROW_HEIGHT; y++) {
        for (int x = max_int(-left, 0); x < min_int(SPRITE_SIZE, SHEET_WIDTH - left); x++) {
            Color color;
            if (y < SPRITE_SIZE && easel->hat[y][x][3] != 0) {
                color = (Color){easel->hat[y][x][0], easel->hat[y][x][1], easel->hat[y][x][2]};
            } else if (head == NULL || !mannequin_color(head, x, y, &color)) {
                continue;
            }
            easel->row[y][left + x] = color;
            easel->is_used[y] = true;
        }
    }
}

static void clear_line(Color line[SHEET_WIDTH]) {
    for (int x = 0; x < SHEET_WIDTH; x++) {
        line[x] = GROUND;
    }
}

static bool add_row(Easel *easel, Row row) {
    row.width = row.width != 0 ? row.width : easel->sheet->width;
    const int count = SHEET_WIDTH / (row.width * 5 / 4 + 2) / 2 * 2;
    for (int y = 0; y < ROW_HEIGHT; y++) {
        clear_line(easel->row[y]);
        easel->is_used[y] = false;
    }
    for (int i = 0; i < count; i++) {
        const int32_t number =
            (int32_t)(((int64_t)easel->sheet->first_number + i * row.number_step) & INT32_MAX);
        const int yaw = i * row.yaw_step % 360;
        if (!draw_hat(easel, &row, number, yaw)) {
            return false;
        }
        const Mannequin head = mannequin_for(number, row.width, yaw);
        paste_hat(easel, row.is_worn ? &head : NULL,
                  (2 * i + 1) * SHEET_WIDTH / (2 * count) - ANCHOR_X);
    }
    clear_line(easel->lines[easel->line_count++]);
    for (int y = 0; y < ROW_HEIGHT; y++) {
        if (easel->is_used[y]) {
            memcpy(easel->lines[easel->line_count++], easel->row[y], sizeof *easel->row);
        }
    }
    clear_line(easel->lines[easel->line_count++]);
    return true;
}

static const uint8_t *enlarged_line(void *context, int y) {
    Easel *easel = context;
    for (int x = 0; x < SHEET_WIDTH * SCALE; x++) {
        const Color color = easel->lines[y / SCALE][x / SCALE];
        memcpy(easel->enlarged[x], (uint8_t[]){color.r, color.g, color.b, UINT8_MAX}, PIXEL_SIZE);
    }
    return easel->enlarged[0];
}

static bool draw_sheet(Easel *easel, Buffer *out) {
    const bool is_overview = easel->sheet->width == 0;
    const Row *rows = is_overview ? OVERVIEW : ONE_WIDTH;
    const size_t count = is_overview ? sizeof OVERVIEW / sizeof *OVERVIEW : MOST_ROWS;
    for (size_t i = 0; i < count; i++) {
        if (!add_row(easel, rows[i])) {
            return false;
        }
    }
    const PngRows image = {.width = SHEET_WIDTH * SCALE,
                           .height = easel->line_count * SCALE,
                           .row = enlarged_line,
                           .context = easel};
    return png_write_streamed(&image, (CancelCheck){0}, out) || refuse_for_memory(easel->problem);
}

bool contact_sheet_write(const ContactSheet *sheet, const Catalog *catalog, Buffer *out,
                         Problem *problem) {
    Easel *easel = calloc(1, sizeof *easel);
    Renderer *renderer = renderer_new(RENDERER_BUDGET);
    bool is_written = false;
    if (easel != NULL && renderer != NULL) {
        easel->sheet = sheet;
        easel->catalog = catalog;
        easel->problem = problem;
        easel->renderer = renderer;
        is_written = draw_sheet(easel, out);
    } else {
        refuse_for_memory(problem);
    }
    renderer_free(renderer);
    free(easel);
    return is_written;
}
