#include "tests/support/form.h"

#include <sys/socket.h>
#include <unistd.h>

#include "service/image/png_pixels.h"
#include "tests/support/scratch.h"

static Text keep(Buffer *buffer) {
    ck_assert(!buffer->failed);
    const Text kept = {memcpy(test_memory(buffer->length + 1), buffer->bytes, buffer->length),
                       buffer->length};
    buffer_close(buffer);
    return kept;
}

Text form_of(const Part *parts) {
    Buffer form;
    buffer_open(&form);
    for (; parts->name != NULL; parts++) {
        buffer_add_format(&form,
                          "--EDGE\r\nContent-Disposition: form-data; name=\"%s\"; "
                          "filename=\"a\"\r\n\r\n",
                          parts->name);
        buffer_add_text(&form, parts->bytes);
        buffer_add_string(&form, "\r\n");
    }
    buffer_add_string(&form, "--EDGE--\r\n");
    return keep(&form);
}

Text file_bytes(const char *path) {
    Text text;
    text.bytes = path_text(path, &text.length);
    return text;
}

Text png_of(const Image *image) {
    Buffer file;
    buffer_open(&file);
    ck_assert(png_write_pixels(image, (CancelCheck){0}, &file));
    return keep(&file);
}

void client_send_post_head(int client, const char *target, const char *headers, size_t length) {
    client_send(client,
                test_format("POST %s HTTP/1.1\r\nHost: test\r\n%sContent-Length: %zu\r\n\r\n",
                            target, headers, length));
}

void client_send_bytes(int client, Text bytes) {
    ck_assert_int_eq(send(client, bytes.bytes, bytes.length, MSG_NOSIGNAL), bytes.length);
}

void client_send_form(int client, const char *target, Text form) {
    client_send_post_head(client, target, FORM_TYPE, form.length);
    client_send_bytes(client, form);
}

Reply http_post(const Program *server, const char *target, Text form) {
    const int client = client_connect(server);
    client_send_form(client, target, form);
    const Reply reply = client_read(client);
    close(client);
    return reply;
}
