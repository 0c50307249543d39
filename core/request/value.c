#include "core/request/value.h"

#include "core/base/fixed.h"
#include "core/base/utf8.h"

enum { THOUSAND = 1000, QUARTER = THOUSAND / 4 };

static const int64_t ABOVE_ANY_LIMIT = (int64_t)INT32_MAX + 2;

typedef struct {
    int64_t thousandths; /* cut toward zero, and no longer counted from ABOVE_ANY_LIMIT units */
    bool was_cut;        /* a later decimal was not 0 */
    bool grouped;        /* as in 1,000, where the comma may not be a decimal one */
    int degrees;         /* the whole part modulo FULL_TURN, however large */
} Decimal;

static bool is_digit_at(Text text, size_t at) {
    return at < text.length && text.bytes[at] >= '0' && text.bytes[at] <= '9';
}

/* Reads [sign]digits[.digits], with a point or a comma. */
static bool read_decimal(Text text, Decimal *decimal) {
    text = text_trimmed(text);
    bool negative = text_starts_with(text, (Text)TEXT("-"));
    size_t at = negative || text_starts_with(text, (Text)TEXT("+"));
    bool has_digits = is_digit_at(text, at);
    int64_t units = 0;
    *decimal = (Decimal){0};
    for (; is_digit_at(text, at); at++) {
        units = units < ABOVE_ANY_LIMIT ? units * 10 + text.bytes[at] - '0' : units;
        decimal->degrees = (decimal->degrees * 10 + text.bytes[at] - '0') % FULL_TURN;
    }
    decimal->thousandths = units * THOUSAND;
    if (is_digit_at(text, at + 1) && (text.bytes[at] == '.' || text.bytes[at] == ',')) {
        decimal->grouped = text.bytes[at] == ',' && text.length - at == strlen(",000");
        has_digits = true;
        for (int worth = THOUSAND / 10; is_digit_at(text, ++at); worth /= 10) {
            decimal->thousandths += worth * (text.bytes[at] - '0');
            decimal->was_cut |= worth == 0 && text.bytes[at] != '0';
        }
    }
    if (negative) {
        decimal->thousandths = -decimal->thousandths;
        decimal->degrees = wrap_int(-decimal->degrees, FULL_TURN);
    }
    return has_digits && at == text.length;
}

static bool read_integer(Text text, Decimal *decimal) {
    return read_decimal(text, decimal) && decimal->thousandths % THOUSAND == 0 &&
           !decimal->was_cut && !decimal->grouped;
}

bool value_read_whole(Text text, int min, int max, int32_t *whole) {
    Decimal decimal;
    bool is_integer = read_integer(text, &decimal);
    const int64_t units = decimal.thousandths / THOUSAND;
    *whole = (int32_t)units;
    return is_integer && units >= min && units <= max;
}

static bool read_degrees(Text text, int32_t *degrees) {
    Decimal decimal;
    bool is_integer = read_integer(text, &decimal);
    *degrees = decimal.degrees;
    return is_integer;
}

static bool read_quarters(const Parameter *parameter, Text text, int32_t *quarters) {
    Decimal decimal;
    bool is_number = read_decimal(text, &decimal);
    *quarters = (int32_t)((decimal.thousandths + QUARTER / 2) / QUARTER);
    return is_number && decimal.thousandths >= parameter->min * QUARTER &&
           decimal.thousandths + decimal.was_cut <= parameter->max * QUARTER;
}

static bool read_color(Text text, int32_t *rgb) {
    Color color = {0};
    bool is_color = color_parse(text.bytes, text.length, &color);
    *rgb = color_to_rgb(color);
    return is_color;
}

static bool read_colors(Text text, Value *value) {
    value->count = 0;
    for (bool more = true; more;) {
        Text item;
        int32_t rgb;
        more = text_cut_outside_brackets(&text, &item);
        if (!read_color(item, &rgb)) {
            return false;
        }
        if (value->count < HAT_MAX_THREADS) {
            value->items[value->count++] = rgb;
        }
    }
    return true;
}

static bool read_pair(const Parameter *parameter, Text first, Text second, Value *value) {
    value->count = 2;
    return value_read_whole(first, parameter->min, parameter->max, &value->items[0]) &&
           value_read_whole(second, parameter->min, parameter->max, &value->items[1]);
}

static bool read_size(const Parameter *parameter, Text text, Value *value) {
    Text width;
    bool has_height = text_cut(&text, text_has(text, 'X') ? 'X' : 'x', &width);
    return read_pair(parameter, width, has_height ? text : width, value);
}

static bool read_point(const Parameter *parameter, Text text, Value *value) {
    Text x;
    return text_cut(&text, ',', &x) && !text_has(text, ',') && read_pair(parameter, x, text, value);
}

static bool read_word(const Parameter *parameter, Text text, int32_t *item) {
    for (const Word *word = parameter->words; word && word->name.length > 0; word++) {
        if (text_matches_loosely(text, word->name)) {
            *item = word->value;
            return true;
        }
    }
    return false;
}

/* Where the words are 0 and 1, 1.0 is one of them. 000 and 001 are colours, and are tried first. */
static bool read_switch(const Parameter *parameter, Text text, int32_t *item) {
    int32_t on;
    return value_read_whole(text, 0, 1, &on) && read_word(parameter, text_of(on ? "1" : "0"), item);
}

