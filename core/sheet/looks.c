#include "core/sheet/looks.h"

#include "core/sheet/sighting.h"
#include "core/sheet/verdict.h"

enum {
    /* These bound the looks that one figure or look is compared with. */
    RECENT_LOOKS = 64,
    COMPARED_LOOKS = 16,
    MANY_LOOKS = 2048, /* more than artists draw, so not worth comparing with as many */
};

typedef struct {
    Finding *finding;
    uint16_t *depths; /* as many as any cutout has pixels, like the next */
    Majority *votes;
    Figure **members; /* in the order of their looks */
    int recent_count;
    HeadLook *recent[RECENT_LOOKS]; /* the last used first */
} LookSearch;

void figure_take_look(Figure *figure, HeadLook *look, LookMatch match) {
    if (figure->look != NULL) {
        figure->look->members--;
    }
    look->members++;
    figure->look = look;
    figure->x = match.x;
    figure->y = match.y;
    figure->likeness = match.likeness;
}

HeadLook *look_found(Finding *finding, Figure *figure, const HeadLook *pattern, int x, int y) {
    const int w = pattern->picture.w;
    const int h = pattern->picture.h;
    HeadLook *look = finding_allocate(finding, 1, sizeof *look);
    Rgba *pixels = finding_allocate(finding, w * h, sizeof *pixels);
    Sample *samples =
        finding_allocate(finding, likeness_sample_room(pattern->disc), sizeof *samples);
    if (look == NULL || pixels == NULL || samples == NULL) {
        return NULL;
    }
    *look = *pattern;
    look->founder = figure;
    look->members = 0;
    look->is_rigid = false;
    look->picture.pixels = pixels;
    look->samples = samples;
    figure_take_look(figure, look, (LookMatch){x, y, 100});
    for (int i = 0; i < w * h; i++) {
        pixels[i] = figure_pixel(figure, i % w, i / w);
    }
    likeness_take_samples(look);
    return look;
}

/* The picture has room for what sticks out of a head, but is no larger than the figure. */
static bool add_look(Finding *finding, Figure *figure, Disc disc) {
    const int radius = disc_radius(disc);
    const int around = radius + max_int(5, 4 * radius / 5);
    const int x = max_int(disc.x - around, 0);
    const int y = max_int(disc.y - around, 0);
    const int w = min_int(disc.x + around + 2, figure->cutout.w) - x;
    const int h = min_int(disc.y + radius + 3, figure->cutout.h) - y;
    const HeadLook pattern = {.picture = {w, h, NULL},
                              .disc = {disc.x - x, disc.y - y, disc.reach},
                              .skull = {.rows = finding_allocate(finding, h, sizeof(Chord))}};
    finding->looks[finding->look_count++] = look_found(finding, figure, &pattern, x, y);
    return finding->status == FIND_OK;
}

/* Returns its place among the recent looks, or -1. */
static int join_recent(const LookSearch *search, Figure *figure, Disc disc) {
    const Rect near = {disc.x - 1, disc.y - 1, 3, 3};
    int best = -1;
    LookMatch best_match = {.likeness = SAME_DRAWING - 1};
    for (int i = 0; i < search->recent_count && best_match.likeness < 100; i++) {
        const HeadLook *look = search->recent[i];
        if (4 * abs(look->disc.reach - disc.reach) <= disc.reach &&
            cutout_is_lying(&look->founder->cutout) == cutout_is_lying(&figure->cutout)) {
            const LookMatch match =
                likeness_search(look, &figure->cutout, near, best_match.likeness + 1);
            best = match.likeness > 0 ? i : best;
            best_match = match.likeness > 0 ? match : best_match;
        }
    }
    if (best >= 0) {
        figure_take_look(figure, search->recent[best], best_match);
    }
    return best;
}

