/* What parameters.def says of each query parameter. */
#pragma once

#include <stdint.h>

#include "core/hat/hat.h"
#include "core/request/route.h"

typedef enum {
#define PARAMETER(id, ...) PARAM_##id,
#include "core/request/parameters.def"
#undef PARAMETER
    PARAM_COUNT,
} ParameterId;

#define DEFAULT_STYLE "classic"

/* What the words stand for. Beside numbers and colours they are negative. */
enum { VIEW_DIRECTIONS = 8, VIEW_STEP = 45, VIEW_TOP = VIEW_DIRECTIONS }; /* yaw / VIEW_STEP */
enum { OUTLINE_ON = -1, OUTLINE_OFF = -2 };
enum { ANCHOR_CENTER = -1 };
enum { PNG_TYPE_INDEXED, PNG_TYPE_RGBA };

enum { MOST_DIRECTIONS = 72 };

/* In place of a constant default: it follows from the seed or from other parameters. */
enum { NO_DEFAULT = INT32_MIN };

/* What a parameter takes besides its words. */
typedef enum {
    KIND_WORD,     /* nothing else */
    KIND_WHOLE,    /* a number from min to max */
    KIND_COUNT,    /* likewise, or one of its words: so to a program it is a text */
    KIND_DEGREES,  /* any whole number, kept as 0 to 359 */
    KIND_QUARTERS, /* a number kept in quarters, from min to max of them */
    KIND_COLOR,    /* kept as 0xrrggbb */
    KIND_COLORS,   /* a list of them */
    KIND_SIZE,     /* N or WxH, each from min to max; kept as two items */
    KIND_POINT,    /* x,y, each from min to max */
    /* These keep their text, to be read with the others in view. */
    KIND_NAME,  /* letter case is ignored */
    KIND_TEXT,  /* letter case is kept */
    KIND_LIST,  /* likewise, with commas between its items: up to max, unless that is 0 */
    KIND_LABEL, /* up to max printable characters; spaces are kept too */
} ValueKind;

static inline bool kind_keeps_text(ValueKind kind) {
    return kind == KIND_NAME || kind == KIND_TEXT || kind == KIND_LIST || kind == KIND_LABEL;
}

static inline bool kind_is_list(ValueKind kind) {
    return kind == KIND_LIST || kind == KIND_COLORS;
}

typedef struct {
    Text name;
    int value;
} Word;

/* What it means if a value is `none`, or another word for a variable that has no value. */
typedef enum {
    MISSING_IS_LEFT_OUT,
    MISSING_IS_TEXT,      /* anybody may be called so */
    MISSING_IS_AMBIGUOUS, /* `none` may ask for none of it, which is not the default */
} Missing;

typedef struct {
    Text name;
    Text short_name;   /* with the same first letter; may be empty */
    const Word *words; /* ends with an empty name; a value's first word is its own. May be NULL */
    int scopes;
    int needed_by; /* those of its scopes that cannot do without it */
    ValueKind kind;
    int min, max;
    int fallback;             /* the default of every item */
    const char *default_text; /* that of a kind that keeps its text; or NULL */
    Missing missing;
    bool lists_colors;   /* of a KIND_LIST, for bindings to write their own colours in */
    bool is_free_form;   /* of a KIND_LIST, whose reader takes more than commas between items */
    const char *help;    /* sentences of Markdown */
    const char *example; /* a value, as it is typed */
    /* The playground's panel that gets a field for it: "view", "camera", "style", "shape", "colors"
     * or "file". NULL for none. */
    const char *group;
} Parameter;

extern const Parameter parameters[PARAM_COUNT];

/* A parameter's value, equal for all spellings that mean the same. */
typedef struct {
    int count; /* of items; 0 if the parameter was left out or is kept as text */
    int32_t items[HAT_MAX_THREADS];
} Value;

/* NULL if no word of `parameter` has that value. */
const Word *parameter_word(const Parameter *parameter, int value);

/* PARAM_COUNT if there is none of that name. */
ParameterId parameter_named(Text name);

static inline bool parameter_suits(ParameterId id, Route route) {
    return id < PARAM_COUNT && (parameters[id].scopes & (int)routes[route].scope) != 0;
}
