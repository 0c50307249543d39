/* A style: the shapes, colours and ornament that a number chooses from. docs/style-format.md
 * describes each part as an artist writes it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/base/arena.h"
#include "core/base/color.h"
#include "core/base/fingerprint.h"
#include "core/base/load_error.h"
#include "core/geometry/shape.h"
#include "core/style/layer.h"

enum {
    STYLE_LATEST_FORMAT = 3,
    STYLE_MAX_FILE_SIZE = 256 * 1024,
    STYLE_MAX_NAME = 32, /* a-z, 0-9, '-' and '_' */
    STYLE_MAX_TITLE = 120,
    STYLE_MAX_JITTER = 30,
    STYLE_MAX_THREADS = 6,
    STYLE_MAX_FIXED = 8,    /* colours that are the same on every hat */
    STYLE_MAX_LAYERS = 32,  /* on one hat's band, and as many on its crown */
    STYLE_MAX_LETTERS = 52, /* a to z, then A to Z */
    STYLE_MAX_MOTIFS = 256, /* its own and its base's */
    STYLE_MAX_TRAITS = 64,
    STYLE_MAX_TRAIT_NAME = 32,
    STYLE_MAX_TRAIT_WORDS = 48,
    STYLE_MAX_CHANGES = 48,  /* to the settings of an inherited layer */
    STYLE_MAX_BASES = 6,     /* a style's base, that one's, and so on */
    STYLE_MAX_DRAWINGS = 16, /* in one list */
    STYLE_MAX_WARNINGS = 16,
    BITMAP_MAX_SIZE = 31,
};

/* What a pixel is painted with. A plain ink is a tone of one of the hat's colours. */
typedef enum { TONE_DARK, TONE_PLAIN, TONE_LIGHT, TONE_COUNT } Tone;

enum {
    INK_NONE,
    INK_CLOTH,
    INK_HEM = INK_CLOTH + TONE_COUNT,
    INK_THREADS = INK_HEM + TONE_COUNT,
    INK_FIXED = INK_THREADS + STYLE_MAX_THREADS * TONE_COUNT,
    /* The rest stand for plain inks: the layer's own colour, then the style's letters. */
    INK_LAYER = INK_FIXED + STYLE_MAX_FIXED * TONE_COUNT,
    INK_LETTERS,
    INK_COUNT = INK_LETTERS + STYLE_MAX_LETTERS,
};

_Static_assert(INK_COUNT <= UINT8_MAX + 1, "an ink is a byte");
_Static_assert(STYLE_MAX_LETTERS <= 64 && STYLE_MAX_TRAITS <= 64, "each has a bit of a word");
_Static_assert(LAYER_TYPE_COUNT <= 31, "each type has a bit of an unsigned");

enum { INK_SET_WORDS = (INK_COUNT + 63) / 64 };

typedef struct {
    uint64_t bits[INK_SET_WORDS];
} InkSet;

static inline void ink_set_add(InkSet *set, int ink) {
    set->bits[ink / 64] |= (uint64_t)1 << ink % 64;
}

static inline bool ink_set_has(const InkSet *set, int ink) {
    return (set->bits[ink / 64] >> ink % 64 & 1) != 0;
}

typedef struct {
    const uint8_t *inks;  /* row by row */
    const uint32_t *rows; /* bit x is set where the ink is not INK_NONE */
    uint8_t width, height;
    /* Whether it mirrors about a middle column, and about a middle row. */
    bool has_middle_column, has_middle_row;
} Bitmap;

/* A motif at one size: as drawn, then turned clockwise by quarters. */
typedef struct {
    Bitmap turns[4];
    bool squashed; /* foreshortened, and so never used from the top */
    int min_width; /* of the caps that may use it */
} Drawing;

typedef struct {
    int count;
    const Drawing *drawings; /* the largest first */
} Drawings;

typedef struct {
    const char *name;
    Drawings straight; /* pointing up */
    Drawings diagonal; /* pointing up and to the right; may be empty */
    bool upright;      /* never turned */
    bool is_own;       /* drawn in the style's file, not only in its base's */
    InkSet inks;       /* of its largest drawing */
} Motif;

