#include "save/settings.h"

#include <ctype.h>
#include <string.h>

#include "language/language.h"
#include "level/write.h"
#include "render/gl/quality.h"

Settings settings_defaults(void) {
    Settings settings = {.width = 1280,
                         .height = 720,
                         .vsync = true,
                         .frame_cap = 144,
                         .quality = QUALITY_UNCHOSEN,
                         .volume = 0.8,
                         .music_volume = 0.7,
                         .effects_volume = 1,
                         .camera_speed = 1,
                         .party_players = 2,
                         .party_rolls = 3,
                         .language = "system",
                         .text_scale = 1};
    bindings_reset(&settings.bindings);
    return settings;
}

static void set_defaults(void *settings) {
    *(Settings *)settings = settings_defaults();
}

static void read_bindings(Value map, const SavedField *field, void *place) {
    (void)field;
    Bindings *bindings = place;
    Text keys = {0};
    for (Action action = 1; action < ACTION_COUNT; action++)
        text_print(&keys, "%s%s", action > 1 ? " " : "", ACTIONS[action].key);
    value_keys(map, text_string(&keys));
    text_free(&keys);
    for (Action action = 1; action < ACTION_COUNT; action++) {
        Value list = value_at(map, ACTIONS[action].key);
        for (int slot = 0; slot < value_count(list, SLOT_COUNT); slot++)
            if (!binding_parse(value_text(value_entry(list, slot), "none"), &bindings->slots[action][slot]))
                value_fail(value_entry(list, slot),
                           "this names no key or button; delete the line to get the usual ones");
    }
}

// Only those that the player has changed, so that the rest follow later releases.
static void write_bindings(const SavedField *field, const void *place, Text *out) {
    (void)field;
    const Bindings *bindings = place;
    for (Action action = 1; action < ACTION_COUNT; action++) {
        if (memcmp(bindings->slots[action], ACTIONS[action].defaults, sizeof ACTIONS[action].defaults) == 0)
            continue;
        text_print(out, "\n  ");
        for (const char *letter = ACTIONS[action].key; *letter; letter++)
            text_print(out, "%c", tolower(*letter));
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            text_print(out, slot ? ", " : ": [");
            write_text(out, binding_spell(bindings->slots[action][slot]).text);
        }
        text_print(out, "]");
    }
}

static const SavedType SAVED_BINDINGS = {read_bindings, write_bindings, NULL};

static bool is_new_language(const void *code) {
    return strcmp(code, "system") != 0 && strcmp(code, "en") != 0 && strcmp(code, "it") != 0;
}

#define PARTY_NAME_FIELD(number)                                                                                       \
    "party_name_" #number, offsetof(Settings, party_names[(number)-1]), sizeof((Settings *)0)->party_names[0],         \
        .type = &SAVED_TEXT

// Each keeps its latest change.
static const SavedField FIELDS[] = {
    {SAVED(Settings, language, TEXT), .in_format_1 = true, .outgrows_format_1 = is_new_language},
    {SAVED(Settings, quality, CHOICE), .names = QUALITY_NAMES, .name_count = QUALITY_COUNT, .in_format_1 = true},
    {SAVED(Settings, width, INT), .low = 1, .high = 100000, .in_format_1 = true},
    {SAVED(Settings, height, INT), .low = 1, .high = 100000, .in_format_1 = true},
    {SAVED(Settings, full_screen, FLAG), .in_format_1 = true},
    {SAVED(Settings, vsync, FLAG), .in_format_1 = true},
    {SAVED(Settings, frame_cap, INT), .low = 10, .high = 1000, .in_format_1 = true},
    {SAVED(Settings, volume, REAL), .high = 1, .in_format_1 = true},
    {SAVED(Settings, music_volume, REAL), .high = 1, .in_format_1 = true},
    {SAVED(Settings, effects_volume, REAL), .high = 1, .in_format_1 = true},
    {SAVED(Settings, camera_speed, REAL), .low = 0.1, .high = 5, .in_format_1 = true},
    {SAVED(Settings, invert_turn, FLAG), .in_format_1 = true},
    {SAVED(Settings, invert_tilt, FLAG), .in_format_1 = true},
    {SAVED(Settings, text_scale, REAL), .low = 0.5, .high = 2, .in_format_1 = true},
    {SAVED(Settings, reduced_shake, FLAG), .in_format_1 = true},
    {SAVED(Settings, reduced_flash, FLAG), .in_format_1 = true},
    {SAVED(Settings, slow_arcade, FLAG), .in_format_1 = true},
    {SAVED(Settings, steady_crawls, FLAG)},
    {SAVED(Settings, full_resolution, FLAG)},
    {SAVED(Settings, ball, TEXT)},
    {SAVED(Settings, trail, TEXT)},
    {SAVED(Settings, author, TEXT)},
    {SAVED(Settings, site, TEXT)},
    {SAVED(Settings, party_players, INT), .low = 2, .high = 4},
    {SAVED(Settings, party_rolls, INT), .low = 1, .high = 5},
    {PARTY_NAME_FIELD(1)},
    {PARTY_NAME_FIELD(2)},
    {PARTY_NAME_FIELD(3)},
    {PARTY_NAME_FIELD(4)},
    {SAVED(Settings, bindings, BINDINGS), .in_format_1 = true},
};

static const SavedLayout LAYOUT = {sizeof(Settings), FIELDS, COUNT_OF(FIELDS), .set_defaults = set_defaults};

const FileKind SETTINGS_FILE = {"settings.yaml", &LAYOUT, .ignores_other_copies = true};
