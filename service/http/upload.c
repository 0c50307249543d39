#include "service/http/upload.h"

#include <stdlib.h>

#include "core/request/path.h"
#include "core/request/request.h"

enum { MOST_DROPPED = 4 * FORM_MAX_SIZE };

Route upload_route(Text target) {
    char decoded[REQUEST_MAX_TARGET];
    Text path;
    Route route;
    text_cut(&target, '?', &path);
    return path.length <= sizeof decoded &&
                   path_read(path, &(char *){decoded}, &route, &(PathPart){0}, &(Problem){0}) &&
                   routes[route].source == SOURCE_UPLOAD
               ? route
               : ROUTE_NONE;
}

/* Empty if there is none. */
static const char *header(struct MHD_Connection *handle, const char *name) {
    const char *value = mhd.lookup_connection_value(handle, MHD_HEADER_KIND, name);
    return value != NULL ? value : "";
}

static Refusal open_form(Upload *upload, struct MHD_Connection *handle, uint64_t size,
                         Budget *budget) {
    if (budget == NULL) {
        return (Refusal){MHD_HTTP_FORBIDDEN, "This server takes no uploads. Start it with "
                                             "--uploads, or run `tubeteika dress`."};
    }
    if (size > FORM_MAX_SIZE) {
        return (Refusal){MHD_HTTP_CONTENT_TOO_LARGE, FORM_TOO_LARGE};
    }
    if (!form_is_announced(handle)) {
        return (Refusal){MHD_HTTP_UNSUPPORTED_MEDIA_TYPE,
                         "Send multipart/form-data with its boundary, and the PNG as a part named "
                         "sheet: curl -F sheet=@hero.png."};
    }
    upload->form = form_new(handle, budget);
    return upload->form != NULL ? (Refusal){0}
                                : (Refusal){MHD_HTTP_SERVICE_UNAVAILABLE, FORM_NO_ROOM};
}

bool upload_begin(Upload *upload, struct MHD_Connection *handle, const HeaderSummary *headers,
                  Budget *budget) {
    const Text coding = text_of(header(handle, "Transfer-Encoding"));
    if (headers->framings > 1 || (coding.length > 0 && !text_matches(coding, text_of("chunked")))) {
        upload->refusal = (Refusal){MHD_HTTP_BAD_REQUEST, "A body takes one Content-Length, or "
                                                          "else Transfer-Encoding: chunked."};
        return false;
    }
    const uint64_t size = strtoull(header(handle, "Content-Length"), NULL, 10);
    upload->refusal = open_form(upload, handle, size, budget);
    const bool client_waits = header(handle, "Expect")[0] != '\0';
    return upload->form != NULL || (!client_waits && size <= MOST_DROPPED);
}

bool upload_add(Upload *upload, Text piece) {
    if (upload->form != NULL) {
        form_add(upload->form, piece);
    }
    upload->received += piece.length;
    return upload->received <= MOST_DROPPED;
}

bool upload_end(Upload *upload, Problem *problem) {
    return upload->form != NULL
               ? form_end(upload->form, problem)
               : refuse_with(problem, upload->refusal.status, "%s", upload->refusal.detail);
}

void upload_close(Upload *upload) {
    form_free(upload->form);
    upload->form = NULL;
}
