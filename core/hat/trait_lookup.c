#include "core/hat/trait_lookup.h"

#include "core/base/bits.h"

enum { MOST_GUESSES = 3 };

/* Letters and digits alone, in lower case. A letter outside ASCII stays, and so matches nothing. */
typedef struct {
    char text[TRAIT_SIZE + 8];
} Key;

static Key key_of(Text text) {
    static const Text CURLED_APOSTROPHE = TEXT("\xe2\x80\x99");
    Key key = {""};
    size_t length = 0;
    for (size_t i = 0; i < text.length && length < sizeof key.text - 1; i++) {
        const char byte = text.bytes[i];
        if (text_starts_with(text_after(text, i), CURLED_APOSTROPHE)) {
            i += CURLED_APOSTROPHE.length - 1;
        } else if (byte == '\0' || strchr(" \t\r\n-_'", byte) == NULL) {
            key.text[length++] = (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a'
                                        : byte == '\0'             ? '?'
                                                                   : byte);
        }
    }
    return key;
}

static bool is_plural_of(const char *plural, Text singular) {
    static const char *const ENDINGS[][2] = {{"", "s"},       {"", "es"},    {"y", "ies"},
                                             {"f", "ves"},    {"fe", "ves"}, {"oot", "eet"},
                                             {"ooth", "eeth"}};
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++) {
        const size_t stem = singular.length - strlen(ENDINGS[i][0]);
        if (text_ends_with(singular, text_of(ENDINGS[i][0])) &&
            strncmp(plural, singular.bytes, stem) == 0 &&
            strcmp(plural + stem, ENDINGS[i][1]) == 0) {
            return true;
        }
    }
    return false;
}

/* A higher one is better. */
enum { MATCH_NONE = 0, MATCH_PLURAL = 1, MATCH_LOOSE = 2, MATCH_EXACT = 3 };

/* `key` is that of `typed`. */
static int match_of(Text typed, const Key *key, const char *word) {
    if (text_matches(typed, text_of(word))) {
        return MATCH_EXACT;
    }
    const Key known = key_of(text_of(word));
    if (strcmp(key->text, known.text) == 0 ||
        (strcmp(key->text, "gray") == 0 && strcmp(known.text, "grey") == 0)) {
        return MATCH_LOOSE;
    }
    const bool may_be_plural = key->text[0] == known.text[0];
    return may_be_plural && is_plural_of(key->text, text_of(known.text)) ? MATCH_PLURAL
                                                                         : MATCH_NONE;
}

unsigned trait_kinds_named(Text word) {
    const Key key = key_of(word);
    unsigned kinds = 0;
    for (TraitKind kind = 0; kind < TRAIT_KIND_COUNT; kind++) {
        kinds |= (unsigned)(match_of(word, &key, trait_kind_word(kind)) != MATCH_NONE) << kind;
    }
    return kinds;
}

/* Goes through the traits of the styles that are searched, or else of all others. */
typedef struct {
    const Search *search;
    bool of_searched;
    int next_style;
    Traits left;
} Vocabulary;

static bool next_style(Vocabulary *vocabulary) {
    const Search *search = vocabulary->search;
    while (vocabulary->next_style < search->style_count) {
        const int index = vocabulary->next_style++;
        if ((search->filters[index].wanted.style != NULL) == vocabulary->of_searched) {
            Traits *left = &vocabulary->left;
            const bool is_first = vocabulary->of_searched && left->style == NULL;
            *left = traits_named(wardrobe_at(search->wardrobe, (size_t)index));
            if (!is_first) { /* these are the same in every style */
                left->values[TRAIT_CLOTH] = left->values[TRAIT_THREAD] = 0;
                left->values[TRAIT_SHAPE] = 0;
            }
            return may_continue(search->cancel);
        }
    }
    return false;
}

static bool next_term(Vocabulary *vocabulary, Term *term) {
    Traits *left = &vocabulary->left;
    do {
        for (TraitKind kind = 0; kind < TRAIT_KIND_COUNT; kind++) {
            if (left->values[kind] != 0) {
                const int value = bits_take(&left->values[kind]);
                *term = (Term){kind, trait_value_word(left->style, kind, value)};
                return true;
            }
        }
    } while (next_style(vocabulary));
    return false;
}

