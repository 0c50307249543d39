/* A POST of a sheet, from its head to the end of its body.
 *
 * Most clients read nothing until they have sent everything, and would take an early refusal for a
 * broken connection. So the body of a refused upload is read and dropped, up to a point. */
#pragma once

#include "core/request/route.h"
#include "service/http/form.h"
#include "service/http/headers.h"

typedef struct {
    int status; /* 0 if there is none */
    const char *detail;
} Refusal;

typedef struct {
    Route route;
    Refusal refusal; /* from its head alone; it then has no form */
    Form *form;
    size_t received;
} Upload;

/* The route that a target names, if that takes an upload. Otherwise ROUTE_NONE. */
Route upload_route(Text target);

/* `budget` is NULL if the server takes no uploads. False if it is refused, and the refusal is to be
 * sent without waiting for the body. */
bool upload_begin(Upload *upload, struct MHD_Connection *handle, const HeaderSummary *headers,
                  Budget *budget);

/* False if the body is too long even to be dropped. */
bool upload_add(Upload *upload, Text piece);

/* At the body's end. False, with `problem` set, unless its form is ready for the work. */
bool upload_end(Upload *upload, Problem *problem);

/* Frees the form, if there is one. */
void upload_close(Upload *upload);
