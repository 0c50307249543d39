#include "core/sheet/lpc_layout.h"

enum { CLASSIC_ROWS = 21, FALL_ROW = 20, CLIMB_ROW = 21, ROWS_TO_A_MOVE = 4 };

/* Whether anything is drawn where a body stands in a frame, given its middle. */
static bool has_body(const Art *art, int x, int y) {
    const int step = art->enlargement;
    for (int dy = 0; dy <= 16; dy += 2) {
        for (int dx = -6; dx <= 6; dx += 2) {
            if (art_pixel(art, x + dx * step, y + dy * step) != 0) {
                return true;
            }
        }
    }
    return false;
}

static bool cell_has_body(const Art *art, int column, int row) {
    const int side = LPC_FRAME * art->enlargement;
    return has_body(art, column * side + side / 2, row * side + side / 2);
}

/* Some of the first five moves may be left out, but those that are there have their own length. */
static bool has_classic_moves(const Art *art) {
    static const int lengths[] = {7, 8, 9, 6, 13};
    int matches = 0;
    for (int row = 0; row < FALL_ROW; row++) {
        int length = 0;
        while (length < LPC_COLUMNS && cell_has_body(art, length, row)) {
            length++;
        }
        if (length != 0 && length != lengths[row / ROWS_TO_A_MOVE]) {
            return false;
        }
        matches += length != 0;
    }
    return matches >= ROWS_TO_A_MOVE;
}

int lpc_row_count(const Art *art) {
    const int side = LPC_FRAME * art->enlargement;
    const int rows = min_int(art->image->height / side, LPC_ROWS);
    if (side > RIG_MAX_FRAME_SIDE || art->image->width < LPC_COLUMNS * side ||
        art->image->height % side != 0 || rows < CLASSIC_ROWS || !has_classic_moves(art)) {
        return 0;
    }
    const bool ends_early = lpc_oversize_side(art, CLASSIC_ROWS * side) > 0;
    return ends_early ? CLASSIC_ROWS : rows;
}

/* An oversize frame has its body in the middle, and none in its first corner. */
static bool is_oversize_block(const Art *art, int y, int side) {
    const int corner = LPC_FRAME * art->enlargement / 2;
    if (side > RIG_MAX_FRAME_SIDE || y + ROWS_TO_A_MOVE * side > art->image->height) {
        return false;
    }
    int corners = 0;
    for (int row = 0; row < ROWS_TO_A_MOVE; row++, y += side) {
        if (!has_body(art, side / 2, y + side / 2) || !has_body(art, 3 * side / 2, y + side / 2)) {
            return false;
        }
        corners += has_body(art, corner, y + corner);
    }
    return corners < 2;
}

int lpc_oversize_side(const Art *art, int y) {
    for (int times = 3; times >= 2; times--) {
        if (is_oversize_block(art, y, times * LPC_FRAME * art->enlargement)) {
            return times * LPC_FRAME * art->enlargement;
        }
    }
    return 0;
}

Facing lpc_facing(int row, int row_count) {
    static const Facing order[] = {FACING_BACK, FACING_LEFT, FACING_FRONT, FACING_RIGHT};
    if (row >= row_count) {
        return order[(row - row_count) % ROWS_TO_A_MOVE];
    }
    if (row == FALL_ROW || row == CLIMB_ROW) {
        return row == FALL_ROW ? FACING_FRONT : FACING_BACK;
    }
    return order[(row < FALL_ROW ? row : row - CLIMB_ROW - 1) % ROWS_TO_A_MOVE];
}
