#include "core/sheet/directions.h"

#include "core/base/bits.h"
#include "core/sheet/direction_name.h"
#include "core/sheet/facing.h"
#include "core/sheet/lpc_layout.h"

/* What a guess's tidiness is worth, beside the percentage of the evidence that it explains. */
enum {
    WORTH_OF_ONE_WAY = 11,
    WORTH_OF_A_CYCLE = 9,
    WORTH_OF_A_KNOWN_LAYOUT = 28,
    WORTH_OF_ROWS = 5,
    WORTH_OF_COLUMNS = 3
};

enum { VIEWS_BY_LOOK = VIEWS_BY_COLUMN - 1 };

static const char *const facing_names[] = {[FACING_FRONT] = "front",
                                           [FACING_RIGHT] = "right",
                                           [FACING_BACK] = "back",
                                           [FACING_LEFT] = "left"};

static Camera view_with_yaw(int yaw) {
    return (Camera){.yaw = yaw, .tilt = UNSET};
}

/* Numbers each figure's row, column, look or run of frames, as `by` has it. A new row begins
 * wherever a frame is not to the right of the one before; a descriptor's frames are a single
 * column. */
static void number_lines(const Finding *finding, int by, int *lines) {
    for (int i = 0, row = 0, column = 0; i < finding->figure_count; i++, column++) {
        const Figure *figure = &finding->figures[i];
        if (i > 0 &&
            (finding->source == FRAMES_PACKED || figure->place.rect.x <= figure[-1].place.rect.x)) {
            row++;
            column = 0;
        }
        const Figure *founder = figure->look != NULL ? figure->look->founder : figure;
        lines[i] = by == VIEWS_BY_ROW      ? row
                   : by == VIEWS_BY_COLUMN ? column
                   : by == VIEWS_BY_LOOK   ? (int)(founder - finding->figures)
                                           : i / by;
    }
}

static Facing likeliest(const Evidence *evidence) {
    Facing best = FACING_FRONT;
    for (Facing facing = 0; facing < FACING_COUNT; facing++) {
        best = evidence->of[facing] > evidence->of[best] ? facing : best;
    }
    return best;
}

typedef struct {
    Finding *finding;
    int *lines;
    const Evidence *evidence;
    Evidence *sums; /* for each line */
    int total;      /* of each figure's best evidence */
} Guesser;

/* Returns how many lines there are. */
static int sum_lines(const Guesser *guesser, int period) {
    const int count = guesser->finding->figure_count;
    int lines = 0;
    memset(guesser->sums, 0, (size_t)max_int(count, FACING_COUNT) * sizeof *guesser->sums);
    for (int i = 0; i < count; i++) {
        lines = max_int(lines, guesser->lines[i] + 1);
        for (Facing facing = 0; facing < FACING_COUNT; facing++) {
            guesser->sums[guesser->lines[i] % period].of[facing] += guesser->evidence[i].of[facing];
        }
    }
    return lines;
}

typedef struct {
    const char *layout; /* that is known to have it, or NULL */
    Facing order[FACING_COUNT];
    int length; /* 3 if the game mirrors one profile for the other */
    int by, score;
} Cycle;

static void offer_cycle(const Guesser *guesser, Cycle cycle, Cycle *best) {
    int sum = 0;
    for (int i = 0; i < cycle.length; i++) {
        sum += guesser->sums[i].of[cycle.order[i]];
    }
    cycle.score = percent(sum, guesser->total) + WORTH_OF_A_CYCLE +
                  (cycle.layout ? WORTH_OF_A_KNOWN_LAYOUT : 0);
    *best = cycle.score > best->score ? cycle : *best;
}

static void offer_known_cycles(const Guesser *guesser, Cycle *best) {
    const Axis across = guesser->finding->across;
    const Axis down = guesser->finding->down;
    const int side = LPC_FRAME * guesser->finding->art.enlargement;
    if (finding_has_blocks(guesser->finding)) {
        offer_cycle(guesser,
                    (Cycle){.layout = "RPG Maker",
                            .length = FACING_COUNT,
                            .order = {FACING_FRONT, FACING_LEFT, FACING_RIGHT, FACING_BACK}},
                    best);
    }
    if (down.count == 4 && across.size == down.size && down.size % side == 0) {
        offer_cycle(guesser,
                    (Cycle){.layout = "LPC",
                            .length = FACING_COUNT,
                            .order = {FACING_BACK, FACING_LEFT, FACING_FRONT, FACING_RIGHT}},
                    best);
    }
}

static void offer_cycles(const Guesser *guesser, int by, int length, Cycle *best) {
    number_lines(guesser->finding, by, guesser->lines);
    if (sum_lines(guesser, length) < length) {
        return;
    }
    if (by == VIEWS_BY_ROW && length == FACING_COUNT) {
        offer_known_cycles(guesser, best);
    }
    for (unsigned code = 0; code < 1U << 2 * length; code++) {
        Cycle cycle = {.length = length, .by = by};
        unsigned used = 0;
        for (int i = 0; i < length; i++) {
            cycle.order[i] = (Facing)(code >> 2 * i & 3);
            used |= 1U << cycle.order[i];
        }
        const unsigned ends = 1U << FACING_FRONT | 1U << FACING_BACK;
        if (bits_count(used) == length && (used & ends) == ends) {
            offer_cycle(guesser, cycle, best);
        }
    }
}

