#include "core/sheet/report.h"

#include "core/scene/rect.h"

enum { MOST_NAMED = 8, LONGEST_NAME = 40 };

PRINTF_LIKE(2) static void say(FindReport *report, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    string_append_list(report->text, sizeof report->text, format, arguments);
    va_end(arguments);
}

static void say_gap(FindReport *report, const char *flag, int across, int down) {
    if (across == down && across > 0) {
        say(report, " --%s %d", flag, across);
    } else if (across > 0 || down > 0) {
        say(report, ", --%s %d across and %d down", flag, max_int(across, 0), max_int(down, 0));
    }
}

static void say_frames(const Finding *finding, FindReport *report) {
    const int count = report->dressed + report->doubted;
    say(report, "Found %d frame%s", count, count == 1 ? "" : "s");
    if (finding_has_grid(finding)) {
        say(report, " (--frame %dx%d", finding->across.size, finding->down.size);
        say_gap(report, "margin", finding->across.margin, finding->down.margin);
        say_gap(report, "spacing", finding->across.spacing, finding->down.spacing);
        say(report, ")");
    } else {
        say(report,
            finding->source == FRAMES_PACKED ? " in the descriptor" : " on no grid (--frame)");
    }
    if (finding->art.backdrop != 0) {
        char color[COLOR_TEXT_SIZE];
        color_format(rgba_color(finding->art.backdrop), color);
        say(report, " on %s", color);
    }
    if (finding->art.enlargement > 1) {
        say(report, ", enlarged %d times", finding->art.enlargement);
    }
}

static void say_heads(const Finding *finding, FindReport *report) {
    int least = RIG_MAX_FRAME_SIDE;
    int most = 0;
    for (int i = 0; i < finding->character_count; i++) {
        if (finding->characters[i].frames > 0) {
            least = min_int(least, finding->characters[i].head_width);
            most = max_int(most, finding->characters[i].head_width);
        }
    }
    say(report, ", with %s %d", report->dressed == 1 ? "a head" : "heads", least);
    if (most > least) {
        say(report, " to %d", most);
    }
    say(report, " px wide (--width).");
}

/* Cut short, and with nothing that would break the line. */
static void say_name(FindReport *report, const char *name) {
    char brief[LONGEST_NAME + 1] = "";
    string_append(brief, sizeof brief, "%s", name);
    for (char *at = brief; *at != '\0'; at++) {
        *at = (char)((unsigned char)*at < ' ' || *at == 0x7f ? ' ' : *at);
    }
    say(report, "%s", brief);
}

static void say_frame(const Rig *rig, int index, FindReport *report) {
    const RigFrame *frame = &rig->frames[index];
    const Rect cell = rig->columns > 0 ? rig_cell(rig, index) : (Rect){0};
    if (frame->name != NULL) {
        say_name(report, frame->name);
    } else if (rect_equals(cell, frame->place.rect)) {
        say(report, "row %d column %d", index / rig->columns + 1, index % rig->columns + 1);
    } else {
        say(report, "the one at %d,%d", frame->place.rect.x, frame->place.rect.y);
    }
}

static void say_doubts(const Rig *rig, FindReport *report) {
    say(report, "Unsure of %d, left bare:", report->doubted);
    for (int i = 0, named = 0; i < rig->frame_count && named < MOST_NAMED; i++) {
        if (rig->frames[i].doubt) {
            say(report, named++ > 0 ? "; " : " ");
            say_frame(rig, i, report);
        }
    }
    if (report->doubted > MOST_NAMED) {
        say(report, "; and %d more", report->doubted - MOST_NAMED);
    }
    say(report, " (marked \"doubt\" in the rig that fit writes).");
}

void report_write(const Finding *finding, const Rig *rig, FindReport *report) {
    *report = (FindReport){0};
    for (int i = 0; i < rig->frame_count; i++) {
        report->dressed += rig_frame_is_dressed(&rig->frames[i]);
        report->doubted += rig->frames[i].doubt;
    }
    say_frames(finding, report);
    say_heads(finding, report);
    if (finding->directions[0] != '\0') {
        say(report, " %s", finding->directions);
    }
    if (report->doubted > 0) {
        say(report, "\n");
        say_doubts(rig, report);
    }
    if (finding->missing_headroom > 0) {
        say(report,
            "%sCaps sit lower or flatter to stay in their frames: --headroom %d makes room.",
            report->doubted > 0 ? " " : "\n",
            finding->options->headroom + finding->missing_headroom);
    }
}
