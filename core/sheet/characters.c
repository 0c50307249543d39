#include "core/sheet/characters.h"

#include "core/sheet/likeness.h"

enum {
    COMPARED_CHARACTERS = 128,
    KINDRED_COLORS = 65, /* per cent */
    SHARED_COLORS = 90,
    LEAST_FRAMES = 3, /* of a character that is among much commoner ones */
};

/* Of the pixels under a cap, but for the outline: adds their colours to `colors`, if that is not
 * NULL, and returns the percentage whose colours are in `known`. */
static int survey_crown(const Look *look, ColorSet *colors, const ColorSet *known) {
    const int step = 1 + look->skull.width / 32;
    int count = 0;
    int shared = 0;
    for (int y = look->skull.top; y <= skull_rim_row(&look->skull);
         y += colors != NULL ? 1 : step) {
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
        if (character->frames < LEAST_FRAMES
                ? 3 * character->frames <= usual
                : 4 * character->frames < usual && is_pose_of_another(finding, character)) {
            character->frames = 0;
        }
    }
    for (int i = 0; i < finding->look_count; i++) {
        Look *look = finding->looks[i];
        look->character = look->character && look->character->frames > 0 ? look->character : NULL;
    }
    return true;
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
    return finding->characters != NULL && drop_strays(finding);
}