static void describe_cycle(Finding *finding, const Cycle *cycle) {
    char *text = finding->directions;
    const size_t size = sizeof finding->directions;
    string_append(text, size, cycle->layout ? "Took the directions for %s's" : "%s",
                  cycle->layout ? cycle->layout : "Guessed the directions");
    for (int i = 0; i < cycle->length; i++) {
        string_append(text, size, "%s%s", i == 0 ? ": --views " : ",",
                      facing_names[cycle->order[i]]);
    }
    if (cycle->by > 0) {
        string_append(text, size, " --views-by %d", cycle->by);
    }
    string_append(text, size, "%s.", cycle->by == VIEWS_BY_COLUMN ? " --views-by column" : "");
}

static Cycle best_cycle(const Guesser *guesser) {
    const int count = guesser->finding->figure_count;
    Cycle best = {0};
    for (int length = FACING_COUNT; length >= FACING_COUNT - 1; length--) {
        offer_cycles(guesser, VIEWS_BY_ROW, length, &best);
        offer_cycles(guesser, VIEWS_BY_COLUMN, length, &best);
        if (count % length == 0) {
            offer_cycles(guesser, count / length, length, &best);
        }
    }
    return best;
}

static void face_cycle(const Guesser *guesser, const Cycle *cycle) {
    Finding *finding = guesser->finding;
    number_lines(finding, cycle->by, guesser->lines);
    for (int i = 0; i < finding->figure_count; i++) {
        finding->figures[i].view =
            view_with_yaw(facing_yaw(cycle->order[guesser->lines[i] % cycle->length]));
    }
    describe_cycle(finding, cycle);
}

/* Gives each line its likeliest direction, and returns how much of the evidence that explains. */
static int face_lines(const Guesser *guesser, int by) {
    Finding *finding = guesser->finding;
    int sum = 0;
    number_lines(finding, by, guesser->lines);
    sum_lines(guesser, finding->figure_count);
    for (int i = 0; i < finding->figure_count; i++) {
        const Facing facing = likeliest(&guesser->sums[guesser->lines[i]]);
        finding->figures[i].view = view_with_yaw(facing_yaw(facing));
        sum += guesser->evidence[i].of[facing];
    }
    return percent(sum, guesser->total);
}

static void choose(const Guesser *guesser) {
    Finding *finding = guesser->finding;
    const struct {
        int by, worth;
    } tries[] = {{finding->figure_count, WORTH_OF_ONE_WAY},
                 {VIEWS_BY_ROW, WORTH_OF_ROWS},
                 {VIEWS_BY_COLUMN, WORTH_OF_COLUMNS},
                 {VIEWS_BY_LOOK, 0}};
    int best = 0;
    int best_score = 0;
    for (int i = 0; i < (int)(sizeof tries / sizeof *tries); i++) {
        const int score = face_lines(guesser, tries[i].by) + tries[i].worth;
        best = score > best_score ? i : best;
        best_score = max_int(score, best_score);
    }
    const Cycle cycle = best_cycle(guesser);
    if (cycle.score >= best_score) {
        face_cycle(guesser, &cycle);
        return;
    }
    face_lines(guesser, tries[best].by);
    if (best == 0) {
        string_append(finding->directions, sizeof finding->directions,
                      "Guessed the direction: --views %s.", facing_names[likeliest(guesser->sums)]);
    } else {
        string_append(finding->directions, sizeof finding->directions,
                      "Guessed the directions from the faces (--views, --views-by).");
    }
}

static bool guess(Finding *finding, int *lines) {
    Guesser guesser = {
        .finding = finding,
        .evidence = facing_weigh(finding),
        .sums = finding_allocate(finding, finding->figure_count + FACING_COUNT, sizeof(Evidence)),
    };
    guesser.lines = lines;
    if (finding->status != FIND_OK) {
        return false;
    }
    for (int i = 0; i < finding->figure_count; i++) {
        guesser.total += guesser.evidence[i].of[likeliest(&guesser.evidence[i])];
    }
    choose(&guesser);
    return true;
}

/* The names overrule the guess. */
static void read_names(Finding *finding, const Descriptor *descriptor) {
    int named = 0;
    for (int i = 0; i < finding->figure_count; i++) {
        int yaw;
        if (direction_name_read(descriptor->frames[i].tag, &yaw) ||
            direction_name_read(descriptor->frames[i].name, &yaw)) {
            finding->figures[i].view = view_with_yaw(yaw);
            named++;
        }
    }
    if (named > 0) {
        finding->directions[0] = '\0';
        string_append(finding->directions, sizeof finding->directions,
                      "Took the directions from their names%s (--views).",
                      named < finding->figure_count ? ", and guessed where they give none" : "");
    }
}

bool directions_find(Finding *finding) {
    const FindOptions *options = finding->options;
    int *lines = finding_allocate(finding, finding->figure_count, sizeof *lines);
    if (lines == NULL) {
        return false;
    }
    if (options->view_count > 0) {
        number_lines(finding, options->views_by, lines);
        for (int i = 0; i < finding->figure_count; i++) {
            const Camera *given = &options->views[lines[i] % options->view_count];
            finding->figures[i].view =
                (Camera){.yaw = given->yaw, .tilt = UNSET, .top = given->top};
        }
    } else if (finding->source == FRAMES_LPC) {
        number_lines(finding, VIEWS_BY_ROW, lines);
        for (int i = 0; i < finding->figure_count; i++) {
            finding->figures[i].view =
                view_with_yaw(facing_yaw(lpc_facing(lines[i], finding->down.count)));
        }
        string_append(finding->directions, sizeof finding->directions,
                      "The directions are LPC's (--views).");
    } else if (guess(finding, lines) && options->descriptor != NULL) {
        read_names(finding, options->descriptor);
    }
    return finding->status == FIND_OK;
}
