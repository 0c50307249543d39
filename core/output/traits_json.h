/* How common each trait is, and which numbers have some. False if memory runs out. */
#pragma once

#include "core/base/buffer.h"
#include "core/hat/census.h"
#include "core/hat/search.h"

bool census_json_write(const Census *census, Buffer *out);
bool page_json_write(const Page *page, Buffer *out);
