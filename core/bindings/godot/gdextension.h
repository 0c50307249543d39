/* The little of Godot's extension interface that extension.c uses. Its layout is fixed from 4.2 on.
 */
#pragma once

#include <stdint.h>

/* Room for Godot's own values. Each is made and destroyed by a function of the engine. */
typedef struct {
    void *opaque;
} GodotString, GodotName;

typedef struct {
    void *opaque[2];
} GodotBytes;

typedef struct GodotVariant GodotVariant;

enum {
    GODOT_TYPE_NIL = 0,
    GODOT_TYPE_STRING = 4,
    GODOT_TYPE_NAME = 21,
    GODOT_TYPE_BYTES = 29,
    GODOT_LEVEL_SCENE = 2,
    GODOT_METHOD_VARARG = 16,
    GODOT_USAGE_ANY_TYPE = 1 << 17,
    GODOT_ERROR_ARGUMENT = 2,
    GODOT_ERROR_TOO_MANY = 3,
    GODOT_ERROR_TOO_FEW = 4,
};

/* A method of a built-in type is asked for by its name and the hash of its signature. */
#define GODOT_HASH_SIZE INT64_C(3173160232)
#define GODOT_HASH_RESIZE INT64_C(848867239)

typedef void (*GodotFunction)(void);
typedef GodotFunction (*GodotFinder)(const char *name);
typedef void (*GodotConversion)(void *to, const void *from);
typedef void (*GodotConstructor)(void *value, const void *const *arguments);
typedef void (*GodotDestructor)(void *value);
typedef void (*GodotBuiltin)(void *value, const void *const *arguments, void *result, int count);

typedef struct {
    int32_t code, argument, expected;
} GodotCallError;

typedef struct {
    int32_t least_level;
    void *data;
    void (*start)(void *data, int32_t level);
    void (*stop)(void *data, int32_t level);
} GodotStartup;

typedef struct {
    uint8_t is_virtual, is_abstract, is_exposed;
    GodotFunction unused_before[11];
    void *(*create)(void *data);
    void (*destroy)(void *data, void *instance);
    GodotFunction unused_after[5];
    void *data;
} GodotClass;

typedef struct {
    int32_t type;
    GodotName *name, *class_name;
    uint32_t hint;
    GodotString *hint_text;
    uint32_t usage;
} GodotProperty;

typedef struct {
    GodotName *name;
    const void *data;
    void (*call)(const void *data, void *instance, const GodotVariant *const *arguments,
                 int64_t count, GodotVariant *result, GodotCallError *error);
    GodotFunction unused_call;
    uint32_t flags;
    uint8_t has_result;
    GodotProperty *result;
    int32_t result_metadata;
    uint32_t argument_count;
    void *arguments, *argument_metadata;
    uint32_t default_count;
    void *defaults;
} GodotMethod;

/* X(result, name, parameters) for each function of the engine. */
#define GODOT_FUNCTIONS(X)                                                                         \
    X(void, string_name_new_with_latin1_chars, (GodotName *, const char *, uint8_t))               \
    X(void, string_new_with_utf8_chars, (GodotString *, const char *))                             \
    X(int32_t, variant_get_type, (const GodotVariant *))                                           \
    X(GodotConversion, get_variant_from_type_constructor, (int32_t))                               \
    X(GodotConversion, get_variant_to_type_constructor, (int32_t))                                 \
    X(GodotConstructor, variant_get_ptr_constructor, (int32_t, int32_t))                           \
    X(GodotDestructor, variant_get_ptr_destructor, (int32_t))                                      \
    X(GodotBuiltin, variant_get_ptr_builtin_method, (int32_t, const GodotName *, int64_t))         \
    X(uint8_t *, packed_byte_array_operator_index, (GodotBytes *, int64_t))                        \
    X(const uint8_t *, packed_byte_array_operator_index_const, (const GodotBytes *, int64_t))      \
    X(void *, classdb_construct_object, (const GodotName *))                                       \
    X(void, object_set_instance, (void *, const GodotName *, void *))                              \
    X(void, classdb_register_extension_class2,                                                     \
      (void *, const GodotName *, const GodotName *, const GodotClass *))                          \
    X(void, classdb_register_extension_class_method,                                               \
      (void *, const GodotName *, const GodotMethod *))                                            \
    X(void, classdb_unregister_extension_class, (void *, const GodotName *))
