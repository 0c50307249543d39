/* The seeds and the views that a request names, with the spellings that JSON answers echo. */
#pragma once

#include <stdint.h>

#include "service/api/problem.h"

enum { LIST_MAX_ITEMS = 1024 };

typedef struct {
    Text spelling; /* empty for a hat number in plain decimal, as a range gives them */
    int32_t value; /* a hat number, or what the `view` parameter's words stand for */
} Item;

typedef struct {
    int count;
    Item items[LIST_MAX_ITEMS];
} List;

/* Each of these fills `list` from decoded text: the seed in a path, `seeds`, and `views`. */
bool list_read_seed(Text text, List *list, Problem *problem);
bool list_read_seeds(Text text, List *list, Problem *problem);
bool list_read_views(Text text, List *list, Problem *problem);

void list_set_one(List *list, Item item);

/* Keeps the first of the items that are spelt alike. */
void list_drop_repeats(List *list);
