/* Work that lists what is on offer. */
#pragma once

#include "core/request/work.h"

extern const WorkKind style_list_work, rig_list_work;
