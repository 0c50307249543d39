#include "core/request/parameters.h"

#include "core/paint/sprite.h"
#include "core/scene/scene.h"
#include "core/sheet/finder.h"

/* clang-format off */
#define YES_OR_NO(on, off)                                                                         \
    {TEXT("true"), on}, {TEXT("false"), off}, {TEXT("1"), on},  {TEXT("0"), off},                  \
    {TEXT("yes"), on},  {TEXT("no"), off},    {TEXT("on"), on}, {TEXT("off"), off}
#define END {TEXT(""), 0}

static const Word VIEW_WORDS[] = {
    {TEXT("front"), 0}, {TEXT("front-right"), 1}, {TEXT("right"), 2}, {TEXT("back-right"), 3},
    {TEXT("back"), 4},  {TEXT("back-left"), 5},   {TEXT("left"), 6},  {TEXT("front-left"), 7},
    {TEXT("side"), 2},  {TEXT("top"), VIEW_TOP},  {TEXT("down"), 0},  {TEXT("up"), 4},
    {TEXT("south"), 0}, {TEXT("south-east"), 1},  {TEXT("east"), 2},  {TEXT("north-east"), 3},
    {TEXT("north"), 4}, {TEXT("north-west"), 5},  {TEXT("west"), 6},  {TEXT("south-west"), 7}, END};
static const Word BACKGROUND_WORDS[] = {
    {TEXT("transparent"), NO_COLOR}, {TEXT("none"), NO_COLOR}, END};
static const Word OUTLINE_WORDS[] = {YES_OR_NO(OUTLINE_ON, OUTLINE_OFF), END};
static const Word SWITCH_WORDS[] = {YES_OR_NO(true, false), END};
static const Word ANCHOR_WORDS[] = {{TEXT("center"), ANCHOR_CENTER}, END};
static const Word MAP_WORDS[] = {
    {TEXT("color"), MAP_COLOR},         {TEXT("flat"), MAP_FLAT}, {TEXT("normal"), MAP_NORMAL},
    {TEXT("normal-dx"), MAP_NORMAL_DX}, {TEXT("mask"), MAP_MASK}, END};
static const Word PNG_TYPE_WORDS[] = {
    {TEXT("indexed"), PNG_TYPE_INDEXED}, {TEXT("rgba"), PNG_TYPE_RGBA},
    {TEXT("png"), PNG_TYPE_INDEXED},     END};
static const Word VIEWS_BY_WORDS[] = {
    {TEXT("row"), VIEWS_BY_ROW},  {TEXT("column"), VIEWS_BY_COLUMN},
    {TEXT("rows"), VIEWS_BY_ROW}, {TEXT("columns"), VIEWS_BY_COLUMN}, END};
static const Word HAIR_WORDS[] = {{TEXT("tuck"), false}, {TEXT("keep"), true}, END};
/* clang-format on */

const Parameter parameters[PARAM_COUNT] = {
#define RANGE(least, most) .min = (least), .max = (most)
#define PARAMETER(id, text, for_scopes, of_kind, by_default, ...)                                  \
    [PARAM_##id] = {.name = TEXT(text),                                                            \
                    .scopes = (for_scopes),                                                        \
                    .kind = (of_kind),                                                             \
                    .fallback = (by_default),                                                      \
                    __VA_ARGS__},
#include "core/request/parameters.def"
};

ParameterId parameter_named(Text name) {
    if (name.length == 0) {
        return PARAM_COUNT;
    }
    const int initial = name.bytes[0] | ('a' - 'A'); /* every name starts with a small letter */
    ParameterId id = 0;
    for (; id < PARAM_COUNT; id++) {
        const Parameter *parameter = &parameters[id];
        if (parameter->name.bytes[0] == initial &&
            (text_matches(name, parameter->name) || text_matches(name, parameter->short_name))) {
            break;
        }
    }
    return id;
}

const Word *parameter_word(const Parameter *parameter, int value) {
    for (const Word *word = parameter->words; word && word->name.length > 0; word++) {
        if (word->value == value) {
            return word;
        }
    }
    return NULL;
}
