/* As much of POSIX as the commands use and MinGW lacks or gets wrong. The build includes this
 * before each of their files. */
#pragma once

#include <dirent.h>
#include <fcntl.h>
#include <io.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#undef PATH_MAX
#define PATH_MAX 4096
#define NAME_MAX 1023 /* in UTF-8 */
#define O_NONBLOCK 0
#define O_CLOEXEC 0

/* MinGW's gives every file the same st_ino, so an output would pass for its input. */
#undef stat
#undef fstat
#define stat posix_stat
#define fstat posix_fstat
struct stat {
    uint64_t st_dev, st_ino;
    int64_t st_size;
    unsigned st_mode, st_uid, st_gid;
};
int stat(const char *path, struct stat *status);
int fstat(int file, struct stat *status);

/* MinGW's refuses to replace a file. */
#define rename posix_rename
int rename(const char *from, const char *to);

/* It never fails, since \\server cannot be made and need not be. Opening a file tells the rest. */
#define mkdir(path, mode) (_mkdir(path), 0)
int _mkdir(const char *path);

/* A new file takes its rights from its folder, and a link is replaced like any file. */
#define fchown(file, owner, group) 0
#define fchmod(file, mode) (void)0
#define readlink(path, text, size) (-1)
#define fsync _commit

/* Only the metrics ask, to keep threads off each other's cache lines. A command has one thread. */
#define aligned_alloc(alignment, size) malloc(size)

int alphasort(const struct dirent **a, const struct dirent **b);
int scandir(const char *folder, struct dirent ***entries, int (*is_wanted)(const struct dirent *),
            int (*compare)(const struct dirent **, const struct dirent **));
