#include "core/sheet/facing.h"

/* Signs of a face, at each pixel where one could be. */
enum {
    SIGN_DRAWN,
    SIGN_UNLIKE_CROWN,
    SIGN_SKIN,
    SIGN_FLESH,
    SIGN_STEP_ACROSS,
    SIGN_STEP_DOWN,
    SIGN_COUNT
};

/* What is measured: the amount of each sign, and this. */
enum { MEASURE_LOPSIDED = SIGN_COUNT, MEASURE_COUNT };

/* Differences of lightness */
enum { SHADE = 16, PLAIN_STEP = 48 };

/* Percentages. */
typedef struct {
    int amount[MEASURE_COUNT]; /* of the pixels that show each */
    int offset[MEASURE_COUNT]; /* of a sign's middle to the right, of the skull's half width */
} Face;

static bool differ(Rgba a, Rgba b, int step) {
    return (a == 0) != (b == 0) || abs(pixel_lightness(a) - pixel_lightness(b)) > step;
}

/* Of the pixels from the head's middle to its neck, those that are unlike their mirror images.
 * `axis` is in half pixels. */
static int lopsidedness(const Figure *figure, int axis, int chin) {
    const int width = figure->look->skull.width;
    int unlike = 0;
    int drawn = 0;
    for (int y = figure->look->disc.y; y < chin + 2; y++) {
        for (int x = axis / 2 - width / 2 - 1; 2 * x + 1 < axis; x++) {
            const Rgba left = figure_pixel(figure, x, y);
            const Rgba right = figure_pixel(figure, axis - 1 - x, y);
            drawn += left != 0 || right != 0;
            unlike += differ(left, right, SHADE);
        }
    }
    return percent(unlike, drawn);
}

static void read_signs(const Figure *figure, int x, int y, bool signs[SIGN_COUNT]) {
    const Rgba pixel = figure_pixel(figure, x, y);
    const bool inside =
        pixel != 0 && !cutout_is_edge(&figure->cutout, figure->x + x, figure->y + y);
    signs[SIGN_DRAWN] = pixel != 0;
    signs[SIGN_UNLIKE_CROWN] = inside && !color_set_has(&figure->look->crown, pixel);
    signs[SIGN_SKIN] = inside && pixel_is_skin(pixel);
    signs[SIGN_FLESH] = signs[SIGN_SKIN] && signs[SIGN_UNLIKE_CROWN];
    signs[SIGN_STEP_ACROSS] = inside && figure_pixel(figure, x - 2, y) != 0 &&
                              figure_pixel(figure, x + 2, y) != 0 &&
                              (differ(pixel, figure_pixel(figure, x - 1, y), PLAIN_STEP) ||
                               differ(pixel, figure_pixel(figure, x + 1, y), PLAIN_STEP));
    signs[SIGN_STEP_DOWN] = inside && differ(pixel, figure_pixel(figure, x, y + 1), PLAIN_STEP);
}

static Face measure_face(const Figure *figure) {
    const HeadLook *look = figure->look;
    const int radius = disc_radius(look->disc);
    const Chord chord = look->skull.rows[look->disc.y];
    const int axis = chord.from + chord.to;
    const int chin = look->disc.y + radius + 1;
    int64_t moments[SIGN_COUNT] = {0};
    int counts[SIGN_COUNT] = {0};
    int area = 0;
    for (int y = look->disc.y - radius / 4; y < chin - radius / 6; y++) {
        for (int x = chord.from; x < chord.to; x++, area++) {
            bool signs[SIGN_COUNT];
            read_signs(figure, x, y, signs);
            for (int i = 0; i < SIGN_COUNT; i++) {
                counts[i] += signs[i];
                moments[i] += signs[i] ? 2 * x + 1 - axis : 0;
            }
        }
    }
    Face face = {.amount[MEASURE_LOPSIDED] = 100};
    for (int shift = -1; shift <= 1; shift++) {
        face.amount[MEASURE_LOPSIDED] =
            min_int(face.amount[MEASURE_LOPSIDED], lopsidedness(figure, axis + shift, chin));
    }
    for (int i = 0; i < SIGN_COUNT; i++) {
        face.amount[i] = percent(counts[i], area);
        face.offset[i] =
            percent(moments[i], (int64_t)(counts[i] + area / 16) * (chord.to - chord.from));
    }
    return face;
}

/* The scores are log odds against the front, in thousandths. Their weights are a logistic fit to
 * some 250 sheets by many artists. A share is of `most`, the most that the character shows. */
static Evidence weigh(const Face *face, const Face *most) {
    static const struct {
        struct {
            int amount, share;
        } back, side;
        int right;
    } weights[] = {[SIGN_DRAWN] = {{40, 85}, {-3, -10}, -71},
                   [SIGN_UNLIKE_CROWN] = {{-15, -6}, {-36, -7}, 14},
                   [SIGN_SKIN] = {{-13, -34}, {-24, -8}, 7},
                   [SIGN_FLESH] = {{-13, -20}, {5, -12}, 56},
                   [SIGN_STEP_ACROSS] = {{-21, -54}, {-48, -36}, -41},
                   [SIGN_STEP_DOWN] = {{19, -57}, {-45, 19}, 103},
                   [MEASURE_LOPSIDED] = {{16, -9}, {96, 53}, 0}};
    int back = 1896;
    int side = 434;
    int right = 300; /* a lone profile mostly faces that way */
    for (int i = 0; i < MEASURE_COUNT; i++) {
        const int share = min_int(percent(face->amount[i] + 5, most->amount[i] + 5), 100);
        back += weights[i].back.amount * face->amount[i] + weights[i].back.share * share;
        side += weights[i].side.amount * face->amount[i] + weights[i].side.share * share;
        right += weights[i].right * face->offset[i];
    }
    Evidence evidence = {
        {[FACING_BACK] = back, [FACING_RIGHT] = side + right, [FACING_LEFT] = side - right}};
    const int best = max_int(max_int(0, back), side + abs(right));
    for (Facing facing = 0; facing < FACING_COUNT; facing++) {
        evidence.of[facing] = max_int(100 - (best - evidence.of[facing]) / 40, 0);
    }
    return evidence;
}

Evidence *facing_weigh(Finding *finding) {
    Evidence *evidence = finding_allocate(finding, finding->figure_count, sizeof *evidence);
    Face *faces = finding_allocate(finding, finding->figure_count, sizeof *faces);
    Face *most = finding_allocate(finding, finding->character_count, sizeof *most);
    for (int i = 0; finding->status == FIND_OK && i < finding->figure_count; i++) {
        const Figure *figure = &finding->figures[i];
        if (figure_is_sure(figure) && finding_may_continue(finding)) {
            int *amount = most[figure->look->character - finding->characters].amount;
            faces[i] = measure_face(figure);
            for (int j = 0; figure == figure->look->founder && j < MEASURE_COUNT; j++) {
                amount[j] = max_int(amount[j], faces[i].amount[j]);
            }
        }
    }
    for (int i = 0; finding->status == FIND_OK && i < finding->figure_count; i++) {
        const Figure *figure = &finding->figures[i];
        if (figure_is_sure(figure)) {
            evidence[i] = weigh(&faces[i], &most[figure->look->character - finding->characters]);
        }
    }
    return finding->status == FIND_OK ? evidence : NULL;
}
