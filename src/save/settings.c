#include "save/settings.h"

#include <ctype.h>
#include <stddef.h>
#include <string.h>

#include "level/write.h"
#include "platform/language.h"
#include "render/gl/quality.h"
#include "yaml/tree.h"

typedef enum FieldKind { FIELD_FLAG, FIELD_INT, FIELD_REAL } FieldKind;

static const struct Field {
    const char *key;
    size_t offset;
    FieldKind kind;
    double low, high;
} FIELDS[] = {
#define FIELD(name, kind, low, high)                                                                                   \
    { #name, offsetof(Settings, name), FIELD_##kind, low, high }
    FIELD(width, INT, 1, 100000),     FIELD(height, INT, 1, 100000),     FIELD(full_screen, FLAG, 0, 0),
    FIELD(vsync, FLAG, 0, 0),         FIELD(frame_cap, INT, 10, 1000),   FIELD(volume, REAL, 0, 1),
    FIELD(music_volume, REAL, 0, 1),  FIELD(effects_volume, REAL, 0, 1), FIELD(camera_speed, REAL, 0.1, 5),
    FIELD(invert_turn, FLAG, 0, 0),   FIELD(invert_tilt, FLAG, 0, 0),    FIELD(text_scale, REAL, 0.5, 2),
    FIELD(reduced_shake, FLAG, 0, 0), FIELD(reduced_flash, FLAG, 0, 0),  FIELD(slow_arcade, FLAG, 0, 0),
};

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
                         .text_scale = 1};
    bindings_reset(&settings.bindings);
    return settings;
}

static void read_bindings(Value map, Bindings *bindings) {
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

bool settings_load(const char *path, Settings *settings, Error *error) {
    *settings = settings_defaults();
    Value root = tree_load(path);
    value_format(root, SETTINGS_FORMAT);
    Text keys = {0};
    text_print(&keys, "format quality language bindings");
    for (const struct Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        void *place = (char *)settings + field->offset;
        Value value = value_at(root, field->key);
        text_print(&keys, " %s", field->key);
        if (field->kind == FIELD_FLAG)
            *(bool *)place = value_flag(value, *(bool *)place);
        else if (field->kind == FIELD_INT)
            *(int *)place = (int)value_int(value, (int64_t)field->low, (int64_t)field->high, *(int *)place);
        else
            *(double *)place = value_real(value, field->low, field->high, *(double *)place);
    }
    value_keys(root, text_string(&keys));
    text_free(&keys);
    settings->quality = value_choice(value_at(root, "quality"), QUALITY_NAMES, QUALITY_COUNT, QUALITY_UNCHOSEN);
    settings->language = value_choice(value_at(root, "language"), LANGUAGE_CODES, LANGUAGE_COUNT, LANGUAGE_SYSTEM);
    read_bindings(value_at(root, "bindings"), &settings->bindings);
    if (tree_close(root, error))
        return true;
    *settings = settings_defaults();
    return false;
}

// Only those that the player has changed, so that the rest follow later releases.
static void write_bindings(const Bindings *bindings, Text *out) {
    text_print(out, "bindings:\n");
    for (Action action = 1; action < ACTION_COUNT; action++) {
        if (memcmp(bindings->slots[action], ACTIONS[action].defaults, sizeof ACTIONS[action].defaults) == 0)
            continue;
        text_print(out, "  ");
        for (const char *letter = ACTIONS[action].key; *letter; letter++)
            text_print(out, "%c", tolower(*letter));
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            text_print(out, slot ? ", " : ": [");
            write_text(out, binding_spell(bindings->slots[action][slot]).text);
        }
        text_print(out, "]\n");
    }
}

void settings_write(const Settings *settings, Text *out) {
    text_print(out, "format: %d\nlanguage: %s\n", SETTINGS_FORMAT, LANGUAGE_CODES[settings->language]);
    if (settings->quality != QUALITY_UNCHOSEN)
        text_print(out, "quality: %s\n", QUALITY_NAMES[settings->quality]);
    for (const struct Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        const void *place = (const char *)settings + field->offset;
        if (field->kind == FIELD_FLAG)
            text_print(out, "%s: %s\n", field->key, *(const bool *)place ? "true" : "false");
        else
            text_print(out, "%s: %g\n", field->key,
                       field->kind == FIELD_INT ? *(const int *)place : *(const double *)place);
    }
    write_bindings(&settings->bindings, out);
}
