/* The public interface, beside the service. tests/library/ checks the files that it is built into.
 */
#include <pthread.h>
#include <stdlib.h>

#include "core/include/tubeteika.h"
#include "tests/support/ask.h"
#include "tests/support/suite.h"

enum { SMALL_STACK = 64 * 1024, THREADS = 3 };

static Tubeteika *context;

static void open_context(void) {
    context = tubeteika_new();
    ck_assert_ptr_nonnull(context);
}

static void close_context(void) {
    tubeteika_free(context);
}

static const char *const images[] = {
    "/hat/42.png",
    "/hat/alice.png?style=any&generator=2&tilt=20&yaw=33&width=18&scale=3&shadow=1",
    "/hat/1.png?map=normal&canvas=20x90&anchor=0,45",
    "/hat/1.png?size=77&palette=endesga32&team=teal&background=123",
    "/atlas.png?seeds=1..11&style=any&views=front,top&generator=2&columns=5&gap=3&scale=2",
    "/atlas.png?seeds=1..3&views=3&size=100&map=mask&gap=0",
    "/sheet/7.png?rig=lpc&style=taqiya",
    "/avatar/alice.png?s=80",
};
static const char *const texts[] = {
    "/hat/42.json",
    "/hat/42.svg?map=normal",
    "/avatar/alice.svg",
    "/hats.json?seeds=1..40&style=any&palette=db32",
    "/atlas.json?seeds=1..9&views=8",
    "/sheet/1.json?rig=lpc",
    "/styles.json",
    "/rigs.json",
    "/traits.json?style=ikat",
    "/search.json?style=any&traits=cloth:red&limit=1024",
};

START_TEST(an_image_is_the_services) {
    const TubeteikaImage *image = tubeteika_image(context, images[_i]);
    Decoded served = ask_image("%s", images[_i]);
    ck_assert_str_eq(tubeteika_error(context), "");
    ck_assert(image->width == served.width && image->height == served.height);
    for (int i = 0; i < served.width * served.height; i++) {
        const unsigned char *pixel = image->rgba + 4 * i;
        EXPECT(((uint32_t)pixel[0] << 24 | pixel[1] << 16 | pixel[2] << 8 | pixel[3]) ==
                   served.pixels[i],
               "pixel %d", i);
    }
    decoded_free(&served);
}
END_TEST

START_TEST(a_text_is_the_services) {
    const char *text = tubeteika_text(context, texts[_i]);
    Answer served = ask("%s", texts[_i]);
    ck_assert(strlen(text) == served.body->size &&
              memcmp(text, served.body->bytes, served.body->size) == 0);
    blob_release(served.body);
}
END_TEST

#define ASSERT_FAILS(call, cause)                                                                  \
    ck_assert_msg((call) && strstr(tubeteika_error(context), cause), "%s", tubeteika_error(context))

START_TEST(a_mistake_gets_a_message_and_the_next_call_works) {
    Answer refused = ask("/hat/1.png?scael=4");
    json_t *problem = answer_json(&refused);
    ck_assert_ptr_null(tubeteika_image(context, "/hat/1.png?scael=4"));
    ck_assert_str_eq(tubeteika_error(context), string_at(problem, "detail"));
    json_decref(problem);
    blob_release(refused.body);

    static const char *const served[] = {
        "/random.png", "/random.json",  "/",           "/healthz",         "/readyz",
        "/metrics",    "/openapi.json", "/watch.json", "/playground/a.js", "/hat/1.gif"};
    for (int i = 0; i < COUNT_OF(served); i++) {
        ASSERT_FAILS(!tubeteika_image(context, served[i]), "Only a server");
        ASSERT_FAILS(!tubeteika_text(context, served[i]), "Only a server");
    }
    ASSERT_FAILS(!tubeteika_image(context, "/hat/1.json"), "tubeteika_text()");
    ASSERT_FAILS(!tubeteika_text(context, "/hat/1.png"), "tubeteika_image()");
    ASSERT_FAILS(!tubeteika_text(context, ""), "starts with a slash");
    ASSERT_FAILS(!tubeteika_text(context, tubeteika_error(context)), "starts with a slash");
    ASSERT_FAILS(!tubeteika_text(context, tubeteika_text(context, "/styles.json")),
                 "starts with a slash");
    ck_assert_ptr_nonnull(tubeteika_image(context, "/hat/1.png"));
    ck_assert_str_eq(tubeteika_error(context), "");
}
END_TEST

