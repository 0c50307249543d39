#include "core/request/repeats.h"

#include <stdlib.h>

static int compare_values(const ListItem *a, const ListItem *b) {
    if (a->number != b->number) {
        return a->number < b->number ? -1 : 1;
    }
    if (a->text.length != b->text.length) {
        return a->text.length < b->text.length ? -1 : 1;
    }
    return a->text.length > 0 ? memcmp(a->text.bytes, b->text.bytes, a->text.length) : 0;
}

static int by_place(const void *a, const void *b) {
    return ((const ListItem *)a)->place - ((const ListItem *)b)->place;
}

static int by_value_and_place(const void *a, const void *b) {
    const int order = compare_values(a, b);
    return order != 0 ? order : by_place(a, b);
}

void repeats_find(ListItem *items, int count) {
    for (int i = 0; i < count; i++) {
        items[i].place = i;
    }
    qsort(items, (size_t)count, sizeof *items, by_value_and_place);
    for (int i = 0; i < count; i++) {
        const bool repeats = i > 0 && compare_values(&items[i - 1], &items[i]) == 0;
        items[i].first = repeats ? items[i - 1].first : items[i].place;
    }
    qsort(items, (size_t)count, sizeof *items, by_place);
}
