/* The styles that a request names: one, `any`, or a pool such as chust:70,topu:25,zardozi:5. */
#pragma once

#include "core/hat/pool.h"
#include "core/request/parser.h"

/* Reads `style`. One name is a pool of one. */
bool parse_style_pool(Parser *parser, Pool *pool);

/* Sets `style` to a place in the wardrobe, or to POOL_ANY. `id` is the parameter to blame. */
bool parse_style_name(Parser *parser, ParameterId id, Text name, int *style);

/* Whether `name` is empty or a word such as `none`, unless an operator has a style called so. */
bool style_is_left_out(const Parser *parser, Text name);

/* The style at that place, ready for the request's generator. */
bool style_load_for(Parser *parser, int index, const Style **style);
