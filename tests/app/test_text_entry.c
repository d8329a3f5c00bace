// Typing: the line under edit, and fields on a real screen.
#include <string.h>

#include "base/random.h"
#include "game/game.h"
#include "platform/clipboard.h"
#include "render/canvas/canvas_parts.h"
#include "render/gl/gl.h"
#include "support/check.h"
#include "ui/line_edit.h"

#define EDITS(...) ((const char[]){__VA_ARGS__, '\0'})

typedef struct Form {
    char name[32];
    double height;
    bool scene_was_clicked;
} Form;

static const Rect NAME_ROW = {0, 0, 600, UI_ROW};
static const Rect HEIGHT_ROW = {0, 100, 600, UI_ROW};
static Game *game;
static Form form;

static void update(Game *of, void *self, double seconds) {
    (void)self, (void)seconds;
    form.scene_was_clicked |= of->input.click.held && !ui_has_pointer(of->ui);
}

static void draw(Game *of, void *self) {
    (void)self;
    target_bind(&of->target);
}

static void draw_ui(Game *of, void *self) {
    (void)self;
    ui_field(of->ui, NAME_ROW, "", form.name, sizeof form.name);
    ui_number(of->ui, HEIGHT_ROW, "", (Scale){0, 100, 1, NULL}, &form.height);
}

static void frames(void) {
    for (int i = 0; i < 3; i++)
        game_frame(game, 0.02);
}

static int open_form(void **state) {
    (void)state;
    static const Screen SCREEN = {
        .name = "form", .groups = GROUP_MENU, .update = update, .draw = draw, .draw_ui = draw_ui};
    Error error;
    game = game_create((GameOptions){.mode = GAME_OFFSCREEN, .width = 240, .height = 180}, &error);
    assert_non_null(game);
    game_push(game, &SCREEN, NULL);
    frames();
    return 0;
}

static int close_form(void **state) {
    (void)state;
    game_destroy(game);
    return 0;
}

static void point(double x, double y, bool held) {
    double scale = canvas_pixels_per_unit(game->canvas);
    input_feed_pointer(&game->input, (Spot){x * scale, y * scale}, held);
    frames();
}

static void click(double x, double y) {
    point(x, y, true);
    point(x, y, false);
}

static void type(const char *text) {
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
    frames();
}

static void press(SDL_Scancode place) {
    SDL_Keysym key = {.scancode = place, .sym = SDL_GetKeyFromScancode(place)};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = key}});
    frames();
}

// Where the caret stands after that much of the name.
static double x_after(const char *start) {
    return 16 + canvas_text_width(game->canvas, TEXT_LABEL, start);
}

TEST(a_click_places_the_caret_a_drag_selects_and_a_click_elsewhere_accepts) {
    form = (Form){.name = "Windy hill"};
    click(x_after("Windy"), 24);
    assert_false(ui_is_modal(game->ui));
    type(" old");
    point(x_after(""), 24, true);
    point(x_after("Wind"), 24, true);
    point(x_after("Wind"), 24, false);
    type("Sand");
    assert_string_equal(form.name, "Windy hill");
    click(800, 600);
    assert_string_equal(form.name, "Sandy old hill");
    assert_false(form.scene_was_clicked);
}

static void compose(const char *text) {
    SDL_Event event = {.edit = {.type = SDL_TEXTEDITING, .start = -1}};
    SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
    SDL_PushEvent(&event);
    frames();
}

static char drawn[32];

static void note_name(DrawnLine line) {
    if (line.text[0] == 'A')
        utf8_copy(drawn, sizeof drawn, line.text);
}

TEST(what_an_input_method_composes_is_shown_and_kept_only_once_it_is_handed_over) {
    form = (Form){.name = "A"};
    click(300, 24);
    game->canvas->watch_line = note_name;
    compose("zhong");
    game->canvas->watch_line = NULL;
    assert_string_equal(drawn, "Azhong");
    assert_near(game->input.caret.x / canvas_pixels_per_unit(game->canvas), x_after("Azhong"), 5);
    press(SDL_SCANCODE_BACKSPACE); // the input method's own
    type("中");
    compose("wen");
    compose("");
    press(SDL_SCANCODE_RETURN);
    assert_string_equal(form.name, "A中");
}

TEST(a_line_from_the_right_has_its_start_at_the_right) {
    const char *name = "\u05d0\u05d1\u05d2";
    utf8_copy(form.name, sizeof form.name, name);
    click(x_after(name), 24);
    type("x");
    press(SDL_SCANCODE_RETURN);
    assert_string_equal(form.name, "x\u05d0\u05d1\u05d2");
}

TEST(no_name_spills_out_of_its_box) {
    const char *PARTS[] = {"\u0301", "\u0323", "\u0e49", "\ufdfd", "\u2e3b", "👍", "W"};
    const Rect box = {300, 300, 60, 40};
    Canvas *canvas = game->canvas;
    for (int part = 0; part < COUNT_OF(PARTS); part++) {
        Text name = {0};
        for (int i = 0; i < 60; i++)
            text_print(&name, "%s%s", i || part > 2 ? "" : part == 2 ? "\u0e01" : "e", PARTS[part]);
        canvas_flush(canvas);
        canvas_text_start(canvas, box, text_sized(TEXT_LABEL, 20), name.bytes);
        assert_true(canvas->count > 0);
        for (const CanvasVertex *corner = canvas->vertices; corner < canvas->vertices + canvas->count; corner++)
            assert_true(
                rect_holds(rect_inset(box, -7, 0), canvas_from_pixels(canvas, (Spot){corner->at[0], corner->at[1]})));
        text_free(&name);
    }
}

