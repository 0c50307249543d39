#include "core/sheet/skull.h"

#include <limits.h>

#include "core/base/fixed.h"

enum {
    LEAST_HEAD_PERCENT = 45, /* of the reach of the figure's largest disc */
    WORTH_FOR_A_HEAD = 4,
    WORTH_FOR_A_KNOB = 1,
    SKULL_DISC_PERCENT = 62, /* of the head's reach: the least of the skull's discs */
    SKULL_SPREAD_PERCENT = 70,
};

/* A gap of one pixel with drawn ones all round is a glint or an eye in the backdrop's colour. */
static bool is_solid(const Cutout *cutout, int x, int y) {
    return cutout->pixels[y * cutout->w + x] != 0 || !cutout_is_edge(cutout, x, y);
}

/* One of the two sweeps of a chamfer transform: `way` is 1 from the top, and -1 from the bottom. */
static void sweep(const Cutout *cutout, uint16_t *depths, int way) {
    const int w = cutout->w;
    for (int row = 1; row < cutout->h - 1; row++) {
        uint16_t *at = depths + (way > 0 ? row * w + 1 : (cutout->h - row) * w - 2);
        for (int i = 1; i < w - 1; i++, at += way) {
            if (*at > DISC_STEP) {
                const int straight = min_int(at[-way], at[-way * w]) + DISC_STEP;
                const int slant = min_int(at[-way * w - 1], at[-way * w + 1]) + DISC_DIAGONAL_STEP;
                *at = (uint16_t)min_int(*at, min_int(straight, slant));
            }
        }
    }
}

void skull_measure_depths(const Cutout *cutout, uint16_t *depths) {
    for (int y = 0; y < cutout->h; y++) {
        for (int x = 0; x < cutout->w; x++) {
            const bool border = x == 0 || y == 0 || x == cutout->w - 1 || y == cutout->h - 1;
            depths[y * cutout->w + x] = !is_solid(cutout, x, y) ? 0
                                        : border                ? DISC_STEP
                                                                : INT16_MAX;
        }
    }
    sweep(cutout, depths, 1);
    sweep(cutout, depths, -1);
}

/* A pixel more of reach makes up for a top that is `worth` half pixels lower. */
static Disc best_disc(const Cutout *cutout, const uint16_t *depths, int least, int worth) {
    Disc best = {0};
    int best_score = INT_MIN;
    for (int y = 0; y < cutout->h; y++) {
        const uint16_t *row = depths + y * cutout->w;
        for (int x = 0; x < cutout->w; x++) {
            const int score = (worth + 2) * row[x] - 2 * DISC_STEP * y;
            if (row[x] >= least && score > best_score) {
                int last = x; /* a wide head has a row of equal discs */
                while (last + 1 < cutout->w && row[last + 1] == row[x]) {
                    last++;
                }
                best = (Disc){(x + last) / 2, y, row[x]};
                best_score = score;
            }
        }
    }
    return best;
}

/* Of the disc's pixels from the row above its middle down. */
static int skin_percent(const Cutout *cutout, Disc disc) {
    const int radius = disc_radius(disc);
    int skin = 0;
    int all = 0;
    for (int dy = -1; dy <= radius; dy++) {
        for (int dx = -radius; dx <= radius; dx++) {
            if (disc_distance(dx, dy) < disc.reach) {
                skin += pixel_is_skin(cutout_at(cutout, disc.x + dx, disc.y + dy));
                all++;
            }
        }
    }
    return percent(skin, all);
}

/* Whether `knob` is a small head on the chest `disc`, rather than a bun or a hat on a head. */
static bool is_on_shoulders(const Cutout *cutout, Disc knob, Disc disc) {
    if (knob.reach == 0 || 10 * knob.reach > 7 * disc.reach || knob.y >= disc.y ||
        4 * disc_distance(knob.x - disc.x, knob.y - disc.y) < 3 * disc.reach ||
        disc_distance(knob.x - disc.x, knob.y - disc.y) > 3 * disc.reach / 2 + knob.reach) {
        return false;
    }
    const int face = skin_percent(cutout, knob);
    return face >= 30 && 6 * skin_percent(cutout, disc) <= face;
}

Disc skull_find_disc(const Cutout *cutout, const uint16_t *depths, int least) {
    int deepest = 0;
    for (int i = 0; i < cutout->w * cutout->h; i++) {
        deepest = max_int(deepest, depths[i]);
    }
    least = max_int(least, DISC_LEAST_REACH);
    const Disc disc = best_disc(cutout, depths, max_int(least, deepest * LEAST_HEAD_PERCENT / 100),
                                WORTH_FOR_A_HEAD);
    const Disc knob = best_disc(cutout, depths, max_int(least, disc.reach / 3), WORTH_FOR_A_KNOB);
    return is_on_shoulders(cutout, knob, disc) ? knob : disc;
}

static void cover(Skull *skull, int height, Disc disc) {
    const int radius = disc_radius(disc);
    for (int dy = 0, dx = radius; dy <= radius; dy++) {
        while (disc_distance(dx, dy) >= disc.reach) {
            dx--;
        }
        for (int y = disc.y - dy; y <= disc.y + dy; y += max_int(2 * dy, 1)) {
            if (y >= 0 && y < height) {
                Chord *row = &skull->rows[y];
                row->from = (int16_t)(row->to == 0 ? disc.x - dx : min_int(row->from, disc.x - dx));
                row->to = (int16_t)max_int(row->to, disc.x + dx + 1);
                skull->top = min_int(skull->top, y);
                skull->bottom = max_int(skull->bottom, y + 1);
                skull->width = max_int(skull->width, row->to - row->from);
            }
        }
    }
}

void skull_trace(const Cutout *cutout, const uint16_t *depths, Disc disc, Skull *skull) {
    *skull = (Skull){.top = cutout->h, .rows = skull->rows};
    for (int y = 0; y < cutout->h; y++) {
        skull->rows[y] = (Chord){0};
    }
    cover(skull, cutout->h,
          (Disc){disc.x, disc.y, max_int(1, depths[disc.y * cutout->w + disc.x])});
    const int spread = disc.reach * SKULL_SPREAD_PERCENT / 100;
    const int step = 1 + disc_radius(disc) / 32; /* keeps the work in proportion to the area */
    for (int y = disc.y; y >= 0; y -= step) {
        for (int x = 0; x < cutout->w; x += step) {
            const int reach = depths[y * cutout->w + x];
            if (100 * reach >= SKULL_DISC_PERCENT * disc.reach &&
                disc_distance(x - disc.x, y - disc.y) <= spread) {
                cover(skull, cutout->h, (Disc){x, y, reach});
            }
        }
    }
}

int skull_gap(const Skull *skull, int x, int y) {
    if (skull_has(skull, x, y)) {
        return 0;
    }
    int gap = INT_MAX;
    for (int row = skull->top; row < skull->bottom; row += 1 + skull->width / 32) {
        const Chord chord = skull->rows[row];
        const int dx = max_int(max_int(chord.from - x, x + 1 - chord.to), 0);
        gap = min_int(gap, disc_distance(dx, row - y));
    }
    return div_round(gap, DISC_STEP);
}
