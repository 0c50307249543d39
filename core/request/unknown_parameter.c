#include "core/request/unknown_parameter.h"

#include "core/request/parameters.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* None of these may ever become a parameter, or be a slip of the finger away from one. */
static const char *const NOISE[] = {
    "t",         "v",     "cb",   "ts",        "ver",         "version",      "rev",
    "revision",  "build", "hash", "timestamp", "rand",        "random",       "rnd",
    "nocache",   "cache", "bust", "cachebust", "cachebuster", "cachebreaker", "ref",
    "igshid",    "igsh",  "si",   "gbraid",    "wbraid",      "srsltid",      "mkt_tok",
    "li_fat_id", "time"};
static const char *const NOISE_STARTS[] = {"_", "utm_", "mc_", "mtm_", "pk_", "hsa_", "gad_"};

/* A time, a random number, a hash or a version such as v1.2. */
static bool is_stamp(Text name) {
    bool has_digit = false;
    for (size_t i = text_starts_with(name, text_of("v")); i < name.length; i++) {
        const int digit = hex_digit_value(name.bytes[i]);
        if (digit < 0 && name.bytes[i] != '.' && name.bytes[i] != '-') {
            return false;
        }
        has_digit |= digit >= 0 && digit < 10;
    }
    return has_digit;
}

bool unknown_parameter_is_noise(Text name, bool has_value) {
    for (size_t i = 0; i < COUNT_OF(NOISE); i++) {
        if (text_matches_loosely(name, text_of(NOISE[i]))) {
            return true;
        }
    }
    for (size_t i = 0; i < COUNT_OF(NOISE_STARTS); i++) {
        if (text_starts_with(name, text_of(NOISE_STARTS[i]))) {
            return true;
        }
    }
    return text_ends_with(name, text_of("clid")) || text_ends_with(name, text_of("clkid")) ||
           (!has_value && is_stamp(name));
}

static void guess_parameter(Guess *guess, Route route) {
    /* What people try that is no slip of the finger. */
    static const Word synonyms[] = {
        {TEXT("size"), PARAM_SCALE},   {TEXT("zoom"), PARAM_SCALE},    {TEXT("color"), PARAM_CLOTH},
        {TEXT("colour"), PARAM_CLOTH}, {TEXT("bg"), PARAM_BACKGROUND}, {TEXT("angle"), PARAM_YAW},
        {TEXT("rotation"), PARAM_YAW}, {TEXT("pivot"), PARAM_ANCHOR},  {TEXT("padding"), PARAM_GAP},
        {TEXT("yaw"), PARAM_VIEWS},    {TEXT("views"), PARAM_FRAMES},  {TEXT("fps"), PARAM_DELAY},
        {TEXT("scale"), PARAM_SIZE},   {TEXT("width"), PARAM_SIZE},    {TEXT("height"), PARAM_SIZE},
    };
    for (size_t i = 0; i < COUNT_OF(synonyms); i++) {
        const ParameterId id = (ParameterId)synonyms[i].value;
        if (parameter_suits(id, route) && text_matches(guess->typed, synonyms[i].name)) {
            guess->best = parameters[id].name;
            return;
        }
    }
    for (ParameterId id = 0; id < PARAM_COUNT; id++) {
        if (parameter_suits(id, route)) {
            guess_offer(guess, parameters[id].name);
        }
    }
}

static void name_routes_of(ParameterId id, Problem *problem) {
    const char *joint = " It is for ";
    for (Route route = 0; route < ROUTE_NONE; route++) {
        if (parameter_suits(id, route) && !route_needs_server(route)) {
            problem_add(problem, "%s%s", joint, route_name(route));
            joint = ", ";
        }
    }
    problem_add(problem, ".");
}

bool unknown_parameter_refuse(Text name, Route route, Problem *problem) {
    const Quote shown = quote(name);
    refuse(problem, shown.string, "%s has no parameter \"%s\".", route_name(route), shown.string);
    if (routes[route].scope == SCOPE_NONE) {
        return problem_add(problem, " It takes none.");
    }
    if (routes[route].scope & SCOPES_OF_ONE_HAT && text_starts_with(name, text_of("seed"))) {
        return problem_add(problem, " One seed goes in the path, as in /hat/42.png, and several go "
                                    "to /atlas.png?seeds= or /hats.json?seeds=.");
    }
    const ParameterId known = parameter_named(name);
    if (known < PARAM_COUNT) {
        name_routes_of(known, problem);
    }
    Guess guess = {.typed = name};
    guess_parameter(&guess, route);
    if (known == PARAM_COUNT || guess.distance <= 1) {
        problem_suggest(problem, &guess);
    }
    const char *joint = " This route takes ";
    for (ParameterId id = 0; id < PARAM_COUNT; id++) {
        if (parameter_suits(id, route)) {
            problem_add(problem, "%s%s", joint, parameters[id].name.bytes);
            joint = ", ";
        }
    }
    return problem_add(problem, ".");
}
