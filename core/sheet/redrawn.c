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
    HeadLook *looks[SOUGHT_LOOKS];
    int found_count;
    HeadLook *found[REMEMBERED];  /* the latest */
    ColorSet crown, head, figure; /* each includes the one before */
} KnownHead;

typedef struct {
    HeadLook *look;
    int x, y, turn, cost;
} Candidate;

static void add_look(KnownHead *known, HeadLook *look) {
    known->looks[known->look_count++] = look;
    for (int i = 0; i < look->sample_count; i++) {
        const Sample sample = look->samples[i];
        if (sample.color != 0 && sample.y <= skull_rim_row(&look->skull)) {
            color_set_add(&known->crown, sample.color);
        }
        if (sample.color != 0 && skull_has(&look->skull, sample.x, sample.y)) {
            color_set_add(&known->head, sample.color);
        }
    }
    color_set_add_all(&known->figure, &look->founder->cutout);
}

static KnownHead known_head_of(const Finding *finding, const Character *character) {
    KnownHead known = {0};
    for (int i = 0; i < finding->look_count && known.look_count < SOUGHT_LOOKS; i++) {
        if (finding->looks[i]->character == character) {
            add_look(&known, finding->looks[i]);
        }
    }
    return known;
}

static int sample_cost(const KnownHead *known, Sample sample, bool is_crown, Rgba pixel) {
    if (pixel == sample.color) {
        return 0;
    }
    if (sample.color == 0) {
        return color_set_has(&known->head, pixel) ? COST_OF_MISS : COST_OF_SHADE;
    }
    return pixel != 0 && color_set_has(is_crown ? &known->crown : &known->head, pixel)
               ? COST_OF_SHADE
               : COST_OF_MISS;
}

/* Gives up, with `most`, once the samples so far cost well over that. */
static int cost_at(const KnownHead *known, const Cutout *cutout, Candidate place, int most) {
    const HeadLook *look = place.look;
    const int rim = skull_rim_row(&look->skull);
    int cost = 0;
    for (int i = 0; i < look->sample_count; i++) {
        const Sample sample = look->samples[i];
        cost += sample_cost(known, sample, sample.y <= rim,
                            cutout_at(cutout, place.x + sample.x, place.y + sample.y));
        if (100 * (cost - 5 * COST_OF_MISS) > (most + 50) * i) {
            return most;
        }
    }
    return percent(cost, look->sample_count);
}

static bool is_standing(const KnownHead *known, const Cutout *cutout) {
    return 10 * cutout->h >= 9 * known->looks[0]->founder->cutout.h;
}

/* Whether the middle of all that has the character's colours is under the head: plainly so, if
 * the figure is not standing. */
static bool has_body_below(const KnownHead *known, const Cutout *cutout, Candidate place) {
    int64_t across = 0;
    int64_t down = 0;
    int64_t count = 0;
    for (int i = 0; i < cutout->w * cutout->h; i++) {
        if (cutout->pixels[i] != 0 && color_set_has(&known->figure, cutout->pixels[i])) {
            across += i % cutout->w - place.x - place.look->disc.x;
            down += i / cutout->w - place.y - place.look->disc.y;
            count++;
        }
    }
    return place.turn == 0 && is_standing(known, cutout)
               ? 2 * down > llabs(across)
               : down > llabs(across) && 4 * down > count * disc_radius(place.look->disc);
}

/* The head must be well off the ground, and more so if that is only by being turned. Returns
 * the cost of the best place, even if no body is under that. */
static int seek(const KnownHead *known, const Cutout *cutout, Candidate place, Candidate *best) {
    const Disc disc = place.look->disc;
    const int stature = look_stature(place.look) * (place.turn == 0 ? 55 : 70) / 100;
    const int stride = 1 + disc_radius(disc) / 16;
    Candidate found = {.cost = min_int(best->cost, place.turn == 0 ? UPRIGHT_COST : TURNED_COST)};
    for (place.y = -disc.y; place.y + place.look->skull.top + stature <= cutout->h;
         place.y += stride) {
        for (place.x = -disc.x; place.x + disc.x < cutout->w; place.x += stride) {
            if (cutout_at(cutout, place.x + disc.x, place.y + disc.y) != 0) {
                place.cost = cost_at(known, cutout, place, found.cost);
                found = place.cost < found.cost ? place : found;
            }
        }
    }
    if (found.look != NULL && has_body_below(known, cutout, found)) {
        *best = found;
    }
    return found.cost;
}

/* A head that was found before is known to the pixel, so that its cap does not wander. */
static bool find_again(const KnownHead *known, Figure *figure) {
    const Rect all = {0, 0, figure->cutout.w, figure->cutout.h};
    for (int i = 0; i < min_int(known->found_count, REMEMBERED); i++) {
        const LookMatch match = likeness_search(known->found[i], &figure->cutout, all, SAME_FACE);
        if (match.likeness > 0) {
            figure_take_look(figure, known->found[i], match);
            return true;
        }
    }
    return false;
}

/* Gives the figure a look of its own pixels, with the skull of the one that it resembles. */
static bool remember(Finding *finding, KnownHead *known, Figure *figure, Candidate place) {
    HeadLook *look = look_found(finding, figure, place.look, place.x, place.y);
    if (look != NULL) {
        look->model = place.look;
        known->found[known->found_count++ % REMEMBERED] = look;
    }
    return look != NULL;
}

static bool find_in_figure(Finding *finding, KnownHead *known, Figure *figure) {
    if (find_again(known, figure)) {
        return true;
    }
    Candidate best = {.cost = UPRIGHT_COST};
    int upright_cost = UPRIGHT_COST;
    const bool stands = is_standing(known, &figure->cutout);
    for (int turn = 0; turn < 4 && (turn != 1 || (best.look == NULL && !stands)); turn++) {
        const Cutout cutout = sighting_turn_back(&figure->cutout, turn, finding->scratch);
        for (int i = 0; i < known->look_count; i++) {
            const int cost =
                seek(known, &cutout, (Candidate){.look = known->looks[i], .turn = turn}, &best);
            upright_cost = turn == 0 ? min_int(upright_cost, cost) : upright_cost;
        }
    }
    if (best.turn % 2 != 0 && best.cost >= upright_cost) {
        return true; /* it crouches or crawls, with its head upright */
    }
    sighting_stand_up(figure, best.turn, finding->scratch);
    return best.look == NULL || remember(finding, known, figure, best);
}

bool redrawn_find(Finding *finding) {
    uint8_t *tries = finding_allocate(finding, finding->figure_count, sizeof *tries);
    for (int i = 0; i < min_int(finding->character_count, SOUGHT_CHARACTERS); i++) {
        KnownHead known = known_head_of(finding, &finding->characters[i]);
        for (int j = 0; known.look_count > 0 && j < finding->figure_count; j++) {
            Figure *figure = &finding->figures[j];
            if (tries == NULL || !finding_may_continue(finding)) {
                return false;
            }
            if (figure->look != NULL && !figure_is_sure(figure) && tries[j] < MOST_TRIES) {
                const ColorSet colors = cutout_colors(&figure->cutout);
                if (likeness_of_colors(known.looks[0], &colors) >= SHARED_COLORS &&
                    finding_may_search(finding, figure)) {
                    tries[j]++;
                    if (!find_in_figure(finding, &known, figure)) {
                        return false;
                    }
                }
            }
        }
    }
    return tries != NULL;
}
