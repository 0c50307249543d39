#include "core/sheet/characters.h"

enum {
    COMPARED_CHARACTERS = 128,
    KINDRED_COLORS = 65, /* per cent */
    /* Per cent of their pixels that two figures of one character can pair by colour. */
    VIEW_OVERLAP = 60,
    POSE_OVERLAP = 50,
    REPEATED_POSE_OVERLAP = 70,
    ITEM_WIDTH = 7,   /* narrower than any cap */
    FULL_WALK = 12,   /* frames: so many are no stray */
    LEAST_FRAMES = 3, /* of a character that is among much commoner ones */
};

/* Of the pixels under a cap, but for the outline: adds their colours to `colors`, if that is not
 * NULL, and returns the percentage whose colours are in `known`. */
static int survey_crown(const HeadLook *look, ColorSet *colors, const ColorSet *known) {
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

static int percent_apart(int a, int b) {
    return percent(abs(a - b), max_int(a, b));
}

static int widths_apart(const Character *a, const Character *b) {
    return percent_apart(a->usual->skull.width, b->usual->skull.width);
}

static bool is_rare_beside(const HeadLook *look, const HeadLook *usual) {
    return look->members < LEAST_FRAMES && usual->members >= 2 * look->members;
}

/* A skull that is wider than the character's ever are has taken in a weapon or an arm, and one that
 * is much nearer the ground may be anything. */
static bool is_plain_pose(const HeadLook *rare, const Character *character) {
    return 8 * rare->skull.width <= 9 * character->widest_skull &&
           percent_apart(rare->skull.width, character->usual->skull.width) <= 28 &&
           9 * look_stature(rare) >= 7 * look_stature(character->usual) &&
           7 * look_stature(rare) <= 10 * look_stature(character->usual);
}

/* A profile may be narrower than a front, but a smaller character is shorter too. */
static bool is_built_like(const Character *a, const Character *b) {
    const int width_apart = widths_apart(a, b);
    const int height_apart = percent_apart(a->build.height, b->build.height);
    const int stature_apart = percent_apart(look_stature(a->usual), look_stature(b->usual));
    return width_apart <= 10 ||
           (width_apart <= 35 && 3 * min_int(height_apart, stature_apart) <= 2 * width_apart);
}

static bool is_kin(const HeadLook *a, const HeadLook *b) {
    return survey_crown(a, NULL, &b->crown) + survey_crown(b, NULL, &a->crown) >=
           2 * KINDRED_COLORS;
}

static bool share_a_block(const Finding *finding, const Character *a, const Character *b) {
    const int columns = finding->across.count;
    const int i = (int)(a->usual->founder - finding->figures);
    const int j = (int)(b->usual->founder - finding->figures);
    return finding_has_blocks(finding) && i / columns / BLOCK_ROWS == j / columns / BLOCK_ROWS &&
           i % columns / BLOCK_COLUMNS == j % columns / BLOCK_COLUMNS;
}

/* NULL if it is a character's, but not believed to be its head. */
static Character *character_for(Finding *finding, const HeadLook *look) {
    const Character own = {
        .usual = look,
        .build = build_measure(&look->founder->cutout, look->founder->y + look->skull.top)};
    Character *nearest = NULL;
    bool misfit = false;
    const int first = max_int(finding->character_count - COMPARED_CHARACTERS, 0);
    for (int i = first; i < finding->character_count; i++) {
        Character *character = &finding->characters[i];
        const bool is_rare = is_rare_beside(look, character->usual);
        const bool is_apart =
            finding_has_blocks(finding) && !share_a_block(finding, &own, character);
        if ((is_rare || !is_apart) && is_kin(look, character->usual)) {
            if (is_rare ? !is_plain_pose(look, character) : !is_built_like(&own, character)) {
                misfit |= is_rare;
            } else if (nearest == NULL ||
                       widths_apart(&own, character) < widths_apart(&own, nearest)) {
                nearest = character;
            }
        }
    }
    if (nearest != NULL || misfit) {
        return nearest;
    }
    finding->characters[finding->character_count] = own;
    return &finding->characters[finding->character_count++];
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

static bool is_far_commoner(const Character *a, const Character *b) {
    return a->frames > 4 * b->frames && b->frames < FULL_WALK;
}

static bool is_dressed_like(const Character *a, const Character *b) {
    return percent(2 * build_overlap(&a->build, &b->build), a->build.mass + b->build.mass) >=
           VIEW_OVERLAP;
}

/* Whether `a` took a chest for the head that `b` shows from another side, as tall and half as wide.
 */
static bool is_chest_of(const Character *a, const Character *b) {
    return 3 * b->frames >= a->frames &&
           100 * b->usual->skull.width <= 55 * a->usual->skull.width &&
           percent_apart(look_stature(a->usual), look_stature(b->usual)) <= 8 &&
           is_dressed_like(a, b);
}

/* An earlier one in the same clothes or block, of which this is another side; or else itself. */
static Character *whole_of(Finding *finding, Character *character) {
    Character *first = finding->characters +
                       max_int((int)(character - finding->characters) - COMPARED_CHARACTERS, 0);
    for (Character *other = first; other < character; other++) {
        if (other->frames > 0 && !is_far_commoner(other, character) &&
            (widths_apart(character, other) <= 20 || is_built_like(character, other)) &&
            (is_dressed_like(character, other) || share_a_block(finding, character, other))) {
            other->frames += character->frames;
            character->frames = 0;
            return other;
        }
    }
    return character;
}

/* As a sword or an arrow is that has frames of its own. */
static bool is_item_beside(const Character *a, const Character *b) {
    return a->usual->skull.width <= ITEM_WIDTH &&
           2 * a->usual->skull.width <= b->usual->skull.width &&
           3 * a->build.mass < b->build.mass && b->frames >= LEAST_FRAMES;
}

static bool is_stray(const Finding *finding, const Character *character, int usual_frames) {
    const Build *build = &character->build;
    const int least =
        character->usual->members < LEAST_FRAMES ? POSE_OVERLAP : REPEATED_POSE_OVERLAP;
    for (int i = 0; i < min_int(finding->character_count, COMPARED_CHARACTERS); i++) {
        const Character *other = &finding->characters[i];
        if (is_chest_of(character, other) || is_item_beside(character, other) ||
            (is_far_commoner(other, character) &&
             percent(build_overlap(build, &other->build),
                     min_int(build->mass, other->build.mass)) >= least)) {
            return true;
        }
    }
    return character->frames < LEAST_FRAMES && 3 * character->frames <= usual_frames;
}

/* Those that are no more are left with no frames. */
static bool settle_characters(Finding *finding) {
    Character **wholes = finding_allocate(finding, finding->character_count, sizeof(Character *));
    if (wholes == NULL) {
        return false;
    }
    for (int i = 0; i < finding->character_count && finding_may_continue(finding); i++) {
        wholes[i] = whole_of(finding, &finding->characters[i]);
    }
    const int usual_frames = frames_of_a_usual_character(finding);
    for (int i = 0; i < finding->character_count && finding_may_continue(finding); i++) {
        if (is_stray(finding, &finding->characters[i], usual_frames)) {
            finding->characters[i].frames = 0;
        }
    }
    for (int i = 0; i < finding->look_count && finding->status == FIND_OK; i++) {
        HeadLook *look = finding->looks[i];
        Character *whole = look->character ? wholes[look->character - finding->characters] : NULL;
        look->character = whole != NULL && whole->frames > 0 ? whole : NULL;
    }
    return finding->status == FIND_OK;
}

bool characters_find(Finding *finding) {
    finding->characters = finding_allocate(finding, finding->look_count, sizeof(Character));
    for (int i = 0; i < finding->look_count; i++) {
        if (finding->characters == NULL || !finding_may_continue(finding)) {
            return false;
        }
        HeadLook *look = finding->looks[i];
        survey_crown(look, &look->crown, &look->crown);
        look->character = character_for(finding, look);
        Character *character = look->character;
        if (character != NULL) {
            character->frames += look->members;
            if (!is_rare_beside(look, character->usual)) {
                character->widest_skull = max_int(character->widest_skull, look->skull.width);
            }
        }
    }
    return finding->characters != NULL && settle_characters(finding);
}

const Character *characters_commonest(const Finding *finding) {
    const Character *most = finding->characters;
    for (int i = 1; i < finding->character_count; i++) {
        most = finding->characters[i].frames > most->frames ? &finding->characters[i] : most;
    }
    return most;
}
