/* `tubeteika dress` and `tubeteika fit`. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <zlib.h>

#include "core/request/parameters.h"
#include "tests/support/form.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#define RUN(...) program_run((Launch){.arguments = LIST(__VA_ARGS__)})
#define PLAIN "tests/sheets/plain.png"
#define PACKED "tests/sheets/packed.png"

static const char *save(const char *name, Text bytes) {
    const char *path = scratch_write(name, "");
    FILE *file = fopen(path, "wb");
    ck_assert(fwrite(bytes.bytes, 1, bytes.length, file) == bytes.length && fclose(file) == 0);
    return path;
}

static Text output_of(Outcome outcome) {
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
    return (Text){outcome.out, outcome.out_size};
}

static bool are_same(Outcome a, Outcome b) {
    return text_equals(output_of(a), output_of(b));
}

static void assert_refused(Outcome outcome, int status, const char *cause) {
    ASSERT_HOLDS(outcome.err, cause);
    ck_assert_msg(outcome.status == status, "status %d: %s", outcome.status, outcome.err);
    ck_assert(outcome.out_size == 0 && count_of("\n", outcome.err) == 1);
}

START_TEST(it_tells_what_it_guessed_and_the_seed_is_the_name_of_the_sheet) {
    const char *name = "Жан & co? 100%+1,v2.0";
    const Outcome guessed = RUN("dress", save(test_format("%s.png", name), file_bytes(PLAIN)));
    ASSERT_HOLDS(guessed.err, "Found 16 frames (--frame 24x36)");
    ASSERT_HOLDS(guessed.err, test_format("\"%s\" (--seed)", name));
    const Outcome hat = RUN("get", "/hat/Жан %26 co%3F 100%25%2B1%2Cv2.0.json");
    const long number = strtol(strstr(hat.out, "\"number\":") + strlen("\"number\":"), NULL, 10);
    ck_assert(are_same(guessed, RUN("dress", PLAIN, "--seed", test_format("%ld", number))));
    ck_assert(!are_same(guessed, RUN("dress", PLAIN, "--seed", "a/b")));
}
END_TEST

START_TEST(dressing_is_fitting_and_then_dressing_with_that_rig) {
    const char *rig = scratch_path("rigs/hero.json");
    output_of(RUN("fit", PLAIN, "--team", "#a8232f", "--pitch", "-10", "-o", rig));
    const Outcome direct = RUN("dress", PLAIN, "--team", "#a8232f", "--pitch", "-10");
    ck_assert(are_same(direct, RUN("dress", PLAIN, "--rig", rig)));
    ck_assert(are_same(direct, RUN("dress", PLAIN, "--rig=hero", "--rigs", scratch_path("rigs"))));
    ck_assert(!are_same(direct, RUN("dress", PLAIN)));
    ck_assert(!are_same(direct, RUN("dress", "--layer", PLAIN, "--rig", rig)));
}
END_TEST

START_TEST(every_parameter_of_the_route_is_a_flag_with_help) {
    const char *help = RUN("dress", "--help").out;
    ck_assert_str_eq(help, RUN("help", "dress").out);
    for (ParameterId id = 0; id < PARAM_COUNT; id++) {
        const char *flag = test_format("--%s", parameters[id].name.bytes);
        if (parameter_suits(id, ROUTE_DRESS_PNG)) {
            ck_assert_int_eq(count_of(test_format("\n  %s ", flag), help), 1);
            /* The flags are read before the sheet is. */
            assert_refused(RUN("dress", "none.png", flag, parameters[id].example), 1, "none.png");
        }
    }
}
END_TEST

START_TEST(a_palette_may_be_a_file_of_text_or_of_swatches) {
    const Outcome listed = RUN("dress", PLAIN, "--palette", "#102030, #f0e0d0");
    const Image swatches = {2, 1, (uint8_t[]){0x10, 0x20, 0x30, 255, 0xf0, 0xe0, 0xd0, 255}};
    ck_assert(are_same(listed, RUN("dress", PLAIN, "--palette", save("a.png", png_of(&swatches)))));
    const char *text = scratch_write("a.hex", "102030\r\nf0e0d0\r\n");
    ck_assert(are_same(listed, RUN("dress", PLAIN, "--palette", text)));
    ck_assert(!are_same(listed, RUN("dress", PLAIN)));
    assert_refused(RUN("dress", PLAIN, "--palette", text, "-o", text), 2, "overwrite");
}
END_TEST

/* `chunk` is a type and its data, which go in after the header. */
static Text with_chunk(Text png, Text chunk) {
    enum { HEADER_SIZE = 33 };
    const uint32_t length = htonl((uint32_t)chunk.length - 4);
    const uint32_t crc = htonl((uint32_t)crc32(0, (const Bytef *)chunk.bytes, (uInt)chunk.length));
    char *start = test_memory(png.length + chunk.length + 8);
    char *end = mempcpy(start, png.bytes, HEADER_SIZE);
    end = mempcpy(mempcpy(mempcpy(end, &length, 4), chunk.bytes, chunk.length), &crc, 4);
    end = mempcpy(end, png.bytes + HEADER_SIZE, png.length - HEADER_SIZE);
    return (Text){start, (size_t)(end - start)};
}

