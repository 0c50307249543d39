#include "core/paint/layers.h"

#include "core/paint/layout.h"
#include "core/paint/painters.h"
#include "core/paint/steps.h"
#include "core/paint/tracing.h"

typedef struct {
    int count;
    const Layer *layers[2 * STYLE_MAX_LAYERS];
    Zone zones[2 * STYLE_MAX_LAYERS];
} Plan;

static void plan_stack(const Canvas *canvas, const Stack *stack, Zone whole, Plan *plan) {
    Zone zones[STYLE_MAX_LAYERS];
    const Zone cap = {canvas_hem(canvas), canvas->projection->levels};
    layout_stack(stack, canvas->projection, whole, cap, zones);
    for (int i = 0; i < stack->count; i++) {
        if (zones[i].from < zones[i].to) {
            plan->layers[plan->count] = &stack->layers[i];
            plan->zones[plan->count++] = zones[i];
        }
    }
}

static void dye_zone(Canvas *canvas, Zone zone, int ink) {
    if (ink != INK_NONE) {
        Mask pixels = canvas_zone(canvas, zone);
        canvas_dye(canvas, canvas_rows(canvas, &pixels), ink);
    }
}

/* The painter is not told its colours, so that one tracing serves for all. */
static void stitch_layer(Canvas *canvas, Layer layer, Zone zone) {
    canvas->inks[INK_LAYER] = canvas->inks[layer.color];
    layer.color = INK_LAYER;
    layer.ground = INK_NONE;
    painter_of(layer.type)->paint(canvas, &layer, zone);
    tracing_keep(canvas);
    canvas_settle(canvas);
}

/* Adds what the layer stitches to `raised` if it stands in relief. */
static void paint_layer(Canvas *canvas, const Layer *layer, Zone zone, Mask *raised) {
    if (!layer->relief) {
        stitch_layer(canvas, *layer, zone);
        return;
    }
    const Mask before = canvas->stitched;
    stitch_layer(canvas, *layer, zone);
    Mask added = canvas->stitched;
    mask_cut(&added, &before);
    mask_join(raised, &added);
}

static void paint_stage(Canvas *canvas, const Plan *plan, Stage stage, Mask *raised) {
    for (int i = 0; i < plan->count; i++) {
        if (painter_of(plan->layers[i]->type)->stage == stage) {
            paint_layer(canvas, plan->layers[i], plan->zones[i], raised);
        }
    }
}

void paint_layers(Canvas *canvas) {
    const Projection *projection = canvas->projection;
    Plan plan;
    plan.count = 0;
    if (projection->band > 0) {
        const int hem = canvas_hem(canvas);
        dye_zone(canvas, (Zone){0, hem}, canvas->hat->hem_ink);
        plan_stack(canvas, &canvas->hat->band, (Zone){hem, projection->band}, &plan);
    }
    plan_stack(canvas, hat_crown(canvas->hat, projection->camera.top),
               (Zone){projection->band, projection->levels}, &plan);

    for (int i = 0; i < plan.count; i++) {
        dye_zone(canvas, plan.zones[i], plan.layers[i]->ground);
    }
    Mask raised = {0};
    paint_stage(canvas, &plan, STAGE_LINES, &raised);
    paint_stage(canvas, &plan, STAGE_MOTIFS, &raised);
    if (band_is_stepped(canvas)) {
        step_band(canvas, &raised);
    }
    paint_stage(canvas, &plan, STAGE_EMBLEMS, &raised);
    paint_stage(canvas, &plan, STAGE_FILLERS, &raised);
    canvas_cast_shadow(canvas, &raised);
}
