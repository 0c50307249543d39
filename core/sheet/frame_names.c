#include "core/sheet/frame_names.h"

#include "core/base/text.h"

enum { MOST_LISTED = 8, LONGEST_NAME = 40 };

static bool is_known_by_cell(const Rig *rig, int index) {
    const RigFrame *frame = &rig->frames[index];
    return frame->name == NULL && rig->columns > 0 &&
           rect_equals(rig_cell(rig, index), frame->place.rect);
}

/* Cut short, and with nothing that would break the line. */
static void add_name(FrameNames *names, const char *name) {
    char brief[LONGEST_NAME + 1] = "";
    string_append(brief, sizeof brief, "%s", name);
    for (char *at = brief; *at != '\0'; at++) {
        *at = (char)((unsigned char)*at < ' ' || *at == 0x7f ? ' ' : *at);
    }
    string_append(names->text, sizeof names->text, "%s", brief);
}

/* Only cells that are side by side make a run of more than one. */
static void add_run(FrameNames *names, const Rig *rig, int first, int last) {
    const RigFrame *frame = &rig->frames[first];
    if (frame->name != NULL) {
        add_name(names, frame->name);
    } else if (!is_known_by_cell(rig, first)) {
        string_append(names->text, sizeof names->text, "the one at %d,%d", frame->place.rect.x,
                      frame->place.rect.y);
    } else {
        string_append(names->text, sizeof names->text, "row %d column%s %d",
                      first / rig->columns + 1, last > first ? "s" : "", first % rig->columns + 1);
    }
    if (last > first) {
        string_append(names->text, sizeof names->text, "-%d", last % rig->columns + 1);
    }
}

FrameNames frame_names(const Rig *rig, FrameTest *has, const void *context) {
    FrameNames names = {0};
    int runs = 0;
    int unlisted = 0;
    for (int first = 0, last = 0; first < rig->frame_count; first = ++last) {
        if (!has(context, first)) {
            continue;
        }
        while (is_known_by_cell(rig, first) && last + 1 < rig->frame_count &&
               (last + 1) % rig->columns != 0 && is_known_by_cell(rig, last + 1) &&
               has(context, last + 1)) {
            last++;
        }
        names.count += last - first + 1;
        if (runs == MOST_LISTED) {
            unlisted += last - first + 1;
        } else {
            string_append(names.text, sizeof names.text, "%s", runs++ > 0 ? "; " : "");
            add_run(&names, rig, first, last);
        }
    }
    if (unlisted > 0) {
        string_append(names.text, sizeof names.text, "; and %d more", unlisted);
    }
    return names;
}

static bool is_in_doubt(const void *rig, int index) {
    return ((const Rig *)rig)->frames[index].doubt;
}

FrameNames frame_names_in_doubt(const Rig *rig) {
    return frame_names(rig, is_in_doubt, rig);
}
