#include "core/request/route_defaults.h"

#include "core/scene/scene.h"

static const Word AVATAR_BACKGROUNDS[] = {{TEXT("auto"), BACKGROUND_PICKED},
                                          {TEXT("transparent"), NO_COLOR},
                                          {TEXT("none"), NO_COLOR},
                                          {TEXT(""), 0}};

/* These are part of the stored format. */
const RouteDefault route_defaults[] = {
    {SCOPE_AVATAR, PARAM_SIZE, .fallback = 128, .min = 16, .help = "Pixels to a side."},
    {SCOPE_AVATAR, PARAM_STYLE, .fallback = NO_DEFAULT, .default_text = "any"},
    {SCOPE_AVATAR, PARAM_GENERATOR, .fallback = 3},
    {SCOPE_AVATAR, PARAM_TILT, .fallback = 15},
    {SCOPE_AVATAR, PARAM_BACKGROUND, .fallback = BACKGROUND_PICKED, .words = AVATAR_BACKGROUNDS,
     .help = "With `auto`, the seed picks a colour that sets the hat off."},
    {.scope = SCOPE_NONE},
};

const Parameter *route_parameter(Route route, ParameterId id, Parameter *own) {
    for (const RouteDefault *row = route_defaults; row->scope != SCOPE_NONE; row++) {
        if (row->scope & routes[route].scope && row->id == id) {
            *own = parameters[id];
            own->fallback = row->fallback;
            own->default_text = row->default_text;
            own->min = row->min != 0 ? row->min : own->min;
            own->words = row->words != NULL ? row->words : own->words;
            own->help = row->help != NULL ? row->help : own->help;
            return own;
        }
    }
    return &parameters[id];
}
