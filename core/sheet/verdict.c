#include "core/sheet/verdict.h"

enum {
    MANY_FRAMES = 12,  /* so many that characters would repeat among them */
    LARGE_FIGURE = 56, /* in the art's pixels: a character as large barely touches its bounds */
    LARGE_HEAD = 20,   /* likewise: one as large is rounded */
    MOST_HEADS_TALL = 12,
    PICTURE_SIDE = 128, /* likewise: a lone figure as large is a sprite only if it is pixel art */
};

static int drawn_percent(const Cutout *cutout, int x, int y, bool down) {
    const int length = down ? cutout->h : cutout->w;
    int drawn = 0;
    for (int i = 0; i < length; i++) {
        drawn += cutout_at(cutout, down ? x : i, down ? i : y) != 0;
    }
    return percent(drawn, length);
}

bool verdict_is_tile(const Cutout *cutout) {
    const int sides[] = {
        drawn_percent(cutout, 0, 0, false), drawn_percent(cutout, 0, cutout->h - 1, false),
        drawn_percent(cutout, 0, 0, true), drawn_percent(cutout, cutout->w - 1, 0, true)};
    int solid = 0;
    int sum = 0;
    for (int i = 0; i < 4; i++) {
        solid += sides[i] >= 90;
        sum += sides[i];
    }
    return solid >= 3 || (min_int(cutout->w, cutout->h) >= LARGE_FIGURE && sum >= 4 * 45);
}

/* Pixel art has runs of one colour, and a camera's noise leaves few. */
static bool is_photograph(const Cutout *cutout) {
    int drawn = 0;
    int repeated = 0;
    for (int i = 1; i < cutout->w * cutout->h; i++) {
        drawn += cutout->pixels[i] != 0;
        repeated += cutout->pixels[i] != 0 && cutout->pixels[i] == cutout->pixels[i - 1];
    }
    return percent(repeated, drawn) < 40;
}

static bool is_picture(const Figure *figure) {
    return max_int(figure->cutout.w, figure->cutout.h) >= PICTURE_SIDE &&
           (is_photograph(&figure->cutout) ||
            (figure->look != NULL && figure->look->skull.width >= PICTURE_SIDE));
}

/* Whether what was taken for its head has the straight top of a wall, or is the end of a line. */
static bool is_scenery(const Figure *figure) {
    const HeadLook *look = figure->look;
    if (look == NULL) {
        return false;
    }
    const int width = look->skull.width;
    int straight = 0;
    for (int x = 0; x < look->picture.w; x++) {
        straight += cutout_at(&look->picture, x, look->skull.top) != 0 &&
                    cutout_at(&look->picture, x, look->skull.top - 1) == 0;
    }
    return (width >= LARGE_HEAD && 10 * straight >= 9 * width) ||
           look_stature(look) > MOST_HEADS_TALL * width;
}

typedef struct {
    int drawn, tiles, pictures, sure;
    int repeated; /* sure ones whose head another frame has too */
} FigureCounts;

static FigureCounts count_figures(const Finding *finding) {
    FigureCounts counts = {0};
    for (int i = 0; i < finding->figure_count; i++) {
        const Figure *figure = &finding->figures[i];
        if (figure_is_drawn(figure)) {
            const bool repeated = figure_is_sure(figure) && figure->look->members > 1;
            counts.drawn++;
            counts.tiles += verdict_is_tile(&figure->cutout) || is_scenery(figure);
            counts.pictures += finding->figure_count <= 2 && !repeated && is_picture(figure);
            counts.sure += figure_is_sure(figure);
            counts.repeated += repeated;
        }
    }
    return counts;
}

/* What the sheet seems to be, or NULL if that is a character sheet. */
static const char *other_kind(FigureCounts counts, bool has_grid) {
    if (3 * counts.tiles > counts.drawn ||
        (8 * counts.tiles > counts.drawn && (!has_grid || 5 * counts.sure < 3 * counts.drawn))) {
        return "a tile set: much of it is filled to the corners";
    }
    if (counts.pictures > 0) {
        return "a photograph or a painting: it is one large picture";
    }
    if (counts.drawn >= MANY_FRAMES && 3 * counts.repeated < counts.drawn) {
        return "a set of tiles or items: few of its frames show the same head";
    }
    return NULL;
}

bool verdict_check(Finding *finding) {
    const FigureCounts counts = count_figures(finding);
    const bool was_told = finding->source == FRAMES_PACKED || finding->options->frame_width > 0;
    const char *kind = other_kind(counts, finding_has_grid(finding));
    if (kind != NULL && (!was_told || counts.sure == 0)) {
        return finding_refuse(finding, FIND_NOT_SPRITES, "This looks like %s.%s", kind,
                              was_told ? "" : " If it is a character sheet, give --frame WxH.");
    }
    return counts.sure > 0 ||
           finding_refuse(finding, FIND_NO_HEADS, "Found no head of 6 px or more.%s",
                          was_told ? "" : " If the frames were mistaken, give --frame WxH.");
}
