/* The library as the Godot class TubeteikaNative, which addon/library.gd wraps. Its methods take
 * and give only PackedByteArrays, and give null for a failure. A text that they take ends in a NUL.
 * An image is its width and height as two int32_t, and then its pixels. */
#include <stdbool.h>
#include <string.h>

#include "core/bindings/godot/gdextension.h"
#include "core/include/tubeteika.h"

enum { MOST_ARGUMENTS = 3, IMAGE_HEAD = 2 * sizeof(int32_t) };

static struct {
/* NOLINTNEXTLINE(bugprone-macro-parentheses): these are types */
#define DECLARE(result, name, parameters) result(*name) parameters;
    GODOT_FUNCTIONS(DECLARE)
    void *library;
    GodotName class_name, parent_name;
    GodotBuiltin size, resize;
} godot;

typedef struct {
    const void *bytes;
    size_t size;
} Span;

static GodotName name_of(const char *text) {
    GodotName name;
    godot.string_name_new_with_latin1_chars(&name, text, false);
    return name;
}

static void destroy(int32_t type, void *value) {
    godot.variant_get_ptr_destructor(type)(value);
}

static Span span_of(GodotBytes *array) {
    int64_t size;
    godot.size(array, NULL, &size, 0);
    return (Span){size ? godot.packed_byte_array_operator_index_const(array, 0) : (const void *)"",
                  (size_t)size};
}

/* NULL, which the library refuses, unless it has its NUL. */
static const char *text_in(Span span) {
    return memchr(span.bytes, '\0', span.size) ? span.bytes : NULL;
}

static void give(GodotVariant *result, Span head, Span body) {
    GodotBytes array;
    godot.variant_get_ptr_constructor(GODOT_TYPE_BYTES, 0)(&array, NULL);
    const int64_t size = (int64_t)(head.size + body.size);
    int64_t failure;
    godot.resize(&array, (const void *[]){&size}, &failure, 1);
    if (!failure && size > 0) {
        uint8_t *bytes = godot.packed_byte_array_operator_index(&array, 0);
        memcpy(bytes, head.bytes, head.size);
        memcpy(bytes + head.size, body.bytes, body.size);
    }
    if (!failure) {
        godot.get_variant_from_type_constructor(GODOT_TYPE_BYTES)(result, &array);
    }
    destroy(GODOT_TYPE_BYTES, &array);
}

static void give_text(GodotVariant *result, const char *text) {
    if (text != NULL) {
        give(result, (Span){"", 0}, (Span){text, strlen(text)});
    }
}

static void give_image(GodotVariant *result, const TubeteikaImage *image) {
    if (image != NULL) {
        const int32_t head[] = {image->width, image->height};
        give(result, (Span){head, IMAGE_HEAD},
             (Span){image->rgba, (size_t)4 * (size_t)image->width * (size_t)image->height});
    }
}

static void ask_image(Tubeteika *context, const Span *given, GodotVariant *result) {
    give_image(result, tubeteika_image(context, text_in(given[0])));
}

static void ask_text(Tubeteika *context, const Span *given, GodotVariant *result) {
    give_text(result, tubeteika_text(context, text_in(given[0])));
}

/* One that is cut short has no pixels, which the library refuses. */
static TubeteikaImage image_in(Span span) {
    int32_t head[2] = {0};
    memcpy(head, span.bytes, span.size < IMAGE_HEAD ? 0 : IMAGE_HEAD);
    const bool is_whole =
        span.size == IMAGE_HEAD + (uint64_t)4 * (uint32_t)head[0] * (uint32_t)head[1];
    return (TubeteikaImage){head[0], head[1],
                            is_whole ? (const unsigned char *)span.bytes + IMAGE_HEAD : NULL};
}

static void ask_fit(Tubeteika *context, const Span *given, GodotVariant *result) {
    const TubeteikaImage sheet = image_in(given[1]);
    give_text(result, tubeteika_fit(context, text_in(given[0]), &sheet, text_in(given[2])));
}

static void ask_dress(Tubeteika *context, const Span *given, GodotVariant *result) {
    const TubeteikaImage sheet = image_in(given[1]);
    give_image(result, tubeteika_dress(context, text_in(given[0]), &sheet, text_in(given[2])));
}

static void ask_report(Tubeteika *context, const Span *given, GodotVariant *result) {
    (void)given;
    give_text(result, tubeteika_report(context));
}

static void ask_descriptor(Tubeteika *context, const Span *given, GodotVariant *result) {
    (void)given;
    give_text(result, tubeteika_descriptor(context));
}

static void ask_error(Tubeteika *context, const Span *given, GodotVariant *result) {
    (void)given;
    give_text(result, tubeteika_error(context));
}

static void add_style(Tubeteika *context, const Span *given, GodotVariant *result) {
    if (tubeteika_add_style(context, text_in(given[0]), given[1].bytes, given[1].size) == 0) {
        give_text(result, "");
    }
}

static void add_rig(Tubeteika *context, const Span *given, GodotVariant *result) {
    if (tubeteika_add_rig(context, text_in(given[0]), given[1].bytes, given[1].size) == 0) {
        give_text(result, "");
    }
}

