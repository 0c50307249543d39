#include "core/sheet/characters.h"

#include "core/sheet/cap_size.h"
#include "core/sheet/figures.h"
#include "core/sheet/likeness.h"

enum {
    COMPARED_CHARACTERS = 128,
    KINDRED_COLORS = 65, /* per cent */
    SHARED_COLORS = 90,
    LEAST_FRAMES = 3, /* of a character that is among much commoner ones */
    MANY_FRAMES = 12, /* so many that characters would repeat among them */
};

/* The row of the picture below the top third of the skull, which a cap covers. */
static int rim_row(const Look *look) {
    return min_int(look->skull.top + 3 * look->skull.width / 10, look->skull.bottom - 1);
}

/* The skull there, and a pixel more each side if the head has it. */
static Chord rim_chord(const Look *look) {
    const int y = rim_row(look);
    Chord chord = look->skull.rows[y];
    const bool ends_left = cutout_at(&look->picture, chord.from - 2, y) == 0;
    const bool ends_right = cutout_at(&look->picture, chord.to + 1, y) == 0;
    chord.from =
        (int16_t)(chord.from - (ends_left && cutout_at(&look->picture, chord.from - 1, y)));
    chord.to = (int16_t)(chord.to + (ends_right && cutout_at(&look->picture, chord.to, y)));
    return chord;
}

static int rim_width(const Look *look) {
    const Chord chord = rim_chord(look);
    return max_int(chord.to - chord.from, 1);
}

Anchor look_anchor(const Look *look) {
    const Character *character = look->character;
    const CapSize cap = cap_size_for(character != NULL ? character->head_width : rim_width(look));
    const Chord chord = rim_chord(look);
    const Chord top = look->skull.rows[look->skull.top];
    const int middle =
        chord.from + chord.to; /* in half pixels; a half goes toward the skull's top */
    return (Anchor){(middle - cap.width % 2 * cap.scale + (top.from + top.to > middle)) / 2,
                    look->skull.top + cap.seat + (character != NULL ? character->lowering : 0)};
}

/* Of the pixels under a cap, but for the outline: adds their colours to `colors`, if that is not
 * NULL, and returns the percentage whose colours are in `known`. */
static int survey_crown(const Look *look, ColorSet *colors, const ColorSet *known) {
    const int step = 1 + look->skull.width / 32;
    int count = 0;
    int shared = 0;
    for (int y = look->skull.top; y <= rim_row(look); y += colors != NULL ? 1 : step) {
        for (int x = look->skull.rows[y].from; x < look->skull.rows[y].to; x++) {
            const Rgba pixel = cutout_at(&look->picture, x, y);
            if (pixel != 0 && !cutout_is_edge(&look->picture, x, y)) {
                if (colors != NULL) {
                    color_set_add(colors, pixel);
                }
                count++;
                shared += color_set_has(known, pixel);
            }
        }
    }
    return percent(shared, count);
}

/* From the top of the head to the feet. */
static int stature(const Look *look) {
    return look->founder->cutout.h - look->founder->y - look->skull.top;
}

static int percent_apart(int a, int b) {
    return percent(abs(a - b), max_int(a, b));
}

static bool is_rare_beside(const Look *look, const Look *usual) {
    return look->members == 1 || 3 * look->members <= usual->members;
}

static bool is_built_like(const Look *look, const Look *usual) {
    const int width_apart = percent_apart(look->skull.width, usual->skull.width);
    const int stature_apart = percent_apart(stature(look), stature(usual));
    if (is_rare_beside(look, usual)) {
        return width_apart <= 28 && stature_apart <= 30;
    }
    return width_apart <= 10 || (width_apart <= 25 && stature_apart <= 8);
}

static bool is_kin(const Look *a, const Look *b) {
    return survey_crown(a, NULL, &b->crown) + survey_crown(b, NULL, &a->crown) >=
           2 * KINDRED_COLORS;
}

/* NULL if it is a character's, but not believed to be its head. */
static Character *character_for(Finding *finding, const Look *look) {
    bool misfit = false;
    const int first = max_int(finding->character_count - COMPARED_CHARACTERS, 0);
    for (int i = first; i < finding->character_count; i++) {
        const Look *usual = finding->characters[i].usual;
        if (is_kin(look, usual)) {
            if (is_built_like(look, usual)) {
                return &finding->characters[i];
            }
            misfit |= is_rare_beside(look, usual) && usual->members > 1;
        }
    }
    if (misfit) {
        return NULL;
    }
    finding->characters[finding->character_count].usual = look;
    return &finding->characters[finding->character_count++];
}

/* Whether it is drawn in the colours of one that has far more frames. */
static bool is_pose_of_another(const Finding *finding, const Character *character) {
    enum { COMPARED = 8 };
    for (int i = 0; i < min_int(finding->character_count, COMPARED); i++) {
        const Character *other = &finding->characters[i];
        if (other->frames > 4 * character->frames) {
            const ColorSet colors = cutout_colors(&other->usual->founder->cutout);
            if (likeness_of_colors(character->usual, &colors) >= SHARED_COLORS) {
                return true;
            }
        }
    }
    return false;
}

