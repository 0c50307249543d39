/* Hats with styles, teams and names of their own, in one request. */
#include "tests/support/ask.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#define CROWD                                                                                      \
    "seeds=7,7,alice,100..101&names=Ann,%%22Cy%%22,:(,Di,Ed&styles=chust,IKAT,any,null,boysun"     \
    "&teams=red,rgb(0,0,255),none,fff,000&style=tahya&team=0f0"

static const struct {
    const char *name, *single;
} players[] = {
    {"Ann", "7.%s?style=chust&team=f00&%s&%s"},   {"\"Cy\"", "7.%s?style=ikat&team=00f&%s&%s"},
    {":(", "alice.%s?style=any&team=0f0&%s&%s"},  {"Di", "100.%s?style=tahya&team=fff&%s&%s"},
    {"Ed", "101.%s?style=boysun&team=000&%s&%s"},
};

static const char *const looks[] = {
    "generator=2&width=18&tilt=15&shadow=1", "size=100&palette=db32", "size=20&generator=2&tilt=30",
    "map=mask&canvas=90x30&scale=2",         "map=normal&size=70",
};

typedef struct {
    char text[256];
} Target;

static Target single_of(int player, const char *extension, const char *look, const char *camera) {
    Target target = {"/hat/"};
    string_append(target.text, sizeof target.text, players[player].single, extension, look, camera);
    return target;
}

START_TEST(each_frame_is_the_single_hat) {
    static const char *const names[] = {"front", "yaw60", "yaw120", "back", "yaw240", "yaw300"};
    Decoded atlas = ask_image("/atlas.png?" CROWD "&views=6&%s", looks[_i]);
    json_t *descriptor = ask_json("/atlas.json?" CROWD "&views=6&%s", looks[_i]);
    ck_assert_uint_eq(json_array_size(json_at(descriptor, "sprites")), COUNT_OF(players) * 6);
    for (int i = 0; i < COUNT_OF(players) * 6; i++) {
        const json_t *sprite = json_array_get(json_at(descriptor, "sprites"), i);
        const json_t *animation =
            json_object_get(json_at(descriptor, "animations"), players[i / 6].name);
        char name[32] = "", camera[16] = "";
        string_append(name, sizeof name, "%s/%s", players[i / 6].name, names[i % 6]);
        string_append(camera, sizeof camera, "yaw=%d", i % 6 * 60);
        ck_assert_str_eq(string_at(sprite, "name"), name);
        ck_assert_pstr_eq(json_string_value(json_array_get(animation, i % 6)), name);
        ck_assert_int_eq(int_at(sprite, "yaw"), i % 6 * 60);
        Decoded single = ask_image("%s", single_of(i / 6, "png", looks[_i], camera).text);
        EXPECT(image_holds(&atlas, int_at(sprite, "x"), int_at(sprite, "y"), &single), "%s differs",
               name);
        decoded_free(&single);
    }
    json_decref(descriptor);
    decoded_free(&atlas);
}
END_TEST

START_TEST(each_item_of_a_list_is_the_single_hat_and_links_to_it) {
    json_t *list = ask_json("/hats.json?" CROWD "&%s", looks[_i]);
    ck_assert_uint_eq(json_array_size(json_at(list, "hats")), COUNT_OF(players));
    for (int i = 0; i < COUNT_OF(players); i++) {
        const json_t *listed = json_array_get(json_at(list, "hats"), i);
        json_t *hat = ask_json("%s", single_of(i, "json", looks[_i], "").text);
        json_object_set_new(hat, "image", json_sprintf("hat/%s", string_at(hat, "image")));
        ck_assert(json_equal(hat, listed));
        Decoded linked = ask_image("/%s", string_at(listed, "image"));
        Decoded single = ask_image("%s", single_of(i, "png", looks[_i], "").text);
        ck_assert(images_equal(&linked, &single));
        decoded_free(&linked);
        decoded_free(&single);
        json_decref(hat);
    }
    json_decref(list);
}
END_TEST

START_TEST(one_style_of_an_operator_makes_a_crowd_impermanent) {
    static const char style[] = "{\"format\": 2, \"extends\": \"ikat\"}";
    LoadError error;
    ck_assert(catalog_add_style(asked.catalog, "ours", style, strlen(style), &error));
    Answer mixed = ask("/atlas.png?seeds=1..3&styles=chust,ours,any");
    Answer builtin = ask("/atlas.png?seeds=1..3&styles=chust,ikat,any");
    ck_assert_str_eq(mixed.cache_control, "max-age=300");
    ck_assert_ptr_nonnull(strstr(builtin.cache_control, "immutable"));
    blob_release(mixed.body);
    blob_release(builtin.body);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("crowd");
    TCase *all = add_api_case(suite, "crowd");
    tcase_add_loop_test(all, each_frame_is_the_single_hat, 0, COUNT_OF(looks));
    tcase_add_loop_test(all, each_item_of_a_list_is_the_single_hat_and_links_to_it, 0,
                        COUNT_OF(looks));
    tcase_add_test(all, one_style_of_an_operator_makes_a_crowd_impermanent);
    return suite;
}
