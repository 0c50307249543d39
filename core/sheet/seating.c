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
            const int width = rim_width(figure->look);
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
        figure->lowering = max_int(cap.rise - cap.seat - room, 0);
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
    Anchor anchor = look_anchor(figure->look);
    if (character != NULL && is_prone(figure)) {
        anchor.y = max_int(figure->look->skull.top, 1 - figure->y) +
                   div_up(cap_size_for(character->head_width).span, 2);
        return anchor;
    }
    anchor.y += character != NULL ? max_int(figure->lowering - character->lowering, 0) : 0;
    return anchor;
}

void seating_find(Finding *finding) {
    size_heads(finding);
    lower_caps(finding);
    for (int i = 0; i < finding->figure_count; i++) {
        Figure *figure = &finding->figures[i];
        if (figure_is_sure(figure) && is_prone(figure)) {
            figure->view = (Camera){.tilt = UNSET, .top = true};
        }
    }
}
