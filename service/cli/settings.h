/* What an operator may set with a flag or a variable. */
#pragma once

#include <stddef.h>

#include "service/cli/commands.h"
#include "service/ops/options.h"

typedef enum { SETTING_TEXT, SETTING_COUNT, SETTING_DURATION, SETTING_SWITCH } SettingType;

typedef struct {
    Flag flag;
    const char *fallback; /* the default, if it can be written down */
    size_t field;         /* of Options */
    SettingType type;
    int least, most; /* a duration's are in milliseconds */
} Setting;

/* The last has no name. */
extern const Setting settings[];

bool setting_suits(const Setting *setting, const Command *command);

/* Sets its field from `flag_value` or, if that is NULL, from the environment or its default.
 * Complains and returns false for a bad value. */
bool setting_apply(const Setting *setting, const char *flag_value, Options *options);
