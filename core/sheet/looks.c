#include "core/sheet/looks.h"

#include "core/sheet/figures.h"
#include "core/sheet/likeness.h"

enum {
    LEAST_REACH = 13, /* of a head 6 pixels across */
    /* These bound the looks that one figure is compared with. */
    RECENT_LOOKS = 64,
    COMMON_LOOKS = 128,
    SOUGHT_LOOKS = 8,
    /* Likenesses */
    EXACT_COPY = 97,
    SAME_DRAWING = 88,
    SAME_HEAD = 80,
    HIDDEN_HEAD = 62,    /* of a much commoner look, about where the shape suggests */
    MISPLACED_HEAD = 70, /* of such a look anywhere */
    SHARED_COLORS = 85,
};

typedef struct {
    Finding *finding;
    uint16_t *depths; /* as many as any cutout has pixels, like the next two */
    Rgba *turned;
    Majority *votes;
    Figure **members; /* in the order of their looks */
    int recent_count;
    Look *recent[RECENT_LOOKS]; /* the last used first */
} Search;

static void join(Figure *figure, Look *look, Match match) {
    if (figure->look != NULL) {
        figure->look->members--;
    }
    look->members++;
    figure->look = look;
    figure->x = match.x;
    figure->y = match.y;
    figure->likeness = match.likeness;
}

static bool is_lying(const Cutout *cutout) {
    return 4 * cutout->w > 5 * cutout->h;
}

/* The picture has room for what sticks out of a head, but is no larger than the figure. */
static Look *found_look(Finding *finding, Figure *figure, Disc disc) {
    const int radius = disc_radius(disc);
    const int around = radius + max_int(4, 4 * radius / 5);
    const int x = max_int(disc.x - around, 0);
    const int y = max_int(disc.y - around, 0);
    const int w = min_int(disc.x + around + 2, figure->cutout.w) - x;
    const int h = min_int(disc.y + radius + 3, figure->cutout.h) - y;
    Look *look = finding_allocate(finding, 1, sizeof *look);
    Rgba *pixels = finding_allocate(finding, w * h, sizeof *pixels);
    Chord *rows = finding_allocate(finding, h, sizeof *rows);
    Sample *samples = finding_allocate(finding, likeness_sample_room(disc), sizeof *samples);
    if (look == NULL || pixels == NULL || rows == NULL || samples == NULL) {
        return NULL;
    }
    *look = (Look){.founder = figure,
                   .picture = {w, h, pixels},
                   .disc = {disc.x - x, disc.y - y, disc.reach},
                   .skull = {.rows = rows},
                   .samples = samples};
    join(figure, look, (Match){x, y, 100});
    for (int i = 0; i < w * h; i++) {
        pixels[i] = figure_pixel(figure, i % w, i / w);
    }
    likeness_take_samples(look);
    return finding->looks[finding->look_count++] = look;
}

/* Returns its place among the recent looks, or -1. */
static int join_recent(const Search *search, Figure *figure, Disc disc) {
    const Rect near = {disc.x - 1, disc.y - 1, 3, 3};
    int best = -1;
    Match best_match = {.likeness = SAME_DRAWING - 1};
    for (int i = 0; i < search->recent_count && best_match.likeness < 100; i++) {
        const Look *look = search->recent[i];
        if (4 * abs(look->disc.reach - disc.reach) <= disc.reach &&
            is_lying(&look->founder->cutout) == is_lying(&figure->cutout)) {
            const Match match =
                likeness_search(look, &figure->cutout, near, best_match.likeness + 1);
            best = match.likeness > 0 ? i : best;
            best_match = match.likeness > 0 ? match : best_match;
        }
    }
    if (best >= 0) {
        join(figure, search->recent[best], best_match);
    }
    return best;
}

