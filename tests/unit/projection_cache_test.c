#include <stdlib.h>
#include <string.h>

#include "core/hat/random.h"
#include "core/scene/renderer.h"
#include "tests/support/ask.h"
#include "tests/support/drawn.h"
#include "tests/support/styles.h"
#include "tests/support/suite.h"

enum { ROUNDS = 3000, SIGHTS = 96, SMALL_BUDGET = 256 << 10 };

static Survey survey;

static unsigned misses;

/* Only a miss writes to the scratch space. */
static const Projection *get(RingCache *cache, const Shape *shape, const Camera *camera,
                             bool needs_normals) {
    survey.band = -1;
    const Projection *projection =
        projection_cache_get(cache, shape, camera, needs_normals, &survey);
    misses += survey.band != -1;
    return projection;
}

static bool is_same(const Projection *got, const Projection *right) {
    return projection_size(got) == projection_size(right) &&
           memcmp(&got->shape, &right->shape, sizeof got->shape) == 0 &&
           camera_equals(&got->camera, &right->camera) &&
           memcmp(got->tables, right->tables, projection_size(got) - sizeof *got) == 0;
}

START_TEST(it_gives_the_right_projections_while_it_overwrites) {
    /* Each field of the key is all that tells some two of these apart. */
    Projection *right[SIGHTS];
    for (int i = 0; i < SIGHTS; i++) {
        int fields[] = {12 + i / 48 * 16, 12, 6, 2, 8, 8, i / 12 * 30, 0, 0, 0, 0, 0};
        fields[i % 12]++;
        Shape shape = {.width = fields[0], fields[1], fields[2], fields[3], fields[4], fields[5]};
        right[i] = projection_new(&shape, &(Camera){.yaw = fields[6],
                                                    .tilt = fields[7],
                                                    .top = fields[8],
                                                    .pitch = fields[9],
                                                    .roll = fields[10]});
    }
    RingCache *cache = projection_cache_new(SMALL_BUDGET);
    misses = 0;
    Random random;
    random_seed(&random, 1);
    for (int round = 0; round < ROUNDS; round++) {
        const Projection *wanted = right[random_below(&random, SIGHTS)];
        EXPECT(is_same(get(cache, &wanted->shape, &wanted->camera, false), wanted), "round %d",
               round);
    }
    ck_assert_uint_gt(misses, 4 * SIGHTS);
    ck_assert_uint_lt(misses, ROUNDS * 9 / 10);
    ring_cache_free(cache);
    for (int i = 0; i < SIGHTS; i++) {
        free(right[i]);
    }
}
END_TEST

START_TEST(a_projection_gains_its_normals_once) {
    const Shape shape = {
        .width = 20, .depth = 18, .height = 10, .band = 4, .curve = 8, .corners = 8};
    const Camera camera = {.tilt = 15};
    RingCache *cache = projection_cache_new(SMALL_BUDGET);
    misses = 0;
    ck_assert(!get(cache, &shape, &camera, false)->has_normals);
    for (int i = 0; i < 3; i++) {
        ck_assert(get(cache, &shape, &camera, true)->has_normals);
        get(cache, &shape, &camera, false);
    }
    ck_assert_uint_eq(misses, 2);
    ring_cache_free(cache);
}
END_TEST

static void look_at_every_shape(RingCache *cache, int generator, int tilt) {
    for (int number = 0; number < 4000; number++) {
        Hat hat;
        hat_make(style_edition(wardrobe_any(asked.wardrobe, number), generator), number,
                 &(Overrides){0}, &hat);
        for (int yaw = 0; yaw < 360; yaw += 45) {
            get(cache, &hat.shape, &(Camera){.yaw = yaw, .tilt = tilt}, false);
        }
    }
}

START_TEST(every_built_in_shape_fits_in_eight_views_at_the_steepest_tilt) {
    Renderer *renderer = renderer_new(RENDERER_BUDGET);
    RingCache *cache = renderer->projections;
    misses = 0;
    look_at_every_shape(cache, _i, CAMERA_MAX_TILT);
    const uint64_t made = misses;
    look_at_every_shape(cache, _i, CAMERA_MAX_TILT);
    ck_assert_uint_gt(made, 100);
    ck_assert_uint_eq(misses, made);
    renderer_free(renderer);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("projection_cache");
    TCase *all = add_api_case(suite, "projection_cache");
    tcase_add_test(all, it_gives_the_right_projections_while_it_overwrites);
    tcase_add_test(all, a_projection_gains_its_normals_once);
    tcase_add_loop_test(all, every_built_in_shape_fits_in_eight_views_at_the_steepest_tilt, 1,
                        LATEST_GENERATOR + 1);
    return suite;
}