static Outcome dress_with(Text chunk, const char *flag) {
    return RUN("dress", save("plain.png", with_chunk(file_bytes(PLAIN), chunk)), flag);
}

START_TEST(the_sheet_keeps_its_colour_chunks_and_a_layer_takes_none) {
    static const Text CHUNKS[] = {TEXT("gAMA\0\1\x86\xa0"), TEXT("sRGB\0"), TEXT("cICP\14\15\0\1"),
                                  TEXT("iCCPname\0\0and a profile, which is not unpacked"),
                                  TEXT("cHRMthirty-two bytes of whitepoints.")};
    const Text dressed = output_of(RUN("dress", PLAIN));
    for (size_t i = 0; i < sizeof CHUNKS / sizeof *CHUNKS; i++) {
        ck_assert(
            text_equals(output_of(dress_with(CHUNKS[i], NULL)), with_chunk(dressed, CHUNKS[i])));
    }
    ck_assert(are_same(dress_with(CHUNKS[0], "--layer"), RUN("dress", PLAIN, "--layer")));
}
END_TEST

START_TEST(it_says_what_it_cannot_keep_of_the_file) {
    const Outcome plain = RUN("dress", PLAIN);
    ck_assert_int_eq(count_of("\n", plain.err), 2);
    const Outcome animated = dress_with((Text)TEXT("acTL\0\0\0\2\0\0\0\0"), NULL);
    ASSERT_HOLDS(animated.err, "Only the first picture of this animated PNG");
    enum { HUGE = 2 << 20 };
    const Outcome profiled = dress_with((Text){memcpy(test_memory(HUGE), "iCCP", 5), HUGE}, NULL);
    ASSERT_HOLDS(profiled.err, "colour profile could not be kept");
    ck_assert(are_same(animated, plain) && are_same(profiled, plain));

    const char *rig =
        scratch_write("rig.json", "{\"format\": 2, \"frame\": {\"w\": 8, \"h\": 8}, \"columns\": "
                                  "1, \"frames\": [{\"view\": \"front\", \"x\": 4, \"y\": 6}]}");
    png_image grey = {
        .version = PNG_IMAGE_VERSION, .width = 8, .height = 8, .format = PNG_FORMAT_LINEAR_Y};
    const char *path = scratch_path("grey.png");
    ck_assert(png_image_write_to_file(&grey, path, false, test_memory(8 * 8 * 2), 0, NULL));
    save("grey.png", with_chunk(file_bytes(path), text_of("iCCPof greys")));
    const Outcome deep = RUN("dress", path, "--rig", rig);
    ASSERT_HOLDS(deep.err, "16-bit channels were rounded to 8 bits");
    ASSERT_HOLDS(deep.err, "colour profile could not be kept");
}
END_TEST

START_TEST(a_packed_sheet_gets_a_descriptor_that_replaces_no_other_file) {
    for (int again = 0; again < 2; again++) {
        ASSERT_HOLDS(RUN("dress", PACKED, "-o", scratch_path("out.png")).err, "out.json, in");
    }
    ASSERT_HOLDS(path_text(scratch_path("out.json"), NULL), "\"out.png\"");
    ASSERT_HOLDS(RUN("fit", scratch_path("out.png")).err, "16 frames in the descriptor");

    const char *mine = scratch_write("mine.json", "{\"levels\": 3}");
    assert_refused(RUN("dress", PACKED, "-o", scratch_path("mine.png")), 2, "would replace");
    ck_assert_str_eq(path_text(mine, NULL), "{\"levels\": 3}");
    ck_assert_int_ne(access(scratch_path("mine.png"), F_OK), 0);
    assert_refused(RUN("dress", PACKED, "-o", scratch_path("new.json")), 2, "NAME.png");
    assert_refused(RUN("dress", PACKED, "-o", scratch_path("caf\xe9.png")), 2, "UTF-8");
    assert_refused(RUN("dress", PACKED), 2, "give -o FILE");
    assert_refused(RUN("dress", PACKED, "-o", "/dev/stdout"), 2, "give -o FILE");
}
END_TEST

START_TEST(a_json_beside_the_sheet_is_used_only_if_it_describes_it) {
    const char *sheet = save("plain.png", file_bytes(PLAIN));
    const char *other = save("plain.json", file_bytes("tests/sheets/packed.json"));
    const Outcome outcome = RUN("dress", sheet);
    ASSERT_HOLDS(outcome.err, "plain.json aside");
    ck_assert(are_same(outcome, RUN("dress", PLAIN)));
    assert_refused(RUN("dress", sheet, "--descriptor", other), 1, "plain.json: The descriptor");
    ck_assert_ptr_null(strstr(RUN("fit", PACKED, "--descriptor", "none").err, "the descriptor"));
    ck_assert_ptr_null(strstr(RUN("fit", PACKED, "--margin", "0").err, "the descriptor"));
}
END_TEST