static bool guess_head(LookSearch *search, Figure *figure, int least_reach) {
    if (!finding_may_continue(search->finding)) {
        return false;
    }
    if (!figure_is_drawn(figure) || verdict_is_tile(&figure->cutout)) {
        return true;
    }
    skull_measure_depths(&figure->cutout, search->depths);
    const Disc disc = skull_find_disc(&figure->cutout, search->depths, least_reach);
    if (disc.reach == 0) {
        return true;
    }
    int place = join_recent(search, figure, disc);
    if (place < 0) {
        if (!add_look(search->finding, figure, disc)) {
            return false;
        }
        const bool is_noise = search->finding->look_count > MANY_LOOKS;
        search->recent_count =
            min_int(search->recent_count + 1, is_noise ? RECENT_LOOKS / 8 : RECENT_LOOKS);
        place = search->recent_count - 1;
    }
    memmove(search->recent + 1, search->recent, (size_t)place * sizeof(HeadLook *));
    search->recent[0] = figure->look;
    return true;
}

static int by_members(const HeadLook *a, const HeadLook *b) {
    const int lying = cutout_is_lying(&a->founder->cutout) - cutout_is_lying(&b->founder->cutout);
    return a->members != b->members ? b->members - a->members
           : lying != 0             ? lying
                                    : (a->founder > b->founder) - (a->founder < b->founder);
}

static int by_look(const void *left, const void *right) {
    const Figure *a = *(Figure *const *)left;
    const Figure *b = *(Figure *const *)right;
    if (a->look != b->look) {
        return by_members(a->look, b->look);
    }
    const int founder = (b == b->look->founder) - (a == a->look->founder);
    return founder != 0 ? founder : (a > b) - (a < b);
}

/* Where the members are split evenly, the picture stays as it was. */
static void paint_by_vote(const LookSearch *search, HeadLook *look, Figure *const *members) {
    const Cutout *picture = &look->picture;
    for (int i = 0; i < picture->w * picture->h; i++) {
        search->votes[i] = (Majority){0};
    }
    for (int i = 0; i < look->members; i++) {
        for (int y = 0; members[i]->likeness >= SAME_HEAD && y < picture->h; y++) {
            for (int x = 0; x < picture->w; x++) {
                majority_offer(&search->votes[y * picture->w + x], figure_pixel(members[i], x, y));
            }
        }
    }
    for (int i = 0; i < picture->w * picture->h; i++) {
        picture->pixels[i] =
            search->votes[i].lead > 0 ? search->votes[i].value : picture->pixels[i];
    }
    likeness_take_samples(look);
    int exact = 0;
    for (int i = 0; i < look->members; i++) {
        const Rect here = {members[i]->x + look->disc.x, members[i]->y + look->disc.y, 1, 1};
        exact += likeness_search(look, &members[i]->cutout, here, EXACT_COPY).likeness > 0;
    }
    look->is_rigid = exact > 1 && 2 * exact >= look->members;
}

/* Lists the looks that have members, the commonest first, and paints each. */
static bool settle_looks(const LookSearch *search) {
    Finding *finding = search->finding;
    int count = 0;
    for (int i = 0; i < finding->figure_count; i++) {
        if (finding->figures[i].look != NULL) {
            search->members[count++] = &finding->figures[i];
        }
    }
    qsort(search->members, (size_t)count, sizeof(Figure *), by_look);
    finding->look_count = 0;
    for (int i = 0; i < count; i += search->members[i]->look->members) {
        if (!finding_may_continue(finding)) {
            return false;
        }
        HeadLook *look = finding->looks[finding->look_count++] = search->members[i]->look;
        look->founder = search->members[i];
        look->guesses = look->members;
        paint_by_vote(search, look, search->members + i);
    }
    return true;
}

/* Moves the figure to one of the first `rank` looks, if it shows any. */
static bool join_commoner(const LookSearch *search, Figure *figure, int rank) {
    if (!finding_may_search(search->finding, figure)) {
        return false;
    }
    const HeadSighting seen =
        sighting_seek(figure, search->finding->looks, rank, search->finding->scratch);
    if (seen.look != NULL) {
        sighting_stand_up(figure, seen.turn, search->finding->scratch);
        figure_take_look(figure, seen.look, seen.match);
    }
    return seen.look != NULL;
}

