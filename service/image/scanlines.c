#include "service/image/scanlines.h"

#include "core/base/bits.h"
#include "core/base/lanes.h"

enum {
    FILTER_NONE = 0,
    FILTER_UP = 2,
    /* Bytes beyond which a repeated line is smaller as Up-filtered zeros than as matches. */
    LONG_LINE = 700,
    /* Fewer runs cost as little to write again, and might be too short for a match. */
    RUNS_PER_COPY = DEFLATE_MIN_MATCH,
};

_Static_assert(CEL_MAX_SIDE * 2 * CODE_MAX_SIZE / 8 <= DEFLATE_RESERVE,
               "a row of pieces, with two puts for each, fits one reserve");

/* A part of a row, cut into pieces that are each one run or one copy of the line above. */
typedef struct {
    size_t from;
    Columns cuts;   /* the column after each piece */
    Columns copied; /* the columns of the copies */
} Pieces;

/* `seeds`, and the columns of `within` that are joined to one on their left. */
static Columns spread_right(Columns seeds, Columns within) {
    return (((within + seeds) ^ within) & within) | seeds;
}

static Columns spread_left(Columns seeds, Columns within) {
#pragma GCC unroll 6
    for (int step = 1; step < CEL_STRIDE; step *= 2) {
        seeds |= seeds >> step & within;
        within &= within >> step;
    }
    return seeds;
}

/* A copy takes the place of RUNS_PER_COPY or more whole runs that equal the row above. */
static Pieces cut_pieces(Columns starts, Columns fresh, int from, int to) {
    Columns part = columns_before(to) & ~columns_before(from);
    Columns cuts = (starts & part) | (Columns)1 << to;
    Columns same = spread_right(cuts & ~fresh & part, ~fresh & part);
    Columns run_ends = same & cuts >> 1;
    for (int i = 1; i < RUNS_PER_COPY; i++) {
        run_ends &= spread_right(run_ends, same) << 1;
    }
    Columns copied = spread_left(run_ends, same);
    return (Pieces){(size_t)from, cuts & ~(copied & copied << 1) & ~((Columns)1 << from), copied};
}

static size_t head_of(PngFormat format, size_t size, bool copy) {
    const size_t of_run = format != PNG_INDEXED ? PIXEL_SIZE : size > DEFLATE_MIN_MATCH ? 1 : size;
    return copy ? 0 : of_run;
}

static void tabulate(PieceCodes *codes, size_t index, size_t head, Code match) {
    codes->heads[index] = (uint8_t)head;
    codes->match_sizes[index] = match.size;
    codes->match_bits[index] = match.bits;
}

static void tabulate_pieces(Scanlines *lines) {
    const Code *lengths = lines->stream.book->lengths;
    const Code left = lines->left;
    const Code above = lines->above;
    const PngFormat format = lines->format;
    const int step = lines->scale * tile_pixel_size(format);
    _Static_assert((int)SPRITE_SIZE < CEL_MAX_SIDE, "the widest piece has a place in the table");
    const size_t widest = (size_t)min_int(DEFLATE_MAX_MATCH / step, SPRITE_SIZE);
    for (size_t width = 1; width <= widest; width++) {
        const size_t size = width * (size_t)step;
        const size_t head = head_of(format, size, false);
        tabulate(&lines->codes, 2 * width, head,
                 size > head ? code_join(lengths[size - head], left) : (Code){0});
        tabulate(&lines->codes, 2 * width + 1, 0, code_join(lengths[size], above));
    }
    lines->codes.widest = widest;
}

static void add_pixel(const Codebook *book, BitCursor *cursor, Rgba pixel) {
    deflate_add(cursor, book->symbols[pixel & 0xff]);
    deflate_put(cursor, book->symbols[pixel >> 8 & 0xff]);
    deflate_add(cursor, book->symbols[pixel >> 16 & 0xff]);
    deflate_add(cursor, book->symbols[pixel >> 24]);
}

/* A tile's row that is being written, and what is at hand for that. */
typedef struct {
    Scanlines *lines;
    const Codebook *book;
    Tile *tile;
    int row;
} Pen;

/* The first pixel of an RGBA run is a match with the last one of its colour, if the window still
 * holds it. */
