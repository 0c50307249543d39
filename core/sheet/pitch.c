#include "core/sheet/pitch.h"

#include <limits.h>

enum {
    LEAST_PITCH = 8, /* in the art's pixels */
    MOST_SPACING = 8,
    SPOTS = 512,
    DARK = 64,
    CUT_COST = 4, /* of a pair of pixels, or 1 if both are dark */
    /* A score is about 100 for clean cuts round single figures, plus these. */
    SCORE_FROM_EDGE = 6,
    SCORE_EXACT = 14,
    SCORE_ALONE = 15, /* of a lone band, which has no neighbour to be like */
    LEAST_SCORE = 70,
};

typedef struct {
    int x, y;
} Spot;

/* A sheet, summed along its rows or its columns. */
typedef struct {
    const Art *art;
    bool down;
    int length;
    int *mass;       /* drawn pixels on each line */
    int *cut;        /* the cost of cutting before each line */
    int first, last; /* lines with any mass */
    int spot_count;
    const Spot *spots; /* drawn pixels, from all over */
} Profile;

typedef struct {
    int pitch, start, score;
} Ruling;

static int cut_cost(Rgba a, Rgba b) {
    return b == 0 ? 0 : pixel_lightness(a) < DARK && pixel_lightness(b) < DARK ? 1 : CUT_COST;
}

static void add_row(const Art *art, int y, Profile *across, Profile *down) {
    for (int x = 0; x < across->length; x++) {
        const Rgba pixel = art_pixel(art, x, y);
        if (pixel != 0) {
            across->mass[x]++;
            down->mass[y]++;
            across->cut[x] += x > 0 ? cut_cost(pixel, art_pixel(art, x - 1, y)) : 0;
            down->cut[y] += y > 0 ? cut_cost(pixel, art_pixel(art, x, y - 1)) : 0;
        }
    }
}

static int scatter_spots(const Art *art, Spot spots[SPOTS]) {
    int count = 0;
    uint32_t state = 1;
    for (int tries = 0; tries < 64 * SPOTS && count < SPOTS; tries++) {
        const uint32_t x = (state = state * 1664525U + 1013904223U) >> 8;
        const uint32_t y = (state = state * 1664525U + 1013904223U) >> 8;
        spots[count] = (Spot){(int)((uint64_t)x * (uint64_t)art->image->width >> 24),
                              (int)((uint64_t)y * (uint64_t)art->image->height >> 24)};
        count += art_pixel(art, spots[count].x, spots[count].y) != 0;
    }
    return count;
}

/* Of the spots with something drawn `pitch` further on, the percentage where it is alike. */
static int repetition(const Profile *profile, int pitch) {
    int alike = 0;
    int drawn = 0;
    for (int i = 0; i < profile->spot_count; i++) {
        const Spot spot = profile->spots[i];
        const Spot next =
            profile->down ? (Spot){spot.x, spot.y + pitch} : (Spot){spot.x + pitch, spot.y};
        if ((profile->down ? next.y : next.x) <= profile->last) {
            const Rgba pixel = art_pixel(profile->art, next.x, next.y);
            drawn += pixel != 0 ? 2 : 1; /* an empty one may be a frame that is not used */
            alike += 2 * pixels_alike(pixel, art_pixel(profile->art, spot.x, spot.y));
        }
    }
    return percent(alike, drawn);
}

typedef struct {
    int64_t mass;
    int centre;   /* of the mass, in sixteenths of a line from the band's start */
    int mean_cut; /* over the lines that have mass */
    int core_cut; /* the cheapest through the middle half of the mass */
} Band;

static Band measure_band(const Profile *profile, int start, int pitch) {
    const int from = max_int(start, 0);
    const int to = min_int(start + pitch, profile->length);
    Band band = {.core_cut = INT_MAX};
    int64_t moment = 0;
    int64_t cuts = 0;
    int lines = 0;
    for (int i = from; i < to; i++) {
        band.mass += profile->mass[i];
        moment += (int64_t)profile->mass[i] * (i - start);
        cuts += profile->cut[i];
        lines += profile->mass[i] > 0;
    }
    if (lines == 0) {
        return band;
    }
    band.centre = (int)(16 * moment / band.mass);
    band.mean_cut = (int)(cuts / lines);
    int64_t before = 0;
    for (int i = from; i < to && 4 * before <= 3 * band.mass; before += profile->mass[i++]) {
        if (4 * before >= band.mass) {
            band.core_cut = min_int(band.core_cut, profile->cut[i]);
        }
    }
    band.core_cut = min_int(band.core_cut, band.mean_cut);
    return band;
}

/* The score, but for how the bands lie on the sheet. `start` is at or before the first mass. */
static int score_bands(const Profile *profile, int start, int pitch) {
    int64_t mean_cuts = 0;
    int64_t core_cuts = 0;
    int64_t edge_cuts = 0;
    int64_t drift = 0;
    int64_t paired_mass = 0;
    int bands = 0;
    int drawn = 0;
    Band previous = {0};
    for (int at = start + (profile->first - start) / pitch * pitch; at <= profile->last;
         at += pitch, bands++) {
        const Band band = measure_band(profile, at, pitch);
        if (band.mass > 0) {
            mean_cuts += band.mean_cut;
            core_cuts += band.core_cut;
            edge_cuts += at > 0 ? profile->cut[at] : 0;
            const int64_t weight = band.mass < previous.mass ? band.mass : previous.mass;
            drift += weight * abs(band.centre - previous.centre);
            paired_mass += weight;
            previous = band;
            drawn++;
        }
    }
    const int whole = min_int(100, percent(2 * core_cuts, mean_cuts));
    if (drawn < 2) {
        return pitch == profile->length ? whole + SCORE_ALONE : INT_MIN / 2;
    }
    const int repeats = repetition(profile, pitch);
    const int cut = percent(edge_cuts * drawn, mean_cuts * (drawn - 1));
    return whole - cut * (repeats < 20 ? 3 : 1) - percent(3 * drift, 16 * paired_mass * pitch) -
           percent(bands - drawn, bands) + 3 * repeats / 5;
}