/* Ears that overlap in a profile can pass for a small head. It shows when a figure of the same
 * colours and height has a much larger one, well off the ground. Returns that one's reach, or 0. */
static int larger_reach(const Finding *finding, const HeadLook *look) {
    const Cutout *cutout = &look->founder->cutout;
    const ColorSet colors = cutout_colors(cutout);
    for (int i = 0; i < min_int(finding->look_count, COMPARED_LOOKS); i++) {
        const HeadLook *other = finding->looks[i];
        const int height = other->founder->cutout.h;
        const int below = height - other->founder->y - other->disc.y;
        if (2 * other->guesses >= look->guesses && other->guesses > 1 &&
            10 * look->disc.reach < 7 * other->disc.reach && cutout->h >= height &&
            5 * cutout->h <= 6 * height && 2 * DISC_STEP * below >= 7 * other->disc.reach &&
            likeness_of_colors(other, &colors) >= 90) {
            return other->disc.reach;
        }
    }
    return 0;
}

static bool guess_again(LookSearch *search) {
    Finding *finding = search->finding;
    int reaches[COMPARED_LOOKS];
    const int count = min_int(finding->look_count, COMPARED_LOOKS);
    for (int rank = 0; rank < count; rank++) {
        reaches[rank] = larger_reach(finding, finding->looks[rank]);
    }
    Figure *const *members = search->members;
    bool any = false;
    for (int rank = 0; rank < count; members += finding->looks[rank++]->guesses) {
        for (int i = 0; reaches[rank] > 0 && i < finding->looks[rank]->guesses; i++) {
            any = true;
            if (!guess_head(search, members[i], reaches[rank] * 85 / 100)) {
                return false;
            }
        }
    }
    return !any || settle_looks(search);
}

/* If a look's first member stays, so do the rest. */
static bool merge_looks(const LookSearch *search) {
    Finding *finding = search->finding;
    Figure *const *members = search->members;
    for (int rank = 0; rank < finding->look_count; rank++) {
        const int count = finding->looks[rank]->guesses;
        for (int i = 0; i < count; i++) {
            if (!finding_may_continue(finding)) {
                return false;
            }
            if (!join_commoner(search, members[i], rank) && i == 0) {
                break;
            }
        }
        members += count;
    }
    return true;
}

static bool open_search(Finding *finding, LookSearch *search) {
    int area = 0;
    for (int i = 0; i < finding->figure_count; i++) {
        area = max_int(area, finding->figures[i].cutout.w * finding->figures[i].cutout.h);
    }
    *search = (LookSearch){
        .finding = finding,
        .depths = finding_allocate(finding, area, sizeof *search->depths),
        .votes = finding_allocate(finding, area, sizeof *search->votes),
        .members = finding_allocate(finding, finding->figure_count, sizeof(Figure *)),
    };
    finding->scratch = finding_allocate(finding, area, sizeof *finding->scratch);
    /* A figure may be guessed at twice. */
    finding->looks = finding_allocate(finding, 2 * finding->figure_count, sizeof(HeadLook *));
    return finding->status == FIND_OK;
}

bool looks_find(Finding *finding) {
    LookSearch search;
    if (!open_search(finding, &search)) {
        return false;
    }
    for (int i = 0; i < finding->figure_count; i++) {
        if (!guess_head(&search, &finding->figures[i], 0)) {
            return false;
        }
    }
    if (!settle_looks(&search) || !guess_again(&search) || !merge_looks(&search) ||
        !settle_looks(&search)) {
        return false;
    }
    for (int i = 0; i < finding->look_count && finding_may_continue(finding); i++) {
        HeadLook *look = finding->looks[i];
        skull_measure_depths(&look->picture, search.depths);
        skull_trace(&look->picture, search.depths, look->disc, &look->skull);
    }
    return finding->status == FIND_OK;
}
