#include "core/geometry/edge.h"

#include <stdbool.h>
#include <stdlib.h>

#include "core/geometry/mask.h"

enum { PASSES = 3 };

typedef struct {
    const Fixed *exact;
    const int *heights;
    int count;
} Edge;

static bool has_column(const Edge *edge, int x) {
    return x >= 0 && x < edge->count;
}

/* How many columns, from x on in that direction, are level with x. */
static int run_length(const Edge *edge, int x, int direction) {
    int length = 1;
    while (has_column(edge, x + length * direction) &&
           edge->heights[x + length * direction] == edge->heights[x]) {
        length++;
    }
    return length;
}

/* Whether x lies in a dent: the climb beyond it is steeper than the climb up to it. */
static bool is_dent(const Edge *edge, int x, int uphill) {
    int step_before = edge->heights[x] - edge->heights[x - uphill];
    int step_after = edge->heights[x + uphill] - edge->heights[x];
    if (step_after > 1) {
        return step_after > step_before;
    }
    return step_after == 1 && run_length(edge, x, -uphill) > run_length(edge, x + uphill, uphill);
}

/* Whether x is next to a summit too narrow for the long step that it stands on. */
static bool is_beside_nub(const Edge *edge, int x, int uphill) {
    const int summit = run_length(edge, x + uphill, uphill);
    const int beyond = x + (summit + 1) * uphill;
    const int step = run_length(edge, x, -uphill);
    return step > 2 && summit <= step && edge->heights[x + uphill] == edge->heights[x] + 1 &&
           has_column(edge, beyond) && edge->heights[beyond] < edge->heights[x + uphill];
}

/* Whether the pixel above x is within half a pixel of the curve, measured across it. */
static bool may_rise(const Edge *edge, int x) {
    Fixed slope = abs(edge->exact[x + 1] - edge->exact[x - 1]) / 2;
    Fixed excess = edge->heights[x] * FIXED_ONE + FIXED_HALF - edge->exact[x];
    return excess < max_int(slope, FIXED_ONE) / 2;
}

void edge_round_plainly(const Fixed *exact, int count, int *rounded) {
    for (int x = 0; x < count; x++) {
        rounded[x] = div_round(exact[x], FIXED_ONE);
    }
}

void edge_round(const Fixed *exact, int count, int *rounded) {
    edge_round_plainly(exact, count, rounded);
    /* A pass judges every column before it moves any, so that symmetry is kept. */
    const Edge edge = {exact, rounded, count};
    for (int pass = 0; pass < PASSES; pass++) {
        uint64_t dents = 0;
        for (int x = 1; x < count - 1; x++) {
            const int uphill = rounded[x + 1] > rounded[x] ? 1 : -1;
            if (rounded[x + uphill] > rounded[x] &&
                ((is_dent(&edge, x, uphill) && may_rise(&edge, x)) ||
                 is_beside_nub(&edge, x, uphill))) {
                dents |= UINT64_C(1) << x;
            }
        }
        if (dents == 0) {
            return;
        }
        while (dents != 0) {
            rounded[bits_take(&dents)]++;
        }
    }
}

void edge_ease(int *heights, int count) {
    for (int x = 1; x < count; x++) {
        heights[x] = max_int(heights[x], heights[x - 1] - 1);
    }
    for (int x = count - 2; x >= 0; x--) {
        heights[x] = max_int(heights[x], heights[x + 1] - 1);
    }
}

void edge_fill(int *heights, int count) {
    for (int left = 0, right = count - 1; right - left > 1;) {
        if (heights[left] < heights[right]) {
            left++;
            heights[left] = max_int(heights[left], heights[left - 1]);
        } else {
            right--;
            heights[right] = max_int(heights[right], heights[right + 1]);
        }
    }
}

/* The first run of the highest columns: from `first` to before `end`. */
typedef struct {
    int first, end;
    bool is_inner; /* it has lower columns on both sides */
} Summit;

static Summit summit_of(const Edge *edge) {
    int first = 0;
    for (int x = 1; x < edge->count; x++) {
        first = edge->heights[x] > edge->heights[first] ? x : first;
    }
    const int end = first + run_length(edge, first, 1);
    return (Summit){first, end, first > 0 && end < edge->count};
}

static void lower(int *heights, Summit summit) {
    for (int x = summit.first; x < summit.end; x++) {
        heights[x] = max_int(heights[summit.first - 1], heights[summit.end]);
    }
}

void edge_remove_bump(int *heights, int count, int widest) {
    const Edge edge = {NULL, heights, count};
    const Summit summit = summit_of(&edge);
    const int width = summit.end - summit.first;
    if (summit.is_inner && width <= widest &&
        width <=
            max_int(run_length(&edge, summit.first - 1, -1), run_length(&edge, summit.end, 1))) {
        lower(heights, summit);
    }
}

void edge_remove_nub(int *heights, int count) {
    enum { LEAST_SHOULDER = 3 };
    const Edge edge = {NULL, heights, count};
    const Summit summit = summit_of(&edge);
    const int shoulder = summit.is_inner ? run_length(&edge, summit.end, 1) : 0;
    if (shoulder >= LEAST_SHOULDER && summit.end - summit.first <= shoulder + 1) {
        lower(heights, summit);
    }
}

void edge_remove_spur(int *heights, int count) {
    enum { WIDEST_SPUR = 2 };
    const Summit summit = summit_of(&(Edge){NULL, heights, count});
    if (summit.is_inner && summit.end - summit.first <= WIDEST_SPUR) {
        lower(heights, summit);
    }
}