Lookup trait_lookup(const Search *search, unsigned kinds, Text value) {
    const Key key = key_of(value);
    Lookup found = {0};
    int best = MATCH_NONE;
    Term term;
    for (Vocabulary searched = {.search = search, .of_searched = true};
         next_term(&searched, &term);) {
        const int match = kinds >> term.kind & 1 ? match_of(value, &key, term.value) : MATCH_NONE;
        if (match > best) {
            best = match;
            found = (Lookup){term, .is_exact = match == MATCH_EXACT, .style = searched.left.style};
        } else if (match == best && match != MATCH_NONE && term.kind != found.term.kind) {
            found.rival = term;
        }
    }
    /* No searched hat has any of the others, so it does not matter which is meant. */
    for (Vocabulary others = {.search = search}; best == MATCH_NONE && next_term(&others, &term);) {
        best = kinds >> term.kind & 1 ? match_of(value, &key, term.value) : MATCH_NONE;
        if (best != MATCH_NONE) {
            found = (Lookup){term, .is_exact = best == MATCH_EXACT, .style = others.left.style};
        }
    }
    return found;
}

void term_append(Term term, const char *before, char *message, size_t size) {
    string_append(message, size, "%s%s:%s", before, trait_kind_word(term.kind), term.value);
}

enum { FAR = 100, NEAR_ENOUGH = 2 };

/* Half edits between two values, or FAR. A part of a name, or two letters swapped, is near. */
static size_t distance_between(Text typed, const char *word) {
    Key key = key_of(typed);
    const Key known = key_of(text_of(word));
    const size_t length = strlen(key.text);
    if (strcmp(key.text, known.text) == 0) {
        return 0;
    }
    for (size_t i = 1; i < length; i++) {
        Key swapped = key;
        swapped.text[i - 1] = key.text[i];
        swapped.text[i] = key.text[i - 1];
        if (strcmp(swapped.text, known.text) == 0) {
            return 1;
        }
    }
    Guess guess = {.typed = text_of(key.text)};
    guess_offer(&guess, text_of(known.text));
    const size_t edits = guess.best.length > 0 ? 2 * guess.distance : FAR;
    const bool is_part = length >= 3 && (strstr(known.text, key.text) != NULL ||
                                         strstr(key.text, known.text) != NULL);
    return is_part && edits > 3 ? 3 : edits;
}

typedef struct {
    Term term;
    size_t distance;
} Candidate;

/* Keeps `nearest` in order, and each term once. */
static void rank(Candidate nearest[MOST_GUESSES], Candidate offered) {
    for (int i = 0; i < MOST_GUESSES && offered.term.value != NULL; i++) {
        if (nearest[i].term.value == NULL || offered.distance < nearest[i].distance) {
            const Candidate displaced = nearest[i];
            nearest[i] = offered;
            offered = displaced;
        } else if (nearest[i].term.kind == offered.term.kind &&
                   strcmp(nearest[i].term.value, offered.term.value) == 0) {
            return;
        }
    }
}

static void rank_all(Vocabulary vocabulary, unsigned kinds, Text value,
                     Candidate nearest[MOST_GUESSES]) {
    for (Term term; next_term(&vocabulary, &term);) {
        const size_t distance = distance_between(value, term.value);
        const bool is_asked = (kinds >> term.kind & 1) != 0;
        if (is_asked || distance <= NEAR_ENOUGH) {
            rank(nearest, (Candidate){term, distance + (is_asked ? 0 : NEAR_ENOUGH + 1)});
        }
    }
}

/* Where nothing is near, the first traits of the `kinds` that were asked for serve as examples. */
void trait_suggest(const Search *search, unsigned kinds, Text value, char *message, size_t size) {
    Candidate nearest[MOST_GUESSES] = {0};
    rank_all((Vocabulary){.search = search, .of_searched = true}, kinds, value, nearest);
    rank_all((Vocabulary){.search = search}, kinds, value, nearest);
    const bool is_near = nearest[0].distance < FAR;
    for (int i = 0; i < MOST_GUESSES && nearest[i].term.value != NULL &&
                    nearest[i].distance <= nearest[0].distance + NEAR_ENOUGH;
         i++) {
        const char *opening = is_near ? " Did you mean " : " Try one such as ";
        term_append(nearest[i].term, i == 0 ? opening : " or ", message, size);
    }
    if (nearest[0].term.value != NULL) {
        string_append(message, size, "%s", is_near ? "?" : ".");
    }
    string_append(message, size, " /traits.json lists them all.");
}
