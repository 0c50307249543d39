#include "core/scene/distinct.h"

#include <assert.h>

#include "core/scene/compose.h"

typedef struct {
    Renderer *renderer;
    Scene scene;
    SceneHat hat;
    Cel cel;
    int draws, twins_in_a_row;
    int count;
    uint64_t seen[SCENE_MAX_HATS];
} Album;

static uint64_t scrambled(uint64_t bits) {
    bits = (bits ^ bits >> 31) * UINT64_C(0x9e3779b97f4a7c15);
    return (bits ^ bits >> 29) * UINT64_C(0xbf58476d1ce4e5b9);
}

static Rgba visible(Rgba pixel) {
    return rgba_alpha(pixel) > 0 ? pixel : 0;
}

/* A sum over what stands out from the backdrop, so that neither a cel's own bounds nor its palette
 * slots count. Two pictures that share one by chance only cost the page a number. */
static uint64_t digest_of(const Cel *cel) {
    const Rgba backdrop = visible(cel->colors[SLOT_EMPTY]);
    uint64_t digest = scrambled((uint64_t)cel->scale << 32 | backdrop);
    for (int row = 0; row < cel->rows; row++) {
        for (int column = 0; column < cel->columns; column++) {
            const Rgba pixel = visible(cel_pixel(cel, column, row));
            const uint64_t place =
                (uint64_t)cel_top(cel, row, 0) << 16 | (uint64_t)cel_left(cel, column, 0);
            digest += pixel != backdrop ? scrambled(place << 32 | pixel) : 0;
        }
    }
    return digest;
}

static bool add_if_new(Album *album, uint64_t digest) {
    for (int i = 0; i < album->count; i++) {
        if (album->seen[i] == digest) {
            return false;
        }
    }
    assert(album->count < SCENE_MAX_HATS);
    album->seen[album->count++] = digest;
    return true;
}

static Verdict rule(void *context, const Style *style, int32_t number) {
    Album *album = context;
    album->hat.style = style;
    album->hat.number = number;
    renderer_begin(album->renderer, &album->scene);
    const bool is_drawn = compose_frame(album->renderer, 0, &album->cel);
    renderer_end(album->renderer);
    if (!is_drawn) {
        return VERDICT_FAILED;
    }
    album->draws++;
    if (add_if_new(album, digest_of(&album->cel))) {
        album->twins_in_a_row = 0;
        return VERDICT_TAKE;
    }
    if (++album->twins_in_a_row == DISTINCT_MAX_TWINS) {
        return VERDICT_END_SEARCH;
    }
    return album->draws >= DISTINCT_MAX_DRAWS ? VERDICT_END_PAGE : VERDICT_PASS;
}

Judge distinct_judge(const Scene *sprite, Renderer *renderer, Arena *memory) {
    assert(sprite->frame_count == 1);
    Album *album = arena_allocate(memory, 1, sizeof *album);
    if (album != NULL) {
        album->renderer = renderer;
        album->hat = sprite->hats[0];
        album->scene = *sprite;
        album->scene.hats = &album->hat;
    }
    return (Judge){rule, album};
}
