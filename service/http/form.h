/* The body of an upload: a multipart form, which libmicrohttpd takes apart as it arrives. Its parts
 * are held in memory, and never reach a file. */
#pragma once

#include "core/request/problem.h"
#include "service/http/budget.h"
#include "service/http/mhd.h"

enum { FORM_MAX_SIZE = 16 << 20 };
#define FORM_TOO_LARGE "An upload may have 16 MiB in all. `tubeteika dress` takes larger files."
#define FORM_NO_ROOM "Too many uploads are under way. Try again shortly."

typedef enum { PART_SHEET, PART_DESCRIPTOR, PART_RIG, PART_COUNT } FormPart;

typedef struct Form Form;

/* Whether the request's Content-Type is that of a form. */
bool form_is_announced(struct MHD_Connection *handle);

/* For a request whose head has arrived. What it holds is drawn from `budget`. NULL if that or
 * memory runs out. */
Form *form_new(struct MHD_Connection *handle, Budget *budget);

/* Accepts NULL. */
void form_free(Form *form);

/* The next piece of the body. After a mistake, the rest is dropped. */
void form_add(Form *form, Text piece);

/* At the body's end. False, with `problem` set, unless it is a whole form that has a sheet. */
bool form_end(Form *form, Problem *problem);

/* `bytes` is NULL if it was not sent, or is empty, as a browser sends a file that was not chosen.
 */
Text form_part(const Form *form, FormPart part);

/* Room for what the work says of the form, which must last until the answer is queued. */
Buffer *form_report(Form *form);
