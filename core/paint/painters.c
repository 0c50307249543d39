#include "core/paint/painters.h"

#include "core/paint/fillers.h"
#include "core/paint/orbit.h"
#include "core/paint/ring.h"
#include "core/paint/sectors.h"
#include "core/paint/slide.h"
#include "core/paint/strips.h"
#include "core/paint/waves.h"

static void paint_stripe(Canvas *canvas, const Layer *layer, Zone zone) {
    const Projection *projection = canvas->projection;
    Mask pixels;
    if (zone.to - zone.from == 1 && zone.from > projection->band) {
        /* Away from the front, a level of the crown is thicker or thinner than a pixel. */
        Mask inside = projection_between(projection, zone.from, projection->levels);
        pixels = canvas_contour(canvas, &inside);
    } else {
        pixels = canvas_zone(canvas, zone);
    }
    canvas_stitch_all(canvas, &pixels, layer->color);
}

static void paint_refitted_panels(Canvas *canvas, const Layer *layer, Zone zone) {
    if (zone.from < canvas->projection->band) {
        paint_band_panels(canvas, layer, zone);
    } else {
        paint_ring(canvas, layer, zone, layer->count);
    }
}

static void paint_orbit_panels(Canvas *canvas, const Layer *layer, Zone zone) {
    paint_orbit(canvas, layer, zone, layer->count);
}

static void paint_sliding_panels(Canvas *canvas, const Layer *layer, Zone zone) {
    (canvas->projection->camera.top ? paint_orbit : paint_slide)(canvas, layer, zone, layer->count);
}

static const struct {
    PaintLayer *panels, *medallion;
    void (*ring)(Canvas *canvas, const Layer *layer, Zone zone, int count);
} MOTIF_PAINTERS[] = {
    [MOTIFS_REFITTED] = {paint_refitted_panels, paint_stamped_medallion, paint_ring},
    [MOTIFS_ORBITING] = {paint_orbit_panels, paint_orbit_medallion, paint_orbit},
    [MOTIFS_SLIDING] = {paint_sliding_panels, paint_orbit_medallion, paint_orbit},
};

static void paint_panels(Canvas *canvas, const Layer *layer, Zone zone) {
    MOTIF_PAINTERS[canvas->hat->motif_method].panels(canvas, layer, zone);
}

static void paint_medallion(Canvas *canvas, const Layer *layer, Zone zone) {
    MOTIF_PAINTERS[canvas->hat->motif_method].medallion(canvas, layer, zone);
}

static void paint_border(Canvas *canvas, const Layer *layer, Zone zone) {
    if (!canvas_sees_round(canvas, zone)) {
        paint_straight_border(canvas, layer, zone);
        return;
    }
    const int count = border_ring_count(canvas, layer, zone);
    if (count > 0) {
        MOTIF_PAINTERS[canvas->hat->motif_method].ring(canvas, layer, zone, count);
    }
}

static const Painter PAINTERS[] = {
    [LAYER_PLAIN] = {STAGE_NEVER, NULL}, /* only ever a ground */
    [LAYER_STRIPE] = {STAGE_LINES, paint_stripe},
    [LAYER_WALK] = {STAGE_LINES, paint_wave},
    [LAYER_ZIGZAG] = {STAGE_LINES, paint_wave},
    [LAYER_RAYS] = {STAGE_LINES, paint_rays},
    [LAYER_SEAMS] = {STAGE_LINES, paint_seams},
    [LAYER_BORDER] = {STAGE_MOTIFS, paint_border},
    [LAYER_PANELS] = {STAGE_MOTIFS, paint_panels},
    [LAYER_MEDALLION] = {STAGE_MOTIFS, paint_medallion},
    [LAYER_SCATTER] = {STAGE_FILLERS, paint_scatter},
    [LAYER_EMBLEM] = {STAGE_EMBLEMS, paint_emblem},
    [LAYER_FINIAL] = {STAGE_NEVER, NULL}, /* see trim.h */
    [LAYER_NAPE] = {STAGE_NEVER, NULL},
};

_Static_assert(sizeof PAINTERS / sizeof *PAINTERS == LAYER_TYPE_COUNT, "each type has a row");

const Painter *painter_of(LayerType type) {
    return &PAINTERS[type];
}