/* A setting that the number chooses. */
typedef struct {
    size_t offset; /* of the int in Layer */
    Choice choice;
} Variable;

/* A layer with its choices still to be made. */
typedef struct {
    Layer layer;
    int variable_count;
    const Variable *variables;
} Recipe;

static inline int choice_least(Choice choice) {
    int least = choice.values[0];
    for (int i = 1; i < choice.count; i++) {
        least = choice.values[i] < least ? choice.values[i] : least;
    }
    return least;
}

static inline int choice_most(Choice choice) {
    int most = choice.values[0];
    for (int i = 1; i < choice.count; i++) {
        most = choice.values[i] > most ? choice.values[i] : most;
    }
    return most;
}

/* The values that the setting at `offset` in Layer may take. */
static inline Choice recipe_choice(const Recipe *recipe, size_t offset) {
    for (int i = 0; i < recipe->variable_count; i++) {
        if (recipe->variables[i].offset == offset) {
            return recipe->variables[i].choice;
        }
    }
    return (Choice){1, (const int *)((const char *)&recipe->layer + offset)};
}

/* Bit i stands for the style's trait i. */
typedef uint64_t TraitSet;

typedef struct {
    uint64_t bits[STYLE_MAX_MOTIFS / 64];
} MotifSet;

static inline void motif_set_add(MotifSet *set, int motif) {
    if (motif != UNSET) {
        set->bits[motif / 64] |= (uint64_t)1 << motif % 64;
    }
}

static inline bool motif_set_has(const MotifSet *set, int motif) {
    return motif != UNSET && (set->bits[motif / 64] >> motif % 64 & 1) != 0;
}

/* Something that a player can see on some hats of a style. */
typedef struct {
    const char *name;  /* "rams-horn" */
    const char *words; /* "ram's horns", for a hat's name */
    int ink;           /* its colour; UNSET for that of the layer that bears it */
} MotifTrait;

/* Gives a hat `traits` if the layer shows `motif`, or in any case if that is UNSET. */
typedef struct {
    TraitSet traits;
    int motif;
} Label;

/* Met by a hat that has so far chosen any of these. */
typedef struct {
    TraitSet traits;
    MotifSet motifs;
} Condition;

/* When an entry counts, and what it then says of the hat. */
typedef struct {
    const Condition *when, *unless; /* or NULL */
    const Label *labels;
    int label_count;
    uint8_t min_width, max_width; /* at other widths it is drawn for, but gives no layers */
} Terms;

/* The layers of these types, and those that show one of these motifs. */
typedef struct {
    unsigned types;
    MotifSet motifs;
} Selector;

static inline bool selector_has(const Selector *selector, const Layer *layer) {
    return (selector->types >> layer->type & 1) != 0 ||
           motif_set_has(&selector->motifs, layer->motif);
}

/* A new value for a setting, in those types of layer that have it. */
typedef struct {
    Variable variable;
    unsigned types;
} Change;

/* Which of the layers that the base chose are kept, and how they change. */
typedef struct {
    Selector kept, except;
    int change_count;
    const Change *changes;
} Inheritance;

typedef enum {
    ENTRY_GROUP, /* all of its entries */
    ENTRY_PICK,  /* one of those of its entries whose conditions are met */
    ENTRY_LAYER,
    ENTRY_INHERIT,
} EntryKind;

/* A node of the tree that a stack of layers is chosen from. */
typedef struct Entry {
    EntryKind kind;
    int count; /* of `entries` */
    union {
        const struct Entry *entries;
        const Recipe *recipe;
        const Inheritance *inheritance;
    };
    const Terms *terms; /* or NULL */
} Entry;

/* A named family of colours, as 0xrrggbb. */
typedef struct {
    const char *name;
    Choice colors;
} Dye;