static bool guess_head(Search *search, Figure *figure) {
    if (!figure_is_drawn(figure) || figure_is_tile(figure)) {
        return true;
    }
    skull_measure_depths(&figure->cutout, search->depths);
    const Disc disc = skull_find_disc(&figure->cutout, search->depths);
    if (disc.reach < LEAST_REACH) {
        return true;
    }
    int place = join_recent(search, figure, disc);
    if (place < 0) {
        if (found_look(search->finding, figure, disc) == NULL) {
            return false;
        }
        search->recent_count = min_int(search->recent_count + 1, RECENT_LOOKS);
        place = search->recent_count - 1;
    }
    memmove(search->recent + 1, search->recent, (size_t)place * sizeof(Look *));
    search->recent[0] = figure->look;
    return true;
}

static int by_members(const Look *a, const Look *b) {
    const int lying = is_lying(&a->founder->cutout) - is_lying(&b->founder->cutout);
    return a->members != b->members ? b->members - a->members
           : lying != 0             ? lying
                                    : (a->founder > b->founder) - (a->founder < b->founder);
}

static int by_look(const void *left, const void *right) {
    const Figure *a = *(Figure *const *)left;
    const Figure *b = *(Figure *const *)right;
    return a->look != b->look ? by_members(a->look, b->look) : (a > b) - (a < b);
}

/* Where the members are split evenly, the picture stays as it was. */
static void paint_by_vote(const Search *search, Look *look, Figure *const *members) {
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
        exact += members[i]->likeness >= EXACT_COPY;
    }
    look->is_rigid = exact > 1 && 2 * exact >= look->members;
}

/* Lists the looks that have members, the commonest first, and paints each. */
static bool settle_looks(const Search *search) {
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
        Look *look = finding->looks[finding->look_count++] = search->members[i]->look;
        paint_by_vote(search, look, search->members + i);
    }
    return true;
}

/* The cutout as it would be if turned back by `turn` quarter turns clockwise. */
static Cutout turned_back(const Cutout *cutout, int turn, Rgba *pixels) {
    const Cutout turned = {turn == 2 ? cutout->w : cutout->h, turn == 2 ? cutout->h : cutout->w,
                           pixels};
    for (int y = 0; y < turned.h; y++) {
        for (int x = 0; x < turned.w; x++) {
            *pixels++ = turn == 1   ? cutout_at(cutout, cutout->w - 1 - y, x)
                        : turn == 2 ? cutout_at(cutout, cutout->w - 1 - x, cutout->h - 1 - y)
                                    : cutout_at(cutout, y, cutout->h - 1 - x);
        }
    }
    return turned;
}

typedef struct {
    Look *look;
    Match match;
    int turn;
} Candidate;

static void seek_upright(const Figure *figure, int own_members, Look *look, Candidate *best) {
    const bool commoner = look->members >= 3 * own_members || own_members == 1;
    const int least = max_int(commoner ? HIDDEN_HEAD : SAME_HEAD, best->match.likeness + 1);
    const Match match = likeness_search(look, &figure->cutout,
                                        (Rect){0, 0, figure->cutout.w, figure->cutout.h}, least);
    const Disc guess = figure->look->disc;
    const bool moved = 2 * disc_distance(match.x + look->disc.x - figure->x - guess.x,
                                         match.y + look->disc.y - figure->y - guess.y) >
                       look->disc.reach;
    const bool fell = is_lying(&figure->cutout) && !is_lying(&look->founder->cutout) &&
                      4 * figure->cutout.h < 3 * look->founder->cutout.h;
    if (match.likeness >= (fell ? SAME_DRAWING : moved ? MISPLACED_HEAD : least)) {
        *best = (Candidate){look, match, 0};
    }
}

