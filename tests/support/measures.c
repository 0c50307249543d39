#include "tests/support/measures.h"

#include <stdlib.h>
#include <string.h>

const int POP_WIDTHS[] = {14, 16, 18, 20, 32, 43};
const Camera POP_CAMERAS[] = {{.tilt = 0}, {.tilt = 20}, {.top = true}};

static int compare_sprites(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Sprite));
}

/* Sorts them. */
static int count_distinct(Sprite *sprites, int count) {
    qsort(sprites, (size_t)count, sizeof *sprites, compare_sprites);
    int distinct = 1;
    for (int i = 1; i < count; i++) {
        distinct += compare_sprites(&sprites[i - 1], &sprites[i]) != 0;
    }
    return distinct;
}

Turning measure_turning(const Style *style, int width, int tilt) {
    int facing = 0;
    int pictures = 0;
    for (int number = 0; number < MEASURED_NUMBERS; number++) {
        Sprite views[8];
        for (int i = 0; i < 8; i++) {
            Drawn drawn;
            draw_hat(style, number, (Overrides){.width = width},
                     (Camera){.yaw = 45 * i, .tilt = tilt}, false, &drawn);
            views[i] = drawn.sprite;
        }
        Sprite right[] = {views[0], views[2], views[4]};
        Sprite left[] = {views[0], views[6], views[4]};
        facing += count_distinct(right, 3) == 3 && count_distinct(left, 3) == 3;
        pictures += count_distinct(views, 8);
    }
    return (Turning){100 * facing / MEASURED_NUMBERS, (double)pictures / MEASURED_NUMBERS};
}

static double thread_share(const Style *style, int number, int width, Camera camera) {
    Drawn drawn;
    draw_hat(style, number, (Overrides){.width = width}, camera, false, &drawn);
    return (double)drawn_count(&drawn, SLOT_THREADS, SLOT_COUNT) /
           drawn_count(&drawn, SLOT_CLOTH, SLOT_COUNT);
}

Pop measure_pop(const Style *style, int width, Camera camera) {
    enum { STEP = 15, VIEWS = 360 / STEP };
    Pop worst = {0};
    for (int number = 0; number < MEASURED_NUMBERS; number++) {
        double shares[VIEWS];
        for (int i = 0; i < VIEWS; i++) {
            camera.yaw = i * STEP;
            shares[i] = thread_share(style, number, width, camera);
        }
        for (int i = 0; i < VIEWS; i++) {
            const double a = shares[i];
            const double b = shares[(i + 1) % VIEWS];
            const double percent = a == b ? 0 : 100 * (a > b ? 1 - b / a : 1 - a / b);
            if (percent > worst.percent) {
                worst = (Pop){percent, number, i * STEP};
            }
        }
    }
    return worst;
}

/* Numbers the colours in the order met, so that swapping two threads makes no new pattern. */
static void forget_colors(Sprite *sprite) {
    uint8_t names[SLOT_COUNT] = {0};
    uint8_t count = 0;
    for (uint8_t *slot = (uint8_t *)sprite; slot < (uint8_t *)(sprite + 1); slot++) {
        if (*slot >= SLOT_CLOTH) {
            uint8_t *name = &names[(*slot - SLOT_CLOTH) / SHADE_COUNT];
            *slot = *name = *name != 0 ? *name : SLOT_CLOTH + count++;
        }
    }
}

int measure_patterns(const Style *style, int width, int tilt) {
    enum { NUMBERS = 1000 };
    static Sprite sprites[NUMBERS];
    for (int number = 0; number < NUMBERS; number++) {
        Drawn drawn;
        draw_hat(style, number, (Overrides){.width = width}, (Camera){.tilt = tilt}, true, &drawn);
        sprites[number] = drawn.sprite;
        forget_colors(&sprites[number]);
    }
    return count_distinct(sprites, NUMBERS);
}
