/* The request target that the flags of `dress` or `fit` stand for. */
#pragma once

#include "core/base/buffer.h"
#include "service/cli/invocation.h"

/* The seed of `dress`: --seed, or the sheet's name. */
Text sheet_target_seed(const Invocation *invocation);

/* The value of --rig if it is a file, which the target then leaves out. Otherwise NULL. */
const char *sheet_target_rig_file(const Invocation *invocation);

/* Complains and returns false if a palette file cannot be read. */
bool sheet_target_write(const Invocation *invocation, Buffer *target);
