#include "core/paint/tracing.h"

/* The stitches of one ink. The next part comes after its rows. */
typedef struct {
    uint8_t ink, first_row, row_count;
    uint64_t rows[];
} Part;

typedef struct {
    uint64_t bound; /* see Canvas */
    int part_count;
    uint64_t parts[];
} Tracing;

RingCache *tracing_cache_new(size_t budget) {
    enum { USUAL_SIZE = 128 };
    return ring_cache_new(budget, USUAL_SIZE,
                          sizeof(Tracing) + CANVAS_MAX_LOOSE_INKS * (sizeof(Part) + sizeof(Mask)));
}

/* The layer's settings before `color` have only chosen the zone. */
static Fingerprint fingerprint_layer(const Canvas *canvas, const Layer *layer, Zone zone,
                                     const Mask *room) {
    const size_t from = offsetof(Layer, color), to = offsetof(Layer, over) + sizeof layer->over;
    const MaskRows rows = room != NULL ? canvas_rows(canvas, room) : (MaskRows){0};
    const int place[] = {(int)layer->type, canvas->inks[INK_LAYER] == INK_NONE, zone.from, zone.to,
                         rows.first};
    Fingerprint fingerprint = fingerprint_add_bytes(canvas->setting, place, sizeof place);
    fingerprint = fingerprint_add_bytes(fingerprint, (const char *)layer + from, to - from);
    for (int i = 0; i < layer->widths.count; i++) {
        fingerprint = fingerprint_add(fingerprint, (uint64_t)layer->widths.values[i]);
    }
    return fingerprint_add_bytes(fingerprint, rows.rows, (size_t)rows.count * sizeof *rows.rows);
}

/* Returns its size. */
static size_t trace(const Canvas *canvas, Tracing *tracing) {
    const LooseStitches *loose = &canvas->loose;
    tracing->bound = loose->bound;
    tracing->part_count = loose->count;
    Part *part = (Part *)tracing->parts;
    for (int i = 0; i < loose->count; i++, part = (Part *)(part->rows + part->row_count)) {
        const MaskRows rows = canvas_rows(canvas, &loose->pixels[i]);
        *part = (Part){loose->inks[i], (uint8_t)rows.first, (uint8_t)rows.count};
        memcpy(part->rows, rows.rows, part->row_count * sizeof *part->rows);
    }
    return (size_t)((char *)part - (char *)tracing);
}

static void follow(const Tracing *tracing, Canvas *canvas) {
    canvas->bound |= tracing->bound;
    const Part *part = (const Part *)tracing->parts;
    for (int i = 0; i < tracing->part_count; i++) {
        const MaskRows rows = {part->first_row, part->row_count, part->rows};
        canvas_dye(canvas, rows, part->ink);
        for (int row = 0; row < rows.count; row++) {
            canvas->stitched.rows[rows.first + row] |= rows.rows[row];
        }
        part = (const Part *)(rows.rows + rows.count);
    }
}

HOT_LOOP bool tracing_follow(Canvas *canvas, const Layer *layer, Zone zone, const Mask *room) {
    assert(canvas->loose.count == 0);
    if (canvas->tracings == NULL) {
        return false;
    }
    canvas->loose.key = fingerprint_layer(canvas, layer, zone, room);
    const Tracing *kept = ring_cache_find(canvas->tracings, canvas->loose.key);
    canvas->loose.is_to_keep = kept == NULL;
    if (kept != NULL) {
        follow(kept, canvas);
    }
    return kept != NULL;
}

void tracing_keep(Canvas *canvas) {
    if (canvas->loose.is_to_keep) {
        const size_t size = trace(canvas, ring_cache_room(canvas->tracings));
        ring_cache_keep(canvas->tracings, canvas->loose.key, size);
    }
}
