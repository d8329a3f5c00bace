#include "synth/notation.h"

#include "base/maths.h"
#include "base/memory.h"

#include <string.h>

enum { CHORD_SIZE = 4 };
#define NEARLY 1e-9

typedef struct Quality {
    const char *name;
    int tones[CHORD_SIZE]; // semitones above the root
} Quality;

static const Quality QUALITIES[] = {
    {"", {0, 4, 7, 12}},     {"m", {0, 3, 7, 12}}, {"7", {0, 4, 7, 10}},   {"m7", {0, 3, 7, 10}},
    {"maj7", {0, 4, 7, 11}}, {"6", {0, 4, 7, 9}},  {"sus", {0, 5, 7, 12}}, {"add9", {0, 4, 7, 14}},
};

// A word, and when it starts and ends, in bars. The dashes that follow it are part of it.
typedef struct Span {
    const char *word;
    double from, to;
} Span;

typedef struct Spans {
    Span items[MAX_WORDS];
    int count, bar_count;
} Spans;

// Reads a letter from `letters`, which run from C to B, and any sharp or flat. -1 if there is none.
static int read_letter(const char **text, const char *letters) {
    const char *found = **text && **text != ' ' ? strchr(letters, **text) : NULL;
    if (!found)
        return -1;
    ++*text;
    int shift = **text == '#' ? 1 : **text == 'b' ? -1 : 0;
    *text += shift != 0;
    return ((int)(found - letters) + shift + SEMITONES) % SEMITONES;
}

int pitch_named(const char *name) {
    int note = read_letter(&name, "c d ef g a b");
    return note >= 0 && *name >= '0' && *name <= '8' && !name[1] ? note + SEMITONES * (*name - '0' + 1) : -1;
}

static bool split_bars(const Words *words, const Piece *piece, Spans *spans, Error *error) {
    spans->count = spans->bar_count = 0;
    for (int first = 0, end = 0; first < words->count; first = ++end, spans->bar_count++) {
        while (end < words->count && strcmp(words->items[end], "|") != 0)
            end++;
        int count = end - first;
        if (count == 0 || (int)piece->grid % count != 0)
            return error_set(error, "bar %d has %d words, which do not fit a grid of %g", spans->bar_count + 1, count,
                             piece->grid);
        for (int i = 0; i < count; i++) {
            const char *word = words->items[first + i];
            if (strcmp(word, "-") != 0 || spans->count == 0)
                spans->items[spans->count++] = (Span){word, spans->bar_count + (double)i / count, 0};
            spans->items[spans->count - 1].to = spans->bar_count + (i + 1.0) / count;
        }
    }
    return spans->count > 0 || error_set(error, "there are no bars");
}

bool notation_read_chords(const Words *words, Piece *piece, Section *section, Error *error) {
    Spans spans;
    if (!split_bars(words, piece, &spans, error))
        return false;
    if (spans.count > MAX_CHORDS)
        return error_set(error, "a section has at most %d chords", MAX_CHORDS);
    *section = (Section){.first_bar = piece->bar_count, .bar_count = spans.bar_count, .chord_count = spans.count};
    piece->bar_count += spans.bar_count;
    for (int i = 0; i < spans.count; i++) {
        const char *name = spans.items[i].word;
        Chord *chord = &section->chords[i];
        chord->start = spans.items[i].from;
        chord->root = read_letter(&name, "C D EF G A B");
        for (const Quality *quality = QUALITIES; quality < QUALITIES + COUNT_OF(QUALITIES); quality++)
            if (chord->root >= 0 && strcmp(name, quality->name) == 0)
                chord->quality = quality;
        if (!chord->quality)
            return error_set(error, "'%s' is not a chord", spans.items[i].word);
    }
    return true;
}

// Swing gives the first half of each beat more than its share.
static double seconds_at(const Piece *piece, double bars) {
    double beat = floor(bars * piece->beats), part = bars * piece->beats - beat;
    part = part < 0.5 ? lerp(0, piece->swing, 2 * part) : lerp(piece->swing, 1, 2 * part - 1);
    return (beat + part) / piece->beats * piece->bar;
}

