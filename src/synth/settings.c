#include "synth/settings.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

typedef struct Setting {
    const char *name;
    size_t offset; // of a double
    double initial, least, most;
} Setting;

#define FIELD(Type, field) #field, offsetof(Type, field)

static const Setting LAYER_SETTINGS[] = {
    {FIELD(Layer, gain), 1, 0, 100},
    {FIELD(Layer, pan), 0, -1, 1},
    {FIELD(Layer, delay), 0, 0, 10},
    {FIELD(Layer, attack), 0.002, 0.0001, 10},
    {FIELD(Layer, decay), 0, 0, 10},
    {FIELD(Layer, sustain), 0, 0, 1},
    {FIELD(Layer, release), 0.05, 0.001, 10},
    {FIELD(Layer, tremolo), 0, 0, 1},
    {FIELD(Layer, ratio), 1, 0.1, 32},
    {FIELD(Layer, hertz), 0, 0, 20000},
    {FIELD(Layer, detune), 0, -12, 12},
    {FIELD(Layer, bend), 0, -60, 60},
    {FIELD(Layer, bend_time), 0.03, 0.001, 10},
    {FIELD(Layer, slide), 0, -500, 500},
    {FIELD(Layer, vibrato), 0, 0, 24},
    {FIELD(Layer, rate), 5.5, 0, 200},
    {FIELD(Layer, fm), 0, 0, 20},
    {FIELD(Layer, fm_ratio), 1, 0, 32},
    {FIELD(Layer, fm_decay), 10, 0.001, 10},
    {FIELD(Layer, low), 0, 0, 20000},
    {FIELD(Layer, band), 0, 0, 20000},
    {FIELD(Layer, high), 0, 0, 20000},
    {FIELD(Layer, q), 0.7, 0.1, 100},
    {FIELD(Layer, sweep), 0, -8, 8},
    {FIELD(Layer, sweep_time), 0.1, 0.001, 10},
    {FIELD(Layer, drive), 0, 0, 100},
    {0},
};

static const Setting PATCH_SETTINGS[] = {
    {FIELD(Patch, level), 0, -60, 20},
    {FIELD(Patch, pan), 0, -1, 1},
    {FIELD(Patch, reverb), 0.15, 0, 2},
    {FIELD(Patch, echo), 0, 0, 1},
    {FIELD(Patch, from), 69, 12, 108},
    {FIELD(Patch, hold), 1, 0.01, 16},
    {0},
};

static const Setting PIECE_SETTINGS[] = {
    {FIELD(Piece, bar), 0.5, 0.01, 10}, {FIELD(Piece, beats), 4, 1, 16},        {FIELD(Piece, swing), 0.5, 0.5, 0.75},
    {FIELD(Piece, grid), 48, 1, 192},   {FIELD(Piece, loudness), -17, -60, -6}, {FIELD(Piece, room), 0.3, 0.05, 8},
    {FIELD(Piece, loop), 0, 0, 1},      {FIELD(Piece, key), -1, 12, 108},       {0},
};

static bool read_setting(const char *word, const Setting *settings, void *record, Error *error) {
    size_t length = strcspn(word, "=");
    const Setting *setting = settings;
    while (setting->name && (strlen(setting->name) != length || strncmp(setting->name, word, length) != 0))
        setting++;
    if (!setting->name || !word[length])
        return error_set(error, "'%s' is not a setting here", word);
    const char *text = word + length + 1;
    char *end = NULL;
    int pitch = pitch_named(text);
    double value = pitch >= 0 ? pitch : strtod(text, &end);
    if ((pitch < 0 && (end == text || *end)) || !(value >= setting->least && value <= setting->most))
        return error_set(error, "%s must be a number from %g to %g", setting->name, setting->least, setting->most);
    memcpy((char *)record + setting->offset, &value, sizeof value);
    return true;
}

static bool read_settings(const char *const *words, int count, const Setting *settings, void *record, Error *error) {
    for (const Setting *setting = settings; setting->name; setting++)
        memcpy((char *)record + setting->offset, &setting->initial, sizeof setting->initial);
    for (int i = 0; i < count; i++)
        if (!read_setting(words[i], settings, record, error))
            return false;
    return true;
}

// A piece's name becomes a file's.
static bool read_name(const Words *words, char *name, Error *error) {
    const char *word = words->count > 0 ? words->items[0] : "";
    if (!*word || strlen(word) >= NAME_SIZE || word[strspn(word, "abcdefghijklmnopqrstuvwxyz_")])
        return error_set(error, "a name is 1 to %d small letters or underscores", NAME_SIZE - 1);
    snprintf(name, NAME_SIZE, "%s", word);
    return true;
}

bool settings_read_layer(const Words *words, Wave wave, Layer *layer, Error *error) {
    layer->wave = wave;
    return read_settings(words->items, words->count, LAYER_SETTINGS, layer, error) &&
           ((layer->low > 0) + (layer->band > 0) + (layer->high > 0) <= 1 ||
            error_set(error, "a layer has only one of low, band and high"));
}

bool settings_read_patch(const Words *words, Patch *patch, Error *error) {
    return read_name(words, patch->name, error) &&
           read_settings(words->items + 1, words->count - 1, PATCH_SETTINGS, patch, error);
}

bool settings_read_piece(const Words *words, Piece *piece, Patch *own, Error *error) {
    return read_name(words, piece->name, error) && read_settings(NULL, 0, PATCH_SETTINGS, own, error) &&
           read_settings(words->items + 1, words->count - 1, PIECE_SETTINGS, piece, error);
}
