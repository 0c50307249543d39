/* Wraps glibc's allocator, so that a test can fail any allocation in any library. */
#include "tests/http/stress/failing_malloc.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

void *real_malloc(size_t size) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *real_realloc(void *block, size_t size) __asm__("__libc_realloc");
void *real_memalign(size_t alignment, size_t size) __asm__("__libc_memalign");
void real_free(void *block) __asm__("__libc_free");

static Ledger before_mapping;
static Ledger *ledger = &before_mapping;

__attribute__((constructor)) static void map_ledger(void) {
    const char *path = getenv(LEDGER_VARIABLE);
    int file = path ? open(path, O_RDWR) : -1;
    ledger = mmap(NULL, sizeof *ledger, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (ledger == MAP_FAILED) {
        abort();
    }
    close(file);
}

static bool must_fail(void) {
    long call = ++ledger->calls;
    bool fails = call >= ledger->first_to_fail && call <= ledger->last_to_fail;
    if (fails) {
        errno = ENOMEM;
    }
    return fails;
}

static void *counted(void *block) {
    ledger->blocks += block != NULL;
    return block;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's are reserved names
void *malloc(size_t size) {
    return must_fail() ? NULL : counted(real_malloc(size));
}

void *calloc(size_t count, size_t size) {
    return must_fail() ? NULL : counted(real_calloc(count, size));
}

void *aligned_alloc(size_t alignment, size_t size) {
    return must_fail() ? NULL : counted(real_memalign(alignment, size));
}

void *realloc(void *block, size_t size) {
    if (!block) {
        return malloc(size);
    }
    return must_fail() ? NULL : real_realloc(block, size);
}

void free(void *block) {
    ledger->blocks -= block != NULL;
    real_free(block);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
