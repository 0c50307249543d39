#include "service/cli/hidden_motifs.h"

#include <stdlib.h>
#include <string.h>

#include "core/paint/sprite.h"

enum {
    NUMBERS = 1000,
    HATS_FOR_A_MOTIF = 12,
    /* In built-in hats: a few seconds. What is still unsettled by then is not reported. */
    MOST_WORK = 200000,
    PROJECTION_WORK = 10,
};

typedef struct {
    const Style *style;
    Style without; /* the same, but with `motifs`, of which one at a time is hidden */
    Motif motifs[STYLE_MAX_MOTIFS];
    int hats[STYLE_MAX_MOTIFS]; /* that were tried for each */
    MotifSet seen;
    long work;
    Survey survey;
    Projection *projection;
} Trial;

/* No cap is wide enough for the copies. */
static Drawings never_fitting(Drawings drawings, Drawing *room) {
    for (int i = 0; i < drawings.count; i++) {
        room[i] = drawings.drawings[i];
        room[i].min_width = SHAPE_MAX_WIDTH + 1;
    }
    return (Drawings){drawings.count, room};
}

static bool shows(Trial *trial, Hat *hat, const Sprite *whole, int index) {
    enum { MOST_DRAWINGS = 2 * STYLE_MAX_DRAWINGS * (STYLE_MAX_BASES + 1) };
    Drawing straight[MOST_DRAWINGS];
    Drawing diagonal[MOST_DRAWINGS];
    Motif *motif = &trial->motifs[index];
    motif->straight = never_fitting(motif->straight, straight);
    motif->diagonal = never_fitting(motif->diagonal, diagonal);
    Sprite sprite;
    hat->style = &trial->without;
    sprite_draw(hat, trial->projection, &(SpriteOptions){0}, &sprite);
    hat->style = trial->style;
    *motif = trial->style->motifs[index];
    trial->work += trial->style->weight;
    return memcmp(&sprite, whole, sizeof sprite) != 0;
}

static void add_motifs(const Stack *stack, int width, MotifSet *motifs) {
    for (const Layer *layer = stack->layers; layer < stack->layers + stack->count; layer++) {
        if (layer->min_width <= width && width <= layer->max_width) {
            motif_set_add(motifs, layer->motif);
            motif_set_add(motifs, layer->between);
            motif_set_add(motifs, layer->top_motif);
        }
    }
}

/* The first of `chosen` from `index` on that is still unsettled, or UNSET. */
static int next_unsettled(const Trial *trial, const MotifSet *chosen, int index) {
    for (; index < trial->style->motif_count; index++) {
        if (trial->style->motifs[index].is_own && motif_set_has(chosen, index) &&
            !motif_set_has(&trial->seen, index) && trial->hats[index] < HATS_FOR_A_MOTIF) {
            return index;
        }
    }
    return UNSET;
}

static void try_views(Trial *trial, Hat *hat, const MotifSet *chosen) {
    static const Camera CAMERAS[] = {{0},
                                     {.top = true},
                                     {.tilt = 15},
                                     {.yaw = 180},
                                     {.yaw = 45},
                                     {.yaw = 90, .tilt = CAMERA_MAX_TILT},
                                     {.yaw = 270, .tilt = 20}};
    for (size_t i = 0; i < sizeof CAMERAS / sizeof *CAMERAS; i++) {
        int index = next_unsettled(trial, chosen, 0);
        if (index == UNSET || trial->work > MOST_WORK) {
            return;
        }
        Sprite whole;
        projection_make(&hat->shape, &CAMERAS[i], &trial->survey, trial->projection);
        sprite_draw(hat, trial->projection, &(SpriteOptions){0}, &whole);
        trial->work += PROJECTION_WORK + trial->style->weight;
        for (; index != UNSET; index = next_unsettled(trial, chosen, index + 1)) {
            if (shows(trial, hat, &whole, index)) {
                motif_set_add(&trial->seen, index);
            }
        }
    }
}

static void try_number(Trial *trial, int32_t number) {
    MotifSet at_any_width = {{0}};
    for (int width = SHAPE_MAX_WIDTH; width >= SHAPE_MIN_WIDTH; width--) {
        Hat hat;
        MotifSet chosen = {{0}};
        hat_make(trial->style, number, &(Overrides){.width = width}, &hat);
        add_motifs(&hat.band, width, &chosen);
        add_motifs(&hat.crown, width, &chosen);
        add_motifs(&hat.top_crown, width, &chosen);
        try_views(trial, &hat, &chosen);
        for (int i = 0; i < STYLE_MAX_MOTIFS / 64; i++) {
            at_any_width.bits[i] |= chosen.bits[i];
        }
    }
    for (int i = 0; i < trial->style->motif_count && trial->work <= MOST_WORK; i++) {
        trial->hats[i] += motif_set_has(&at_any_width, i);
    }
    trial->work += trial->style->weight;
}

bool find_hidden_motifs(const Style *style, MotifSet *hidden) {
    Trial *trial = calloc(1, sizeof *trial);
    Projection *projection = malloc(PROJECTION_MAX_SIZE);
    const bool has_room = trial && projection;
    if (has_room) {
        trial->style = style;
        trial->projection = projection;
        trial->without = *style;
        trial->without.motifs =
            memcpy(trial->motifs, style->motifs, (size_t)style->motif_count * sizeof(Motif));
        for (int32_t number = 0; number < NUMBERS && trial->work <= MOST_WORK; number++) {
            try_number(trial, number);
        }
        const int enough = trial->work <= MOST_WORK ? 1 : HATS_FOR_A_MOTIF;
        for (int i = 0; i < style->motif_count; i++) {
            if (style->motifs[i].is_own && trial->hats[i] >= enough &&
                !motif_set_has(&trial->seen, i)) {
                motif_set_add(hidden, i);
            }
        }
    }
    free(trial);
    free(projection);
    return has_room;
}
