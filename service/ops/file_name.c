#include "service/ops/file_name.h"

#include <errno.h>
#include <stdio.h>

bool is_path(const char *name) {
    return strchr(name, '.') != NULL || file_name(name) != name;
}

const char *file_name(const char *path) {
    for (const char *separator; (separator = strpbrk(path, FOLDER_SEPARATORS)) != NULL;) {
        path = separator + 1;
    }
    return path;
}

Text file_stem(const char *path) {
    const char *name = file_name(path);
    const char *dot = strrchr(name, '.');
    return (Text){name, dot != NULL && dot > name ? (size_t)(dot - name) : strlen(name)};
}

bool path_join(Path *path, const char *start, size_t length, const char *end) {
    Path joined;
    if (snprintf(joined.text, sizeof joined.text, "%.*s%s", (int)length, start, end) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    *path = joined;
    return true;
}

bool path_with_ending(Path *path, const char *file, const char *ending) {
    const Text stem = file_stem(file);
    return path_join(path, file, (size_t)(stem.bytes - file) + stem.length, ending);
}
