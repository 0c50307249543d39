/* A rig file of either format, but for its `defaults`, which are read as a request is. */
#pragma once

#include "core/sheet/rig_heads.h"

/* Fills `rig`, whose memory is the reader's arena. */
bool rig_read(Reader *reader, const Node *top, ViewReader *read_view, Rig *rig);
