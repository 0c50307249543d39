/* What an answer shows, with every default resolved: a list of frames, each a hat, a view and a
 * place. One hat, an atlas, a character sheet and a turntable are all scenes. */
#pragma once

#include "core/base/buffer.h"
#include "core/hat/hat.h"
#include "core/scene/layout.h"
#include "core/scene/palette.h"
#include "core/scene/rig.h"

enum { SHEET_PIXELS_PER_COST = 2000 }; /* of plain pixels, to draw and to encode */
enum { SCENE_MAX_HATS = 1024, SCENE_MAX_FRAMES = 1024, NO_COLOR = -1 };
enum { BACKGROUND_PICKED = -2 }; /* by each hat, see backdrop.h */

typedef enum { MAP_COLOR, MAP_FLAT, MAP_MASK, MAP_NORMAL, MAP_NORMAL_DX } Map;

static inline bool map_is_normals(Map map) {
    return map == MAP_NORMAL || map == MAP_NORMAL_DX;
}

/* Whether it shows the hat's own colours. */
static inline bool map_is_colored(Map map) {
    return map == MAP_COLOR || map == MAP_FLAT;
}

/* Where the hat goes in its frame. */
typedef enum {
    PLACE_ANCHORED,
    PLACE_CENTERED,
    PLACE_FITTED,       /* centred, and as large as the frame holds it whole */
    PLACE_FITTED_ALIKE, /* likewise, at one size in all frames */
    PLACE_INSCRIBED,    /* centred, and as large as the circle in the frame holds it whole */
} Placement;

static inline bool placement_is_fitted(Placement placement) {
    return placement == PLACE_FITTED || placement == PLACE_FITTED_ALIKE ||
           placement == PLACE_INSCRIBED;
}

/* What all frames share. It is compared as bytes, so it starts as zeros and is set by member. */
typedef struct {
    Overrides overrides;
    int32_t outline_color, background; /* 0xrrggbb, NO_COLOR or BACKGROUND_PICKED */
    uint16_t delay;                    /* between the frames of an animation, in milliseconds */
    uint8_t generator, scale;
    uint8_t map, placement; /* a Map and a Placement */
    bool outline, shadow, indexed;
    bool keeps_hair;  /* of a sheet, like the next */
    uint8_t headroom; /* rows */
} Look;

typedef struct {
    const Style *style; /* in its first edition */
    int32_t number;
    int32_t team; /* 0xrrggbb or NO_COLOR */
    Text seed;    /* as typed; empty for a hat number in plain decimal */
    Text name;    /* stands for the seed in an atlas, unless it is empty */
} SceneHat;

typedef struct {
    Camera camera;
    Text name; /* needs no escaping */
} View;

typedef struct {
    int16_t hat, view; /* indexes; `view` is UNSET in an empty frame */
    int16_t anchor_x, anchor_y;
} Frame;

/* The URL of a hat's image, relative to the answer's own. It has the number after `folder`, and
 * the style between the two parts of the query, in which each parameter starts with an &. */
typedef struct {
    const char *folder;
    const char *implied_style; /* needs no naming */
    Text before_style, after_style;
} ImageLink;

/* It owns nothing. */
typedef struct {
    bool is_metadata; /* it is told of, and not painted */
    Look look;
    const Palette *palette; /* or NULL */
    int hat_count, view_count, frame_count;
    SceneHat *hats;
    View *views;
    Frame *frames;
    Layout layout; /* of one frame alone, where they are not side by side in an image */

    /* Of a character sheet */
    const Rig *rig; /* else NULL */
    int rig_width;  /* among the rig's defaults, or 0 */
    Camera camera;  /* the tilt and the lean that were asked for */
    /* While a layer or a sheet's metadata is being written, where its caps and frames are. */
    const struct Dressing *dressing;

    /* For metadata alone */
    Text prefix;
    ImageLink image;
} Scene;

/* Whether its frames are a rig's alone, to be drawn by core/sheet/ and not as cels. */
static inline bool scene_is_layer(const Scene *scene) {
    return scene->rig != NULL && scene->frame_count == 0;
}

static inline Overrides scene_overrides(const Scene *scene, const SceneHat *hat) {
    Overrides overrides = scene->look.overrides;
    overrides.has_team = hat->team != NO_COLOR;
    overrides.team = color_from_rgb(hat->team);
    return overrides;
}

/* Appends bytes that are equal for two scenes only if they show the same. They mean something only
 * for as long as the styles and the rigs stay loaded. */
void scene_key(const Scene *scene, Buffer *key);

/* Roughly how long its frames take to make, in single hats of a built-in style. */
int scene_cost(const Scene *scene);

static inline bool scene_has_normals(const Scene *scene) {
    return !scene->is_metadata && map_is_normals(scene->look.map);
}
