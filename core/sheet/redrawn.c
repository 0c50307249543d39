#include "core/sheet/redrawn.h"

#include "core/sheet/looks.h"
#include "core/sheet/sighting.h"

enum {
    /* These bound the work on one figure. */
    SOUGHT_CHARACTERS = 16,
    SOUGHT_LOOKS = 4,
    REMEMBERED = 8,
    MOST_TRIES = 2,
    SHARED_COLORS = 75, /* per cent, as is the next */
    SAME_FACE = 72,
    /* What a sample costs where the figure has another colour. */
    COST_OF_SHADE = 1,
    COST_OF_MISS = 8,
    /* The most that a head's samples may cost, for each hundred. */
    UPRIGHT_COST = 220,
    TURNED_COST = 130,
};

typedef struct {
    int look_count;
    Look *looks[SOUGHT_LOOKS];
    int found_count;
    Look *found[REMEMBERED];      /* the latest */
    ColorSet crown, head, figure; /* each includes the one before */
} Model;

typedef struct {
    Look *look;
    int x, y, turn, cost;
} Candidate;

static void add_look(Model *model, Look *look) {
    model->looks[model->look_count++] = look;
    for (int i = 0; i < look->sample_count; i++) {
        const Sample sample = look->samples[i];
        if (sample.color != 0 && sample.y <= skull_rim_row(&look->skull)) {
            color_set_add(&model->crown, sample.color);
        }
        if (sample.color != 0 && skull_has(&look->skull, sample.x, sample.y)) {
            color_set_add(&model->head, sample.color);
        }
    }
    color_set_add_all(&model->figure, &look->founder->cutout);
}

static Model model_of(const Finding *finding, const Character *character) {
    Model model = {0};
    for (int i = 0; i < finding->look_count && model.look_count < SOUGHT_LOOKS; i++) {
        if (finding->looks[i]->character == character) {
            add_look(&model, finding->looks[i]);
        }
    }
    return model;
}

static int sample_cost(const Model *model, Sample sample, bool is_crown, Rgba pixel) {
    if (pixel == sample.color) {
        return 0;
    }
    if (sample.color == 0) {
        return color_set_has(&model->head, pixel) ? COST_OF_MISS : COST_OF_SHADE;
    }
    return pixel != 0 && color_set_has(is_crown ? &model->crown : &model->head, pixel)
               ? COST_OF_SHADE
               : COST_OF_MISS;
}

/* Gives up, with `most`, once the samples so far cost well over that. */
static int cost_at(const Model *model, const Cutout *cutout, Candidate place, int most) {
    const Look *look = place.look;
    const int rim = skull_rim_row(&look->skull);
    int cost = 0;
    for (int i = 0; i < look->sample_count; i++) {
        const Sample sample = look->samples[i];
        cost += sample_cost(model, sample, sample.y <= rim,
                            cutout_at(cutout, place.x + sample.x, place.y + sample.y));
        if (100 * (cost - 5 * COST_OF_MISS) > (most + 50) * i) {
            return most;
        }
    }
    return percent(cost, look->sample_count);
}

/* Whether the middle of all that has the character's colours is under the head: plainly so, if
 * the figure was turned to make it so. */
static bool has_body_below(const Model *model, const Cutout *cutout, Candidate place) {
    int64_t across = 0;
    int64_t down = 0;
    int64_t count = 0;
    for (int i = 0; i < cutout->w * cutout->h; i++) {
        if (cutout->pixels[i] != 0 && color_set_has(&model->figure, cutout->pixels[i])) {
            across += i % cutout->w - place.x - place.look->disc.x;
            down += i / cutout->w - place.y - place.look->disc.y;
            count++;
        }
    }
    return place.turn == 0
               ? 2 * down > llabs(across)
               : down > llabs(across) && 4 * down > count * disc_radius(place.look->disc);
}

/* The head must be well off the ground, and more so if that is only by being turned. */
static void seek(const Model *model, const Cutout *cutout, Candidate place, Candidate *best) {
    const Disc disc = place.look->disc;
    const int stature = look_stature(place.look) * (place.turn == 0 ? 55 : 70) / 100;
    const int stride = 1 + disc_radius(disc) / 16;
    Candidate found = {.cost = min_int(best->cost, place.turn == 0 ? UPRIGHT_COST : TURNED_COST)};
    for (place.y = -disc.y; place.y + place.look->skull.top + stature <= cutout->h;
         place.y += stride) {
        for (place.x = -disc.x; place.x + disc.x < cutout->w; place.x += stride) {
            if (cutout_at(cutout, place.x + disc.x, place.y + disc.y) != 0) {
                place.cost = cost_at(model, cutout, place, found.cost);
                found = place.cost < found.cost ? place : found;
            }
        }
    }
    if (found.look != NULL && has_body_below(model, cutout, found)) {
        *best = found;
    }
}

/* A head that was found before is known to the pixel, so that its cap does not wander. */
static bool find_again(const Model *model, Figure *figure) {
    const Rect all = {0, 0, figure->cutout.w, figure->cutout.h};
    for (int i = 0; i < min_int(model->found_count, REMEMBERED); i++) {
        const Match match = likeness_search(model->found[i], &figure->cutout, all, SAME_FACE);
        if (match.likeness > 0) {
            figure_take_look(figure, model->found[i], match);
            return true;
        }
    }
    return false;
}

/* Gives the figure a look of its own pixels, with the skull of the one that it resembles. */
static bool remember(Finding *finding, Model *model, Figure *figure, Candidate place) {
    Look *look = look_found(finding, figure, place.look, place.x, place.y);
    model->found[model->found_count % REMEMBERED] = look;
    model->found_count += look != NULL;
    return look != NULL;
}

static bool find_in_figure(Finding *finding, Model *model, Figure *figure) {
    if (find_again(model, figure)) {
        return true;
    }
    Candidate best = {.cost = UPRIGHT_COST};
    const bool stands = 10 * figure->cutout.h >= 9 * model->looks[0]->founder->cutout.h;
    for (int turn = 0; turn < 4 && (turn != 1 || (best.look == NULL && !stands)); turn++) {
        const Cutout cutout = sighting_turn_back(&figure->cutout, turn, finding->scratch);
        for (int i = 0; i < model->look_count; i++) {
            seek(model, &cutout, (Candidate){.look = model->looks[i], .turn = turn}, &best);
        }
    }
    sighting_stand_up(figure, best.turn, finding->scratch);
    return best.look == NULL || remember(finding, model, figure, best);
}

bool redrawn_find(Finding *finding) {
    uint8_t *tries = finding_allocate(finding, finding->figure_count, sizeof *tries);
    for (int i = 0; i < min_int(finding->character_count, SOUGHT_CHARACTERS); i++) {
        Model model = model_of(finding, &finding->characters[i]);
        for (int j = 0; model.look_count > 0 && j < finding->figure_count; j++) {
            Figure *figure = &finding->figures[j];
            if (tries == NULL || !finding_may_continue(finding)) {
                return false;
            }
            if (figure->look != NULL && !figure_is_sure(figure) && tries[j] < MOST_TRIES) {
                const ColorSet colors = cutout_colors(&figure->cutout);
                if (likeness_of_colors(model.looks[0], &colors) >= SHARED_COLORS &&
                    finding_may_search(finding, figure)) {
                    tries[j]++;
                    if (!find_in_figure(finding, &model, figure)) {
                        return false;
                    }
                }
            }
        }
    }
    return tries != NULL;
}
