#include "core/request/frames.h"

#include "core/paint/sprite.h"

/* All frames of a GIF together: as many as the largest icon has in the most directions. */
enum { GIF_MAX_PIXELS = MOST_DIRECTIONS * 1024 * 1024, ICON_MARGIN = 2 };

Frame frame_by_default(const Query *query, bool top) {
    const int width = query_item(query, PARAM_CANVAS, 0);
    const int height = query_item(query, PARAM_CANVAS, 1);
    return (Frame){.anchor_x = (int16_t)div_round(SPRITE_ANCHOR_X * width, SPRITE_SIZE),
                   .anchor_y = (int16_t)div_round(
                       (top ? SPRITE_TOP_ANCHOR_Y : SPRITE_ANCHOR_Y) * height, SPRITE_SIZE)};
}

static bool read_icon(Parser *parser, Layout *frame) {
    static const ParameterId PLACING[] = {PARAM_CANVAS, PARAM_ANCHOR, PARAM_SCALE};
    static const ParameterId MEASURES[] = {PARAM_WIDTH, PARAM_DEPTH, PARAM_HEIGHT};
    const Query *query = &parser->query;
    Look *look = &parser->scene->look;
    const int size = query_get(query, PARAM_SIZE);
    for (size_t i = 0; i < sizeof PLACING / sizeof *PLACING; i++) {
        if (query_has(query, PLACING[i])) {
            return refuse(parser->problem, "size",
                          "size sets the frame, the scale and the hat's place, so it does not go "
                          "with %s. Give one of them.",
                          parameters[PLACING[i]].name.bytes);
        }
    }
    for (size_t i = 0; i < sizeof MEASURES / sizeof *MEASURES; i++) {
        const int needed = query_get_or(query, MEASURES[i], 0) + ICON_MARGIN * look->outline;
        const char *name = parameters[MEASURES[i]].name.bytes;
        if (needed > size) {
            return refuse(parser->problem, "size",
                          "A hat of %s %d needs a size of %d or more. Leave %s out, and the hat is "
                          "made to fit.",
                          name, query_get(query, MEASURES[i]), needed, name);
        }
    }
    look->placement = parser->scope == SCOPE_AVATAR ? PLACE_INSCRIBED
                      : parser->scope == SCOPE_TURN ? PLACE_FITTED_ALIKE
                                                    : PLACE_FITTED;
    *frame = layout_make(size, size, 0, 1, 1);
    return true;
}

static bool read_canvas(Parser *parser, Layout *frame) {
    const Query *query = &parser->query;
    const int scale = query_get(query, PARAM_SCALE);
    const int width = query_item(query, PARAM_CANVAS, 0);
    const int height = query_item(query, PARAM_CANVAS, 1);
    parser->scene->look.placement =
        query_get(query, PARAM_ANCHOR) == ANCHOR_CENTER ? PLACE_CENTERED : PLACE_ANCHORED;
    *frame = layout_make(width * scale, height * scale, 0, 1, 1);
    if (max_int(width, height) * scale > LAYOUT_MAX_SIDE) {
        return refuse(parser->problem, "scale",
                      "A canvas of %dx%d at scale %d is %dx%d pixels, and a side may have %d. This "
                      "canvas takes a scale of up to %d.",
                      width, height, scale, width * scale, height * scale, LAYOUT_MAX_SIDE,
                      LAYOUT_MAX_SIDE / max_int(width, height));
    }
    if (query_item(query, PARAM_ANCHOR, 0) > width || query_item(query, PARAM_ANCHOR, 1) > height) {
        return refuse(parser->problem, "anchor",
                      "anchor=%s lies outside the canvas. It takes 0,0 to %d,%d, in pixels before "
                      "scale; canvas sets a larger frame.",
                      quote(query->texts[PARAM_ANCHOR]).string, width, height);
    }
    return true;
}

static bool advise_split(const Scene *scene, int most_frames, Problem *problem) {
    const int most_hats = most_frames / scene->view_count;
    if (most_hats == 0) {
        return problem_add(problem, " Split it into requests of one seed and up to %d views.",
                           most_frames);
    }
    return problem_add(problem, " Split it into %d requests of up to %d seeds.",
                       div_up(scene->hat_count, most_hats), most_hats);
}