/* The middle of the longest stretch of cheapest cuts, as the start of the first band. */
static int cleanest_start(const Profile *profile, int pitch) {
    int64_t folded[2 * RIG_MAX_FRAME_SIDE] = {0};
    for (int i = 0, phase = 0; i < profile->length; i++) {
        folded[phase] += profile->cut[i];
        phase = phase + 1 < pitch ? phase + 1 : 0;
    }
    int64_t least = INT64_MAX;
    for (int i = 0; i < pitch; i++) {
        least = folded[i] < least ? folded[i] : least;
    }
    int middle = 0;
    for (int i = 0, run = 0, longest = 0; i < 2 * pitch; i++) {
        run = folded[i % pitch] == least ? run + 1 : 0;
        if (run > longest) {
            longest = run;
            middle = (i - run / 2) % pitch;
        }
    }
    return middle > profile->first ? middle - pitch : middle;
}

static void try_ruling(const Profile *profile, int pitch, int start, int bonus, Ruling *best) {
    const int score = score_bands(profile, start, pitch) + bonus;
    if (score > best->score) {
        *best = (Ruling){pitch, start, score};
    }
}

static void try_pitch(const Profile *profile, int pitch, int margin, Ruling *best) {
    const int spare = profile->length % pitch;
    if (margin != UNSET) {
        try_ruling(profile, pitch, min_int(margin, profile->first), SCORE_EXACT, best);
        return;
    }
    if (spare > 0 && spare <= min_int(MOST_SPACING, profile->first)) { /* a margin as the spacing */
        try_ruling(profile, pitch, spare, SCORE_FROM_EDGE, best);
    }
    try_ruling(profile, pitch, 0, SCORE_FROM_EDGE + (spare == 0 ? SCORE_EXACT : 0), best);
    try_ruling(profile, pitch, cleanest_start(profile, pitch), 0, best);
}

/* Whether the last `count` lines of every band are empty. */
static bool bands_end_empty(const Profile *profile, Ruling ruling, int count) {
    for (int i = max_int(ruling.start, 0); i < profile->length; i++) {
        if ((i - ruling.start) % ruling.pitch >= ruling.pitch - count && profile->mass[i] > 0) {
            return false;
        }
    }
    return true;
}

/* Spacing cannot be told from an empty edge of a frame, so it is taken only where the sheet's
 * length calls for it. */
static Axis axis_of(const Profile *profile, Ruling ruling, int spacing) {
    const int room = profile->length - ruling.start;
    const int count =
        max_int(room / ruling.pitch, div_up(profile->last + 1 - ruling.start, ruling.pitch));
    if (spacing == UNSET) {
        const int needed = count * ruling.pitch - room + max_int(ruling.start, 0);
        const bool suits = needed > 0 && needed <= MOST_SPACING && needed < ruling.pitch / 2;
        spacing = count > 1 && suits && bands_end_empty(profile, ruling, needed) ? needed : 0;
    }
    spacing = count > 1 ? min_int(spacing, ruling.pitch - 1) : 0;
    return (Axis){ruling.start, ruling.pitch - spacing, spacing, count};
}

static bool find_axis(Finding *finding, const Profile *profile, Axis *axis) {
    const FindOptions *options = finding->options;
    const int spacing = max_int(options->spacing, 0);
    Ruling best = {.score = LEAST_SCORE};
    const int least = LEAST_PITCH * finding->art.enlargement + spacing;
    const int most = min_int(RIG_MAX_FRAME_SIDE + spacing, profile->length);
    for (int pitch = least; pitch <= most; pitch++) {
        if (!finding_may_continue(finding)) {
            return false;
        }
        try_pitch(profile, pitch, options->margin, &best);
    }
    *axis = best.pitch > 0 ? axis_of(profile, best, options->spacing) : (Axis){0};
    return true;
}

static bool open_profile(Finding *finding, bool down, Profile *profile) {
    const Image *image = finding->art.image;
    const int length = down ? image->height : image->width;
    int *sums = finding_allocate(finding, 2 * length, sizeof *sums);
    *profile = (Profile){.art = &finding->art, .down = down, .length = length, .mass = sums};
    profile->cut = sums != NULL ? sums + length : NULL;
    return sums != NULL;
}

/* False if there is no mass. */
static bool bound_profile(Profile *profile) {
    profile->last = profile->length - 1;
    while (profile->last >= 0 && profile->mass[profile->last] == 0) {
        profile->last--;
    }
    while (profile->first < profile->last && profile->mass[profile->first] == 0) {
        profile->first++;
    }
    return profile->last >= 0;
}

bool pitch_find(Finding *finding) {
    Profile across;
    Profile down;
    if (!open_profile(finding, false, &across) || !open_profile(finding, true, &down)) {
        return false;
    }
    for (int y = 0; y < down.length; y++) {
        if (!finding_may_continue(finding)) {
            return false;
        }
        add_row(&finding->art, y, &across, &down);
    }
    if (!bound_profile(&across) || !bound_profile(&down)) {
        return true;
    }
    Spot spots[SPOTS];
    across.spots = down.spots = spots;
    across.spot_count = down.spot_count = scatter_spots(&finding->art, spots);
    if (!find_axis(finding, &across, &finding->across) ||
        !find_axis(finding, &down, &finding->down)) {
        return false;
    }
    if (finding->across.count == 0 || finding->down.count == 0) {
        finding->across = finding->down = (Axis){0};
    }
    return true;
}
