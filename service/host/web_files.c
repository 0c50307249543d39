#include "service/host/web_files.h"

#include "core/base/embedded.h"
#include "service/host/openapi.h"

extern const EmbeddedFile web_files[];

/* The page is none of these: it has one address, at which it comes with its security policy. */
static const struct {
    Text extension;
    const char *type;
} types[] = {
    {TEXT(".js"), "text/javascript; charset=utf-8"},
    {TEXT(".css"), "text/css; charset=utf-8"},
    {TEXT(".png"), "image/png"},
};

/* An empty text if there is none. */
static Text find_file(Text name) {
    for (const EmbeddedFile *file = web_files; file->name != NULL; file++) {
        if (text_equals(text_of(file->name), name)) {
            return (Text){file->text, file->size};
        }
    }
    return text_of("");
}

bool web_file_write(const Request *request, Buffer *out, Problem *problem) {
    if (request->route == ROUTE_OPENAPI) {
        openapi_write(find_file(text_of("components.json")), out);
    } else if (request->route == ROUTE_PLAYGROUND) {
        buffer_add_text(out, find_file(text_of("index.html")));
    } else if (web_file_type(request->file) != NULL) {
        buffer_add_text(out, find_file(request->file));
    }
    return out->length > 0 || out->failed ||
           refuse_with(problem, 404, "The playground has no such file.");
}

const char *web_file_type(Text name) {
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        if (text_ends_with(name, types[i].extension)) {
            return types[i].type;
        }
    }
    return NULL;
}
