#include "core/hat/search_query.h"

#include "core/base/bits.h"
#include "core/base/utf8.h"
#include "core/hat/trait_lookup.h"

enum { LONGEST_ECHO = 60 };

typedef struct {
    Term term;
    bool is_negated;
    bool has_own_kind; /* it was typed with one */
} Criterion;

/* What one item of the list asks of one style. */
typedef struct {
    Either either;
    int count; /* of the criteria in it */
    bool always_holds;
} Clause;

static void start_message(Text trait, const char *verdict, SearchReport *report) {
    char echo[LONGEST_ECHO + 1] = "";
    if (utf8_count_printable(trait.bytes, trait.length) >= 0) {
        string_append(echo, sizeof echo, "%.*s", (int)trait.length, trait.bytes);
    }
    report->message[0] = '\0';
    string_append(report->message, sizeof report->message, "The trait '%s' %s", echo, verdict);
}

static int take_negations(Text *text) {
    int count = 0;
    for (; text->length > 0 && (text->bytes[0] == '-' || text->bytes[0] == '!'); count++) {
        *text = text_trimmed(text_after(*text, 1));
    }
    return count;
}

/* In cloth:red|blue the second takes the kind of the first, if that has such a value. */
static Lookup look_up(const Search *search, unsigned kinds, Text value, const Criterion *before) {
    if (kinds == ALL_TRAIT_KINDS && before->term.value != NULL) {
        const Lookup alike = trait_lookup(search, 1U << before->term.kind, value);
        if (alike.term.value != NULL) {
            return alike;
        }
    }
    return trait_lookup(search, kinds, value);
}

/* `criterion` is at first the one before it in the item, or all zeros. */
static bool read_criterion(const Search *search, Text typed, Criterion *criterion,
                           SearchReport *report) {
    const Criterion before = *criterion;
    Text value = typed;
    Text head;
    const bool has_kind = text_cut(&value, ':', &head);
    value = has_kind ? text_trimmed(value) : typed;
    int negations = has_kind ? take_negations(&head) : 0;
    const unsigned kinds = has_kind ? trait_kinds_named(head) : ALL_TRAIT_KINDS;
    const Lookup found = look_up(search, kinds, value, &before);
    if (!found.is_exact) { /* an operator's name may start with a dash */
        negations += take_negations(&value);
    }
    const Lookup meant = negations > 0 ? look_up(search, kinds, value, &before) : found;
    *criterion = (Criterion){meant.term, negations > 0, has_kind};
    if (meant.term.value == NULL) {
        start_message(typed, "is not known.", report);
        trait_suggest(search, kinds != 0 ? kinds : ALL_TRAIT_KINDS, value, report->message,
                      sizeof report->message);
        string_append(report->message, sizeof report->message,
                      " Write a,b for both, a|b for either and -a for not.");
    } else if (meant.rival.value != NULL) {
        start_message(typed, "needs its kind:", report);
        term_append(meant.term, " ", report->message, sizeof report->message);
        term_append(meant.rival, " or ", report->message, sizeof report->message);
        string_append(report->message, sizeof report->message, ".");
    } else if (negations > 1) {
        start_message(typed, "says not twice. Give one - or !, before its kind.", report);
    } else if (before.is_negated && before.has_own_kind && !has_kind && negations == 0) {
        start_message(typed,
                      "follows a not, so it could be wanted or refused. For neither, write "
                      "-cloth:red,-cloth:blue; for either, give each its kind.",
                      report);
    } else {
        report->names_own_style |= !meant.style->builtin;
        return true;
    }
    return false;
}

/* 0 if the style has no such trait. */
static uint64_t bit_in(const Style *style, Term term) {
    for (uint64_t left = traits_named(style).values[term.kind]; left != 0;) {
        const int value = bits_take(&left);
        if (strcmp(trait_value_word(style, term.kind, value), term.value) == 0) {
            return (uint64_t)1 << value;
        }
    }
    return 0;
}

/* A style alone decides its own name, and a trait that it lacks. */
static void add_criterion(Clause *clause, const Style *style, const Criterion *criterion) {
    const TraitKind kind = criterion->term.kind;
    const uint64_t bit = bit_in(style, criterion->term);
    if (bit == 0 || kind == TRAIT_STYLE) {
        clause->always_holds |= (bit == 0) == criterion->is_negated;
    } else {
        (criterion->is_negated ? clause->either.absent : clause->either.present)[kind] |= bit;
        clause->count++;
    }
}

/* False if memory runs out. */
static bool add_clause(StyleFilter *filter, const Clause *clause, Arena *memory) {
    filter->is_ruled_out |= clause->count == 0;
    for (TraitKind kind = 0; kind < TRAIT_KIND_COUNT; kind++) {
        const uint64_t present = clause->either.present[kind];
        const uint64_t absent = clause->either.absent[kind];
        filter->asked_kinds |= (unsigned)((present | absent) != 0) << kind;
        if (clause->count == 1) {
            filter->wanted.values[kind] |= present;
            filter->refused.values[kind] |= absent;
        }
    }
    if (clause->count > 1) {
        Either *either = arena_allocate(memory, 1, sizeof *either);
        if (either == NULL) {
            return false;
        }
        *either = clause->either;
        either->next = filter->eithers;
        filter->eithers = either;
    }
    return true;
}

/* `clauses` is space for one for each style. */
static SearchReading require_item(Search *search, Text item, Clause *clauses,
                                  SearchReport *report) {
    memset(clauses, 0, (size_t)search->style_count * sizeof *clauses);
    Criterion criterion = {0};
    for (bool more = true; more;) {
        Text typed;
        more = text_cut(&item, '|', &typed);
        const bool is_read = read_criterion(search, text_trimmed(typed), &criterion, report);
        if (!may_continue(search->cancel)) {
            return SEARCH_UNFINISHED;
        }
        if (!is_read) {
            return SEARCH_MISTYPED;
        }
        for (int i = 0; i < search->style_count; i++) {
            if (!search->filters[i].is_ruled_out) {
                add_criterion(&clauses[i], search->filters[i].wanted.style, &criterion);
            }
        }
    }
    for (int i = 0; i < search->style_count; i++) {
        if (!clauses[i].always_holds &&
            !add_clause(&search->filters[i], &clauses[i], search->memory)) {
            return SEARCH_UNFINISHED;
        }
    }
    return SEARCH_READ;
}

SearchReading search_require(Search *search, Text list, SearchReport *report) {
    *report = (SearchReport){0};
    Clause *clauses = arena_allocate(search->memory, (size_t)search->style_count, sizeof *clauses);
    SearchReading reading = clauses != NULL ? SEARCH_READ : SEARCH_UNFINISHED;
    int eithers = 0;
    for (bool more = list.length > 0; more && reading == SEARCH_READ;) {
        Text item;
        more = text_cut(&list, ',', &item);
        if (text_has(item, '|') && ++eithers > SEARCH_MAX_EITHERS) {
            string_append(report->message, sizeof report->message,
                          "traits may have up to %d items with a | in them.", SEARCH_MAX_EITHERS);
            return SEARCH_MISTYPED;
        }
        reading = require_item(search, item, clauses, report);
    }
    return reading;
}
