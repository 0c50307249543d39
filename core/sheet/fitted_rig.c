#include "core/sheet/fitted_rig.h"

#include <stdio.h>

#include "core/sheet/cap_size.h"
#include "core/sheet/characters.h"
#include "core/sheet/fitted_head.h"

typedef struct {
    Finding *finding;
    Rig *rig;
    RigFrame *frames;
    RigHead *heads;
    int *look_heads; /* by the look's founder: the last of its named heads, from 1 */
    int *older;      /* by named head: its look's one before, likewise */
    int cap_count;
    RigCap caps[RIG_MAX_VIEWS];
    CapSize usual; /* which the defaults give */
    HeadParts parts;
} Maker;

static bool check_memory(const Maker *maker, bool enough) {
    return enough || finding_refuse(maker->finding, FIND_OUT_OF_MEMORY, "Out of memory.");
}

static void *allocate(const Maker *maker, int count, size_t size) {
    void *block = arena_allocate(&maker->rig->memory, (size_t)count, size);
    check_memory(maker, block != NULL);
    return block;
}

static bool keep_string(const Maker *maker, const char *string, const char **kept) {
    *kept = arena_copy(&maker->rig->memory, string, strlen(string));
    return check_memory(maker, *kept != NULL);
}

static bool caps_equal(const RigCap *a, const RigCap *b) {
    return camera_equals(&a->camera, &b->camera) && a->width == b->width &&
           a->height == b->height && a->scale == b->scale;
}

static bool count_cap(Maker *maker, const RigCap *cap) {
    for (int i = 0; i < maker->cap_count; i++) {
        if (caps_equal(&maker->caps[i], cap)) {
            return true;
        }
    }
    if (maker->cap_count == RIG_MAX_VIEWS) {
        return finding_refuse(maker->finding, FIND_BAD_GRID,
                              "The sheet needs over %d different sizes and views of cap.",
                              RIG_MAX_VIEWS);
    }
    maker->caps[maker->cap_count++] = *cap;
    return true;
}

static CapSize size_of(const Character *character) {
    return cap_size_lowered(character->head_width, character->lowering);
}

/* With the measurements that the defaults do not give it. */
static RigHead bare_head(const Maker *maker, const Figure *figure) {
    const CapSize *usual = &maker->usual;
    const CapSize size = figure_is_sure(figure) ? size_of(figure->look->character) : *usual;
    RigHead head = rig_plain_head();
    head.cap.camera = figure->view;
    head.cap.scale = size.scale;
    head.turn = figure->turn;
    if (size.width != usual->width) {
        head.cap.width = head.cap.depth = size.width;
    }
    const bool is_as_tall =
        size.has_own_height
            ? usual->has_own_height
            : !usual->has_own_height && size.height == usual->height && size.width == usual->width;
    head.cap.height = is_as_tall ? 0 : size.height;
    head.cap = rig_cap_resized(head.cap, maker->finding->options->cap_width, usual->width);
    return head;
}

static bool add_masks(Maker *maker, const Figure *figure, RigHead *head) {
    const RigHead like = *head;
    hair_sort(&maker->parts, figure);
    head->has_outline = maker->parts.has_outline;
    head->outline = maker->parts.outline;
    Arena *memory = &maker->rig->memory;
    return check_memory(
        maker, fitted_mask(&maker->parts, PART_HAIR, &like.hair, memory, &head->hair) &&
                   fitted_mask(&maker->parts, PART_FRONT, &like.front, memory, &head->front));
}

static const RigHead *add_named_head(Maker *maker, const Figure *figure, RigHead head, int *last) {
    char name[sizeof "head--2147483648"];
    snprintf(name, sizeof name, "head-%d", maker->rig->head_count + 1);
    if (!keep_string(maker, name, &head.name) || !add_masks(maker, figure, &head)) {
        return NULL;
    }
    maker->older[maker->rig->head_count] = *last;
    maker->heads[maker->rig->head_count] = head;
    *last = ++maker->rig->head_count;
    return &maker->heads[*last - 1];
}

static const RigHead *keep_head(const Maker *maker, RigHead head) {
    RigHead *kept = allocate(maker, 1, sizeof *kept);
    if (kept != NULL) {
        *kept = head;
    }
    return kept;
}

/* The named head itself, or a copy with the figure's own masks. */
static const RigHead *vary_head(Maker *maker, const Figure *figure, const RigHead *named) {
    RigHead head = *named;
    head.name = NULL;
    head.base = named;
    if (!add_masks(maker, figure, &head)) {
        return NULL;
    }
    const bool same =
        head.hair.cells == named->hair.cells && head.front.cells == named->front.cells;
    return same ? named : keep_head(maker, head);
}

