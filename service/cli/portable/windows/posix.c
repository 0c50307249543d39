#include "service/cli/portable/windows/posix.h"

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <windows.h>

#include <ntsecapi.h>

static UINT console_page;

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(console_page);
}

/* Files are bytes, and messages UTF-8. utf8.manifest does the same for arguments and paths. */
__attribute__((constructor)) static void start(void) {
    _set_fmode(_O_BINARY);
    _setmode(STDIN_FILENO, _O_BINARY);
    _setmode(STDOUT_FILENO, _O_BINARY);
    console_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
}

static int fail(void) {
    const DWORD cause = GetLastError();
    errno = cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND     ? ENOENT
            : cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION ? EACCES
                                                                               : EIO;
    return -1;
}

static int describe(HANDLE handle, struct stat *status) {
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(handle) != FILE_TYPE_DISK) {
        *status = (struct stat){.st_mode = S_IFCHR};
        return 0;
    }
    if (!GetFileInformationByHandle(handle, &about)) {
        return fail();
    }
    *status = (struct stat){
        .st_dev = about.dwVolumeSerialNumber,
        .st_ino = (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow,
        .st_size = (int64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow,
        .st_mode = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? S_IFDIR : S_IFREG,
    };
    return 0;
}

int stat(const char *path, struct stat *status) {
    HANDLE handle = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        return fail();
    }
    const int result = describe(handle, status);
    CloseHandle(handle);
    return result;
}

int fstat(int file, struct stat *status) {
    return describe((HANDLE)_get_osfhandle(file), status);
}

int rename(const char *from, const char *to) {
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : fail();
}

int getentropy(void *bytes, size_t size) {
    return RtlGenRandom(bytes, (ULONG)size) ? 0 : -1;
}

int alphasort(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool append(struct dirent ***entries, int *count, const struct dirent *entry) {
    struct dirent **longer = realloc(*entries, (size_t)(*count + 1) * sizeof *longer);
    *entries = longer != NULL ? longer : *entries;
    if (longer == NULL || (longer[*count] = malloc(sizeof *entry)) == NULL) {
        return false;
    }
    *longer[(*count)++] = *entry;
    return true;
}

int scandir(const char *folder, struct dirent ***entries, int (*is_wanted)(const struct dirent *),
            int (*compare)(const struct dirent **, const struct dirent **)) {
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return -1;
    }
    struct dirent **found = NULL;
    int count = 0;
    bool is_whole = true;
    for (const struct dirent *entry; is_whole && (entry = readdir(listing)) != NULL;) {
        is_whole = !is_wanted(entry) || append(&found, &count, entry);
    }
    closedir(listing);
    if (!is_whole) {
        while (count > 0) {
            free(found[--count]);
        }
        free(found);
        errno = ENOMEM;
        return -1;
    }
    qsort(found, (size_t)count, sizeof *found, (int (*)(const void *, const void *))compare);
    *entries = found;
    return count;
}
