/* A shape seen by a camera: where on the cap each pixel lies, and how it is lit. */
#pragma once

#include <assert.h>
#include <stddef.h>

#include "core/base/color.h"
#include "core/base/fingerprint.h"
#include "core/base/lanes.h"
#include "core/geometry/survey.h"

/* Palette slots, as far as bare cloth needs them. Each colour takes a ramp of SHADE_COUNT. */
enum { SLOT_EMPTY = 0, SLOT_OUTLINE = 1, SLOT_CLOTH = 2 };

enum {
    MAX_LEVELS = SHAPE_MAX_HEIGHT + MAX_REACH,
    /* Spots count levels in these parts. */
    LEVEL_PARTS = 256,
};

_Static_assert(SHAPE_MAX_WIDTH / 2 < MAX_LEVELS, "from the top, the radius is the levels");
_Static_assert(MAX_LEVELS <= UINT16_MAX / LEVEL_PARTS, "a spot's level has 16 bits");

typedef struct {
    int x, y, w, h;
} Rect;

/* The hat, with its outline if it has one, covers (x, y) exactly when
 * rim[x] - height[x] <= y < rim[x]. Both are 0 in an empty column. */
typedef struct {
    Rect bounds;
    uint8_t rim[CANVAS_SIZE], height[CANVAS_SIZE];
} Silhouette;

/* Makes it take in the rows from tops[x] to before rims[x] for each bit x of `columns`, and if
 * `outline`, the outline of those pixels too. */
void silhouette_widen(Silhouette *silhouette, uint64_t columns, const uint8_t *tops,
                      const uint8_t *rims, bool outline);

/* Where on the cap some pixels of a row lie. */
typedef struct {
    const uint16_t *levels, *arounds;
} Spots;

/* The line round the cap where a level begins. */
typedef struct {
    Fixed radius, height;
} Ring;

typedef struct Projection {
    Shape shape;
    Camera camera;
    Fingerprint fingerprint; /* of those two */
    Silhouette cloth, outlined;
    int band, levels;       /* see Sighting */
    int yaw;                /* as drawn; see RULE_LEADING_PANEL */
    int crown_height, tilt; /* see Survey */
    Fixed reach, sag;       /* see Survey */
    Fixed overhead; /* the part of the crown's levels that is its plan: 0 level, 1 from the top */
    Point axis;
    Lean lean;
    uint8_t feet[CANVAS_SIZE]; /* see Survey */
    Point spokes[SPOKES];
    Ring rings[MAX_LEVELS + 1];
    bool has_normals;
    /* Places in the tables, which projection.c describes. */
    uint16_t level_starts[MAX_LEVELS + 2]; /* in words */
    int16_t spot_starts[CANVAS_SIZE];      /* of each row's column 0 among the spots' levels */
    uint16_t spot_count;
    uint32_t bare_start, normals_start, end; /* in bytes */
    uint64_t tables[];
} Projection;

enum {
    SPOT_SIZE = 2 * sizeof(uint16_t),
    PROJECTION_MAX_SIZE = sizeof(Projection) + MAX_LEVELS * sizeof(Mask) + LANES * SPOT_SIZE +
                          CANVAS_SIZE * CANVAS_SIZE * (SPOT_SIZE + 1 + sizeof(Color)),
};

_Static_assert(MAX_LEVELS * sizeof(Mask) / sizeof(uint16_t) + CANVAS_SIZE * CANVAS_SIZE <=
                   INT16_MAX,
               "spot_starts can reach the last spot");

/* `projection` has room for PROJECTION_MAX_SIZE bytes, all of which may be overwritten. It depends
 * on the shape and the camera alone and holds no pointers, so hats may share it. */
void projection_make(const Shape *shape, const Camera *camera, Survey *scratch,
                     Projection *projection);

/* Of all that a projection depends on. */
Fingerprint projection_fingerprint(const Shape *shape, const Camera *camera);

/* Adds what projection_normals() gives, while `survey` is as projection_make() left it. */
void projection_add_normals(const Survey *survey, Projection *projection);

/* How much of that room it takes. */
static inline size_t projection_size(const Projection *projection) {
    return sizeof *projection + projection->end;
}

enum { ROW_BLOCK = 4 };

/* The pixels at `level` or higher, in whole blocks of rows. `level` is 0 to `levels`. */
static inline MaskRows projection_level_rows(const Projection *projection, int level) {
    assert(level >= 0 && level <= projection->levels);
    const uint16_t *starts = projection->level_starts + level;
    return (MaskRows){projection->cloth.bounds.y & -ROW_BLOCK, starts[1] - starts[0],
                      projection->tables + starts[0]};
}

/* The pixels from level `from` up to, but without, level `to`. */
Mask projection_between(const Projection *projection, int from, int to);

/* The spots from a pixel of cloth rightward. LANES of them may be read; those off the cloth mean
 * nothing, but have one of the cap's levels. */
static inline Spots projection_spots(const Projection *projection, int x, int y) {
    const uint16_t *levels =
        (const uint16_t *)projection->tables + (projection->spot_starts[y] + x);
    return (Spots){levels, levels + projection->spot_count};
}

/* The slots of the cap with no ornament: the whole rows of the outlined bounds, top to bottom. */
static inline const uint8_t *projection_bare(const Projection *projection) {
    return (const uint8_t *)projection->tables + projection->bare_start;
}

/* The cloth's normals as colours, down each column in turn: red is right, green up, and blue toward
 * the camera. */
static inline const Color *projection_normals(const Projection *projection) {
    return (const Color *)((const uint8_t *)projection->tables + projection->normals_start);
}

/* On screen, from the axis to the rim that far round the cap. */
Point projection_spoke(const Projection *projection, int around);

/* Where on screen the cap's point at that level over a spoke would be if it did not lean. */
static inline Point projection_upright(const Projection *projection, Point spoke, Fixed level) {
    const unsigned at = (unsigned)clamp_int(level, 0, projection->levels * FIXED_ONE - 1);
    const Ring *rings = projection->rings + at / FIXED_ONE;
    const Fixed radius = fixed_lerp(rings[0].radius, rings[1].radius, (Fixed)(at % FIXED_ONE));
    const Fixed height = fixed_lerp(rings[0].height, rings[1].height, (Fixed)(at % FIXED_ONE));
    return (Point){projection->axis.x + fixed_mul(spoke.x, radius),
                   projection->axis.y + fixed_mul(spoke.y, radius) - height};
}

/* Where the lean takes such a point. */
static inline Point projection_leaned(const Projection *projection, Point upright) {
    if (!lean_shows(&projection->lean)) {
        return upright;
    }
    const Point axis = projection->axis;
    const Point seen =
        lean_move(&projection->lean, (Point){upright.x - axis.x, upright.y - axis.y});
    return (Point){axis.x + seen.x, axis.y + seen.y};
}

/* Where the cap's point is on screen, or would be if nothing hid it. */
static inline Point projection_along(const Projection *projection, Point spoke, Fixed level) {
    return projection_leaned(projection, projection_upright(projection, spoke, level));
}

Point projection_point(const Projection *projection, int around, Fixed level);