START_TEST(null_is_a_failure_everywhere) {
    tubeteika_free(NULL);
    ck_assert(!tubeteika_image(NULL, "/hat/1.png") && !tubeteika_text(NULL, NULL));
    ck_assert(tubeteika_add_style(NULL, "a", "{}", 2) != 0 &&
              tubeteika_add_rig(NULL, NULL, NULL, 0) != 0);
    ck_assert_ptr_nonnull(strstr(tubeteika_error(NULL), "NULL"));
    ASSERT_FAILS(!tubeteika_image(context, NULL), "target is NULL");
    ASSERT_FAILS(!tubeteika_text(context, NULL), "target is NULL");
    ASSERT_FAILS(tubeteika_add_style(context, NULL, "{}", 2), "name is NULL");
    ASSERT_FAILS(tubeteika_add_rig(context, "a", NULL, 2), "text is NULL");
    ASSERT_FAILS(tubeteika_add_style(context, "a", "{}", SIZE_MAX), "too large");
    ASSERT_FAILS(tubeteika_add_rig(context, "a", "", 0), "line 1");
    ck_assert_str_eq(tubeteika_version(), TUBETEIKA_VERSION);
}
END_TEST

static bool add_own_files(Tubeteika *to) {
    static const char rig[] = "{\"format\": 1, \"frame\": {\"w\": 9, \"h\": 8}, \"columns\": 2, "
                              "\"frames\": [{\"x\": 4, \"y\": 6}]}";
    static const char style[] = "{\"format\": 2, \"extends\": \"chust\", \"comment\": \"\\\"[[[\"}";
    return tubeteika_add_style(to, "Ours", style, strlen(style)) == 0 &&
           tubeteika_add_rig(to, "ours", rig, sizeof rig) == 0;
}

START_TEST(own_files_belong_to_one_context) {
    Tubeteika *other = tubeteika_new();
    ck_assert(add_own_files(other));
    ck_assert_int_eq(tubeteika_image(other, "/sheet/1.png?rig=ours&style=ours")->width, 18);
    ASSERT_FAILS(!tubeteika_image(context, "/hat/1.png?style=ours"), "style cannot be");
    ASSERT_FAILS(tubeteika_add_style(context, "ours", "{\"format\": 1}", 13), "$.shapes");
    tubeteika_free(other);
}
END_TEST

static uint32_t absorb(uint32_t digest, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        digest = digest * 31 + ((const unsigned char *)bytes)[i];
    }
    return digest;
}

/* Leaves a digest of it all at `result`, or 0 if anything went wrong. */
static void *do_everything(void *result) {
    Tubeteika *own = tubeteika_new();
    char *nested = memset(calloc(4000, 1), '[', 3999);
    bool is_right = add_own_files(own) && tubeteika_add_style(own, "deep", nested, 3999) != 0 &&
                    tubeteika_add_rig(own, "deep", nested, 100) != 0;
    uint32_t digest = 1;
    for (int i = 0; is_right && i < COUNT_OF(images); i++) {
        const TubeteikaImage *image = tubeteika_image(own, images[i]);
        is_right = image != NULL;
        digest =
            is_right ? absorb(digest, image->rgba, (size_t)image->width * image->height * 4) : 0;
    }
    for (int i = 0; is_right && i < COUNT_OF(texts); i++) {
        const char *text = tubeteika_text(own, texts[i]);
        is_right = text != NULL;
        digest = is_right ? absorb(digest, text, strlen(text)) : 0;
    }
    *(uint32_t *)result = is_right ? digest : 0;
    free(nested);
    tubeteika_free(own);
    return NULL;
}

START_TEST(threads_with_small_stacks_get_the_same) {
    uint32_t expected, results[THREADS];
    pthread_t threads[THREADS];
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, SMALL_STACK);
    pthread_attr_setguardsize(&small, 16 * SMALL_STACK); /* so that no frame can step over it */
    for (int i = 0; i < THREADS; i++) {
        ck_assert_int_eq(pthread_create(&threads[i], &small, do_everything, &results[i]), 0);
    }
    do_everything(&expected);
    ck_assert_uint_ne(expected, 0);
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        ck_assert_uint_eq(results[i], expected);
    }
    pthread_attr_destroy(&small);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("library");
    TCase *all = add_api_case(suite, "library");
    tcase_add_checked_fixture(all, open_context, close_context);
    tcase_add_loop_test(all, an_image_is_the_services, 0, COUNT_OF(images));
    tcase_add_loop_test(all, a_text_is_the_services, 0, COUNT_OF(texts));
    tcase_add_test(all, a_mistake_gets_a_message_and_the_next_call_works);
    tcase_add_test(all, null_is_a_failure_everywhere);
    tcase_add_test(all, own_files_belong_to_one_context);
    tcase_add_test(add_case(suite, "threads"), threads_with_small_stacks_get_the_same);
    return suite;
}
