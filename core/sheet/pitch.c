#include "core/sheet/pitch.h"

#include "core/sheet/profile.h"

enum {
    LEAST_PITCH = 8, /* in the art's pixels */
    MOST_SPACING = 8,
    /* These add to profile_score(). */
    SCORE_FROM_EDGE = 6,
    SCORE_EXACT = 14,
    SCORE_EVEN = 12, /* of several that are exact: a step's sway can pass for a pixel of pitch */
    SCORE_SQUARE = 15,
    SCORE_APART = 20, /* what a row must gain by a pitch of its own */
    LEAST_SCORE = 65, /* where the other way is sure */
    FAIR_SCORE = 85,
    SURE_SCORE = 110,
    MOST_LINES_BY_ROW = 65536, /* bounds the work of ruling each row apart */
};

typedef struct {
    int pitch, start, score; /* the pitch is 0 if there is none */
} Ruling;

/* Sums the cuts at each place in a band, and returns the least sum. */
static int64_t fold_cuts(const Profile *profile, int pitch, int64_t *folded) {
    memset(folded, 0, (size_t)pitch * sizeof *folded);
    for (int start = 0; start < profile->length; start += pitch) {
        for (int i = 0; i < min_int(pitch, profile->length - start); i++) {
            folded[i] += profile->cut[start + i];
        }
    }
    int64_t least = INT64_MAX;
    for (int i = 0; i < pitch; i++) {
        least = folded[i] < least ? folded[i] : least;
    }
    return least;
}

/* Of the longest stretch of places that have that sum. */
static int middle_of_gap(const int64_t *folded, int pitch, int64_t sum) {
    int middle = 0;
    for (int i = 0, run = 0, longest = 0; i < 2 * pitch; i++) {
        run = folded[i % pitch] == sum ? run + 1 : 0;
        if (run > longest) {
            longest = run;
            middle = (i - run / 2) % pitch;
        }
    }
    return middle;
}

static void try_ruling(const Profile *profile, int pitch, int start, int bonus, Ruling *best) {
    const int score = profile_score(profile, start, pitch) + bonus;
    if (score > best->score) {
        *best = (Ruling){pitch, start, score};
    }
}

static void try_pitch(const Profile *profile, int pitch, int margin, Ruling *best) {
    if (margin != UNSET) {
        try_ruling(profile, pitch, margin, SCORE_EXACT, best);
        return;
    }
    const int spare = profile->length % pitch;
    if (spare == 0) {
        const int even = pitch < profile->length ? SCORE_EVEN : 0;
        try_ruling(profile, pitch, 0, SCORE_FROM_EDGE + SCORE_EXACT + even, best);
    }
    int64_t folded[2 * RIG_MAX_FRAME_SIDE];
    const int64_t least = fold_cuts(profile, pitch, folded);
    /* Pixels to spare may be a margin as wide as the spacing, an unused edge, or two margins. */
    const int starts[] = {spare <= MOST_SPACING ? spare : 0, 0, spare / 2};
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        if (starts[i] <= profile->first && 4 * folded[starts[i]] <= 5 * least) {
            try_ruling(profile, pitch, starts[i], SCORE_FROM_EDGE, best);
            return;
        }
    }
    try_ruling(profile, pitch, 0, 0, best);
    const int middle = middle_of_gap(folded, pitch, least);
    try_ruling(profile, pitch, middle > profile->first ? middle - pitch : middle, 0, best);
}

/* Whether the last `count` lines of every band are empty. */
static bool bands_end_empty(const Profile *profile, Ruling ruling, int count) {
    for (int i = max_int(ruling.start, 0); i < profile->length; i++) {
        if ((i - ruling.start) % ruling.pitch >= ruling.pitch - count && profile->mass[i] > 0) {
            return false;
        }
    }
    return true;
}

/* Spacing cannot be told from an empty edge of a frame, so it is taken only where the sheet's
 * length calls for it. */
static Axis axis_of(const Profile *profile, Ruling ruling, int spacing) {
    const int room = profile->length - ruling.start;
    const int count =
        max_int(room / ruling.pitch, div_up(profile->last + 1 - ruling.start, ruling.pitch));
    if (spacing == UNSET) {
        const int needed = count * ruling.pitch - room + max_int(ruling.start, 0);
        const bool suits = needed > 0 && needed <= MOST_SPACING && needed < ruling.pitch / 2;
        spacing = count > 1 && suits && bands_end_empty(profile, ruling, needed) ? needed : 0;
    }
    spacing = count > 1 ? min_int(spacing, ruling.pitch - 1) : 0;
    return (Axis){ruling.start, ruling.pitch - spacing, spacing, count};
}

