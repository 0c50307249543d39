#include "service/image/tile.h"

#include "core/base/lanes.h"

/* A pixel's share of the checksum, packed so that one addition serves both halves: the sum of its
 * bytes, and above that their sum weighted by their offsets in the pixel. */
typedef uint64_t Weight;

static uint32_t byte_sum(Rgba pixel) {
    return (pixel & 0xff) + (pixel >> 8 & 0xff) + (pixel >> 16 & 0xff) + (pixel >> 24);
}

static uint32_t offset_sum(Rgba pixel) {
    return (pixel >> 8 & 0xff) + 2 * (pixel >> 16 & 0xff) + 3 * (pixel >> 24);
}

static Weight weigh(Rgba pixel) {
    return byte_sum(pixel) | (Weight)offset_sum(pixel) << 32;
}

static void lay_out_columns(Tile *tile, int size, Rect area, int frame_width) {
    const Cel *cel = &tile->cel;
    const int start = 1 + area.x * size; /* after the line's filter type */
    for (int column = 0; column < CEL_STRIDE; column++) {
        tile->edges[column] = (uint16_t)(start + (cel->x + column * cel->scale) * size);
    }
    tile->columns = cel->columns + (area.w > frame_width);
    tile->edges[0] = (uint16_t)start;
    tile->edges[cel->columns] = (uint16_t)(start + frame_width * size);
    tile->edges[tile->columns] = (uint16_t)(start + area.w * size);
}

/* The columns in which a row differs from the cells `distance` after its own. */
static Columns differing(const Cel *cel, int row, int distance) {
    uint8_t flags[CEL_STRIDE];
    const uint8_t *slots = (const uint8_t *)cel->slots + row * CEL_STRIDE;
    const Rgba *pixels = (const Rgba *)cel->pixels + row * CEL_STRIDE;
    Columns same = 0;
    if (cel->is_true_color) {
        for (int x = 0; x < CEL_STRIDE; x++) {
            flags[x] = pixels[x] == pixels[x + distance] ? UINT8_MAX : 0;
        }
        for (int x = 0; x < CEL_STRIDE; x += LANES) {
            same |= flags_bits((Flags)bytes_load(flags + x)) << x;
        }
    } else {
        for (int x = 0; x < CEL_STRIDE; x += LANES) {
            same |= flags_bits((Flags)(bytes_load(slots + x) == bytes_load(slots + x + distance)))
                    << x;
        }
    }
    return ~same;
}

/* The pixels of a column in one line: how many, and the sum of their offsets. */
typedef struct {
    uint64_t count, offsets;
} Share;

/* The inner columns are equally wide. So they are summed as if all stood at the first, and then
 * moved: a row's moment is the sum of each one's bytes times its distance in columns. */
typedef struct {
    int last;
    Share of_first, of_inner, of_last, of_gap;
    uint64_t per_moment;
    Weight backdrop;
    Weight weights[CEL_MAX_COLORS]; /* by slot, unless the file is indexed */
} ColumnShares;

static Share share_of(const Tile *tile, int column, uint64_t size) {
    if (column >= tile->columns) {
        return (Share){0, 0};
    }
    const uint64_t count = (uint64_t)(tile->edges[column + 1] - tile->edges[column]) / size;
    return (Share){count, count * tile->edges[column] + size * (count * (count - 1) / 2)};
}

static void find_shares(const Tile *tile, PngFormat format, ColumnShares *shares) {
    const Cel *cel = &tile->cel;
    const uint64_t size = (uint64_t)tile_pixel_size(format);
    shares->last = cel->columns - 1;
    shares->of_first = share_of(tile, 0, size);
    shares->of_inner = share_of(tile, 1, size);
    shares->of_last = shares->last > 0 ? share_of(tile, shares->last, size) : (Share){0, 0};
    shares->of_gap = share_of(tile, cel->columns, size);
    shares->per_moment = (uint64_t)cel->scale * (uint64_t)cel->scale * size;
    shares->backdrop = weigh(cel->colors[SLOT_EMPTY]);
    for (int slot = 0; format != PNG_INDEXED && slot < cel->color_count; slot++) {
        shares->weights[slot] = weigh(cel->colors[slot]);
    }
}

static ByteSums add_share(ByteSums sums, Share share, Weight weight) {
    const uint64_t plain = (uint32_t)weight;
    return byte_sums_add(sums, (ByteSums){share.count * plain,
                                          share.count * (weight >> 32) + plain * share.offsets});
}

