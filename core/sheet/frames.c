#include "core/sheet/frames.h"

#include "core/scene/rect.h"
#include "core/sheet/loose_frames.h"
#include "core/sheet/lpc_layout.h"
#include "core/sheet/pitch.h"

static bool allocate_figures(Finding *finding, int64_t count) {
    if (count > RIG_MAX_FRAMES) {
        return finding_refuse(finding, FIND_BAD_GRID,
                              "The sheet has over %d frames. If they are larger than was taken, "
                              "give --frame WxH.",
                              RIG_MAX_FRAMES);
    }
    finding->figures = finding_allocate(finding, (int)count, sizeof *finding->figures);
    return finding->figures != NULL;
}

static void add_frame(Finding *finding, Rect rect) {
    const Rect sheet = {0, 0, finding->art.image->width, finding->art.image->height};
    finding->figures[finding->figure_count++].place = place_of_rect(rect_intersection(rect, sheet));
}

static bool lay_grid(Finding *finding, Grid grid, int more_frames) {
    int64_t count = more_frames;
    for (int row = 0; row < grid.down.count; row++) {
        count += grid.rows != NULL ? grid.rows[row].count : grid.across.count;
    }
    if (!allocate_figures(finding, count)) {
        return false;
    }
    for (int row = 0; row < grid.down.count; row++) {
        const Axis across = grid.rows != NULL ? grid.rows[row] : grid.across;
        for (int i = 0; i < across.count; i++) {
            add_frame(finding, (Rect){axis_start(across, i), axis_start(grid.down, row),
                                      across.size, grid.down.size});
        }
    }
    finding->across = grid.across;
    finding->down = grid.down;
    return true;
}

static bool lay_lpc(Finding *finding, int rows) {
    const Image *image = finding->art.image;
    const int side = LPC_FRAME * finding->art.enlargement;
    finding->source = FRAMES_LPC;
    const Grid grid = {.across = {.size = side, .count = LPC_COLUMNS},
                       .down = {.size = side, .count = rows}};
    int y = rows * side;
    if (!lay_grid(finding, grid, image->width / (2 * side) * ((image->height - y) / (2 * side)))) {
        return false;
    }
    for (int large; (large = lpc_oversize_side(&finding->art, y)) > 0;) {
        for (int row = 0; row < FACING_COUNT; row++, y += large) {
            for (int x = 0; x + large <= image->width; x += large) {
                add_frame(finding, (Rect){x, y, large, large});
            }
        }
    }
    return true;
}

static Axis given_axis(int length, int size, int margin, int spacing) {
    return (Axis){margin, size, spacing, max_int(length - margin + spacing, 0) / (size + spacing)};
}

/* With the size given, a pitch that is found a little longer shows the margin and the spacing. */
static Axis axis_with_size(const FindOptions *options, Axis found, int length, int size) {
    const int extra = found.size + found.spacing - size;
    const bool agrees = found.count > 1 && extra >= 0 && 2 * extra < size;
    const int spacing = options->spacing != UNSET ? options->spacing : agrees ? extra : 0;
    const int spare = length - found.count * (size + spacing) + spacing;
    const int even_margin = spare >= 0 && spare % 2 == 0 && spacing > 0 ? spare / 2 : found.margin;
    const int margin = options->margin != UNSET ? options->margin
                       : agrees                 ? max_int(even_margin, 0)
                                                : 0;
    return given_axis(length, size, margin, spacing);
}

static bool lay_given(Finding *finding) {
    const FindOptions *options = finding->options;
    const Image *image = finding->art.image;
    const bool fills =
        image->width % options->frame_width == 0 && image->height % options->frame_height == 0;
    Grid found = {0};
    if (!fills && !pitch_find(finding, &found)) {
        return false;
    }
    const Grid grid = {
        .across = axis_with_size(options, found.across, image->width, options->frame_width),
        .down = axis_with_size(options, found.down, image->height, options->frame_height)};
    if (grid.across.count == 0 || grid.down.count == 0) {
        return finding_refuse(finding, FIND_BAD_GRID,
                              "No frame of %dx%d (--frame) fits a sheet of %dx%d with a margin of "
                              "%d (--margin).",
                              options->frame_width, options->frame_height, image->width,
                              image->height, grid.across.margin);
    }
    return lay_grid(finding, grid, 0);
}

static bool lay_packed(Finding *finding, const Descriptor *descriptor) {
    finding->source = FRAMES_PACKED;
    if (!allocate_figures(finding, descriptor->frame_count)) {
        return false;
    }
    for (int i = 0; i < descriptor->frame_count; i++) {
        finding->figures[finding->figure_count++].place = descriptor->frames[i].place;
    }
    return true;
}

bool frames_find(Finding *finding) {
    const FindOptions *options = finding->options;
    if (options->descriptor != NULL) {
        return lay_packed(finding, options->descriptor);
    }
    const int side = LPC_FRAME * finding->art.enlargement;
    const bool may_be_lpc = options->margin <= 0 && options->spacing <= 0 &&
                            (options->frame_width == 0 ||
                             (options->frame_width == side && options->frame_height == side));
    const int lpc_rows = may_be_lpc ? lpc_row_count(&finding->art) : 0;
    if (lpc_rows > 0) {
        return lay_lpc(finding, lpc_rows);
    }
    if (options->frame_width > 0) {
        return lay_given(finding);
    }
    Grid grid;
    if (!pitch_find(finding, &grid)) {
        return false;
    }
    if (grid.down.count == 0 && (options->margin > 0 || options->spacing > 0)) {
        return finding_refuse(finding, FIND_BAD_GRID,
                              "Found no grid with that --margin or --spacing on a sheet of %dx%d. "
                              "Leave them out, or give --frame WxH too.",
                              finding->art.image->width, finding->art.image->height);
    }
    return grid.down.count > 0 ? lay_grid(finding, grid, 0) : loose_frames_find(finding);
}
