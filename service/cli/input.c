#include "service/cli/input.h"

#include <errno.h>

#include "service/ops/complain.h"

bool input_read(const char *path, int max_size, Buffer *bytes) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return complain("%s: %s", path, strerror(errno));
    }
    char block[BUFSIZ];
    for (size_t size = 1; size > 0 && bytes->length <= (size_t)max_size && !bytes->failed;) {
        size = fread(block, 1, sizeof block, file);
        buffer_add(bytes, block, size);
    }
    const int error = ferror(file) ? errno : bytes->failed ? ENOMEM : 0;
    fclose(file);
    if (error != 0) {
        return complain("%s: %s", path, strerror(error));
    }
    return bytes->length <= (size_t)max_size ||
           complain("%s: such a file may have up to %d MB", path, max_size >> 20);
}

bool input_read_png(const char *path, PngSource source, Image *image) {
    source.file = fopen(path, "rb");
    if (source.file == NULL) {
        return complain("%s: %s", path, strerror(errno));
    }
    LoadError error;
    const bool is_read = png_read(source, image, &error);
    fclose(source.file);
    return is_read || complain("%s: %s", path, error.message);
}
