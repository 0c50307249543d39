#include "core/sheet/dress.h"

#include "core/sheet/frame_names.h"
#include "core/style/reader.h"

static bool refuse_caps(LoadError *error) {
    return reader_fail(&(Reader){.error = error}, NULL,
                       "The heads have too many different views and sizes. The limit is %d.",
                       RIG_MAX_VIEWS);
}

/* The first cap is drawn even if every frame is bare, for its backdrop. */
static bool draw_caps(Dressing *dressing, Renderer *renderer, LoadError *error) {
    const Scene *scene = dressing->scene;
    const Rig *rig = scene->rig;
    CapSprite *sprites[RIG_MAX_VIEWS] = {0};
    RigCaps caps = {0};
    const RigHead plain = rig_plain_head();
    for (int i = 0; i < rig->frame_count; i++) {
        const RigFrame *frame = &rig->frames[i];
        const bool is_dressed =
            rig_frame_is_dressed(frame) && dressing->packing.frames[i].owner == i;
        if (!is_dressed && (caps.count > 0 || i + 1 < rig->frame_count)) {
            continue;
        }
        const RigCap *cap = is_dressed ? &frame->head->cap : &plain.cap;
        const int index = rig_caps_add(&caps, cap);
        if (index == UNSET) {
            return refuse_caps(error);
        }
        if (sprites[index] == NULL) {
            sprites[index] = arena_allocate(&dressing->memory, 1, sizeof(CapSprite));
            if (sprites[index] == NULL || !cap_sprite_draw(renderer, scene, cap, sprites[index])) {
                return load_out_of_memory(error);
            }
            dressing->any_cap = sprites[index];
        }
        dressing->frames[i].wearer = (Wearer){is_dressed ? frame->head : NULL, sprites[index],
                                              scene->look.map, scene->look.keeps_hair};
    }
    return true;
}

static void make_room(Dressing *dressing, int index) {
    const Rig *rig = dressing->scene->rig;
    const RigFrame *frame = &rig->frames[index];
    DressedFrame *dressed = &dressing->frames[index];
    PackedFrame *packed = &dressing->packing.frames[index];
    const Rect cap = rect_moved(rect_scaled(wearer_cap_bounds(&dressed->wearer), rig->enlargement),
                                frame->x, frame->y);
    const Rect shown = rect_intersection(cap, packed->room);
    packed->needed = rect_union(packed->needed, shown);
    dressed->is_cropped = !rect_equals(shown, cap);
    dressing->headroom_needed =
        max_int(dressing->headroom_needed, dressing->packing.headroom + packed->room.y - cap.y);
}

static bool check_size(Dressing *dressing, LoadError *error) {
    const Packing *packing = &dressing->packing;
    const int scale = dressing->scene->look.scale;
    dressing->width = packing->width * scale;
    dressing->height = packing->height * scale;
    return sheet_fits(dressing->width, dressing->height, RIG_MAX_SIDE) ||
           reader_fail(&(Reader){.error = error}, NULL,
                       "With room for its caps the sheet is %dx%d pixels at scale %d. It may have "
                       "%d to a side, and as many as %dx%d in all.",
                       dressing->width, dressing->height, scale, RIG_MAX_SIDE, SHEET_MAX_SIDE,
                       SHEET_MAX_PIXELS / SHEET_MAX_SIDE);
}

static bool plan(Dressing *dressing, Renderer *renderer, LoadError *error) {
    const Rig *rig = dressing->scene->rig;
    Arena *memory = &dressing->memory;
    dressing->frames = arena_allocate(memory, (size_t)rig->frame_count, sizeof(DressedFrame));
    if (dressing->frames == NULL ||
        !packing_begin(&dressing->packing, rig, dressing->scene->look.headroom, memory)) {
        return load_out_of_memory(error);
    }
    if (!draw_caps(dressing, renderer, error)) {
        return false;
    }
    for (int i = 0; i < rig->frame_count; i++) {
        if (dressing->frames[i].wearer.head != NULL) {
            make_room(dressing, i);
        }
    }
    return packing_finish(&dressing->packing, memory) ? check_size(dressing, error)
                                                      : load_out_of_memory(error);
}

bool dressing_open(Dressing *dressing, Renderer *renderer, LoadError *error) {
    *dressing = (Dressing){.scene = renderer->scene, .cancel = renderer->cancel};
    renderer_end(renderer);
    const bool is_planned = plan(dressing, renderer, error);
    renderer_begin(renderer, dressing->scene);
    if (!is_planned) {
        dressing_close(dressing);
    }
    return is_planned;
}

void dressing_close(Dressing *dressing) {
    arena_free(&dressing->memory);
}

static bool is_cropped(const void *context, int index) {
    const Dressing *dressing = context;
    return dressing->frames[dressing->packing.frames[index].owner].is_cropped;
}

void dressing_tell_of_cropping(const Dressing *dressing, char *text, size_t size) {
    const FrameNames cropped = frame_names(dressing->scene->rig, is_cropped, dressing);
    const int needed = dressing->headroom_needed;
    if (cropped.count == 0) {
        return;
    }
    string_append(text, size, "The cap is cropped in %s. ", cropped.text);
    if (needed > dressing->packing.headroom && needed <= RIG_MAX_HEADROOM) {
        string_append(text, size, "--headroom %d makes room above it.", needed);
    } else {
        string_append(text, size,
                      "Move it with \"dx\" and \"dy\" in a rig, or give a smaller --width.");
    }
}
