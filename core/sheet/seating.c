#include "core/sheet/seating.h"

#include "core/sheet/cap_size.h"

/* A head that is wider is mostly hair, and a cap as wide as that would look like a mushroom. */
enum { SNUG_WIDTH = 20 };

/* The skull there, and a pixel more each side if the head has it. */
static Chord rim_chord(const HeadLook *look) {
    const int y = skull_rim_row(&look->skull);
    Chord chord = look->skull.rows[y];
    const bool ends_left = cutout_at(&look->picture, chord.from - 2, y) == 0;
    const bool ends_right = cutout_at(&look->picture, chord.to + 1, y) == 0;
    chord.from =
        (int16_t)(chord.from - (ends_left && cutout_at(&look->picture, chord.from - 1, y)));
    chord.to = (int16_t)(chord.to + (ends_right && cutout_at(&look->picture, chord.to, y)));
    return chord;
}

static int rim_width(const HeadLook *look) {
    const Chord chord = rim_chord(look);
    return max_int(chord.to - chord.from, 1);
}

static Anchor look_anchor(const HeadLook *look) {
    const Character *character = look->character;
    const CapSize cap = character != NULL
                            ? cap_size_lowered(character->head_width, character->lowering)
                            : cap_size_for(rim_width(look));
    const Chord chord = rim_chord(look);
    const Chord top = look->skull.rows[look->skull.top];
    const int middle =
        chord.from + chord.to; /* in half pixels; a half goes toward the skull's top */
    return (Anchor){(middle - cap.width % 2 * cap.scale + (top.from + top.to > middle)) / 2,
                    look->skull.top + cap.seat};
}

static bool is_symmetric(const HeadLook *look) {
    const Chord rim = rim_chord(look);
    for (int y = look->skull.top; y < look->skull.bottom; y++) {
        if (look->skull.rows[y].from + look->skull.rows[y].to != rim.from + rim.to) {
            return false;
        }
    }
    return true;
}

/* The mean of its looks' widths, odd or even as they are, so that the cap can be centred. That
 * shows most on a symmetric one. */
static void size_heads(Finding *finding) {
    for (int i = 0; i < finding->look_count; i++) {
        const HeadLook *look = finding->looks[i];
        if (look->character != NULL) {
            look->character->head_width += look->members * rim_width(look);
            look->character->oddness +=
                look->members * (is_symmetric(look) ? 3 : 1) * (rim_width(look) % 2 != 0 ? 1 : -1);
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

/* Rows by which its cap would leave the frame. */
static int lack_of_room(const Finding *finding, const Figure *figure) {
    const CapSize cap = cap_size_for(figure->look->character->head_width);
    const int room = room_above(finding, figure) / finding->art.enlargement + figure->y;
    return max_int(cap.rise - cap.seat - max_int(room + figure->look->skull.top, 0), 0);
}

/* All of a standing character's caps sit as low as any must, so that they still move as its head
 * does. Headroom is of no use to one that lies. */
static void lower_caps(Finding *finding) {
    for (int i = 0; i < finding->figure_count; i++) {
        Figure *figure = &finding->figures[i];
        figure->lowering = figure_is_sure(figure) ? lack_of_room(finding, figure) : 0;
        if (figure->lowering > 0 && figure->turn == 0) {
            Character *character = figure->look->character;
            character->lowering = max_int(character->lowering, figure->lowering);
            finding->missing_headroom =
                max_int(finding->missing_headroom, figure->lowering * finding->art.enlargement);
        }
    }
}

Anchor figure_anchor(const Figure *figure) {
    const Character *character = figure->look->character;
    Anchor anchor = look_anchor(figure->look);
    anchor.y += character != NULL ? max_int(figure->lowering - character->lowering, 0) : 0;
    return anchor;
}

void seating_find(Finding *finding) {
    size_heads(finding);
    lower_caps(finding);
}
