#include "service/cli/output.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "service/ops/complain.h"
#include "service/ops/file_name.h"

enum { MAX_LINKS = 40, MAX_TRIES = 100 };

/* A file that is written under another name, and then takes the place of `target`. */
typedef struct {
    Path target;
    Path temporary; /* empty if the output is written in place */
} Replacement;

/* The static functions return false with errno set. */

static size_t folder_length(const char *path) {
    return (size_t)(file_name(path) - path);
}

/* Such as what /dev/stdout leads to. Its owner would not see a file that took the open one's place.
 */
static bool names_descriptor(const Path *path) {
    const Text text = text_of(path->text);
    return text_starts_with(text, text_of("/dev/fd/")) || text_starts_with(text, text_of("/proc/"));
}

/* A link stays a link, even to a file that does not exist yet. */
static bool follow_links(Path *path) {
    for (int i = 0; i < MAX_LINKS; i++) {
        Path link = {""};
        if (names_descriptor(path) || readlink(path->text, link.text, sizeof link.text - 1) < 0) {
            return true;
        }
        if (!path_join(path, path->text, link.text[0] == '/' ? 0 : folder_length(path->text),
                       link.text)) {
            return false;
        }
    }
    errno = ELOOP;
    return false;
}

bool output_is_file(const char *path) {
    Path target;
    struct stat status;
    return !output_is_standard(path) &&
           !(path_join(&target, "", 0, path) && follow_links(&target) &&
             names_descriptor(&target)) &&
           (stat(path, &status) != 0 || S_ISREG(status.st_mode));
}

/* None before a "..", through which the path could come to name an input. */
static bool make_folders(Path path) {
    for (char *slash = path.text; (slash = strpbrk(slash + 1, FOLDER_SEPARATORS)) != NULL;
         *slash = '/') {
        const bool is_final = strstr(slash, "/../") == NULL;
        *slash = '\0';
        if (is_final && access(path.text, F_OK) != 0 && mkdir(path.text, 0777) != 0 &&
            errno != EEXIST) {
            return false;
        }
    }
    return true;
}

/* Hidden, so that a server that watches the folder skips it. */
static FILE *open_temporary(Replacement *replacement) {
    const char *target = replacement->target.text;
    for (int i = 0; i < MAX_TRIES; i++) {
        char name[64];
        Path path;
        snprintf(name, sizeof name, ".tubeteika-%d-%d", (int)getpid(), i);
        FILE *file =
            path_join(&path, target, folder_length(target), name) ? fopen(path.text, "wbx") : NULL;
        if (file != NULL) {
            replacement->temporary = path;
        }
        if (file != NULL || errno != EEXIST) {
            return file;
        }
    }
    return NULL;
}

static bool put_bytes(FILE *file, Text bytes) {
    return fwrite(bytes.bytes, 1, bytes.length, file) == bytes.length && fflush(file) == 0;
}

/* Keeps the errno of the first failure. */
static bool close_after(bool succeeded, FILE *file) {
    const int cause = errno;
    const bool is_closed = fclose(file) == 0;
    errno = succeeded ? errno : cause;
    return succeeded && is_closed;
}

/* As far as this user and this file system allow. */
static void copy_owner_and_mode(FILE *file, const struct stat *old) {
    (void)!fchown(fileno(file), old->st_uid, old->st_gid);
    fchmod(fileno(file), old->st_mode & 0777);
}

/* A file may be writable and yet not replaceable: in a locked folder, or mounted in a container. */
static bool forbids_replacing(int error) {
    return error == EACCES || error == EPERM || error == EROFS || error == EBUSY;
}

static bool prepare(const Output *output, Replacement *replacement) {
    Path *target = &replacement->target;
    if (!output_is_file(output->path)) {
        return true;
    }
    if (!path_join(target, "", 0, output->path) || !follow_links(target)) {
        return false;
    }
    if (file_name(target->text)[0] == '\0') {
        errno = EISDIR;
        return false;
    }
    struct stat old;
    const bool exists = stat(target->text, &old) == 0;
    if (exists ? access(target->text, W_OK) != 0 : !make_folders(*target)) {
        return false;
    }
    FILE *file = open_temporary(replacement);
    if (file == NULL) {
        return exists && forbids_replacing(errno);
    }
    if (exists) {
        copy_owner_and_mode(file, &old);
    }
    return close_after(put_bytes(file, output->bytes) && fsync(fileno(file)) == 0, file);
}

static bool complain_of(const Output *output) {
    return complain("cannot write %s: %s",
                    output_is_standard(output->path) ? "to standard output" : output->path,
                    strerror(errno));
}

/* This and the next complain for themselves. */
static bool write_in_place(const Output *output) {
    FILE *file = output_is_standard(output->path) ? stdout : fopen(output->path, "wb");
    if (file == NULL) {
        return complain_of(output);
    }
    const bool garbles = output->is_binary && isatty(fileno(file));
    bool is_written = !garbles && put_bytes(file, output->bytes);
    is_written = file == stdout ? is_written : close_after(is_written, file);
    return is_written || (garbles ? complain("an image would garble the terminal; give -o FILE")
                                  : complain_of(output));
}

static bool finish(const Output *output, Replacement *replacement) {
    if (replacement->temporary.text[0] == '\0') {
        return write_in_place(output);
    }
    if (rename(replacement->temporary.text, replacement->target.text) != 0) {
        return forbids_replacing(errno) ? write_in_place(output) : complain_of(output);
    }
    replacement->temporary.text[0] = '\0';
    return true;
}

bool output_write(const Output *outputs, int count) {
    assert(count <= MAX_OUTPUTS);
    Replacement replacements[MAX_OUTPUTS] = {0};
    bool succeeded = true;
    for (int i = 0; succeeded && i < count; i++) {
        succeeded = prepare(&outputs[i], &replacements[i]) || complain_of(&outputs[i]);
    }
    for (int i = 0; i < count; i++) {
        succeeded = succeeded && finish(&outputs[i], &replacements[i]);
        if (replacements[i].temporary.text[0] != '\0') {
            remove(replacements[i].temporary.text);
        }
    }
    return succeeded;
}

bool output_is_input(const char *path, const char *input) {
    struct stat written;
    struct stat read;
    return !output_is_standard(path) && input != NULL && stat(path, &written) == 0 &&
           stat(input, &read) == 0 && S_ISREG(read.st_mode) && written.st_dev == read.st_dev &&
           written.st_ino == read.st_ino;
}

bool output_spares(const char *path, const char *input) {
    return !output_is_input(path, input) ||
           complain("writing %s would overwrite the input %s; give -o another name", path, input);
}
