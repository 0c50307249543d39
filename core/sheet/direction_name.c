#include "core/sheet/direction_name.h"

#include "core/base/text.h"

/* A step on the screen. */
typedef struct {
    const char *word;
    int right, down;
} Step;

static const Step steps[] = {
    {"down", 0, 1},       {"front", 0, 1},       {"south", 0, 1},     {"up", 0, -1},
    {"back", 0, -1},      {"north", 0, -1},      {"left", -1, 0},     {"west", -1, 0},
    {"right", 1, 0},      {"east", 1, 0},        {"southeast", 1, 1}, {"southwest", -1, 1},
    {"northeast", 1, -1}, {"northwest", -1, -1}, {"downright", 1, 1}, {"downleft", -1, 1},
    {"upright", 1, -1},   {"upleft", -1, -1},
};

static bool is_lower(char character) {
    return character >= 'a' && character <= 'z';
}

static bool is_letter(char character) {
    return is_lower((char)text_lower(character));
}

/* A run of letters, which also ends before a capital that follows a small one. */
static size_t word_length(const char *text) {
    size_t length = 0;
    while (is_letter(text[length]) &&
           (length == 0 || is_lower(text[length]) || !is_lower(text[length - 1]))) {
        length++;
    }
    return length;
}

static const Step *step_named(Text word) {
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        if (text_matches(word, text_of(steps[i].word))) {
            return &steps[i];
        }
    }
    return NULL;
}

bool direction_name_read(const char *name, int *yaw) {
    static const int yaws[3][3] = {{225, 180, 135}, {270, 0, 90}, {315, 0, 45}};
    Step sum = {0};
    bool follows = false; /* the word before was a direction, which this one may add to */
    while (*name != '\0') {
        const size_t length = word_length(name);
        if (length > 0) {
            const Step *step = step_named((Text){name, length});
            if (step != NULL) {
                sum = (Step){step->word, follows && step->right == 0 ? sum.right : step->right,
                             follows && step->down == 0 ? sum.down : step->down};
            }
            follows = step != NULL;
        }
        name += length > 0 ? length : 1;
    }
    *yaw = yaws[sum.down + 1][sum.right + 1];
    return sum.word != NULL;
}