/* A head that is turned must be at the top once its figure stands. */
static void seek_turned(const Search *search, const Figure *figure, Look *const *sought, int count,
                        Candidate *best) {
    for (int turn = 1; turn < 4 && best->match.likeness < 100; turn++) {
        if (turn != 2 && figure->cutout.w < figure->cutout.h) {
            continue;
        }
        const Cutout turned = turned_back(&figure->cutout, turn, search->turned);
        for (int i = 0; i < count; i++) {
            const int least = max_int(turn == 2 ? 95 : SAME_HEAD, best->match.likeness + 1);
            const Match match = likeness_search(sought[i], &turned,
                                                (Rect){0, 0, turned.w, turned.h / 2 + 1}, least);
            if (match.likeness > 0 && sought[i]->founder->turn == 0) {
                *best = (Candidate){sought[i], match, turn};
            }
        }
    }
}

/* Moves the figure to one of the first `rank` looks, if it shows any. */
static bool seek_commoner(const Search *search, Figure *figure, int rank, int own_members) {
    const ColorSet colors = cutout_colors(&figure->cutout);
    Look *sought[SOUGHT_LOOKS];
    int count = 0;
    Candidate best = {0};
    for (int i = 0; i < min_int(rank, COMMON_LOOKS) && count < SOUGHT_LOOKS; i++) {
        Look *look = search->finding->looks[i];
        if (look->members > 0 && likeness_of_colors(look, &colors) >= SHARED_COLORS) {
            sought[count++] = look;
            seek_upright(figure, own_members, look, &best);
        }
    }
    if (count > 0 && (best.match.likeness < SAME_HEAD || is_lying(&figure->cutout))) {
        seek_turned(search, figure, sought, count, &best);
    }
    if (best.turn != 0) {
        const Cutout turned = turned_back(&figure->cutout, best.turn, search->turned);
        memcpy(figure->cutout.pixels, turned.pixels, (size_t)(turned.w * turned.h) * sizeof(Rgba));
        figure->cutout = (Cutout){turned.w, turned.h, figure->cutout.pixels};
        figure->turn = best.turn;
    }
    if (best.look != NULL) {
        join(figure, best.look, best.match);
    }
    return best.look != NULL;
}

/* A look gains members only after its own turn. If its first stays, so do the rest. */
static bool merge_looks(const Search *search) {
    Finding *finding = search->finding;
    Figure *const *members = search->members;
    for (int rank = 0; rank < finding->look_count; rank++) {
        const int count = finding->looks[rank]->members;
        for (int i = 0; i < count; i++) {
            if (!finding_may_continue(finding)) {
                return false;
            }
            if (!seek_commoner(search, members[i], rank, count) && i == 0) {
                break;
            }
        }
        members += count;
    }
    return true;
}

static bool open_search(Finding *finding, Search *search) {
    int area = 0;
    for (int i = 0; i < finding->figure_count; i++) {
        area = max_int(area, finding->figures[i].cutout.w * finding->figures[i].cutout.h);
    }
    *search = (Search){
        .finding = finding,
        .depths = finding_allocate(finding, area, sizeof *search->depths),
        .turned = finding_allocate(finding, area, sizeof *search->turned),
        .votes = finding_allocate(finding, area, sizeof *search->votes),
        .members = finding_allocate(finding, finding->figure_count, sizeof(Figure *)),
    };
    finding->looks = finding_allocate(finding, finding->figure_count, sizeof(Look *));
    return finding->status == FIND_OK;
}

bool looks_find(Finding *finding) {
    Search search;
    if (!open_search(finding, &search)) {
        return false;
    }
    for (int i = 0; i < finding->figure_count; i++) {
        if (!finding_may_continue(finding) || !guess_head(&search, &finding->figures[i])) {
            return false;
        }
    }
    if (!settle_looks(&search) || !merge_looks(&search) || !settle_looks(&search)) {
        return false;
    }
    for (int i = 0; i < finding->look_count && finding_may_continue(finding); i++) {
        Look *look = finding->looks[i];
        skull_measure_depths(&look->picture, search.depths);
        skull_trace(&look->picture, search.depths, look->disc, &look->skull);
    }
    return finding->status == FIND_OK;
}
