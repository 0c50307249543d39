/* A game that has a JSON library of its own, linked before ours: json-c, or with OWN_JANSSON
 * jansson. */
#include <stdio.h>
#include <stdlib.h>

#include "tubeteika.h"

#ifdef OWN_JANSSON
#include <jansson.h>

/* The game's allocator is for its own jansson alone, so the library must not come here. */
static void *refuse(size_t size) {
    (void)size;
    return NULL;
}

static int use_own_json(void) {
    json_set_alloc_funcs(refuse, free);
    return json_object() == NULL;
}
#else
#include <json-c/json.h>

static int use_own_json(void) {
    return json_object_get(json_object_new_object()) != NULL;
}
#endif

int main(void) {
    if (!use_own_json()) {
        return EXIT_FAILURE;
    }
    Tubeteika *hats = tubeteika_new();
    const TubeteikaImage *image = tubeteika_image(hats, "/sheet/1.png?rig=lpc&style=chust");
    printf("%d%s\n", image ? image->width : 0, tubeteika_error(hats));
    tubeteika_free(hats);
    return use_own_json() ? EXIT_SUCCESS : EXIT_FAILURE;
}
