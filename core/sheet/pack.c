#include "core/sheet/pack.h"

#include <stdlib.h>

/* Between frames that are packed again, so that a filtered texture does not bleed. */
enum { PADDING = 2 };

/* A frame, to be sorted by `keys` and then by its index. */
typedef struct {
    int keys[5];
    int index;
} SortItem;

static int compare_items(const void *first, const void *second) {
    const SortItem *a = first;
    const SortItem *b = second;
    for (size_t i = 0; i < sizeof a->keys / sizeof *a->keys; i++) {
        if (a->keys[i] != b->keys[i]) {
            return a->keys[i] < b->keys[i] ? -1 : 1;
        }
    }
    return a->index - b->index;
}

/* The frames may have been trimmed differently, and a cap must lie within each of them. */
static void share(Packing *packing, const SortItem *group, int count) {
    const RigFrame *frames = packing->rig->frames;
    int owner = group[0].index;
    for (int i = count - 1; i >= 0; i--) {
        owner = rig_frame_is_dressed(&frames[group[i].index]) ? group[i].index : owner;
    }
    const FramePlace *own = &frames[owner].place;
    Rect room = {0, -packing->headroom, own->width, own->height + packing->headroom};
    for (int i = 0; i < count; i++) {
        const FramePlace *other = &frames[group[i].index].place;
        const Rect whole = {own->left - other->left, own->top - other->top - packing->headroom,
                            other->width, other->height + packing->headroom};
        room = rect_intersection(room, whole);
        packing->frames[group[i].index].owner = owner;
    }
    const Rect stored = place_stored(own);
    packing->frames[owner].room = rect_union(stored, room);
    packing->frames[owner].needed = place_is_trimmed(own) ? stored : rect_union(stored, room);
}

bool packing_begin(Packing *packing, const Rig *rig, int headroom, Arena *memory) {
    const size_t count = (size_t)rig->frame_count;
    *packing =
        (Packing){rig, headroom, .frames = arena_allocate(memory, count, sizeof(PackedFrame))};
    SortItem *items = arena_allocate(memory, count, sizeof *items);
    if (packing->frames == NULL || items == NULL) {
        return false;
    }
    for (int i = 0; i < rig->frame_count; i++) {
        const FramePlace *place = &rig->frames[i].place;
        const Rect rect = place->rect;
        items[i] = (SortItem){{rect.y, rect.x, rect.w, rect.h, place->rotated}, i};
    }
    qsort(items, count, sizeof *items, compare_items);
    for (int first = 0, end = 1; first < rig->frame_count; first = end++) {
        while (end < rig->frame_count &&
               memcmp(items[first].keys, items[end].keys, sizeof items->keys) == 0) {
            end++;
        }
        share(packing, items + first, end - first);
    }
    return true;
}

/* Gives each frame its new size, at its old place. Returns whether any has grown. */
static bool grow_frames(Packing *packing) {
    const RigFrame *frames = packing->rig->frames;
    bool has_grown = false;
    for (int i = 0; i < packing->rig->frame_count; i++) {
        const int owner = packing->frames[i].owner;
        const Rect before = place_stored(&frames[owner].place);
        const Rect after = packing->frames[owner].needed;
        FramePlace *place = &packing->frames[i].place;
        *place = frames[i].place;
        place->rect.w = after.w;
        place->rect.h = after.h;
        place->left += after.x - before.x;
        place->top += after.y - before.y + packing->headroom;
        place->height += packing->headroom;
        has_grown |= !rect_equals(before, after);
    }
    return has_grown;
}

/* Sets, for each old row, how many rows of headroom go in at it and above it. */
static void count_headroom(const Packing *packing, int *shifts) {
    const Rig *rig = packing->rig;
    for (int i = 0; i < rig->frame_count; i++) {
        shifts[rig->frames[i].place.rect.y] = packing->headroom;
    }
    for (int y = 1; y <= rig->height; y++) {
        shifts[y] += shifts[y - 1];
    }
}

/* Whether new rows across the sheet would give each frame its headroom, and cut through none. */
static bool are_in_rows(const Rig *rig, const int *shifts) {
    for (int i = 0; i < rig->frame_count; i++) {
        const FramePlace *place = &rig->frames[i].place;
        if (place->rotated || place_is_trimmed(place) || rect_is_empty(place->rect) ||
            shifts[place->rect.y] != shifts[place->rect.y + place->rect.h - 1]) {
            return false;
        }
    }
    return true;
}

static bool shift_rows(Packing *packing, const int *shifts, Arena *memory) {
    const Rig *rig = packing->rig;
    packing->width = rig->width;
    packing->height = rig->height + shifts[rig->height];
    packing->old_rows = arena_allocate(memory, (size_t)packing->height, sizeof(int));
    if (packing->old_rows == NULL) {
        return false;
    }
    for (int y = 0, old = 0; y < packing->height; y++) {
        packing->old_rows[y] = y == old + shifts[old] ? old++ : UNSET;
    }
    for (int i = 0; i < rig->frame_count; i++) {
        Rect *rect = &packing->frames[i].place.rect;
        rect->y += shifts[rect->y] > 0 ? shifts[rect->y] - packing->headroom : 0;
    }
    return true;
}

/* On shelves, the tallest first, and all upright. The sheet keeps its width unless a square would
 * be wider. */
static bool repack(Packing *packing, Arena *memory) {
    const Rig *rig = packing->rig;
    SortItem *items = arena_allocate(memory, (size_t)rig->frame_count, sizeof *items);
    if (items == NULL) {
        return false;
    }
    size_t count = 0;
    uint64_t area = 0;
    packing->width = rig->width;
    for (int i = 0; i < rig->frame_count; i++) {
        const Rect rect = packing->frames[i].place.rect;
        if (packing->frames[i].owner == i) {
            items[count++] = (SortItem){{-rect.h}, i};
            area += (uint64_t)(rect.w + PADDING) * (uint64_t)(rect.h + PADDING);
            packing->width = max_int(packing->width, rect.w);
        }
    }
    packing->width = max_int(packing->width, (int)square_root(area));
    qsort(items, count, sizeof *items, compare_items);
    Rect shelf = {0};
    for (size_t i = 0; i < count; i++) {
        Rect *rect = &packing->frames[items[i].index].place.rect;
        if (shelf.w + rect->w > packing->width) {
            shelf = (Rect){.y = shelf.y + shelf.h + PADDING};
        }
        rect->x = shelf.w;
        rect->y = shelf.y;
        shelf.w += rect->w + PADDING;
        shelf.h = max_int(shelf.h, rect->h);
    }
    packing->height = shelf.y + shelf.h;
    for (int i = 0; i < rig->frame_count; i++) {
        PackedFrame *frame = &packing->frames[i];
        frame->place.rect = packing->frames[frame->owner].place.rect;
        frame->place.rotated = false;
    }
    return true;
}

bool packing_finish(Packing *packing, Arena *memory) {
    int *shifts = arena_allocate(memory, (size_t)packing->rig->height + 1, sizeof *shifts);
    if (shifts == NULL) {
        return false;
    }
    if (grow_frames(packing)) {
        count_headroom(packing, shifts);
        if (!are_in_rows(packing->rig, shifts)) {
            return repack(packing, memory);
        }
    }
    return shift_rows(packing, shifts, memory);
}
