// On every screen, in every language, in the shape of the smallest window and at the largest text size: no text is cut
// short, leaves the window or lies on another, and no name can reorder the words around it.
// docs/languages.md tells of the variables that it reads.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "game/stack.h"
#include "render/canvas/canvas_parts.h"
#include "render/gl/gl.h"
#include "support/check.h"
#include "tour/tour.h"
#include "ui/parts.h"

enum { MAX_LINES = 1024 };
#define TOUCHING 2.0 // units by which two lines may overlap

static Languages languages;
static const char *pictures; // the folder for them, or NULL
static Text faults;
static Path place; // the stop and the language
static int stop_count;

// Those on show, of the topmost window or else of the screen.
static struct {
    Rect rect;
    char text[64];
} lines[MAX_LINES];
static int line_count;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
REPLACE(Rect, ui_window, (Ui * ui, double width, double height, const char *title)) {
    line_count = 0; // a window covers or dims all that is under it
    return __real_ui_window(ui, width, height, title);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

static void note_fault(const char *fault, const char *text) {
    const char *note = phrase("%s: %s\n", fault, text);
    if (!strstr(text_string(&faults), note))
        text_print(&faults, "%s: %s", place.text, note);
}

static Rect shared_part(Rect a, Rect b) {
    double x = greater(a.x, b.x), y = greater(a.y, b.y);
    return (Rect){x, y, lesser(a.x + a.w, b.x + b.w) - x, lesser(a.y + a.h, b.y + b.h) - y};
}

static bool is_isolated(const char *text, const char *name) {
    static const char OPENS[] = "\xe2\x81\xa8"; // NOLINT(misc-misleading-bidirectional)
    const char *opening = strstr(text, OPENS);
    return opening && opening < name;
}

static void check_words(DrawnLine line) {
    const char *name = strstr(line.text, PLAYER_NAME);
    bool is_name = strcmp(line.text, PLAYER_NAME) == 0 || strcmp(line.text, LONG_NAME) == 0;
    if (line.is_cut && !strstr(line.text, LONG_NAME) && !is_name)
        note_fault("cut short", line.text);
    if (name && !is_name && !is_isolated(line.text, name))
        note_fault("not isolated", line.text);
}

static void check_line(DrawnLine line) {
    const Game *game = tour.game;
    check_words(line);
    Rect bounds = canvas_bounds(game->canvas), shown = shared_part(line.rect, game->canvas->clip);
    bool is_toast = strcmp(line.text, game->ui->toast) == 0; // which lies on whatever is there
    bool is_of_logo = isalpha((unsigned char)line.text[0]) && !line.text[1] && line.rect.h > 60; // kerned by hand
    if (line.opacity < 0.3 || shown.h <= 0 || shown.w <= 0 || is_toast || is_of_logo)
        return;
    bool scrolls_sideways = strcmp(stack_base(game->stack)->screen->name, "map") == 0;
    if (!scrolls_sideways && (line.rect.x < -TOUCHING || line.rect.x + line.rect.w > bounds.w + TOUCHING))
        note_fault("leaves the window", line.text);
    for (int i = 0; i < line_count; i++) {
        Rect both = shared_part(shown, lines[i].rect);
        if (both.w > TOUCHING && both.h > TOUCHING)
            note_fault(phrase("lies on '%s'", lines[i].text), line.text);
    }
    assert_true(line_count < MAX_LINES);
    lines[line_count].rect = shown;
    utf8_copy(lines[line_count++].text, sizeof lines->text, line.text);
}

static void save_picture(const char *language, const char *stop) {
    Game *game = tour.game;
    const Layer *base = stack_base(game->stack);
    Error error;
    base->screen->draw(game, base->self);
    tour_draw_interface(0);
    Path path = path_format("%s/%s %03d %s.png", pictures, language, stop_count, stop);
    assert_true(folder_make(pictures, &error) && target_save_png(&game->target, path.text, &error));
}

static void look(const char *stop) {
    Game *game = tour.game;
    const char *pictured = getenv("TERRAPUTT_FIT_LANGUAGES");
    stop_count++;
    for (int i = languages.count - 1; i >= 0; i--) {
        const char *code = languages.all[i].code;
        Error error;
        assert_true(language_set(code, game->folders.data.text, &error));
        input_forget(&game->input);
        double toast_left = game->ui->toast_left;
        tour_draw_interface(1); // labels glide to their places
        game->ui->toast_left = toast_left;
        place = path_format("%s, in %s", stop, code);
        line_count = 0;
        game->canvas->watch_line = check_line;
        tour_draw_interface(0);
        game->canvas->watch_line = NULL;
        if (pictures && (!pictured || strstr(pictured, code)))
            save_picture(code, stop);
    }
}

static int start_game(void **state) {
    (void)state;
    tour_begin(look);
    pictures = getenv("TERRAPUTT_FIT_PICTURES");
    if (!pictures)
        glEnable(GL_RASTERIZER_DISCARD); // painting is what takes the time
    tour.game->settings.text_scale = 1.5;
    languages = languages_list(tour.game->folders.data.text);
    return 0;
}

static int end_game(void **state) {
    (void)state;
    tour_end();
    text_free(&faults);
    return 0;
}

TEST(every_text_fits_its_box) {
    tour_visit_all();
    print_message("%d stops in %d languages\n", stop_count, languages.count);
    fputs(text_string(&faults), stderr);
    assert_int_equal(faults.length, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_text_fits_its_box)};
    return cmocka_run_group_tests(tests, start_game, end_game);
}