START_TEST(no_input_is_overwritten) {
    const char *sheet = save("a.png", file_bytes(PACKED));
    const Text text = file_bytes("tests/sheets/packed.json");
    const char *descriptor = save("a.json", text);
    assert_refused(RUN("dress", sheet, "-o", sheet), 2, "overwrite");
    assert_refused(RUN("dress", sheet, "-o", scratch_path("a.PNG")), 2, "overwrite");
    assert_refused(RUN("fit", sheet, "-o", descriptor), 2, "overwrite");
    const char *rig = save("rig.json", output_of(RUN("fit", sheet)));
    assert_refused(RUN("dress", sheet, "--rig", rig, "-o", scratch_path("rig.png")), 2,
                   "overwrite");
    ck_assert(text_equals(file_bytes(sheet), file_bytes(PACKED)) &&
              text_equals(file_bytes(descriptor), text));
}
END_TEST

START_TEST(at_a_terminal_it_names_a_new_file_itself) {
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    const Launch launch = {.arguments = LIST("dress", save("plain.png", file_bytes(PLAIN))),
                           .out = open(ptsname(master), O_RDWR | O_NOCTTY)};
    ASSERT_HOLDS(program_run(launch).err, "plain-hat.png");
    ck_assert(
        text_equals(file_bytes(scratch_path("plain-hat.png")), output_of(RUN("dress", PLAIN))));
    assert_refused(program_run(launch), 2, "plain-hat.png is there already");
}
END_TEST

static Outcome dress_with_default(const char *member) {
    const char *rig = test_format("{\"format\": 2, \"size\": {\"w\": 96, \"h\": 144}, \"frame\": "
                                  "{\"w\": 24, \"h\": 36}, \"columns\": 4, \"defaults\": {%s}, "
                                  "\"frames\": [{\"view\": \"front\", \"x\": 12, \"y\": 11}]}",
                                  member);
    return RUN("dress", PLAIN, "--rig", scratch_write("r.json", rig));
}

START_TEST(a_bad_default_is_blamed_on_the_rigs_file) {
    const Outcome unknown = dress_with_default("\"style\": \"nope\"");
    assert_refused(unknown, 1, "r.json: style cannot be");
    ASSERT_HOLDS(unknown.err, "a default of the rig: give");
    assert_refused(dress_with_default("\"width\": 99"), 1, "from 8 to 47.\n");
}
END_TEST

START_TEST(a_bad_flag_exits_with_2_and_a_bad_file_with_1) {
    assert_refused(RUN("dress"), 2, "needs a character sheet");
    assert_refused(RUN("dress", PLAIN, "--width", "3"), 2, "width cannot be");
    assert_refused(RUN("dress", PLAIN, "--widht", "12"), 2, "did you mean --width?");
    assert_refused(RUN("dress", PLAIN, "--seed", ""), 2, "must not be empty");
    assert_refused(RUN("dress", save("caf\xe9.png", file_bytes(PLAIN))), 2, "give --seed");
    assert_refused(RUN("dress", PLAIN, "--rig", "nobody"), 2, "lpc54");
    assert_refused(RUN("dress", PLAIN, "--background", "red"), 2, "goes with layer");
    assert_refused(RUN("fit", PLAIN, "--layer"), 2, "does not go with fit");
    assert_refused(RUN("dress", PLAIN, "--rig", scratch_write("r.json", "{")), 1,
                   "r.json: The rig");
    assert_refused(RUN("dress", scratch_write("a.jpg", "\xff\xd8\xff\xe0 and on")), 1, "not a PNG");
    assert_refused(RUN("fit", save("b.png", png_of(&(Image){8, 8, test_memory(256)}))), 1, "empty");
    scratch_write("s/badam.json", "{");
    assert_refused(RUN("dress", PLAIN, "--styles", scratch_path("s"), "--style", "badam"), 1,
                   "badam.json");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("dress command");
    TCase *tests = add_case(suite, "dress");
    tcase_add_checked_fixture(tests, scratch_make, scratch_remove);
    tcase_add_test(tests, it_tells_what_it_guessed_and_the_seed_is_the_name_of_the_sheet);
    tcase_add_test(tests, dressing_is_fitting_and_then_dressing_with_that_rig);
    tcase_add_test(tests, every_parameter_of_the_route_is_a_flag_with_help);
    tcase_add_test(tests, a_palette_may_be_a_file_of_text_or_of_swatches);
    tcase_add_test(tests, the_sheet_keeps_its_colour_chunks_and_a_layer_takes_none);
    tcase_add_test(tests, it_says_what_it_cannot_keep_of_the_file);
    tcase_add_test(tests, a_packed_sheet_gets_a_descriptor_that_replaces_no_other_file);
    tcase_add_test(tests, a_json_beside_the_sheet_is_used_only_if_it_describes_it);
    tcase_add_test(tests, no_input_is_overwritten);
    tcase_add_test(tests, at_a_terminal_it_names_a_new_file_itself);
    tcase_add_test(tests, a_bad_default_is_blamed_on_the_rigs_file);
    tcase_add_test(tests, a_bad_flag_exits_with_2_and_a_bad_file_with_1);
    return suite;
}
