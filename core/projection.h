/* A shape seen by a camera: where on the cap each pixel lies, and how it is lit. */
#pragma once

#include <stddef.h>

#include "core/shape.h"

typedef struct Projection Projection;

/* Depends on its arguments alone, and never changes, so hats and threads may share it. One block,
 * released with free(). NULL if memory runs out. */
Projection *projection_new(const Shape *shape, const Camera *camera);

/* The size of that block. */
size_t projection_size(const Projection *projection);