TEST(tab_leads_to_the_next_field_and_escape_changes_nothing) {
    form = (Form){.name = "A", .height = 3};
    click(300, 24);
    type("B");
    press(SDL_SCANCODE_TAB);
    type("12,5");
    press(SDL_SCANCODE_RETURN);
    assert_string_equal(form.name, "AB");
    assert_near(form.height, 12.5, 0);
    click(300, 124);
    type("7");
    press(SDL_SCANCODE_ESCAPE);
    assert_false(ui_is_typing(game->ui));
    assert_near(form.height, 12.5, 0);
}

TEST(a_click_on_an_earlier_field_keeps_what_was_typed_in_a_later_one) {
    form = (Form){.name = "A"};
    click(300, 124);
    type("8");
    click(300, 24);
    assert_near(form.height, 8, 0);
    assert_true(ui_is_typing(game->ui));
    press(SDL_SCANCODE_ESCAPE);
}

static void tap_gamepad(SDL_Joystick *pad, int button) {
    for (int held = 1; held >= 0; held--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)held);
        frames();
    }
}

TEST(a_gamepad_gets_a_keyboard_on_screen) {
    form = (Form){.name = "Old"};
    point(300, 24, false);
    game->input.is_pointer_fed = false;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    input_find_gamepads();
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    frames();
    const int buttons[] = {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_UP,   SDL_CONTROLLER_BUTTON_DPAD_UP,
                           SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                           SDL_CONTROLLER_BUTTON_A};
    for (int i = 0; i < COUNT_OF(buttons); i++)
        tap_gamepad(pad, buttons[i]);
    SDL_JoystickClose(pad);
    assert_string_equal(form.name, "z");
}

TEST(words_are_jumped_selected_cut_and_pasted) {
    LineEdit line = line_edit_make("perché no, grazie", 64);
    line_edit_type(&line, EDITS(TYPED_HOME, TYPED_SHIFT, TYPED_WORD_RIGHT, TYPED_CUT, TYPED_END, ' ', TYPED_PASTE));
    assert_string_equal(line.text, " no, grazie perché");
    line_edit_type(&line, EDITS(TYPED_WORD_LEFT, TYPED_BACKSPACE_WORD));
    assert_string_equal(line.text, " no, perché");
    line_edit_select_word(&line, 2);
    clipboard_set("two\nlines\n");
    line_edit_type(&line, EDITS(TYPED_PASTE));
    assert_string_equal(line.text, " two lines, perché");
}

static bool is_between_letters(const char *text, size_t at) {
    return at <= strlen(text) && (text[at] & 0xc0) != 0x80;
}

TEST(no_run_of_edits_overflows_a_line_or_splits_a_letter) {
    static const char *const LETTERS[] = {"a", " ", "é", "山", "xyé山"};
    Random random = random_stream(1, 0);
    LineEdit line = line_edit_make("", 14);
    for (int step = 0; step < 20000; step++) {
        const char edit[] = {TYPED_SHIFT, (char)random_real(&random, TYPED_BACKSPACE, TYPED_ENTER), '\0'};
        line_edit_type(&line, step % 3 ? edit + step % 2 : LETTERS[(int)random_real(&random, 0, COUNT_OF(LETTERS))]);
        assert_true(strlen(line.text) < 14);
        assert_true(is_between_letters(line.text, line.caret) && is_between_letters(line.text, line.anchor));
        char *whole = SDL_iconv_string("UTF-8", "UTF-8", line.text, strlen(line.text) + 1);
        assert_string_equal(whole, line.text);
        SDL_free(whole);
    }
}

TEST(a_cleared_sheet_of_glyphs_keeps_nothing_to_show_round_new_letters) {
    static unsigned char sheet[GLYPH_SHEET_SIZE][GLYPH_SHEET_SIZE];
    Error error;
    Glyphs *glyphs = glyphs_create(game->folders.data.text, NULL, &error);
    glyphs_find(glyphs, (GlyphName){.icon = ICON_STAR, .size = 100});
    glyphs_clear(glyphs);
    glBindTexture(GL_TEXTURE_2D, glyphs_texture(glyphs));
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RED, GL_UNSIGNED_BYTE, sheet);
    glyphs_destroy(glyphs);
    int inked = 0;
    for (int y = 0; y < GLYPH_SHEET_SIZE; y++)
        for (int x = 0; x < GLYPH_SHEET_SIZE; x++)
            if (sheet[y][x])
                inked++;
    assert_int_equal(inked, 4 * 4); // the solid corner
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_places_the_caret_a_drag_selects_and_a_click_elsewhere_accepts),
        cmocka_unit_test(what_an_input_method_composes_is_shown_and_kept_only_once_it_is_handed_over),
        cmocka_unit_test(a_line_from_the_right_has_its_start_at_the_right),
        cmocka_unit_test(no_name_spills_out_of_its_box),
        cmocka_unit_test(tab_leads_to_the_next_field_and_escape_changes_nothing),
        cmocka_unit_test(a_click_on_an_earlier_field_keeps_what_was_typed_in_a_later_one),
        cmocka_unit_test(a_gamepad_gets_a_keyboard_on_screen),
        cmocka_unit_test(words_are_jumped_selected_cut_and_pasted),
        cmocka_unit_test(no_run_of_edits_overflows_a_line_or_splits_a_letter),
        cmocka_unit_test(a_cleared_sheet_of_glyphs_keeps_nothing_to_show_round_new_letters),
    };
    return cmocka_run_group_tests(tests, open_form, close_form);
}
