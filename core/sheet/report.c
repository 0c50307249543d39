#include "core/sheet/report.h"

#include "core/sheet/cap_size.h"
#include "core/sheet/characters.h"
#include "core/sheet/frame_names.h"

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

static void say_sizes(const Finding *finding, FindReport *report) {
    const int usual = cap_size_for(characters_commonest(finding)->head_width).width;
    int least = RIG_MAX_FRAME_SIDE;
    int most = 0;
    for (int i = 0; i < finding->character_count; i++) {
        if (finding->characters[i].frames > 0) {
            const RigCap cap = {.width = cap_size_for(finding->characters[i].head_width).width};
            const int width = rig_cap_resized(cap, finding->options->cap_width, usual).width;
            least = min_int(least, width);
            most = max_int(most, width);
        }
    }
    say(report, ", for %s of --width %d", report->dressed == 1 ? "a cap" : "caps", least);
    if (most > least) {
        say(report, " to %d", most);
    }
    say(report, ".");
}

static bool has_art(const Art *art, int left, int top) {
    for (int y = top; y < art->image->height; y++) {
        for (int x = left; x < art->image->width; x++) {
            if (art_pixel(art, x, y) != 0) {
                return true;
            }
        }
    }
    return false;
}

/* Only frames that were given can leave any. */
static void say_left_over(const Finding *finding, FindReport *report) {
    const Art *art = &finding->art;
    const int right = axis_start(finding->across, finding->across.count) - finding->across.spacing;
    const int bottom = axis_start(finding->down, finding->down.count) - finding->down.spacing;
    if (has_art(art, right, 0)) {
        say(report, " The %d px at the right have art, but are in no frame.",
            art->image->width - right);
    }
    if (has_art(art, 0, bottom)) {
        say(report, " The %d px at the bottom have art, but are in no frame.",
            art->image->height - bottom);
    }
}

static void say_doubts(const Rig *rig, FindReport *report) {
    say(report, "Unsure of %d, left bare: %s (marked \"doubt\" in the rig that fit writes).",
        report->doubted, frame_names_in_doubt(rig).text);
}

void report_write(const Finding *finding, const Rig *rig, FindReport *report) {
    *report = (FindReport){0};
    for (int i = 0; i < rig->frame_count; i++) {
        report->dressed += rig_frame_is_dressed(&rig->frames[i]);
        report->doubted += rig->frames[i].doubt;
    }
    say_frames(finding, report);
    say_sizes(finding, report);
    if (finding->source == FRAMES_FOUND && finding->options->frame_width > 0) {
        say_left_over(finding, report);
    }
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
