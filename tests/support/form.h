/* Multipart forms, and the requests that carry them. Their memory lasts until the test ends. */
#pragma once

#include "core/base/image.h"
#include "core/base/text.h"
#include "tests/support/client.h"

#define FORM_TYPE "Content-Type: multipart/form-data; boundary=EDGE\r\n"

typedef struct {
    const char *name;
    Text bytes;
} Part;

#define FORM(...) form_of((const Part[]){__VA_ARGS__, {0}})
Text form_of(const Part *parts);

Text file_bytes(const char *path);
Text png_of(const Image *image);

/* `headers` has a line end after each. */
void client_send_post_head(int client, const char *target, const char *headers, size_t length);
void client_send_bytes(int client, Text bytes);

void client_send_form(int client, const char *target, Text form);
Reply http_post(const Program *server, const char *target, Text form);
