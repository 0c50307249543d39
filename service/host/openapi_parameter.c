#include "service/host/openapi_parameter.h"

#include "core/hat/seed.h"
#include "core/output/writer.h"

static const struct {
    const char *name, *type;
    const char *pattern; /* that a value matches, unless it is a word; or NULL */
    int unit;            /* a number is kept in these parts of 1; 0 for what is no number */
} KINDS[] = {
    [KIND_WORD] = {"word", "string", NULL, 0},
    [KIND_WHOLE] = {"whole", "integer", NULL, 1},
    [KIND_COUNT] = {"count", "string", "[0-9]+", 0},
    [KIND_DEGREES] = {"degrees", "integer", NULL, 1},
    [KIND_QUARTERS] = {"quarters", "number", NULL, 4},
    [KIND_COLOR] = {"color", "string", NULL, 0},
    [KIND_COLORS] = {"colors", "array", NULL, 0},
    [KIND_SIZE] = {"size", "string", "[0-9]+(x[0-9]+)?", 0},
    [KIND_POINT] = {"point", "string", "[0-9]+,[0-9]+", 0},
    [KIND_NAME] = {"name", "string", NULL, 0},
    [KIND_TEXT] = {"text", "string", NULL, 0},
    [KIND_LIST] = {"list", "array", NULL, 0},
    [KIND_LABEL] = {"label", "string", NULL, 0},
};

/* `typed` is as it stands in a URL. */
static void write_value(Buffer *out, const char *key, ValueKind kind, const char *typed) {
    if (kind_is_list(kind)) {
        write_start(out, key, "[");
        for (Text rest = text_of(typed), item; rest.length > 0; write_text(out, NULL, item)) {
            text_cut(&rest, ',', &item);
        }
        write_end(out, "]");
    } else if (KINDS[kind].unit > 0) {
        write_start(out, key, typed);
    } else {
        write_text(out, key, text_of(typed));
    }
}

static void write_default(Buffer *out, const Parameter *parameter) {
    const Word *word = parameter_word(parameter, parameter->fallback);
    char number[DECIMAL_MAX_LENGTH + 1] = "";
    if (parameter->default_text != NULL || word != NULL) {
        write_value(out, "default", parameter->kind,
                    word != NULL ? word->name.bytes : parameter->default_text);
    } else if (parameter->fallback != NO_DEFAULT) {
        string_append(number, sizeof number, "%.10g",
                      (double)parameter->fallback / (parameter->kind == KIND_QUARTERS ? 4 : 1));
        write_value(out, "default", parameter->kind, number);
    }
}

static void write_words(Buffer *out, const char *key, const Word *words) {
    write_start(out, key, "[");
    for (const Word *word = words; word->name.length > 0; word++) {
        write_text(out, NULL, word->name);
    }
    write_end(out, "]");
}

static void write_synonyms(Buffer *out, const Parameter *parameter) {
    write_start(out, "x-synonyms", "{");
    for (const Word *word = parameter->words; word->name.length > 0; word++) {
        const Word *own = parameter_word(parameter, word->value);
        if (own != word) {
            write_text(out, word->name.bytes, own->name);
        }
    }
    write_end(out, "}");
}

static void write_pattern(Buffer *out, const Parameter *parameter) {
    write_start(out, "pattern", "\"^(");
    for (const Word *word = parameter->words; word && word->name.length > 0; word++) {
        buffer_add_format(out, "%s|", word->name.bytes);
    }
    buffer_add_format(out, "%s)$\"", KINDS[parameter->kind].pattern);
}

static void write_limits(Buffer *out, const Parameter *parameter) {
    const int unit = KINDS[parameter->kind].unit;
    if (kind_keeps_text(parameter->kind)) {
        write_int(out, kind_is_list(parameter->kind) ? "maxItems" : "maxLength", parameter->max);
    } else { /* JSON Schema has no limits for the numbers in a string */
        write_int(out, unit > 0 ? "minimum" : "x-minimum", parameter->min / (unit > 0 ? unit : 1));
        write_int(out, unit > 0 ? "maximum" : "x-maximum", parameter->max / (unit > 0 ? unit : 1));
    }
}

static void write_schema(Buffer *out, const Parameter *parameter) {
    write_start(out, "schema", "{");
    write_text(out, "type", text_of(KINDS[parameter->kind].type));
    if (kind_is_list(parameter->kind)) {
        write_start(out, "items", "{\"type\":\"string\"}");
        write_int(out, "minItems", 1);
    }
    if (parameter->kind == KIND_WORD) {
        write_words(out, "enum", parameter->words);
    }
    if (KINDS[parameter->kind].pattern != NULL) {
        write_pattern(out, parameter);
    }
    if (parameter->max != 0) {
        write_limits(out, parameter);
    }
    write_default(out, parameter);
    write_end(out, "}");
}

static void write_heading(Buffer *out, const char *key, Text name, const char *place,
                          const char *help) {
    write_start(out, key, "{");
    write_text(out, "name", name);
    write_text(out, "in", text_of(place));
    write_text(out, "description", text_of(help));
}

void openapi_write_parameter(Buffer *out, const char *key, const Parameter *parameter,
                             bool is_required) {
    write_heading(out, key, parameter->name, "query", parameter->help);
    if (is_required) {
        write_bool(out, "required", true);
    }
    if (kind_is_list(parameter->kind)) {
        write_text(out, "style", text_of("form"));
        write_bool(out, "explode", false);
    }
    write_schema(out, parameter);
    write_value(out, "example", parameter->kind, parameter->example);
    write_text(out, "x-kind", text_of(KINDS[parameter->kind].name));
    if (parameter->words != NULL) {
        write_words(out, "x-words", parameter->words);
        write_synonyms(out, parameter);
    }
    if (parameter->lists_colors) {
        write_bool(out, "x-lists-colors", true);
    }
    if (parameter->group != NULL) {
        write_text(out, "x-group", text_of(parameter->group));
    }
    if (parameter->short_name.length > 0) {
        write_text(out, "x-short-name", parameter->short_name);
    }
    write_end(out, "}");
}

static void write_path_parameter(Buffer *out, const char *name, const char *help,
                                 const char *example, int longest) {
    write_heading(out, name, text_of(name), "path", help);
    write_bool(out, "required", true);
    write_start(out, "schema", "{\"type\":\"string\",\"minLength\":1");
    if (longest > 0) {
        write_int(out, "maxLength", longest);
    }
    write_end(out, "}");
    write_text(out, "example", text_of(example));
    write_end(out, "}");
}

void openapi_write_path_parameters(Buffer *out) {
    write_path_parameter(out, "seed",
                         "An integer from 0 to 2147483647 is its own hat number. Any other integer "
                         "or text is hashed to one. Letter case (ASCII) and outer spaces do not "
                         "count, and + is a space.",
                         "alice", SEED_MAX_LENGTH);
    write_path_parameter(out, "file", "A module, the style sheet or the icon.", "main.js", 0);
}
