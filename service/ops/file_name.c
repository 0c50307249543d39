#include "service/ops/file_name.h"

#ifdef _WIN32
static const char SEPARATORS[] = "/\\:";
#else
static const char SEPARATORS[] = "/";
#endif

const char *file_name(const char *path) {
    for (const char *separator; (separator = strpbrk(path, SEPARATORS)) != NULL;) {
        path = separator + 1;
    }
    return path;
}

Text file_stem(const char *path) {
    const char *name = file_name(path);
    const char *dot = strrchr(name, '.');
    return (Text){name, dot != NULL && dot > name ? (size_t)(dot - name) : strlen(name)};
}