/* NULL if it fails. */
static const RigHead *head_for(Maker *maker, const Figure *figure) {
    const RigHead bare = bare_head(maker, figure);
    if (!count_cap(maker, &bare.cap)) {
        return NULL;
    }
    if (!figure_is_sure(figure)) {
        return keep_head(maker, bare);
    }
    int *last = &maker->look_heads[figure->look->founder - maker->finding->figures];
    for (int i = *last; i > 0; i = maker->older[i - 1]) {
        const RigHead *named = &maker->heads[i - 1];
        if (named->turn == bare.turn && caps_equal(&named->cap, &bare.cap)) {
            return vary_head(maker, figure, named);
        }
    }
    return add_named_head(maker, figure, bare, last);
}

static bool add_frame(Maker *maker, int index) {
    const Finding *finding = maker->finding;
    const Descriptor *descriptor = finding->options->descriptor;
    const Figure *figure = &finding->figures[index];
    RigFrame *frame = &maker->frames[index];
    *frame = (RigFrame){.place = figure->place};
    if (descriptor != NULL && descriptor->frames[index].name[0] != '\0' &&
        !keep_string(maker, descriptor->frames[index].name, &frame->name)) {
        return false;
    }
    Figure drawn = figure->same != NULL ? *figure->same : *figure;
    if (!figure_is_drawn(&drawn)) {
        return true;
    }
    drawn.left += figure->place.left - drawn.place.left;
    drawn.top += figure->place.top - drawn.place.top;
    fitted_anchor(finding, &drawn, frame);
    frame->doubt = !figure_is_sure(&drawn);
    frame->head = figure->same != NULL ? maker->frames[figure->same - finding->figures].head
                                       : head_for(maker, figure);
    return frame->head != NULL;
}

static bool add_defaults(const Maker *maker) {
    const CapSize *usual = &maker->usual;
    const RigCap cap = rig_cap_resized(
        (RigCap){.width = usual->width, .height = usual->has_own_height ? 0 : usual->height},
        maker->finding->options->cap_width, usual->width);
    char defaults[128] = "";
    string_append(defaults, sizeof defaults,
                  "&style=any&generator=%d&width=%d&depth=%d&tilt=%d&pitch=%d", CAP_GENERATOR,
                  cap.width, cap.width, CAP_TILT, CAP_PITCH);
    if (cap.height != 0) {
        string_append(defaults, sizeof defaults, "&height=%d", cap.height);
    }
    if (maker->finding->options->headroom > 0) {
        string_append(defaults, sizeof defaults, "&headroom=%d", maker->finding->options->headroom);
    }
    return keep_string(maker, defaults, &maker->rig->defaults);
}

static bool axis_fits(Axis axis, int length) {
    return axis.count > 0 && axis.margin >= 0 &&
           axis_start(axis, axis.count) - axis.spacing <= length;
}

static void describe_sheet(const Finding *finding, Rig *rig) {
    const Art *art = &finding->art;
    *rig = (Rig){.title = "",
                 .description = "",
                 .format = RIG_FORMAT,
                 .width = art->image->width,
                 .height = art->image->height,
                 .enlargement = art->enlargement,
                 .has_backdrop = art->backdrop != 0,
                 .backdrop = rgba_color(art->backdrop),
                 .frame_count = finding->figure_count};
    if (axis_fits(finding->across, rig->width) && axis_fits(finding->down, rig->height)) {
        rig->columns = finding->across.count;
        rig->frame_width = finding->across.size;
        rig->frame_height = finding->down.size;
        rig->margin_x = finding->across.margin;
        rig->margin_y = finding->down.margin;
        rig->spacing_x = finding->across.spacing;
        rig->spacing_y = finding->down.spacing;
    }
}

bool fitted_rig_make(Finding *finding, Rig *rig) {
    const int count = finding->figure_count;
    describe_sheet(finding, rig);
    Maker maker = {.finding = finding, .rig = rig, .usual = size_of(characters_commonest(finding))};
    rig->frames = maker.frames = allocate(&maker, count, sizeof *maker.frames);
    rig->heads = maker.heads = allocate(&maker, count, sizeof *maker.heads);
    maker.look_heads = finding_allocate(finding, count, sizeof *maker.look_heads);
    maker.older = finding_allocate(finding, count, sizeof *maker.older);
    if (!hair_open(finding, &maker.parts) || !add_defaults(&maker)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (!finding_may_continue(finding) || !add_frame(&maker, i)) {
            return false;
        }
    }
    return true;
}
