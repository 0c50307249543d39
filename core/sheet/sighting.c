#include "core/sheet/sighting.h"

enum {
    /* These bound the looks that one figure is compared with. */
    COMMON_LOOKS = 128,
    SOUGHT_LOOKS = 8,
    SHARED_COLORS = 85, /* per cent */
    /* Likenesses */
    HIDDEN_HEAD = 62,    /* of a much commoner look, about where the shape suggests */
    MISPLACED_HEAD = 70, /* of such a look elsewhere */
    UPSIDE_DOWN_HEAD = 95,
};

Cutout sighting_turn_back(const Cutout *cutout, int turn, Rgba *pixels) {
    if (turn == 0) {
        return *cutout;
    }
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

void sighting_stand_up(Figure *figure, int turn, Rgba *scratch) {
    const Cutout turned = sighting_turn_back(&figure->cutout, turn, scratch);
    memmove(figure->cutout.pixels, turned.pixels, (size_t)(turned.w * turned.h) * sizeof(Rgba));
    figure->cutout = (Cutout){turned.w, turned.h, figure->cutout.pixels};
    figure->turn = (figure->turn + turn) % 4;
}

static int count_drawn(const Cutout *cutout, int from_row, int to_row) {
    int count = 0;
    for (int i = max_int(from_row, 0) * cutout->w; i < min_int(to_row, cutout->h) * cutout->w;
         i++) {
        count += cutout->pixels[i] != 0;
    }
    return count;
}

/* A figure that has fallen toward the viewer shows a round head too, but with its body above. */
static bool has_body_above(const Cutout *cutout, const HeadLook *look, LookMatch match) {
    const int radius = disc_radius(look->disc);
    const int middle = match.y + look->disc.y;
    const int above = count_drawn(cutout, 0, middle - radius - 1);
    const bool is_low =
        4 * (cutout->h - match.y) < 3 * (look->founder->cutout.h - look->founder->y);
    return is_low && 2 * above > radius * radius &&
           above > count_drawn(cutout, middle + radius + 1, cutout->h);
}

/* Two drawings that are about as common stay apart, as a front and a profile must. */
static void seek_upright(const Figure *figure, HeadLook *look, HeadSighting *best) {
    const int rarity = figure->look->guesses;
    const bool is_as_large =
        8 * abs(look->disc.reach - figure->look->disc.reach) <= look->disc.reach;
    const bool commoner =
        look->guesses >= 3 * rarity || (rarity == 1 && (look->guesses > 1 || is_as_large));
    const Cutout *cutout = &figure->cutout;
    const LookMatch match =
        likeness_search(look, cutout, (Rect){0, 0, cutout->w, cutout->h},
                        max_int(commoner ? HIDDEN_HEAD : SAME_HEAD, best->match.likeness + 1));
    const Disc guess = figure->look->disc;
    const bool moved = 2 * disc_distance(match.x + look->disc.x - figure->x - guess.x,
                                         match.y + look->disc.y - figure->y - guess.y) >
                       look->disc.reach;
    const bool fell = cutout_is_lying(cutout) && !cutout_is_lying(&look->founder->cutout) &&
                      4 * cutout->h < 3 * look->founder->cutout.h;
    const bool is_taller =
        rarity > 1 && 4 * (cutout->h - match.y) > 5 * (look->founder->cutout.h - look->founder->y);
    const int least = fell || is_taller || !commoner ? SAME_DRAWING
                      : moved                        ? MISPLACED_HEAD
                                                     : HIDDEN_HEAD;
    if (match.likeness >= least && !has_body_above(cutout, look, match)) {
        *best = (HeadSighting){look, match, 0};
    }
}

/* A head that is turned must be at the top once its figure stands. */
static void seek_turned(const Cutout *turned, int turn, HeadLook *look, HeadSighting *best) {
    const int least = max_int(turn == 2 ? UPSIDE_DOWN_HEAD : SAME_HEAD, best->match.likeness + 1);
    const LookMatch match =
        likeness_search(look, turned, (Rect){0, 0, turned->w, turned->h / 2 + 1}, least);
    if (match.likeness > 0) {
        *best = (HeadSighting){look, match, turn};
    }
}

HeadSighting sighting_seek(const Figure *figure, HeadLook *const *looks, int count, Rgba *scratch) {
    const Cutout *cutout = &figure->cutout;
    const ColorSet colors = cutout_colors(cutout);
    HeadLook *sought[SOUGHT_LOOKS];
    int sought_count = 0;
    HeadSighting best = {0};
    for (int i = 0; i < min_int(count, COMMON_LOOKS) && sought_count < SOUGHT_LOOKS; i++) {
        if (looks[i]->founder->look == looks[i] &&
            likeness_of_colors(looks[i], &colors) >= SHARED_COLORS) {
            sought[sought_count++] = looks[i];
            seek_upright(figure, looks[i], &best);
        }
    }
    const bool may_be_turned = best.match.likeness < SAME_HEAD || cutout_is_lying(cutout);
    for (int turn = 1; turn < 4 && may_be_turned && sought_count > 0; turn++) {
        if (turn == 2 || cutout_is_lying(cutout)) {
            const Cutout turned = sighting_turn_back(cutout, turn, scratch);
            for (int i = 0; i < sought_count; i++) {
                seek_turned(&turned, turn, sought[i], &best);
            }
        }
    }
    return best;
}
