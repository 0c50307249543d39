#include "core/sheet/facing.h"

/* Signs of a face, at each pixel where one could be. */
enum { SIGN_SKIN, SIGN_UNLIKE_CROWN, SIGN_DETAIL, SIGN_COUNT };

/* Percentages. */
typedef struct {
    int amount[SIGN_COUNT]; /* of the pixels that show each */
    int offset[SIGN_COUNT]; /* of their middle to the right, of the skull's half width */
    int lopsided;           /* of the pixels that are unlike their mirror images */
} Face;

static bool differ_plainly(Rgba a, Rgba b) {
    return (a == 0) != (b == 0) || abs(pixel_lightness(a) - pixel_lightness(b)) > 48;
}

/* `axis` is in half pixels. */
static int lopsidedness(const Figure *figure, int axis, int chin) {
    const int width = figure->look->skull.width;
    int unlike = 0;
    int drawn = 0;
    for (int y = figure->look->skull.top; y < chin; y++) {
        for (int x = axis / 2 - width / 2 - 1; 2 * x + 1 < axis; x++) {
            const Rgba left = figure_pixel(figure, x, y);
            const Rgba right = figure_pixel(figure, axis - 1 - x, y);
            drawn += left != 0 || right != 0;
            unlike += differ_plainly(left, right);
        }
    }
    return percent(unlike, drawn);
}

static void read_signs(const Figure *figure, int x, int y, bool signs[SIGN_COUNT]) {
    const Rgba pixel = figure_pixel(figure, x, y);
    const bool inside =
        pixel != 0 && !cutout_is_edge(&figure->cutout, figure->x + x, figure->y + y);
    const bool is_strange = inside && !color_set_has(&figure->look->crown, pixel);
    const Rgba left = figure_pixel(figure, x - 1, y);
    const Rgba right = figure_pixel(figure, x + 1, y);
    signs[SIGN_SKIN] = inside && pixel_is_skin(pixel);
    signs[SIGN_UNLIKE_CROWN] = is_strange;
    signs[SIGN_DETAIL] = inside && figure_pixel(figure, x - 2, y) != 0 &&
                         figure_pixel(figure, x + 2, y) != 0 &&
                         (differ_plainly(pixel, left) || differ_plainly(pixel, right));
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
    Face face = {.lopsided = lopsidedness(figure, axis, chin)};
    for (int i = 0; i < SIGN_COUNT; i++) {
        face.amount[i] = percent(counts[i], area);
        face.offset[i] =
            percent(moments[i], (int64_t)(counts[i] + area / 16) * (chord.to - chord.from));
    }
    return face;
}

/* The scores are log odds against the front, in thousandths. Their weights are a logistic fit to
 * some ninety sheets by many artists. `most` has the most of each sign that the character shows. */
static Evidence weigh(const Face *face, const Face *most) {
    static const struct {
        int back_by_share, back, side, right;
    } weights[] = {[SIGN_SKIN] = {-28, -25, 8, 36},
                   [SIGN_UNLIKE_CROWN] = {-23, -24, -19, 49},
                   [SIGN_DETAIL] = {-61, -12, -84, 0}};
    int back = 9600;
    int side = 110 * face->lopsided - 900;
    int right = 200;
    for (int i = 0; i < SIGN_COUNT; i++) {
        const int share = min_int(percent(face->amount[i] + 5, most->amount[i] + 5), 100);
        back += weights[i].back_by_share * share + weights[i].back * face->amount[i];
        side += weights[i].side * face->amount[i];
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
            for (int j = 0; figure == figure->look->founder && j < SIGN_COUNT; j++) {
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