static bool read_transparent(const Parameter *parameter, Text text, int32_t *item) {
    return color_is_transparent(text.bytes, text.length) &&
           read_word(parameter, text_of("transparent"), item);
}

bool value_is_missing(Text text) {
    return text_matches(text, (Text)TEXT("undefined")) || text_matches(text, (Text)TEXT("null")) ||
           text_matches(text, (Text)TEXT("none")) || text_matches(text, (Text)TEXT("nil"));
}

static bool is_label(const Parameter *parameter, Text text) {
    int count = utf8_count_printable(text.bytes, text.length);
    return count >= 0 && count <= parameter->max;
}

bool value_read(const Parameter *parameter, Text text, Value *value) {
    *value = (Value){.count = !kind_keeps_text(parameter->kind)};
    int32_t *item = &value->items[0];
    if (read_word(parameter, text, item)) {
        return true;
    }
    switch (parameter->kind) {
    case KIND_WHOLE:
    case KIND_COUNT:
        return value_read_whole(text, parameter->min, parameter->max, item);
    case KIND_DEGREES:
        return read_degrees(text, item);
    case KIND_QUARTERS:
        return read_quarters(parameter, text, item);
    case KIND_COLOR:
        return read_color(text, item) || read_switch(parameter, text, item) ||
               read_transparent(parameter, text, item);
    case KIND_WORD:
        return read_switch(parameter, text, item);
    case KIND_COLORS:
        return read_colors(text, value);
    case KIND_SIZE:
        return read_size(parameter, text, value);
    case KIND_POINT:
        return read_point(parameter, text, value);
    case KIND_LABEL:
        return is_label(parameter, text);
    default:
        return true;
    }
}

static void describe_kind(const Parameter *parameter, Problem *problem) {
    int min = parameter->min;
    int max = parameter->max;
    switch (parameter->kind) {
    case KIND_WHOLE:
    case KIND_COUNT:
        problem_add(problem, "a whole number from %d to %d", min, max);
        break;
    case KIND_DEGREES:
        problem_add(problem, "a whole number of degrees");
        break;
    case KIND_QUARTERS:
        problem_add(problem, "a number from %d to %d", min / 4, max / 4);
        break;
    case KIND_COLOR:
        problem_add(problem, "a colour, such as a8232f, f00, rgb(255, 0, 0) or red");
        break;
    case KIND_COLORS:
        problem_add(problem, "colours, such as a8232f, f00 or red, with commas between them");
        break;
    case KIND_SIZE:
        problem_add(problem, "N or WxH, in whole numbers from %d to %d", min, max);
        break;
    case KIND_POINT:
        problem_add(problem, "x,y in whole pixels within the canvas");
        break;
    default:
        problem_add(problem, "up to %d characters of UTF-8, none a control character", max);
    }
}

/* Adds what is wrong with the first item that is nearly a colour. */
static void advise_on_colors(Text list, Problem *problem) {
    for (bool more = true; more;) {
        Text item;
        more = text_cut_outside_brackets(&list, &item);
        const char *advice = color_advice(item.bytes, item.length);
        if (advice != NULL) {
            problem_add(problem, " As to \"%s\": %s.", quote(text_trimmed(item)).string, advice);
            return;
        }
    }
}

bool value_refuse(const Parameter *parameter, const char *name, Text text, Problem *problem) {
    refuse(problem, name, "%s cannot be \"%s\". It takes ", name, quote(text).string);
    Guess guess = {.typed = text};
    for (const Word *word = parameter->words; word && word->name.length > 0; word++) {
        bool is_last = word[1].name.length == 0 && parameter->kind == KIND_WORD;
        const char *joint = word == parameter->words ? "" : is_last ? " or " : ", ";
        problem_add(problem, "%s%s", joint, word->name.bytes);
        guess_offer(&guess, word->name);
    }
    if (parameter->kind != KIND_WORD) {
        problem_add(problem, "%s", parameter->words ? " or " : "");
        describe_kind(parameter, problem);
    }
    problem_add(problem, ".");
    if (parameter->kind == KIND_COLOR || parameter->kind == KIND_COLORS) {
        advise_on_colors(text, problem);
    }
    problem_suggest(problem, &guess);
    return false;
}

static void write_item(ValueKind kind, int32_t item, Buffer *out) {
    if (kind == KIND_COLOR || kind == KIND_COLORS) {
        char text[COLOR_TEXT_SIZE];
        color_format(color_from_rgb(item), text);
        buffer_add_string(out, text + strlen("#"));
    } else if (kind == KIND_QUARTERS) {
        buffer_add_ratio(out, item, 4);
    } else {
        buffer_add_int(out, item);
    }
}

void value_write(const Parameter *parameter, const Value *value, Buffer *out) {
    const Word *word = parameter_word(parameter, value->items[0]);
    if (word != NULL) {
        buffer_add_text(out, word->name);
        return;
    }
    for (int i = 0; i < value->count; i++) {
        if (i > 0) {
            buffer_add_string(out, parameter->kind == KIND_SIZE ? "x" : ",");
        }
        write_item(parameter->kind, value->items[i], out);
    }
}