void notation_add_note(Piece *piece, const Patch *patch, double from, double to, double pitch, double force) {
    double start = seconds_at(piece, from), length = (seconds_at(piece, to) - start) * patch->hold;
    piece->notes = memory_resize(piece->notes, (size_t)piece->note_count + 1, sizeof(Note));
    piece->notes[piece->note_count++] = (Note){patch, start, length, pitch, force};
}

static const Chord *chord_at(const Section *section, double bars) {
    const Chord *chord = section->chords + section->chord_count - 1;
    while (chord->start > bars + NEARLY)
        chord--;
    return chord;
}

// The lowest pitch of that name that the patch plays chords at.
static int fold(const Patch *patch, int note) {
    return (int)patch->from + (note + 10 * SEMITONES - (int)patch->from) % SEMITONES;
}

static bool belongs(const Piece *piece, const Chord *chord, int pitch) {
    for (int i = 0; i < CHORD_SIZE; i++)
        if ((chord->root + chord->quality->tones[i]) % SEMITONES == pitch % SEMITONES)
            return true;
    return piece->key < 0 || "x x xx x x x"[(pitch + 10 * SEMITONES - (int)piece->key) % SEMITONES] == 'x';
}

// Fills in what a word, less its marks, plays over the chord. Returns how many pitches, 0 if it is no such word.
static int read_pitches(const char *name, const Patch *patch, const Chord *chord, int *pitches) {
    const int *tones = chord->quality->tones;
    if (strcmp(name, "x") == 0) {
        int count = tones[CHORD_SIZE - 1] == SEMITONES ? CHORD_SIZE - 1 : CHORD_SIZE;
        for (int i = 0; i < count; i++)
            pitches[i] = fold(patch, chord->root + tones[i]);
        return count;
    }
    if (strlen(name) == 1 && strchr("1357", *name))
        *pitches = fold(patch, chord->root) + tones[(*name - '1') / 2];
    else
        *pitches = strcmp(name, "o") == 0 ? (int)patch->from : pitch_named(name);
    return *pitches >= 0;
}

static bool read_note(Span span, const Patch *patch, const Section *section, Piece *piece, Error *error) {
    int name_length = (int)strcspn(span.word, "',!?"), pitches[CHORD_SIZE], shift = 0;
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", name_length, span.word);
    const Chord *chord = chord_at(section, span.from);
    int count = read_pitches(name, patch, chord, pitches);
    const char *marks = span.word + name_length;
    if (count == 0 || marks[strspn(marks, "',!?")])
        return error_set(error, "'%s' is not a note", span.word);
    if (pitch_named(name) >= 0 && !belongs(piece, chord, *pitches))
        return error_set(error, "%s in bar %d is in neither the key nor its chord", name, (int)span.from + 1);
    double force = 1;
    for (; *marks; marks++) {
        shift += *marks == '\'' ? SEMITONES : *marks == ',' ? -SEMITONES : 0;
        force *= *marks == '!' ? 1.35 : *marks == '?' ? 0.55 : 1;
    }
    for (int i = 0; i < count; i++)
        notation_add_note(piece, patch, section->first_bar + span.from, section->first_bar + span.to,
                          pitches[i] + shift, force);
    return true;
}

bool notation_read_part(const Words *words, const Patch *patch, const Section *section, Piece *piece, Error *error) {
    Spans spans;
    if (!split_bars(words, piece, &spans, error))
        return false;
    if (section->bar_count == 0 || spans.bar_count == 0 || section->bar_count % spans.bar_count != 0)
        return error_set(error, "%d bars do not fit a section of %d", spans.bar_count, section->bar_count);
    for (int bar = 0; bar < section->bar_count; bar += spans.bar_count) {
        for (const Span *span = spans.items; span < spans.items + spans.count; span++) {
            Span placed = {span->word, bar + span->from, bar + span->to};
            if (strcmp(span->word, ".") != 0 && !read_note(placed, patch, section, piece, error))
                return false;
        }
    }
    return true;
}