static int frames_of_a_usual_character(const Finding *finding) {
    int64_t squares = 0;
    int64_t frames = 0;
    for (int i = 0; i < finding->character_count; i++) {
        squares += (int64_t)finding->characters[i].frames * finding->characters[i].frames;
        frames += finding->characters[i].frames;
    }
    return frames > 0 ? (int)(squares / frames) : 0;
}

/* They are left with no frames, and their looks with no character. */
static bool drop_strays(Finding *finding) {
    const int usual = frames_of_a_usual_character(finding);
    for (int i = 0; i < finding->character_count; i++) {
        Character *character = &finding->characters[i];
        if (!finding_may_continue(finding)) {
            return false;
        }
        if (4 * character->frames < usual &&
            (character->frames < LEAST_FRAMES || is_pose_of_another(finding, character))) {
            character->frames = 0;
        }
    }
    for (int i = 0; i < finding->look_count; i++) {
        Look *look = finding->looks[i];
        look->character = look->character && look->character->frames > 0 ? look->character : NULL;
    }
    return true;
}

/* The mean of its looks' widths, odd or even as its usual one is so that the cap can be centred. */
static void size_heads(Finding *finding) {
    for (int i = 0; i < finding->look_count; i++) {
        const Look *look = finding->looks[i];
        if (look->character != NULL) {
            look->character->head_width += look->members * rim_width(look);
        }
    }
    for (int i = 0; i < finding->character_count; i++) {
        Character *character = &finding->characters[i];
        if (character->frames > 0) {
            const int odd = rim_width(character->usual) % 2;
            const int pairs =
                div_round(character->head_width - odd * character->frames, 2 * character->frames);
            character->head_width = max_int(2 * pairs + odd, 1);
        }
    }
}

/* From the top of a figure's cutout to the frame's edge over its head, in the sheet's pixels. */
static int room_above(const Finding *finding, const Figure *figure) {
    const int height = figure->cutout.h * finding->art.enlargement;
    return figure->turn == 0   ? figure->top + finding->options->headroom
           : figure->turn == 1 ? figure->place.width - figure->left - height
           : figure->turn == 2 ? figure->place.height - figure->top - height
                               : figure->left;
}

/* All of a character's caps sit as low as any must, so that they still move as its head does. */
static void lower_caps(Finding *finding) {
    const int step = finding->art.enlargement;
    for (int i = 0; i < finding->figure_count; i++) {
        const Figure *figure = &finding->figures[i];
        if (figure_is_sure(figure)) {
            Character *character = figure->look->character;
            const CapSize cap = cap_size_for(character->head_width);
            const int room = room_above(finding, figure) / step + figure->y;
            const int lack = cap.rise - cap.seat - max_int(room + figure->look->skull.top, 0);
            character->lowering = max_int(character->lowering, lack);
            finding->missing_headroom = max_int(finding->missing_headroom, lack * step);
        }
    }
}

static bool check_for_characters(Finding *finding) {
    int drawn = 0;
    int tiles = 0;
    int sure = 0;
    int repeated = 0;
    for (int i = 0; i < finding->figure_count; i++) {
        const Figure *figure = &finding->figures[i];
        drawn += figure_is_drawn(figure);
        tiles += figure_is_drawn(figure) && figure_is_tile(figure);
        sure += figure_is_sure(figure);
        repeated += figure_is_sure(figure) && figure->look->members > 1;
    }
    const bool was_told = finding->source == FRAMES_PACKED || finding->options->frame_width > 0;
    const bool unrelated = drawn >= MANY_FRAMES && 3 * repeated < drawn;
    if (3 * tiles > drawn && (!was_told || sure == 0)) {
        return finding_refuse(finding, FIND_NOT_SPRITES,
                              "This looks like a tile set, not a character sheet: %d of its %d "
                              "frames are filled to their corners.",
                              tiles, drawn);
    }
    if (unrelated && !was_told) {
        return finding_refuse(finding, FIND_NOT_SPRITES,
                              "This looks like a set of tiles or items, not a character sheet: few "
                              "of its %d frames show the same head. To dress it anyway, give "
                              "--frame WxH.",
                              drawn);
    }
    return sure > 0 || finding_refuse(finding, FIND_NO_HEADS,
                                      "Found no head of 6 px or more. If the frames were mistaken, "
                                      "give --frame WxH.");
}

bool characters_find(Finding *finding) {
    finding->characters = finding_allocate(finding, finding->look_count, sizeof(Character));
    for (int i = 0; i < finding->look_count; i++) {
        if (finding->characters == NULL || !finding_may_continue(finding)) {
            return false;
        }
        Look *look = finding->looks[i];
        survey_crown(look, &look->crown, &look->crown);
        look->character = character_for(finding, look);
        if (look->character != NULL) {
            look->character->frames += look->members;
        }
    }
    if (finding->characters == NULL || !drop_strays(finding) || !check_for_characters(finding)) {
        return false;
    }
    size_heads(finding);
    lower_caps(finding);
    return true;
}
