#include "service/http/form.h"

#include <stdlib.h>

enum { PARSER_BUFFER = 8192 }; /* holds a line of a part's headers, with a long file name */

static const char *const PART_NAMES[PART_COUNT] = {
    [PART_SHEET] = "sheet", [PART_DESCRIPTOR] = "descriptor", [PART_RIG] = "rig"};

struct Form {
    struct MHD_PostProcessor *parser; /* NULL once it has ended */
    Budget *budget;
    size_t size; /* of the body so far */
    Buffer parts[PART_COUNT];
    Buffer report;
    bool has_nameless_part, has_failed;
    Problem problem;
};

static const size_t OVERHEAD = sizeof(Form) + PARSER_BUFFER;

static bool refuse_second(Form *form, const char *name) {
    return form->has_nameless_part
               ? refuse_with(&form->problem, 400,
                             "With several parts, each name must be in quotes: name=\"sheet\". "
                             ".NET adds none, so put them in the name that you give it.")
               : refuse_with(&form->problem, 400, "The form has two parts named %s.", name);
}

/* The library gives no name where it is unquoted, as .NET's are. Such a part can be the sheet. */
static bool add_to_part(Form *form, const char *name, uint64_t offset, Text piece) {
    form->has_nameless_part |= name == NULL;
    name = name != NULL ? name : PART_NAMES[PART_SHEET];
    for (FormPart part = 0; part < PART_COUNT; part++) {
        if (strcmp(name, PART_NAMES[part]) == 0) {
            Buffer *buffer = &form->parts[part];
            if (offset != buffer->length) {
                return refuse_second(form, name);
            }
            buffer_add_text(buffer, piece);
            return !buffer->failed || refuse_for_memory(&form->problem);
        }
    }
    return refuse_with(&form->problem, 400,
                       "A form's parts are sheet, descriptor and rig, and not \"%s\". Parameters "
                       "go in the URL.",
                       quote(text_of(name)).string);
}

static enum MHD_Result on_piece(void *context, enum MHD_ValueKind kind, const char *name,
                                const char *file_name, const char *type, const char *encoding,
                                const char *bytes, uint64_t offset, size_t size) {
    (void)kind, (void)file_name, (void)type, (void)encoding;
    Form *form = context;
    form->has_failed = form->has_failed || !add_to_part(form, name, offset, (Text){bytes, size});
    return form->has_failed ? MHD_NO : MHD_YES;
}

/* The library takes only such a boundary, and does not say why it has made no parser. */
bool form_is_announced(struct MHD_Connection *handle) {
    const char *type = mhd.lookup_connection_value(handle, MHD_HEADER_KIND, "Content-Type");
    const char *boundary = type != NULL ? strstr(type, "boundary=") : NULL;
    const size_t length = boundary != NULL ? strlen(boundary + strlen("boundary=")) : 0;
    return length >= 2 && length < PARSER_BUFFER / 2 &&
           text_starts_with(text_of(type), text_of("multipart/form-data"));
}

Form *form_new(struct MHD_Connection *handle, Budget *budget) {
    Form *form = calloc(1, sizeof *form);
    if (form == NULL || !budget_take(budget, OVERHEAD)) {
        free(form);
        return NULL;
    }
    form->budget = budget;
    buffer_open(&form->report);
    for (FormPart part = 0; part < PART_COUNT; part++) {
        buffer_open(&form->parts[part]);
    }
    form->parser = mhd.create_post_processor(handle, PARSER_BUFFER, on_piece, form);
    if (form->parser == NULL) {
        form_free(form);
        return NULL;
    }
    return form;
}

/* False if the form was cut short. */
static bool close_parser(Form *form) {
    const bool is_whole = form->parser && mhd.destroy_post_processor(form->parser) == MHD_YES;
    form->parser = NULL;
    return is_whole;
}

static void drop_contents(Form *form) {
    close_parser(form);
    for (FormPart part = 0; part < PART_COUNT; part++) {
        buffer_close(&form->parts[part]);
        buffer_open(&form->parts[part]);
    }
    budget_return(form->budget, form->size);
    form->size = 0;
}

void form_free(Form *form) {
    if (form != NULL) {
        drop_contents(form);
        buffer_close(&form->report);
        budget_return(form->budget, OVERHEAD);
        free(form);
    }
}

static bool refuse_as_malformed(Problem *problem) {
    return refuse_with(problem, 400, "The form is cut short, or its boundaries do not match.");
}

/* The budget is drawn on as bytes come, so that a client cannot hold it by announcing them. */
static bool parse(Form *form, const char *bytes, size_t size) {
    if (form->size + size > FORM_MAX_SIZE) {
        return refuse_with(&form->problem, 413, FORM_TOO_LARGE);
    }
    if (!budget_take(form->budget, size)) {
        return refuse_with(&form->problem, 503, FORM_NO_ROOM);
    }
    form->size += size;
    const bool is_parsed = mhd.post_process(form->parser, bytes, size) == MHD_YES;
    return !form->has_failed && (is_parsed || refuse_as_malformed(&form->problem));
}

void form_add(Form *form, Text piece) {
    if (!form->has_failed && !parse(form, piece.bytes, piece.length)) {
        form->has_failed = true;
        drop_contents(form);
    }
}

/* Every PNG has a line end, and every rig or descriptor a brace. */
static bool holds_files(const Form *form, Problem *problem) {
    for (FormPart part = 0; part < PART_COUNT; part++) {
        const Text text = form_part(form, part);
        if (text.length > 0 && !text_has(text, '\n') && !text_has(text, '{')) {
            return refuse(problem, PART_NAMES[part],
                          "The part %s holds \"%s\", not a file: with curl, put @ before it.%s",
                          PART_NAMES[part], quote(text).string,
                          part == PART_RIG ? " A rig's name goes in the URL." : "");
        }
    }
    return true;
}

bool form_end(Form *form, Problem *problem) {
    const bool is_whole = close_parser(form);
    if (form->has_failed) {
        *problem = form->problem;
        return false;
    }
    if (form->parts[PART_SHEET].length == 0) {
        return refuse_with(
            problem, 400, "The form needs the PNG as a part named sheet: curl -F sheet=@hero.png.");
    }
    return is_whole ? holds_files(form, problem) : refuse_as_malformed(problem);
}

Text form_part(const Form *form, FormPart part) {
    const Buffer *buffer = &form->parts[part];
    return (Text){buffer->length > 0 ? buffer->bytes : NULL, buffer->length};
}

Buffer *form_report(Form *form) {
    return &form->report;
}