static void add_color(Pen pen, BitCursor *cursor, size_t x, size_t next) {
    const int slot = pen.tile->cel.slots[pen.row][x];
    const int64_t line = (int64_t)pen.lines->position;
    const int64_t back = line + pen.tile->edges[x] - pen.tile->last_written[slot];
    pen.tile->last_written[slot] = line + pen.tile->edges[next] - PIXEL_SIZE;
    if (back <= DEFLATE_WINDOW) {
        deflate_add(cursor, pen.book->lengths[PIXEL_SIZE]);
        deflate_add(cursor, codebook_distance(pen.lines->stream.distances, (unsigned)back));
    } else {
        add_pixel(pen.book, cursor, pen.tile->cel.colors[slot]);
    }
}

/* Embroidery defeats branch prediction, so an indexed piece's kind only picks a table entry. */
static void add_head(Pen pen, PngFormat format, BitCursor *cursor, size_t x, size_t next,
                     size_t head) {
    if (format == PNG_INDEXED) {
        deflate_add(cursor, pen.book->slot_runs[pen.tile->cel.slots[pen.row][x]][head]);
    } else if (head > 0 && format == PNG_NORMALS) {
        add_pixel(pen.book, cursor, pen.tile->cel.pixels[pen.row][x]);
    } else if (head > 0) {
        add_color(pen, cursor, x, next);
    }
}

/* Writes the first of the pieces, of any size, and takes it off. */
HOT_LOOP static void put_piece(const Pen *pen, Pieces *pieces) {
    Scanlines *lines = pen->lines;
    const size_t x = pieces->from;
    const size_t next = pieces->from = (size_t)bits_take(&pieces->cuts);
    const size_t size = (size_t)pen->tile->edges[next] - pen->tile->edges[x];
    const bool copy = pieces->copied >> x & 1;
    const size_t head = head_of(lines->format, size, copy);
    BitCursor cursor = lines->stream.cursor;
    add_head(*pen, lines->format, &cursor, x, next, head);
    deflate_put(&cursor, (Code){0});
    lines->stream.cursor = cursor;
    if (size > head) {
        deflate_match(&lines->stream, size - head, copy ? lines->above : lines->left);
    }
    deflate_reserve(&lines->stream);
}

/* Likewise for as many as are in the table of codes, which is nearly all. */
static inline void put_tabled(Pen pen, PngFormat format, Pieces *pieces) {
    const PieceCodes *codes = &pen.lines->codes;
    const size_t widest = codes->widest;
    const Columns copied = pieces->copied;
    BitCursor cursor = pen.lines->stream.cursor;
    size_t x = pieces->from;
    for (Columns cuts = pieces->cuts & columns_before(pen.tile->cel.columns); cuts != 0;
         cuts &= cuts - 1) {
        const size_t width = (unsigned)bits_lowest(cuts) - x;
        if (width > widest) {
            break;
        }
        const size_t index = 2 * width + (copied >> x & 1);
        add_head(pen, format, &cursor, x, x + width, codes->heads[index]);
        deflate_put(&cursor, (Code){codes->match_bits[index], codes->match_sizes[index]});
        x += width;
    }
    pen.lines->stream.cursor = cursor;
    pieces->from = x;
    pieces->cuts &= ~columns_before((int)x + 1);
}

/* Each format gets a loop of its own. */
HOT_LOOP static void put_tabled_pieces(const Pen *pen, Pieces *pieces) {
    if (pen->lines->format == PNG_INDEXED) {
        put_tabled(*pen, PNG_INDEXED, pieces);
    } else if (pen->lines->format == PNG_RGBA) {
        put_tabled(*pen, PNG_RGBA, pieces);
    } else {
        put_tabled(*pen, PNG_NORMALS, pieces);
    }
}

static void put_pieces(const Pen *pen, Pieces pieces) {
    while (pieces.cuts != 0) {
        if (pieces.from > 0 && pen->tile->cel.scale == pen->lines->scale) {
            put_tabled_pieces(pen, &pieces);
        }
        if (pieces.cuts != 0) {
            put_piece(pen, &pieces);
        }
    }
}

/* A debt too small for a match is always a line's filter type and nothing else. */
static void write_owed(Scanlines *lines) {
    if (lines->owed >= DEFLATE_MIN_MATCH) {
        deflate_match(&lines->stream, lines->owed, lines->above);
    } else if (lines->owed > 0) {
        deflate_literal(&lines->stream, FILTER_NONE);
    }
    lines->owed = 0;
}

