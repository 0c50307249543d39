/* The PNG answers. Each has one holder, or is NULL if memory runs out. */
#pragma once

#include "service/api/frame.h"

/* `frame` is open on a request for one hat. */
Blob *picture_of_hat(Frame *frame);

/* `frame` is open on a request for an atlas. */
Blob *picture_of_atlas(Frame *frame);
