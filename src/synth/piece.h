// What a score describes: patches made of layers, and the notes that they play. docs/sound.md explains each number.
#pragma once

#include <stdbool.h>

enum { SYNTH_RATE = 44100, NAME_SIZE = 32, MAX_LAYERS = 12, MAX_PATCHES = 64, SEMITONES = 12 };

typedef enum Wave { WAVE_SINE, WAVE_SAW, WAVE_SQUARE, WAVE_STRING, WAVE_NOISE, WAVE_CRACKLE, WAVE_COUNT } Wave;

// One oscillator through one filter and one envelope. Times are seconds, and pitches semitones.
typedef struct Layer {
    Wave wave;
    double gain, pan, delay;
    double attack, decay, sustain, release, tremolo;
    double ratio, hertz, detune, bend, bend_time, slide, vibrato, rate;
    double fm, fm_ratio, fm_decay;
    double low, band, high, q, sweep, sweep_time, drive;
} Layer;

typedef struct Patch {
    char name[NAME_SIZE];
    Layer layers[MAX_LAYERS];
    int layer_count;
    double level; // its loudness while it plays, in decibels against the other patches
    double pan, reverb, echo;
    double from; // the lowest pitch of the octave in which it plays chords
    double hold; // the share of its written length for which a note is held
} Patch;

typedef struct Note {
    const Patch *patch;
    double start, length; // seconds
    double pitch;         // as in MIDI: 69 is 440 Hz
    double force;
} Note;

typedef struct Piece {
    char name[NAME_SIZE];
    double bar, beats, swing, grid;
    double loudness, room, loop;
    double key; // the keynote of a major scale, or below 0 for none
    int bar_count;
    Note *notes;
    int note_count;
} Piece;
