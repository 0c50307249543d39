/* Motifs: drawings as rows of characters, each kept in its four quarter turns. */
#pragma once

#include "core/style/reader.h"

bool read_motifs(Reader *reader, const Node *top);

/* A motif's name, as its index. */
ValueReader read_motif_name;

/* The same for a `name` at `node`. The message for an unknown one says `what` was wanted, and
 * lists `others` before the motifs. */
bool read_motif_named(Reader *reader, const Node *node, const char *name, const char *what,
                      WordList others, int *motif);
