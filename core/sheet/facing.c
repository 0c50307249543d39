#include "core/sheet/facing.h"

typedef struct {
    int size;     /* as a percentage of where a face could be */
    int offset;   /* of its middle to the right, as a percentage of the skull's half width */
    int lopsided; /* the percentage of the head that is unlike its mirror image */
} Face;

static bool is_skin(Rgba pixel) {
    const Color color = rgba_color(pixel);
    return color.r > 120 && color.r > color.g + 10 && color.g > color.b && 3 * color.b > color.r;
}

static int face_weight(const Figure *figure, int x, int y) {
    const Rgba pixel = figure_pixel(figure, x, y);
    if (pixel == 0 || color_set_has(&figure->look->crown, pixel) ||
        cutout_is_edge(&figure->cutout, figure->x + x, figure->y + y)) {
        return 0;
    }
    return is_skin(pixel) ? 3 : pixel_lightness(pixel) > 64 ? 2 : 1;
}

static bool differ_plainly(Rgba a, Rgba b) {
    return (a == 0) != (b == 0) || abs(pixel_lightness(a) - pixel_lightness(b)) > 48;
}

static Face measure_face(const Figure *figure) {
    const Look *look = figure->look;
    const int radius = disc_radius(look->disc);
    const Chord chord = look->skull.rows[look->disc.y];
    int64_t moment = 0;
    int weight = 0;
    int unlike = 0;
    int area = 0;
    for (int y = look->disc.y - radius / 4; y <= look->disc.y + 2 * radius / 3; y++) {
        for (int x = chord.from; x < chord.to; x++, area++) {
            const int here = face_weight(figure, x, y);
            weight += here;
            moment += here * (2 * x + 1 - chord.from - chord.to);
            unlike += differ_plainly(figure_pixel(figure, x, y),
                                     figure_pixel(figure, chord.from + chord.to - 1 - x, y));
        }
    }
    return (Face){percent(weight, 3 * area),
                  percent(moment, (int64_t)weight * (chord.to - chord.from)),
                  percent(unlike, area)};
}

static Evidence weigh(Face face, int largest) {
    const int shown = clamp_int(3 * (percent(face.size, max_int(largest, 6)) - 20), 0, 100);
    const int aside = clamp_int(3 * abs(face.offset) + 2 * face.lopsided - 45, 0, 100);
    const int toward = aside * (100 + shown) / 200;
    const int away = toward * clamp_int(60 - 4 * abs(face.offset), 0, 100) / 100;
    return (Evidence){{
        [FACING_FRONT] = shown * (100 - aside) / 100,
        [FACING_BACK] = (100 - shown) * (200 - aside) / 200,
        [FACING_RIGHT] = face.offset >= 0 ? toward : away,
        [FACING_LEFT] = face.offset >= 0 ? away : toward,
    }};
}

Evidence *facing_weigh(Finding *finding) {
    Evidence *evidence = finding_allocate(finding, finding->figure_count, sizeof *evidence);
    Face *faces = finding_allocate(finding, finding->figure_count, sizeof *faces);
    int *largest = finding_allocate(finding, finding->character_count, sizeof *largest);
    for (int i = 0; finding->status == FIND_OK && i < finding->figure_count; i++) {
        const Figure *figure = &finding->figures[i];
        if (figure_is_sure(figure) && finding_may_continue(finding)) {
            int *size = &largest[figure->look->character - finding->characters];
            faces[i] = measure_face(figure);
            *size = figure == figure->look->founder ? max_int(*size, faces[i].size) : *size;
        }
    }
    for (int i = 0; finding->status == FIND_OK && i < finding->figure_count; i++) {
        const Figure *figure = &finding->figures[i];
        if (figure_is_sure(figure)) {
            evidence[i] = weigh(faces[i], largest[figure->look->character - finding->characters]);
        }
    }
    return finding->status == FIND_OK ? evidence : NULL;
}