typedef struct {
    const char *name;
    int argument_count;
    void (*run)(Tubeteika *context, const Span *given, GodotVariant *result);
} Method;

static const Method METHODS[] = {
    {"image", 1, ask_image},           {"text", 1, ask_text},
    {"error", 0, ask_error},           {"fit", 3, ask_fit},
    {"dress", 3, ask_dress},           {"report", 0, ask_report},
    {"descriptor", 0, ask_descriptor}, {"add_style", 2, add_style},
    {"add_rig", 2, add_rig},
};

static bool check_arguments(const Method *method, const GodotVariant *const *arguments,
                            int64_t count, GodotCallError *error) {
    if (count != method->argument_count) {
        const bool is_short = count < method->argument_count;
        *error = (GodotCallError){is_short ? GODOT_ERROR_TOO_FEW : GODOT_ERROR_TOO_MANY, 0,
                                  method->argument_count};
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (godot.variant_get_type(arguments[i]) != GODOT_TYPE_BYTES) {
            *error = (GodotCallError){GODOT_ERROR_ARGUMENT, i, GODOT_TYPE_BYTES};
            return false;
        }
    }
    return true;
}

static void call(const void *data, void *context, const GodotVariant *const *arguments,
                 int64_t count, GodotVariant *result, GodotCallError *error) {
    const Method *method = data;
    if (!check_arguments(method, arguments, count, error)) {
        return;
    }
    GodotBytes arrays[MOST_ARGUMENTS];
    Span given[MOST_ARGUMENTS];
    for (int i = 0; i < count; i++) {
        godot.get_variant_to_type_constructor(GODOT_TYPE_BYTES)(&arrays[i], arguments[i]);
        given[i] = span_of(&arrays[i]);
    }
    method->run(context, given, result);
    for (int i = 0; i < count; i++) {
        destroy(GODOT_TYPE_BYTES, &arrays[i]);
    }
}

static void *create_instance(void *data) {
    (void)data;
    void *object = godot.classdb_construct_object(&godot.parent_name);
    godot.object_set_instance(object, &godot.class_name, tubeteika_new());
    return object;
}

static void destroy_instance(void *data, void *context) {
    (void)data;
    tubeteika_free(context);
}

static void register_method(const Method *method) {
    GodotName name = name_of(method->name);
    GodotName no_name = name_of("");
    GodotString no_hint;
    godot.string_new_with_utf8_chars(&no_hint, "");
    GodotProperty result = {GODOT_TYPE_NIL, &no_name, &no_name, 0, &no_hint, GODOT_USAGE_ANY_TYPE};
    const GodotMethod description = {.name = &name,
                                     .data = method,
                                     .call = call,
                                     .flags = GODOT_METHOD_VARARG,
                                     .has_result = true,
                                     .result = &result};
    godot.classdb_register_extension_class_method(godot.library, &godot.class_name, &description);
    destroy(GODOT_TYPE_STRING, &no_hint);
    destroy(GODOT_TYPE_NAME, &no_name);
    destroy(GODOT_TYPE_NAME, &name);
}

static GodotBuiltin find_builtin(const char *text, int64_t hash) {
    GodotName name = name_of(text);
    const GodotBuiltin found = godot.variant_get_ptr_builtin_method(GODOT_TYPE_BYTES, &name, hash);
    destroy(GODOT_TYPE_NAME, &name);
    return found;
}

static void start(void *data, int32_t level) {
    (void)data;
    if (level != GODOT_LEVEL_SCENE) {
        return;
    }
    godot.size = find_builtin("size", GODOT_HASH_SIZE);
    godot.resize = find_builtin("resize", GODOT_HASH_RESIZE);
    godot.class_name = name_of("TubeteikaNative");
    godot.parent_name = name_of("RefCounted");
    const GodotClass description = {
        .is_exposed = true, .create = create_instance, .destroy = destroy_instance};
    godot.classdb_register_extension_class2(godot.library, &godot.class_name, &godot.parent_name,
                                            &description);
    for (size_t i = 0; i < sizeof METHODS / sizeof *METHODS; i++) {
        register_method(&METHODS[i]);
    }
}

static void stop(void *data, int32_t level) {
    (void)data;
    if (level == GODOT_LEVEL_SCENE) {
        godot.classdb_unregister_extension_class(godot.library, &godot.class_name);
        destroy(GODOT_TYPE_NAME, &godot.class_name);
        destroy(GODOT_TYPE_NAME, &godot.parent_name);
    }
}

/* The entry that tubeteika.gdextension names. */
TUBETEIKA_API uint8_t tubeteika_godot_start(GodotFinder find, void *library,
                                            GodotStartup *startup) {
    bool has_all = true;
/* NOLINTBEGIN(bugprone-macro-parentheses): these are types */
#define FIND(result, name, parameters)                                                             \
    has_all &= !!(godot.name = (result(*) parameters)find(#name));
    /* NOLINTEND(bugprone-macro-parentheses) */
    GODOT_FUNCTIONS(FIND)
    godot.library = library;
    *startup = (GodotStartup){GODOT_LEVEL_SCENE, NULL, start, stop};
    return has_all;
}