/* The scene's layout is that of one frame, until now. */
static bool lay_out_atlas(const Query *query, Scene *scene, Problem *problem) {
    const int width = scene->layout.frame_width;
    const int height = scene->layout.frame_height;
    const int gap = query_get(query, PARAM_GAP);
    const int frames = scene->frame_count;
    const int most_columns = (LAYOUT_MAX_SIDE + gap) / (width + gap);
    const int most_rows = (LAYOUT_MAX_SIDE + gap) / (height + gap);
    const int most_frames = most_columns * most_rows;
    if (frames > SCENE_MAX_FRAMES) {
        refuse(problem, "seeds", "%d hats in %d views make %d frames, and a request may have %d.",
               scene->hat_count, scene->view_count, frames, SCENE_MAX_FRAMES);
        return advise_split(scene, min_int(SCENE_MAX_FRAMES, most_frames), problem);
    }
    if (frames > most_frames) {
        refuse(problem, "seeds",
               "%d frames of %dx%d pixels do not fit in an image of %d a side, which holds %d. "
               "Lower the scale, or ask for fewer.",
               frames, width, height, LAYOUT_MAX_SIDE, most_frames);
        return advise_split(scene, most_frames, problem);
    }
    const int columns = query_get_or(query, PARAM_COLUMNS, 0);
    scene->layout = columns > 0 ? layout_make(width, height, gap, frames, min_int(columns, frames))
                                : layout_squarest(width, height, gap, frames, scene->view_count);
    if (max_int(scene->layout.width, scene->layout.height) <= LAYOUT_MAX_SIDE) {
        return true;
    }
    if (columns > 0) {
        return refuse(problem, "columns",
                      "columns=%d makes the atlas %dx%d pixels, and a side may have %d. Leave it "
                      "out, or give %d to %d.",
                      columns, scene->layout.width, scene->layout.height, LAYOUT_MAX_SIDE,
                      div_up(frames, most_rows), min_int(most_columns, frames));
    }
    scene->layout = layout_squarest(width, height, gap, frames, 1);
    return true;
}

static bool check_turn(const Scene *scene, Problem *problem) {
    const Layout *frame = &scene->layout;
    const int most_frames = GIF_MAX_PIXELS / (frame->width * frame->height);
    return scene->frame_count <= most_frames ||
           refuse(problem, "frames",
                  "%d frames of %dx%d are too many pixels for a GIF, which holds %d of that size. "
                  "Lower the scale, or ask for fewer.",
                  scene->frame_count, frame->width, frame->height, most_frames);
}

static bool add_frames(Parser *parser) {
    const Query *query = &parser->query;
    Scene *scene = parser->scene;
    const bool has_anchor =
        query_has(query, PARAM_ANCHOR) && scene->look.placement == PLACE_ANCHORED;
    scene->frames = parser_allocate(parser, scene->frame_count, sizeof *scene->frames);
    for (int view = 0; scene->frames != NULL && view < scene->view_count; view++) {
        Frame frame = frame_by_default(query, scene->views[view].camera.top);
        frame.view = (int16_t)view;
        if (has_anchor) {
            frame.anchor_x = (int16_t)query_item(query, PARAM_ANCHOR, 0);
            frame.anchor_y = (int16_t)query_item(query, PARAM_ANCHOR, 1);
        }
        for (; frame.hat < scene->hat_count; frame.hat++) {
            scene->frames[frame.hat * scene->view_count + view] = frame;
        }
    }
    return scene->frames != NULL;
}

bool parse_frames(Parser *parser) {
    const Query *query = &parser->query;
    Scene *scene = parser->scene;
    scene->frame_count = scene->hat_count * scene->view_count;
    scene->prefix = query_text(query, PARAM_PREFIX);
    return (query_has(query, PARAM_SIZE) ? read_icon : read_canvas)(parser, &scene->layout) &&
           (parser->scope != SCOPE_ATLAS || lay_out_atlas(query, scene, parser->problem)) &&
           (parser->scope != SCOPE_TURN || check_turn(scene, parser->problem)) &&
           add_frames(parser);
}
