/* What the steps from a query to a piece of work share. Each step that returns false has set the
 * problem. */
#pragma once

#include "core/hat/wardrobe.h"
#include "core/request/path.h"
#include "core/request/query.h"
#include "core/scene/scene.h"

/* Gives the number of a random hat, or -1 if it cannot. */
typedef int32_t RandomNumber(void);

typedef struct {
    Wardrobe *wardrobe;
    const Rigs *rigs;
    RandomNumber *random;
    Route route;
    Scope scope;
    PathPart part;
    Query query;
    const char *palette_name; /* NULL for a list */
    bool names_own_file;      /* a style or a rig of the operator's, which may be edited */
    Scene *scene;
    Arena *memory;
    Problem *problem;
} Parser;

/* Zeroed room for as long as the request lasts, or NULL. */
static inline void *parser_allocate(Parser *parser, int count, size_t size) {
    void *room = arena_allocate(parser->memory, (size_t)count, size);
    if (room == NULL) {
        refuse_for_memory(parser->problem);
    }
    return room;
}