/* What equals the row above at either end is owed, so that one match spans margins and lines. */
static void write_row(Scanlines *lines, Tile *tile, const Stretch *stretch, Columns fresh) {
    const uint16_t *edges = tile->edges;
    int end = tile->columns;
    if (!fresh) {
        lines->owed += (size_t)(edges[end] - edges[0]);
        return;
    }
    int from = bits_lowest(fresh);
    int to = bits_highest(fresh) + 1;
    if (lines->owed + (size_t)(edges[from] - edges[0]) < DEFLATE_MIN_MATCH) {
        from = 0;
    }
    if (edges[end] - edges[to] < DEFLATE_MIN_MATCH) {
        to = end;
    }
    lines->owed += (size_t)(edges[from] - edges[0]);
    write_owed(lines);
    deflate_reserve(&lines->stream);
    put_pieces(&(Pen){lines, lines->stream.book, tile, stretch->row},
               cut_pieces(stretch->starts, fresh, from, to));
    lines->owed = (size_t)(edges[end] - edges[to]);
}

/* Moves past `count` lines, each of which has these sums. */
static void advance(Scanlines *lines, ByteSums line, uint64_t count) {
    uint64_t starts = count * lines->position + lines->stride * (count * (count - 1) / 2);
    lines->sums.plain += count * line.plain;
    lines->sums.weighted += count * line.weighted + starts * line.plain;
    lines->position += count * lines->stride;
}

/* Writes the line at `y` of the tiles, whose sums those are, `count` times over. */
static void write_lines(Scanlines *lines, Tile *tiles, int tile_count, int y, size_t count,
                        ByteSums sums) {
    lines->owed++;
    for (Tile *tile = tiles; tile < tiles + tile_count; tile++) {
        const Columns fresh = tile->next->top == y ? tile->next->fresh : 0;
        write_row(lines, tile, tile->next, lines->may_copy ? fresh : columns_before(tile->columns));
    }
    if (!lines->filter_repeats) {
        lines->owed += (count - 1) * lines->stride;
        advance(lines, sums, count);
        return;
    }
    write_owed(lines);
    advance(lines, sums, 1);
    deflate_zero_lines(&lines->stream, FILTER_UP, lines->stride - 1, count - 1);
    advance(lines, (ByteSums){FILTER_UP, 0}, count - 1);
}

/* Empty indexed lines are zeros throughout, their filter types too. */
static void write_zero_lines(Scanlines *lines, size_t count) {
    write_owed(lines);
    deflate_zeros(&lines->stream, count * lines->stride);
    advance(lines, (ByteSums){0}, count);
}

HOT_LOOP void scanlines_write(Scanlines *lines, Tile *tiles, int count, int height) {
    lines->may_copy = false;
    for (int y = 0, next; y < height; y = next) {
        ByteSums sums = {0};
        next = height;
        for (Tile *tile = tiles; tile < tiles + count; tile++) {
            tile->next += tile->next->bottom == y;
            next = min_int(next, tile->next->bottom);
            sums = byte_sums_add(sums, tile->next->sums);
        }
        const bool zeros = lines->format == PNG_INDEXED && sums.plain == 0;
        if (zeros) {
            write_zero_lines(lines, (size_t)(next - y));
        } else {
            write_lines(lines, tiles, count, y, (size_t)(next - y), sums);
        }
        const bool is_at_distance = zeros ? next - y >= lines->scale : next - y == lines->scale;
        lines->may_copy = lines->above_in_reach && (!lines->filter_repeats || is_at_distance);
    }
    write_owed(lines);
}

HOT_LOOP void scanlines_begin(Scanlines *lines, PngFormat format, int scale, int width,
                              DeflateSink *sink, void *context) {
    const int pixel_size = tile_pixel_size(format);
    lines->format = format;
    lines->scale = scale;
    lines->stride = 1 + (size_t)width * (size_t)pixel_size;
    lines->filter_repeats = lines->stride > (scale > 1 ? LONG_LINE : DEFLATE_WINDOW);
    lines->owed = 0;
    lines->position = 0;
    lines->sums = (ByteSums){0};

    unsigned above = (unsigned)lines->stride * (lines->filter_repeats ? (unsigned)scale : 1);
    lines->above_in_reach = above <= DEFLATE_WINDOW;
    above = lines->above_in_reach ? above : DEFLATE_WINDOW;
    const DistanceCodes *distances = codebook_distances(format, above);
    lines->left = codebook_distance(distances, (unsigned)pixel_size);
    lines->above = codebook_distance(distances, above);
    deflate_begin(&lines->stream, codebook_find(format, min_int(scale, LAYOUT_MAX_SCALE)),
                  distances, sink, context);
    tabulate_pieces(lines);
}

void scanlines_end(Scanlines *lines) {
    deflate_end(&lines->stream, lines->position, lines->sums);
}
