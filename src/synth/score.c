#include "synth/score.h"

#include "base/file.h"
#include "base/memory.h"
#include "synth/settings.h"

#include <string.h>

enum { MAX_PHRASES = 64 };

static const char *const WAVE_NAMES[WAVE_COUNT] = {"sine", "saw", "square", "string", "noise", "crackle"};

typedef struct Reader {
    Score *score;
    Piece *piece; // the latest, like the patch and the section
    Patch *patch;
    Section section;
    Words phrases[MAX_PHRASES]; // each begins with its name
    int phrase_count;
    Words words; // of the statement being read, after its first
} Reader;

static bool add_word(Words *words, const char *word, Error *error) {
    if (words->count == MAX_WORDS)
        return error_set(error, "a statement has at most %d words", MAX_WORDS);
    words->items[words->count++] = word;
    return true;
}

// @NAME stands for a phrase's words.
static bool take_word(Reader *reader, const char *word, Error *error) {
    if (*word != '@')
        return add_word(&reader->words, word, error);
    for (const Words *phrase = reader->phrases; phrase < reader->phrases + reader->phrase_count; phrase++) {
        if (strcmp(phrase->items[0], word + 1) != 0)
            continue;
        for (int i = 1; i < phrase->count; i++)
            if (!add_word(&reader->words, phrase->items[i], error))
                return false;
        return true;
    }
    return error_set(error, "there is no phrase '%s' above", word + 1);
}

static bool read_phrase(Reader *reader, Error *error) {
    if (reader->words.count < 2 || reader->phrase_count == MAX_PHRASES)
        return error_set(error, "a phrase needs a name and bars, and a score has at most %d", MAX_PHRASES);
    reader->phrases[reader->phrase_count++] = reader->words;
    return true;
}

static bool open_patch(Reader *reader, Error *error) {
    if (reader->score->patch_count == MAX_PATCHES)
        return error_set(error, "a score has at most %d patches and pieces", MAX_PATCHES);
    reader->patch = &reader->score->patches[reader->score->patch_count++];
    return true;
}

static bool read_piece(Reader *reader, Error *error) {
    if (!open_patch(reader, error))
        return false;
    reader->piece = &reader->score->pieces[reader->score->piece_count++];
    reader->section.bar_count = 0;
    return settings_read_piece(&reader->words, reader->piece, reader->patch, error);
}

// A piece's own layers, whose patch has no name, are struck once and held for a bar.
static bool read_layer(Reader *reader, Wave wave, Error *error) {
    Patch *patch = reader->patch;
    if (!patch || patch->layer_count == MAX_LAYERS)
        return error_set(error, "a layer follows a patch or a piece, which has at most %d", MAX_LAYERS);
    if (reader->piece && !*patch->name && patch->layer_count == 0) {
        notation_add_note(reader->piece, patch, 0, 1, patch->from, 1);
        reader->piece->bar_count = reader->piece->loop ? 1 : 0;
    }
    return settings_read_layer(&reader->words, wave, &patch->layers[patch->layer_count++], error);
}

static bool read_statement(Reader *reader, const char *verb, Error *error) {
    if (strcmp(verb, "piece") == 0)
        return read_piece(reader, error);
    if (strcmp(verb, "patch") == 0)
        return open_patch(reader, error) && settings_read_patch(&reader->words, reader->patch, error);
    if (strcmp(verb, "phrase") == 0)
        return read_phrase(reader, error);
    for (Wave wave = 0; wave < WAVE_COUNT; wave++)
        if (strcmp(verb, WAVE_NAMES[wave]) == 0)
            return read_layer(reader, wave, error);
    if (reader->piece && strcmp(verb, "section") == 0)
        return notation_read_chords(&reader->words, reader->piece, &reader->section, error);
    for (int i = 0; reader->piece && i < reader->score->patch_count; i++)
        if (strcmp(verb, reader->score->patches[i].name) == 0)
            return notation_read_part(&reader->words, &reader->score->patches[i], &reader->section, reader->piece,
                                      error);
    return error_set(error, "'%s' is neither a statement nor a patch that can play here", verb);
}

// Cuts the next statement into words, in place. A line that ends in a bar line runs on into the next.
static bool cut_statement(Reader *reader, char **rest, int *line, const char **verb, Error *error) {
    reader->words.count = 0;
    const char *last = "|";
    while (**rest && strcmp(last, "|") == 0) {
        char *text = *rest;
        *rest += strcspn(text, "\n");
        if (**rest)
            *(*rest)++ = '\0';
        ++*line;
        for (char *word = strtok(text, " \t\r"); word && *word != '#'; word = strtok(NULL, " \t\r")) {
            last = word;
            if (!*verb)
                *verb = word;
            else if (!take_word(reader, word, error))
                return false;
        }
    }
    return true;
}

bool score_read(const char *path, Score *score, Error *error) {
    Text text = {0};
    Reader *reader = NEW(Reader, 1);
    reader->score = score;
    bool fine = file_read(path, 1, &text, error);
    int line = 0;
    for (char *rest = text.bytes; fine && rest && *rest;) {
        const char *verb = NULL;
        Error cause;
        if (!cut_statement(reader, &rest, &line, &verb, &cause) || (verb && !read_statement(reader, verb, &cause)))
            fine = error_set(error, "%s:%d: %s", path, line, cause.text);
    }
    for (int i = 0; fine && i < score->piece_count; i++)
        if (score->pieces[i].note_count == 0)
            fine = error_set(error, "%s: the piece '%s' has no notes", path, score->pieces[i].name);
    free(reader);
    text_free(&text);
    return fine;
}

void score_free(Score *score) {
    for (int i = 0; i < score->piece_count; i++)
        free(score->pieces[i].notes);
}
