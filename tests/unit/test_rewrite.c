// Saving into a file that a person wrote keeps its comments, order and spacing.
#include "base/file.h"
#include "base/random.h"
#include "level/thing_types.h"
#include "level/write.h"
#include "support/check.h"
#include "support/scene.h"

#include <string.h>

static const char WRITTEN[] = "# 1 head\n"
                              "Name:   \"Zoë's # hole\"   # 2 name\n"
                              "cup: {at: [6.50, 2]}\n"
                              "\n"
                              "tiles: [2, 1]\n"
                              "heights: |\n"
                              "    1.0  0.5  0.0   # 3 north\n"
                              "    1.0  0.5  0.0\n"
                              "# 4 the start\n"
                              "tee:\n"
                              "    at: [1, 2]  # 5 place\n"
                              "    velocity:\n"
                              "    - 3\n"
                              "    - 0\n"
                              "coins: [[2, 2],  # 6 first\n"
                              "        [3, 2], [4, 2]]\n"
                              "handles:\n"
                              "- {point: [2, 2], range: [0, 1]}  # 7 knob\n"
                              "blobs:\n"
                              "- size: 2  # 8 large\n"
                              "  kind: Grazer\n"
                              "  at: [5, 3]\n"
                              "# 9 between\n"
                              "- {kind: jelly, at: [5, 1], size: 1}\n"
                              "rails: yes # 10 last";

// The level, saved into the text, which must then read as the level.
static Text saved(const char *written, const Level *level) {
    Text text = {0};
    level_rewrite(written, strlen(written), level, &text);
    Level read = level_of(text_string(&text));
    Level wanted = *level;
    wanted.comment = read.comment;
    Text tidy[2] = {{0}, {0}};
    level_write(&read, &tidy[0]);
    level_write(&wanted, &tidy[1]);
    assert_string_equal(text_string(&tidy[0]), text_string(&tidy[1]));
    text_free(&tidy[0]);
    text_free(&tidy[1]);
    level_free(&read);
    return text;
}

static void expect_change(Level *level, const char *old, const char *fresh) {
    const char *found = strstr(WRITTEN, old);
    Text wanted = {0};
    text_print(&wanted, "%.*s%s%s\n", (int)(found - WRITTEN), WRITTEN, fresh, found + strlen(old));
    Text text = saved(WRITTEN, level);
    assert_string_equal(text_string(&text), text_string(&wanted));
    text_free(&text);
    text_free(&wanted);
    level_free(level);
    *level = level_of(WRITTEN);
}

TEST(only_what_changed_is_changed) {
    Level level = level_of(WRITTEN);
    expect_change(&level, "", "");
    level.cups[0].at.z = 3;
    expect_change(&level, "[6.50, 2]", "[6.50, 3]");
    level.tees[0].velocity.z = -1;
    expect_change(&level, "- 0\n", "- -1\n");
    things_remove(&level, THING_COIN, 2);
    expect_change(&level, "[3, 2], [4, 2]", "[3, 2]");
    things_remove(&level, THING_BLOB, 0);
    expect_change(&level, "- size: 2  # 8 large\n  kind: Grazer\n  at: [5, 3]\n", "# 8 large\n");
    level.blobs[1].size = 1.5;
    expect_change(&level, "size: 1}", "size: 1.5}");
    lattice_spread(&level.lattice, (const double[]){1, 0.5, 0, 2, 1, 0});
    expect_change(&level, "north\n    1.0  0.5  0.0", "north\n    2     1     0");
    level.has_solution = true;
    moves_add(&level.solution, (Move){{2, 2}, 50});
    expect_change(&level, "# 10 last", "# 10 last\nsolution:\n  - {point: [2, 2], by: 0.5}");
    level_free(&level);
}

TEST(line_endings_brackets_and_anchors_survive) {
    const char *const texts[] = {
        "\xef\xbb\xbftiles: XX\r\ntee: {at: [1, 2]} # 1 a\r\ncup: {at: [6, 2]}\r\n",
        "{\"tiles\": [2, 1], \"tee\": {\"at\": [1, 2]}, # 1 a\n \"cup\": {\"at\": [6, 2]}}",
        "tiles: XX\ntee: &t {at: [1, 2]} # 1 a\ncup: *t\npads: [{<<: *t, kind: jump}]\n",
    };
    const char *const starts[] = {"\xef\xbb\xbftiles: XX\r\n", "{\"tiles\": [2, 1], ",
                                  "tiles: XX\ntee: &t {at: [3, 2]} # 1 a"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Level level = level_of(texts[i]);
        level.tees[0].at.x = 3;
        level.rails = true;
        Text text = saved(texts[i], &level);
        assert_non_null(strstr(text_string(&text), i == 2 ? strchr(starts[i], '\n') : starts[i]));
        assert_non_null(strstr(text_string(&text), "# 1 a"));
        text_free(&text);
        level_free(&level);
    }
}

static void change_at_random(Level *level, const Level *source, Random *random) {
    static const ThingType TYPES[] = {THING_TEE, THING_COIN, THING_PAD, THING_WALL, THING_BLOB, THING_SPINNER};
    ThingType type = TYPES[random_int(random, 0, COUNT_OF(TYPES) - 1)];
    int count = things_count(level, type);
    int choice = random_int(random, 0, 5);
    if (choice == 0 && count > (type == THING_TEE ? 1 : 0))
        things_remove(level, type, random_int(random, 0, count - 1));
    else if (choice == 1)
        things_add_copy(level, type, things_at(source, type, 0));
    else if (choice == 2)
        level->ranges[random_int(random, 0, 2)].high = 1000 * random_int(random, 0, 9);
    else if (choice == 3)
        level->lattice.heights[random_int(random, 0, 2)] = random_int(random, -9, 9) / 10.0;
    else if (choice == 4 && level->blob_count > 0)
        level->blobs[random_int(random, 0, level->blob_count - 1)].size = random_int(random, 1, 2);
    else
        level->rails = !level->rails;
}

TEST(any_edit_keeps_every_comment) {
    Level source =
        level_of("tiles: XX\ntee: {at: [1, 1], delay: 1}\ncup: {at: [6, 2]}\ncoins: [[7, 1]]\n"
                 "pads: [{kind: jump, at: [3, 3]}]\nwalls: [{path: [[0, 4], [4, 4], [8, 3]], smooth: true}]\n"
                 "blobs: [{kind: hunter, at: [7, 3], shape: {balls: [{at: [0, 0.4, 0], radius: 0.7}]}}]\n"
                 "spinners: [{at: [4, 1], period: 3}]\n");
    for (uint64_t seed = 0; seed < 300; seed++) {
        Random random = random_stream(seed, 0);
        Level level = level_of(WRITTEN);
        Text text = {0};
        text_print(&text, "%s", WRITTEN);
        for (int save = 0; save < 3; save++) {
            for (int changes = random_int(&random, 1, 6); changes > 0; changes--)
                change_at_random(&level, &source, &random);
            Text next = saved(text_string(&text), &level);
            text_free(&text);
            text = next;
        }
        assert_non_null(strstr(text_string(&text), "Name:   \"Zoë's # hole\"   # 2 name\n"));
        assert_non_null(strstr(text_string(&text), "cup: {at: [6.50, 2]}\n"));
        for (int comment = 1; comment <= 10; comment++)
            assert_non_null(strstr(text_string(&text), path_format("# %d ", comment).text));
        text_free(&text);
        level_free(&level);
    }
    level_free(&source);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_what_changed_is_changed),
                                       cmocka_unit_test(line_endings_brackets_and_anchors_survive),
                                       cmocka_unit_test(any_edit_keeps_every_comment)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
