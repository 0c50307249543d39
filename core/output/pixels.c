#include "core/output/pixels.h"

#include <stdlib.h>
#include <string.h>

#include "core/scene/compose.h"
#include "core/sheet/composite.h"

static void fill(unsigned char *line, int from, int to, Rgba pixel) {
    const Color color = rgba_color(pixel);
    const unsigned char bytes[PIXEL_SIZE] = {color.r, color.g, color.b, (uint8_t)rgba_alpha(pixel)};
    for (int x = from; x < to; x++) {
        memcpy(line + x * PIXEL_SIZE, bytes, PIXEL_SIZE);
    }
}

/* `area` is the frame and its gap. The row after a cel's last is its backdrop, which fills that. */
static void write_cel(const Cel *cel, const Layout *layout, Rect area, unsigned char *rgba) {
    const size_t stride = (size_t)layout->width * PIXEL_SIZE;
    for (int row = 0; row <= cel->rows; row++) {
        const int top = cel_top(cel, row, layout->frame_height);
        const int bottom = row < cel->rows ? cel_top(cel, row + 1, layout->frame_height) : area.h;
        if (top == bottom) {
            break;
        }
        unsigned char *line = rgba + (size_t)(area.y + top) * stride + area.x * PIXEL_SIZE;
        for (int column = 0, x = 0, next; column < cel->columns; column++, x = next) {
            next = cel_left(cel, column + 1, layout->frame_width);
            fill(line, x, next, cel_pixel(cel, column, row));
        }
        fill(line, layout->frame_width, area.w, cel->colors[SLOT_EMPTY]);
        for (int y = 1; y < bottom - top; y++) {
            memcpy(line + (size_t)y * stride, line, (size_t)area.w * PIXEL_SIZE);
        }
    }
}

bool pixels_write(Renderer *renderer, Cel *cel, unsigned char *rgba) {
    const Layout *layout = &renderer->scene->layout;
    for (int i = 0; i < layout->count; i++) {
        if (!compose_frame(renderer, i, cel)) {
            return false;
        }
        write_cel(cel, layout, layout_frame_and_gap(layout, i), rgba);
    }
    return true;
}

bool pixels_append(Renderer *renderer, Buffer *out) {
    const Scene *scene = renderer->scene;
    Image image = {scene->layout.width, scene->layout.height, NULL};
    if (!buffer_grow(out, image_size(&image))) {
        return false;
    }
    image.rgba = (uint8_t *)out->bytes + out->length;
    out->length += image_size(&image);
    if (scene_is_layer(scene)) {
        return composite_draw(scene->dressing, NULL, 0, &image);
    }
    Cel *cel = malloc(sizeof *cel);
    const bool is_written = cel != NULL && pixels_write(renderer, cel, image.rgba);
    free(cel);
    return is_written;
}
