/* Many hats of one style in one picture, for judging the art. */
#pragma once

#include "core/request/request.h"

typedef struct {
    const Style *style; /* one of the catalog's */
    int generator;
    int width; /* of every cap; or 0, for large caps above small ones */
    int32_t first_number;
} ContactSheet;

/* Writes it as a PNG. False, with `problem` set, if memory runs out. */
bool contact_sheet_write(const ContactSheet *sheet, const Catalog *catalog, Buffer *out,
                         Problem *problem);
