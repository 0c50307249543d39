#include "core/sheet/seating.h"

#include "core/sheet/cap_size.h"

/* A head that is wider is mostly hair, and a cap as wide as that would look like a mushroom. */
enum { SNUG_WIDTH = 20 };

enum { SMALL_HEAD = 18 }; /* the widest */

/* The skull there, and a pixel more each side if the head has it. */
static Chord rim_chord(const Figure *figure) {
    const HeadLook *look = figure->look;
    const int y = min_int(skull_rim_row(&look->skull) + figure->pressing, look->skull.bottom - 1);
    Chord chord = look->skull.rows[y];
    const bool ends_left = cutout_at(&look->picture, chord.from - 2, y) == 0;
    const bool ends_right = cutout_at(&look->picture, chord.to + 1, y) == 0;
    chord.from =
        (int16_t)(chord.from - (ends_left && cutout_at(&look->picture, chord.from - 1, y)));
    chord.to = (int16_t)(chord.to + (ends_right && cutout_at(&look->picture, chord.to, y)));
    return chord;
}

static int rim_width(const Figure *figure) {
    const Chord chord = rim_chord(figure);
    return max_int(chord.to - chord.from, 1);
}

/* The rows from the top of the head to its face, which is a patch of warm or pale colours that the
 * crown lacks. 0 if it shows none, as a back, a visor or a bald head does not. */
static int face_row(const HeadLook *look) {
    enum { PALE = 190 };
    const Skull *skull = &look->skull;
    int first = 0;
    int area = 0;
    for (int y = skull_rim_row(skull) + 1; y < skull->bottom; y++) {
        for (int x = skull->rows[y].from + 1; x < skull->rows[y].to - 1; x++) {
            const Rgba pixel = cutout_at(&look->picture, x, y);
            area += (pixel_is_warm(pixel) || pixel_lightness(pixel) > PALE) &&
                    !color_set_has(&look->crown, pixel);
        }
        first = first == 0 && area > 1 ? y - skull->top : first;
    }
    return 24 * area >= skull->width * skull->width ? first : 0;
}

static void find_faces(const Finding *finding) {
    for (int i = 0; i < finding->look_count; i++) {
        Character *character = finding->looks[i]->character;
        const int row = character != NULL ? face_row(finding->looks[i]) : 0;
        if (row > 0 && (character->face_row == 0 || row < character->face_row)) {
            character->face_row = row;
        }
    }
}

/* The rows by which the top of its head is higher than the other's, both in its frame and, to
 * within a step's length, above its feet. */
static int rows_taller(const Art *art, const Figure *figure, const Figure *other) {
    const int top = figure->y + figure->look->skull.top;
    const int other_top = other->y + other->look->skull.top;
    return min_int((other->top - figure->top) / art->enlargement + other_top - top,
                   figure->cutout.h - top - (other->cutout.h - other_top) + 1);
}

static const Figure **first_like(const Figure *figure) {
    return &figure->look->character->firsts[wrap_int(figure->view.yaw, 360) / 90];
}

/* A quiff or a knot may stand taller from one side, but a cap stays level as its wearer turns. The
 * first frames of a character's directions are taken to show one pose, if they nearly agree. A
 * back is often drawn lower, and a small head a row higher from one side: those are left so. */
static int pressing_for(const Art *art, const Figure *first) {
    const Figure *const *firsts = first->look->character->firsts;
    const int width = first->look->skull.width;
    int most = 0;
    for (Facing facing = 0; firsts[FACING_BACK] != NULL && facing < FACING_COUNT; facing++) {
        const bool has_face = facing != FACING_BACK && firsts[facing] != NULL;
        const int rows = has_face ? rows_taller(art, first, firsts[facing]) : 0;
        most = 6 * rows <= width ? max_int(most, rows - (width <= SMALL_HEAD)) : most;
    }
    return most;
}

static void level_caps(const Finding *finding) {
    for (int i = finding->figure_count - 1; i >= 0; i--) {
        const Figure *figure = &finding->figures[i];
        if (figure_is_sure(figure) && figure->turn == 0) {
            *first_like(figure) = figure;
        }
    }
    for (int i = 0; i < finding->figure_count; i++) {
        Figure *figure = &finding->figures[i];
        if (figure_is_sure(figure) && figure->turn == 0) {
            figure->pressing = pressing_for(&finding->art, *first_like(figure));
        }
    }
}

