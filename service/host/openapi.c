#include "service/host/openapi.h"

#include "core/output/writer.h"
#include "core/request/route_defaults.h"
#include "service/host/openapi_parameter.h"

#define ABOUT                                                                                      \
    "Every GET route also answers HEAD, and every route OPTIONS for a CORS preflight. Parameter "  \
    "names and values ignore letter case, and an empty value means the default. A colour is "      \
    "written as in CSS, with or without the #. What trackers and cache-busters append is "         \
    "ignored; any other unknown parameter is refused."

static void write_reference(Buffer *out, const char *key, const char *section, const char *name) {
    write_start(out, key, "{");
    buffer_add_format(out, "\"$ref\":\"#/components/%s/%s\"}", section, name);
}

/* The path has a `seed` too. */
static const char *key_of(ParameterId id) {
    return id == PARAM_SEED ? "oneSeed" : parameters[id].name.bytes;
}

static void write_route_parameters(Buffer *out, Route route) {
    const Text path = routes[route].path;
    write_start(out, "parameters", "[");
    if (text_has(path, '{')) {
        write_reference(out, NULL, "parameters", text_find(path, "{seed}") ? "seed" : "file");
    }
    for (ParameterId id = 0; id < PARAM_COUNT; id++) {
        Parameter own;
        const Parameter *parameter = route_parameter(route, id, &own);
        const bool is_needed = (parameter->needed_by & (int)routes[route].scope) != 0;
        if (is_needed || parameter == &own) {
            openapi_write_parameter(out, NULL, parameter, is_needed);
        } else if (parameter_suits(id, route)) {
            write_reference(out, NULL, "parameters", key_of(id));
        }
    }
    write_end(out, "]");
}

static bool is_cached(const RouteInfo *route) {
    return route->source != SOURCE_MOMENT && route->source != SOURCE_UPLOAD;
}

static void write_headers(Buffer *out, const RouteInfo *route) {
    write_start(out, "headers", "{");
    write_reference(out, "Cache-Control", "headers", "Cache-Control");
    if (is_cached(route)) {
        write_reference(out, "ETag", "headers", "ETag");
        write_reference(out, "X-Cache", "headers", "X-Cache");
    }
    if (route->scope & SCOPES_OF_ONE_HAT) {
        write_reference(out, "X-Hat-Number", "headers", "X-Hat-Number");
    }
    if (route->source == SOURCE_UPLOAD) {
        write_reference(out, "X-Report", "headers", "X-Report");
    }
    write_end(out, "}");
}

static void write_content(Buffer *out, const Format *format) {
    const int length = (int)strcspn(format->media_type, ";");
    write_start(out, "content", "{");
    buffer_add_format(out, "\"%.*s\":{", length, format->media_type);
    if (format->schema != NULL) {
        write_reference(out, "schema", "schemas", format->schema);
    } else {
        write_start(out, "schema", "{");
        write_text(out, "type", text_of(format->is_metadata ? "object" : "string"));
        if (format->is_binary) {
            write_text(out, "contentMediaType", text_of(format->media_type));
        }
        write_end(out, "}");
    }
    write_end(out, "}}");
}

static void write_responses(Buffer *out, const RouteInfo *route) {
    write_start(out, "responses", "{");
    write_start(out, "200", "{");
    write_text(out, "description", text_of(route->help));
    write_headers(out, route);
    write_content(out, &route->format);
    write_end(out, "}");
    if (is_cached(route)) {
        write_reference(out, "304", "responses", "NotModified");
    }
    write_reference(out, "4XX", "responses", "Refused");
    write_reference(out, "503", "responses", "Unavailable");
    write_end(out, "}");
}

static void write_path(Buffer *out, Route route) {
    const RouteInfo *info = &routes[route];
    write_start(out, route_name(route), "{");
    write_start(out, info->source == SOURCE_UPLOAD ? "post" : "get", "{");
    write_text(out, "operationId", text_of(info->operation));
    write_start(out, "tags", "[");
    write_text(out, NULL, text_of(info->tag));
    write_end(out, "]");
    write_text(out, "summary", text_of(info->help));
    write_route_parameters(out, route);
    if (info->source == SOURCE_UPLOAD) {
        write_reference(out, "requestBody", "requestBodies", "Sheet");
    }
    write_responses(out, info);
    write_end(out, "}}");
}

/* The file's members go on from these, so it is added without its opening brace. */
static void write_components(Buffer *out, Text file) {
    write_start(out, "components", "{");
    write_start(out, "parameters", "{");
    openapi_write_path_parameters(out);
    for (ParameterId id = 0; id < PARAM_COUNT; id++) {
        openapi_write_parameter(out, key_of(id), &parameters[id], false);
    }
    write_end(out, "},");
    buffer_add_text(out, text_after(text_trimmed(file), strlen("{")));
}

void openapi_write(Text components, Buffer *out) {
    write_open(out);
    write_text(out, "openapi", text_of("3.1.0"));
    write_start(out, "info", "{");
    write_text(out, "title", text_of("tubeteika"));
    write_text(out, "version", text_of(TUBETEIKA_VERSION));
    write_text(out, "summary", text_of("A seed in, a pixel-art skullcap out."));
    write_text(out, "description", text_of(ABOUT));
    write_end(out, "}");
    write_start(out, "servers", "[{\"url\":\".\",\"description\":\"Where this document is.\"}]");
    write_start(out, "security", "[]");
    write_start(out, "paths", "{");
    for (Route route = 0; route < ROUTE_NONE; route++) {
        write_path(out, route);
    }
    write_end(out, "}");
    write_components(out, components);
    write_close(out);
}
