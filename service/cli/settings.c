#include "service/cli/settings.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "service/cli/setting_values.h"
#include "service/ops/complain.h"

enum { DAY_MS = 24 * 60 * 60 * 1000 };

#define FIELD(name) offsetof(Options, name)

// clang-format off
const Setting settings[] = {
    {{"--host", "ADDRESS", "where to listen; 0.0.0.0 or :: for everywhere"},
     "127.0.0.1", FIELD(host), SETTING_TEXT, 0, 0},
    {{"--port", "N", "the port; 0 picks a free one"},
     "8080", FIELD(port), SETTING_COUNT, 0, 65535},
    {{"--threads", "N", "worker threads (one for each CPU it may use)"},
     NULL, FIELD(threads), SETTING_COUNT, 1, MAX_THREADS},
    {{"--cache-mb", "N", "MiB of answers to keep; 0 keeps none"},
     "64", FIELD(cache_mb), SETTING_COUNT, 0, 1 << 20},
    {{"--styles", "DIR", "also offer each DIR/NAME.json as style=NAME"},
     NULL, FIELD(folders.of[FILE_STYLE]), SETTING_TEXT, 0, 0},
    {{"--rigs", "DIR", "also offer each DIR/NAME.json as rig=NAME"},
     NULL, FIELD(folders.of[FILE_RIG]), SETTING_TEXT, 0, 0},
    {{"--watch", NULL, "reload those when they are saved, while you work on them"},
     "off", FIELD(watch), SETTING_SWITCH, 0, 0},
    {{"--uploads", NULL, "take character sheets at /dress/SEED.png and /fit.json"},
     "off", FIELD(uploads), SETTING_SWITCH, 0, 0},
    {{"--max-connections", "N", "open connections; further ones wait"},
     "4096", FIELD(max_connections), SETTING_COUNT, 1, 1 << 20},
    {{"--request-timeout", "SECONDS", "to send a request and read its answer"},
     "10", FIELD(request_timeout), SETTING_DURATION, 100, DAY_MS},
    {{"--idle-timeout", "SECONDS", "between requests on one connection"},
     "60", FIELD(idle_timeout), SETTING_DURATION, 100, DAY_MS},
    {{"--drain-delay", "SECONDS", "to keep accepting after SIGTERM"},
     "0", FIELD(drain_delay), SETTING_DURATION, 0, DAY_MS},
    {{"--drain-timeout", "SECONDS", "for requests to finish after that"},
     "10", FIELD(drain_timeout), SETTING_DURATION, 0, DAY_MS},
    {{"--access-log", NULL, "log every request"},
     "off", FIELD(access_log), SETTING_SWITCH, 0, 0},
    {.fallback = NULL},
};
// clang-format on

/* No setting's flag is the start of another's. */
bool setting_suits(const Setting *setting, const Command *command) {
    return command->settings &&
           (strcmp(command->settings, "*") == 0 || strstr(command->settings, setting->flag.name));
}

/* `source` is the flag or variable that `text` came from. */
static bool apply(Options *options, const Setting *setting, const char *source, const char *text) {
    void *field = (char *)options + setting->field;
    switch (setting->type) {
    case SETTING_TEXT:
        *(const char **)field = text;
        return *text || complain("%s must not be empty", source);
    case SETTING_COUNT:
        return parse_count(text, setting->least, setting->most, field) ||
               complain("%s must be a whole number from %d to %d, not '%s'", source, setting->least,
                        setting->most, text);
    case SETTING_DURATION:
        return parse_duration(text, setting->least * MILLISECOND, setting->most * MILLISECOND,
                              field) ||
               complain("%s must be from %g to %g seconds, written like 10, 0.5 or 500ms, not '%s'",
                        source, setting->least / 1000.0, setting->most / 1000.0, text);
    case SETTING_SWITCH:
        return parse_switch(text, field) ||
               complain("%s must be true or false, not '%s'", source, text);
    }
    return false;
}

/* The variable's value without the space around it, or NULL if that leaves nothing. */
static const char *read_variable(const char *name) {
    char *text = getenv(name);
    if (!text) {
        return NULL;
    }
    for (char *end = text + strlen(text); end > text && isspace((unsigned char)end[-1]);) {
        *--end = '\0';
    }
    return *text ? text + strspn(text, " \t") : NULL;
}

bool setting_apply(const Setting *setting, const char *flag_value, Options *options) {
    if (flag_value) {
        return apply(options, setting, setting->flag.name, flag_value);
    }
    char variable[64];
    snprintf(variable, sizeof variable, "TUBETEIKA_%s", setting->flag.name + strlen("--"));
    for (char *next = variable; *next; next++) {
        *next = (char)(*next == '-' ? '_' : toupper(*next));
    }
    const char *text = read_variable(variable);

    /* Kubernetes sets TUBETEIKA_PORT=tcp://… in every pod beside a Service named tubeteika. */
    if (setting->field == FIELD(port) && (!text || strncmp(text, "tcp://", 6) == 0)) {
        snprintf(variable, sizeof variable, "PORT");
        text = read_variable(variable);
    }
    text = text ? text : setting->fallback;
    return !text || apply(options, setting, variable, text);
}
