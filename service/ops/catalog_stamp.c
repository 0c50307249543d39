#include "service/ops/catalog_stamp.h"

#include <sys/stat.h>

#include "service/ops/hash.h"

/* stat() follows links, and sees through the shared folders of virtual machines; inotify does
 * neither. */
static bool stamp_file(void *context, const char *path) {
    uint64_t *stamp = context;
    struct stat status = {0};
    stat(path, &status);
    const int64_t marks[] = {(int64_t)*stamp,        (int64_t)hash_digest(path, strlen(path)),
                             (int64_t)status.st_ino, status.st_size,
                             status.st_mtim.tv_sec,  status.st_mtim.tv_nsec,
                             status.st_ctim.tv_sec,  status.st_ctim.tv_nsec};
    *stamp = hash_digest(marks, sizeof marks);
    return true;
}

uint64_t catalog_stamp(const Folders *folders) {
    uint64_t stamp = 0;
    catalog_disk_each(folders, stamp_file, &stamp);
    for (FileType type = 0; type < FILE_TYPE_COUNT; type++) {
        stamp += catalog_disk_count(folders->of[type]) < 0;
    }
    return stamp;
}