static Ruling find_ruling(Finding *finding, const Profile *profile) {
    const FindOptions *options = finding->options;
    const int spacing = max_int(options->spacing, 0);
    const int most = min_int(RIG_MAX_FRAME_SIDE + spacing, profile->length);
    Ruling best = {.score = LEAST_SCORE};
    for (int pitch = LEAST_PITCH * finding->art.enlargement + spacing;
         profile->last >= 0 && pitch <= most && finding_may_continue(finding); pitch++) {
        try_pitch(profile, pitch, options->margin, &best);
    }
    return best;
}

/* Where one way is unsure and the other is not, the frames are likely to be square. */
static void favour_square(const Finding *finding, const Profile *profile, Ruling other,
                          Ruling *ruling) {
    if (ruling->score < SURE_SCORE && other.score >= SURE_SCORE && other.pitch <= profile->length) {
        Ruling square = {.score = ruling->score - SCORE_SQUARE};
        try_pitch(profile, other.pitch, finding->options->margin, &square);
        *ruling = square.pitch > 0 ? square : *ruling;
    }
}

/* An empty edge of a frame cannot be told from a margin, so that is taken from the other way. */
static void favour_margin(const Profile *profile, Ruling other, Ruling *ruling) {
    if (ruling->pitch > 0 && other.start > ruling->start &&
        profile->length % ruling->pitch == 2 * other.start &&
        profile_score(profile, other.start, ruling->pitch) >= ruling->score - SCORE_SQUARE) {
        ruling->start = other.start;
    }
}

/* Gives its own axis to each row that the shared one plainly does not suit. If there is none to
 * share, every row must have its own. */
static bool rule_rows_apart(Finding *finding, Axis down, Ruling shared, Grid *grid) {
    Axis *rows = finding_allocate(finding, down.count, sizeof *rows);
    bool any = false;
    for (int i = 0; rows != NULL && i < down.count; i++) {
        const int top = max_int(axis_start(down, i), 0);
        const int bottom = min_int(axis_start(down, i) + down.size, finding->art.image->height);
        Profile across;
        if (!profiles_measure(finding, top, bottom - top, &across, NULL)) {
            return false;
        }
        const int score = shared.pitch > 0 ? profile_score(&across, shared.start, shared.pitch) : 0;
        const Ruling own = score < SURE_SCORE ? find_ruling(finding, &across) : (Ruling){0};
        const bool is_better =
            own.score >= score + SCORE_APART && 5 * abs(own.pitch - shared.pitch) >= shared.pitch &&
            2 * (across.last - across.first) > max_int(across.length, 4 * own.pitch);
        if (own.score >= FAIR_SCORE && (shared.pitch == 0 || is_better)) {
            rows[i] = axis_of(&across, own, UNSET);
            any = true;
        } else if (shared.pitch > 0 || across.last < 0) {
            rows[i] = grid->across;
        } else {
            return finding->status == FIND_OK;
        }
    }
    *grid = any ? (Grid){.down = down, .rows = rows} : *grid;
    return finding->status == FIND_OK;
}

bool pitch_find(Finding *finding, Grid *grid) {
    const Image *image = finding->art.image;
    const int spacing = finding->options->spacing;
    Profile across;
    Profile down;
    *grid = (Grid){0};
    if (!profiles_measure(finding, 0, image->height, &across, &down)) {
        return false;
    }
    Ruling columns = find_ruling(finding, &across);
    Ruling rows = find_ruling(finding, &down);
    favour_square(finding, &across, rows, &columns);
    favour_square(finding, &down, columns, &rows);
    favour_margin(&across, rows, &columns);
    favour_margin(&down, columns, &rows);
    if (max_int(columns.score, rows.score) < SURE_SCORE &&
        min_int(columns.score, rows.score) < FAIR_SCORE) {
        rows.pitch = 0;
    }
    if (rows.pitch == 0) {
        return finding->status == FIND_OK;
    }
    const Axis axis = axis_of(&down, rows, spacing);
    if (columns.pitch > 0) {
        *grid = (Grid){.across = axis_of(&across, columns, spacing), .down = axis};
    }
    const bool may_differ = rows.score >= SURE_SCORE && axis.count > 1 &&
                            axis.count <= MOST_LINES_BY_ROW / max_int(image->width, 512);
    return may_differ ? rule_rows_apart(finding, axis, columns, grid) : finding->status == FIND_OK;
}