static ByteSums sum_row(const ColumnShares *shares, Weight first, Weight inner, uint32_t moment,
                        Weight last) {
    ByteSums sums = add_share((ByteSums){0, moment * shares->per_moment}, shares->of_inner, inner);
    return add_share(add_share(sums, shares->of_first, first), shares->of_last, last);
}

/* The gap's slots are 0. A loop of a fixed length becomes vector instructions. */
static ByteSums sum_indices(const ColumnShares *shares, const uint8_t slots[CEL_STRIDE]) {
    /* The moment is kept in 16 bits. About the middle column, it fits them. */
    enum { MIDDLE = CEL_MAX_SIDE / 2 };
    _Static_assert((CEL_MAX_COLORS - 1) * (MIDDLE * (MIDDLE + 1) / 2) <= INT16_MAX, "it fits");
    uint16_t total = 0, wrapped = 0;
    for (int x = 0; x < CEL_STRIDE; x++) {
        total = (uint16_t)(total + slots[x]);
        wrapped = (uint16_t)(wrapped + slots[x] * (x - MIDDLE));
    }
    const uint8_t last = shares->last > 0 ? slots[shares->last] : 0;
    const int moment =
        (int16_t)wrapped + (MIDDLE - 1) * total + slots[0] - (shares->last - 1) * last;
    return sum_row(shares, slots[0], (uint16_t)(total - slots[0] - last), (uint32_t)moment, last);
}

static ByteSums sum_slots(const ColumnShares *shares, const uint8_t *slots) {
    const Weight *weights = shares->weights;
    Weight total = 0, moment = 0;
#pragma GCC unroll 4
    for (const uint8_t *slot = slots + shares->last; slot > slots + 1;) {
        moment += total;
        total += weights[*--slot];
    }
    return sum_row(shares, weights[slots[0]], total, (uint32_t)moment,
                   weights[slots[shares->last]]);
}

static ByteSums sum_pixels(const ColumnShares *shares, const Rgba *pixels) {
    uint32_t plain = 0, weighted = 0, moment = 0;
    for (int x = 1; x < shares->last; x++) {
        plain += byte_sum(pixels[x]);
        weighted += offset_sum(pixels[x]);
        moment += byte_sum(pixels[x]) * (uint32_t)(x - 1);
    }
    return sum_row(shares, weigh(pixels[0]), plain | (Weight)weighted << 32, moment,
                   weigh(pixels[shares->last]));
}

static ByteSums sum_line(const ColumnShares *shares, PngFormat format, const Cel *cel, int row) {
    if (format == PNG_INDEXED) {
        return sum_indices(shares, cel->slots[row]);
    }
    const ByteSums sums = cel->is_true_color ? sum_pixels(shares, cel->pixels[row])
                                             : sum_slots(shares, cel->slots[row]);
    return add_share(sums, shares->of_gap, shares->backdrop);
}

HOT_LOOP void tile_survey(Tile *tile, PngFormat format, const Layout *layout, int index) {
    const Cel *cel = &tile->cel;
    const Rect area = layout_frame_and_gap(layout, index);
    lay_out_columns(tile, tile_pixel_size(format), area, layout->frame_width);
    ColumnShares shares;
    find_shares(tile, format, &shares);
    for (int slot = 0; format != PNG_INDEXED && slot < cel->color_count; slot++) {
        tile->last_written[slot] = -DEFLATE_WINDOW - 1;
    }

    const Columns all = columns_before(tile->columns);
    Stretch *stretch = tile->stretches;
    tile->next = stretch;
    /* The row after the cel's last is its backdrop, which fills the gap. */
    const int rows = cel->rows + (area.h > layout->frame_height);
    for (int row = 0; row < rows; row++) {
        const Columns fresh = row > 0 ? differing(cel, row - 1, CEL_STRIDE) : all;
        if (fresh == 0) {
            continue;
        }
        const int top = cel_top(cel, row, layout->frame_height);
        if (row > 0) {
            stretch++->bottom = top;
        }
        *stretch = (Stretch){.top = top,
                             .row = row,
                             .fresh = fresh,
                             .starts = (differing(cel, row, 1) << 1 | 1) & all,
                             .sums = sum_line(&shares, format, cel, row)};
    }
    stretch->bottom = area.h;
}
