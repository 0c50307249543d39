/* The JSON answers. Each has one holder, or is NULL if memory runs out. */
#pragma once

#include "service/api/frame.h"

/* `frame` is open on a request for one hat, for a list of hats, and for an atlas. */
Blob *metadata_of_hat(Frame *frame);
Blob *metadata_of_hats(Frame *frame);
Blob *metadata_of_atlas(Frame *frame);

Blob *metadata_of_styles(const Wardrobe *wardrobe);
