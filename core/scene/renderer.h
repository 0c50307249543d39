/* What one thread needs to draw scenes: its caches, and the space that no stack need hold. */
#pragma once

#include "core/base/cancel.h"
#include "core/scene/cel.h"
#include "core/scene/projection_cache.h"
#include "core/scene/scene.h"

/* How large an icon's hat is drawn. */
typedef struct {
    int width; /* its other measurements are in proportion */
    int scale;
} IconSize;

typedef struct {
    CancelCheck cancel; /* asked before each frame */

    RingCache *projections, *tracings;
    const Scene *scene;
    const SceneHat *made; /* what `hat` was made from, at `made_width`; or NULL */
    int made_width;
    Hat hat;
    int color_count; /* of the hat's `colors`; 0 until they are needed */
    Color colors[SLOT_COUNT];
    const View *seen; /* the view of that hat which the next two are for; or NULL */
    const Projection *projection;
    Silhouette silhouette;
    IconSize shared_fit; /* a scale of 0 until it is needed */
    Cel *drawn_views;    /* where views come up again, each one's cel */
    bool is_drawn[RIG_MAX_VIEWS];

    Survey survey;
    Sprite sprite;
} Renderer;

/* Enough for every shape of every built-in style in eight views, at any one tilt. */
enum { RENDERER_BUDGET = 16 << 20 };

/* `budget` is for its caches, and at least 1 MiB. NULL if memory runs out. */
Renderer *renderer_new(size_t budget);
void renderer_free(Renderer *renderer);

/* The frames of `scene` may be posed and composed, in any order, between these two. */
void renderer_begin(Renderer *renderer, const Scene *scene);
void renderer_end(Renderer *renderer);

/* Makes `renderer->hat`, as wide as the scene says or in proportion to another `width`. */
const Hat *renderer_make_hat(Renderer *renderer, const SceneHat *source, int width);

/* The palette of that hat's sprite in this scene. Returns the count of `renderer->colors`. */
int renderer_mix_colors(Renderer *renderer);
