/* What a request asks to have done: a scene to draw, a search, a listing, or a sheet to dress. */
#pragma once

#include "core/hat/pool.h"
#include "core/request/parser.h"
#include "core/request/sheet_job.h"
#include "core/scene/renderer.h"

/* What a search or a census asks. */
typedef struct {
    Pool pool;
    Text traits; /* as typed: finding what they mean scans the styles, and so is work */
    int32_t from;
    int limit;
    bool is_distinct;
} Inquiry;

typedef struct {
    Route route;
    Wardrobe *wardrobe;
    const Rigs *rigs;
    /* Whether its answer is the same in every release and on every server. Running it may show
     * that it is not. */
    bool is_permanent;
    Scene scene; /* what it draws; with no frames if it draws nothing */
    Inquiry inquiry;
    /* Of a route whose source is an upload: */
    const struct SheetQuery *sheet_query;
    SheetJob *job; /* the caller sets it before the work is run */
} Work;

/* Whatever returns false has set the problem. */
typedef struct {
    /* Takes time in proportion to the query's length, and no more. */
    bool (*parse)(Parser *parser, Work *work);
    /* Appends bytes that are equal for two pieces of work on one route only if their answers are.
     */
    void (*add_key)(const Work *work, Buffer *key);
    /* Roughly how long it takes, in single hats of a built-in style. */
    int (*cost)(const Work *work);
    /* Writes the answer, asking the renderer's CancelCheck as it goes. */
    bool (*run)(Work *work, Renderer *renderer, Buffer *out, Problem *problem);
} WorkKind;
