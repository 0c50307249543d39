#include "core/sheet/profile.h"

#include <limits.h>

enum {
    DARK = 64,
    CUT_COST = 4,     /* of a pair of pixels, or 1 if both are dark */
    SCORE_ALONE = 15, /* of a lone band, which has no neighbour to be like */
};

static int cut_cost(Rgba a, Rgba b) {
    return b == 0 ? 0 : pixel_lightness(a) < DARK && pixel_lightness(b) < DARK ? 1 : CUT_COST;
}

static void add_row(const Art *art, int y, Profile *across, Profile *down) {
    for (int x = 0; x < across->length; x++) {
        const Rgba pixel = art_pixel(art, x, y);
        if (pixel != 0) {
            across->mass[x]++;
            across->cut[x] += x > 0 ? cut_cost(pixel, art_pixel(art, x - 1, y)) : 0;
            if (down != NULL) {
                down->mass[y]++;
                down->cut[y] += y > 0 ? cut_cost(pixel, art_pixel(art, x, y - 1)) : 0;
            }
        }
    }
}

static int scatter_spots(const Art *art, int top, int height, Spot spots[PROFILE_SPOTS]) {
    int count = 0;
    uint32_t state = 1;
    for (int tries = 0; tries < 64 * PROFILE_SPOTS && count < PROFILE_SPOTS; tries++) {
        const uint32_t x = (state = state * 1664525U + 1013904223U) >> 8;
        const uint32_t y = (state = state * 1664525U + 1013904223U) >> 8;
        spots[count] = (Spot){(int)((uint64_t)x * (uint64_t)art->image->width >> 24),
                              top + (int)((uint64_t)y * (uint64_t)height >> 24)};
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

int profile_score(const Profile *profile, int start, int pitch) {
    int64_t mean_cuts = 0;
    int64_t core_cuts = 0;
    int64_t edge_cuts = 0;
    int64_t drift = 0;
    int64_t paired_mass = 0;
    int bands = 0;
    int drawn = 0;
    Band previous = {0};
    for (int at = start + max_int(profile->first - start, 0) / pitch * pitch; at <= profile->last;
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

static bool open_profile(Finding *finding, bool down, int length, Profile *profile) {
    *profile = (Profile){.art = &finding->art,
                         .down = down,
                         .length = length,
                         .mass = finding_allocate(finding, length, sizeof *profile->mass),
                         .cut = finding_allocate(finding, length, sizeof *profile->cut)};
    return finding->status == FIND_OK;
}

static void bound_profile(Profile *profile) {
    profile->last = profile->length - 1;
    while (profile->last >= 0 && profile->mass[profile->last] == 0) {
        profile->last--;
    }
    while (profile->first < profile->last && profile->mass[profile->first] == 0) {
        profile->first++;
    }
}

bool profiles_measure(Finding *finding, int top, int height, Profile *across, Profile *down) {
    const Art *art = &finding->art;
    if (!open_profile(finding, false, art->image->width, across) ||
        (down != NULL && !open_profile(finding, true, top + height, down))) {
        return false;
    }
    for (int y = top; y < top + height; y++) {
        if (!finding_may_continue(finding)) {
            return false;
        }
        add_row(art, y, across, down);
    }
    bound_profile(across);
    across->spot_count = scatter_spots(art, top, height, across->spots);
    if (down != NULL) {
        bound_profile(down);
        down->spot_count = across->spot_count;
        memcpy(down->spots, across->spots, sizeof down->spots);
    }
    return true;
}
