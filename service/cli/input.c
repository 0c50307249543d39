#include "service/cli/input.h"

#include <errno.h>

#include "service/image/png_read.h"
#include "service/ops/complain.h"

bool input_read_png(const char *path, Image *image) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return complain("%s: %s", path, strerror(errno));
    }
    LoadError error;
    const bool is_read =
        png_read((PngSource){.file = file, .max_pixels = PNG_MAX_PIXELS}, image, &error);
    fclose(file);
    return is_read || complain("%s: %s", path, error.message);
}