/* Its choices hold colours as 0xrrggbb. A hem with no values is made from the cloth. */
typedef struct {
    Choice cloth, hem;
    int thread_count;
    Choice threads[STYLE_MAX_THREADS];
} Scheme;

/* About a file that loads all the same. Each is a line like a LoadError's. */
typedef struct {
    int count;
    const char *first[STYLE_MAX_WARNINGS];
} Warnings;

/* How panels and medallions get their drawings and places. */
typedef enum {
    MOTIFS_REFITTED, /* in each view, the largest drawing that is whole there */
    MOTIFS_ORBITING, /* one drawing, which narrows and goes over the edge */
    MOTIFS_SLIDING,  /* one drawing, which crosses the cap at an even pace */
} MotifMethod;

/* What a format means for the geometry and the painters. */
typedef struct {
    RuleSet rules;
    MotifMethod motif_method;
} Manner;

/* How a style is cut and stitched up to SHAPE_SMALL_WIDTH. */
typedef struct {
    Manner manner;
    const Shape *shapes;       /* one for each of the style's */
    Choice hem;                /* of inks; empty to keep the base's */
    const Entry *band, *crown; /* each NULL where the style's own serves */
} SmallCut;

typedef enum {
    STACK_BAND,
    STACK_CROWN,
    STACK_SMALL_BAND,
    STACK_SMALL_CROWN,
    STACK_KINDS
} StackKind;

typedef struct Style {
    char name[STYLE_MAX_NAME + 1];
    const char *title, *description; /* UTF-8 */
    const char *noun;                /* what a hat's name calls it, such as "ikat cap"; or NULL */
    bool builtin;
    int format;
    Fingerprint
        fingerprint; /* of its file and its bases', so a reload that changes one changes this */
    Manner manner;
    struct Style *next_edition; /* or NULL; freed with this one. Its format is its generator */
    /* What it extends, or NULL; not its own to free. The base's draws come first. All that follows
     * is the style's own or else the base's, and the base's motifs, traits and fixed colours keep
     * their indexes. */
    const struct Style *base;
    int base_count;       /* how many bases lie under it */
    bool draws_colors;    /* false if the base's draws pick from `schemes` */
    uint64_t own_letters; /* a bit for each that it draws itself */
    int weight; /* 1 if built in; else a rough bound on how many built-in hats one of its own costs
                 */
    int hem_rows, jitter;
    int shape_count, dye_count, scheme_count;
    const Shape *shapes; /* at SHAPE_DEFAULT_WIDTH */
    const Dye *dyes;
    const Scheme *schemes;
    int thread_count; /* the fewest in any scheme */
    int fixed_count;
    Color fixed[STYLE_MAX_FIXED];
    Choice letters[STYLE_MAX_LETTERS]; /* of plain inks; empty where a letter is not defined */
    int motif_count, trait_count;
    const Motif *motifs;
    const MotifTrait *traits;
    Entry band, crown;
    TraitSet shown_traits[2];         /* on each of those: a base's trait goes when its layers do */
    const SmallCut *small;            /* or NULL */
    int64_t stack_sizes[STACK_KINDS]; /* the entries of each, with all that they inherit */
    Warnings warnings;
    Arena memory; /* all else that the style points to */
} Style;

static inline bool stack_is_crown(StackKind kind) {
    return kind == STACK_CROWN || kind == STACK_SMALL_CROWN;
}

static inline bool stack_is_small(StackKind kind) {
    return kind >= STACK_SMALL_BAND;
}

/* NULL for a small one that the style does not have. */
static inline const Entry *style_stack(const Style *style, StackKind kind) {
    if (!stack_is_small(kind)) {
        return stack_is_crown(kind) ? &style->crown : &style->band;
    }
    const SmallCut *small = style->small;
    return small == NULL ? NULL : stack_is_crown(kind) ? small->crown : small->band;
}

/* What a generator draws for `style`. A style with one edition is the same under each. */
static inline const Style *style_edition(const Style *style, int generator) {
    while (style->next_edition != NULL && style->next_edition->format <= generator) {
        style = style->next_edition;
    }
    return style;
}
