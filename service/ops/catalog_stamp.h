#pragma once

#include "service/ops/catalog_disk.h"

/* A number that changes when a file that would be loaded is added, removed or saved. */
uint64_t catalog_stamp(const Folders *folders);
