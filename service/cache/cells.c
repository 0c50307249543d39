#include "service/cache/cells.h"

#include <assert.h>
#include <string.h>

size_t cells_needed(size_t size) {
    return (size + CELL_BYTES - 1) / CELL_BYTES;
}

static CacheCell *take_one(CellPool *pool) {
    CacheCell *cell = pool->returned;
    if (!cell) {
        return pool->untouched++;
    }
    pool->returned = cell->next;
    return cell;
}

CellChain cells_take(CellPool *pool, size_t count) {
    assert(count > 0 && count <= pool->free_count);
    CellChain chain = {.first = take_one(pool), .count = count};
    chain.last = chain.first;
    for (size_t i = 1; i < count; i++) {
        CacheCell *cell = take_one(pool);
        chain.last->next = cell;
        chain.last = cell;
    }
    pool->free_count -= count;
    return chain;
}

void cells_return(CellPool *pool, CellChain chain) {
    chain.last->next = pool->returned;
    pool->returned = chain.first;
    pool->free_count += chain.count;
}

/* Moves past as many of `wanted` bytes as lie in one cell; returns where they are, and how many. */
static unsigned char *advance(CellCursor *cursor, size_t wanted, size_t *count) {
    if (cursor->offset == CELL_BYTES) {
        *cursor = (CellCursor){.cell = cursor->cell->next};
    }
    unsigned char *piece = cursor->cell->bytes + cursor->offset;
    size_t left = CELL_BYTES - cursor->offset;
    *count = wanted < left ? wanted : left;
    cursor->offset += *count;
    return piece;
}

void cursor_write(CellCursor *cursor, const void *bytes, size_t size) {
    for (size_t done = 0, count; done < size; done += count) {
        unsigned char *piece = advance(cursor, size - done, &count);
        memcpy(piece, (const char *)bytes + done, count);
    }
}

void cursor_read(CellCursor *cursor, void *bytes, size_t size) {
    for (size_t done = 0, count; done < size; done += count) {
        const unsigned char *piece = advance(cursor, size - done, &count);
        memcpy((char *)bytes + done, piece, count);
    }
}

bool cursor_matches(CellCursor *cursor, const void *bytes, size_t size) {
    for (size_t done = 0, count; done < size; done += count) {
        const unsigned char *piece = advance(cursor, size - done, &count);
        if (memcmp(piece, (const char *)bytes + done, count) != 0) {
            return false;
        }
    }
    return true;
}