/* The rows by which a cap sinks into tall hair or a hat. On a small head it stands well above the
 * crown, and would look perched there. */
static int sinking(const Figure *figure) {
    const Character *character = figure->look->character;
    enum { FRINGE = 2, MOST = 2 }; /* FRINGE is from the rim to the face */
    const int spare = character->face_row - cap_size_for(character->head_width).seat - FRINGE;
    return figure->pressing + (character->head_width <= SMALL_HEAD ? clamp_int(spare, 0, MOST) : 0);
}

static Anchor upright_anchor(const Figure *figure) {
    const HeadLook *look = figure->look;
    const Character *character = look->character;
    const CapSize cap = character != NULL
                            ? cap_size_lowered(character->head_width, character->lowering)
                            : cap_size_for(rim_width(figure));
    const Chord chord = rim_chord(figure);
    const Chord top = look->skull.rows[look->skull.top];
    const int middle =
        chord.from + chord.to; /* in half pixels; a half goes toward the skull's top */
    return (Anchor){(middle - cap.width % 2 * cap.scale + (top.from + top.to > middle)) / 2,
                    look->skull.top + cap.seat + (character != NULL ? sinking(figure) : 0)};
}

/* The mean of its heads' widths, odd or even as they are, so that the cap can be centred. That
 * shows most from the front and the back. */
static void size_heads(Finding *finding) {
    for (int i = 0; i < finding->character_count; i++) {
        finding->characters[i].frames = 0;
    }
    for (int i = 0; i < finding->figure_count; i++) {
        const Figure *figure = &finding->figures[i];
        if (figure_is_sure(figure)) {
            Character *character = figure->look->character;
            const int width = rim_width(figure);
            character->frames++;
            character->head_width += width;
            character->oddness += (figure->view.yaw % 180 == 0 ? 3 : 1) * (width % 2 != 0 ? 1 : -1);
        }
    }
    for (int i = 0; i < finding->character_count; i++) {
        Character *character = &finding->characters[i];
        if (character->frames > 0) {
            const int odd = character->oddness > 0;
            const int pairs =
                div_round(character->head_width - odd * character->frames, 2 * character->frames);
            const int width = max_int(2 * pairs + odd, 1);
            character->head_width =
                width - 2 * clamp_int((width - SNUG_WIDTH) / 2, 0, (width + 1) / 10);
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

/* All of a standing character's caps sit as low as any must, so that they still move as its head
 * does. That is not so for one that lies, or whose very head leaves the frame. */
static void lower_caps(Finding *finding) {
    const int step = finding->art.enlargement;
    for (int i = 0; i < finding->figure_count; i++) {
        Figure *figure = &finding->figures[i];
        if (!figure_is_sure(figure)) {
            continue;
        }
        Character *character = figure->look->character;
        const CapSize cap = cap_size_for(character->head_width);
        const int room = room_above(finding, figure) / step + figure->y + figure->look->skull.top;
        figure->lowering = max_int(cap.rise - cap.seat - sinking(figure) - room, 0);
        if (figure->turn == 0) {
            character->lowering = max_int(character->lowering, figure->lowering + min_int(room, 0));
            finding->missing_headroom = max_int(finding->missing_headroom, figure->lowering * step);
        }
    }
}

/* Upside down and foreshortened: it has fallen toward the viewer, who sees the top of its head. */
static bool is_prone(const Figure *figure) {
    return figure->turn == 2 &&
           10 * figure->cutout.h < 9 * figure->look->character->usual->founder->cutout.h;
}

Anchor figure_anchor(const Figure *figure) {
    const Character *character = figure->look->character;
    Anchor anchor = upright_anchor(figure);
    if (character != NULL && is_prone(figure)) {
        anchor.y = max_int(figure->look->skull.top, 1 - figure->y) +
                   div_up(cap_size_for(character->head_width).span, 2);
        return anchor;
    }
    anchor.y += character != NULL ? max_int(figure->lowering - character->lowering, 0) : 0;
    return anchor;
}

void seating_find(Finding *finding) {
    level_caps(finding);
    size_heads(finding);
    find_faces(finding);
    lower_caps(finding);
    for (int i = 0; i < finding->figure_count; i++) {
        Figure *figure = &finding->figures[i];
        if (figure_is_sure(figure) && is_prone(figure)) {
            figure->view = (Camera){.tilt = UNSET, .top = true};
        }
    }
}
