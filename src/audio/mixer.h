// Lays effects over the music, each at its own pitch and place, and keeps the sum from clipping.
// It knows no device and no thread.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MIXER_RATE = 44100, MIXER_BLOCK = 64, MAX_VOICES = 40 }; // frames a second, frames, one-shot sounds
#define MIXER_CEILING 0.95F

typedef struct Frame {
    float left, right;
} Frame;

// Mono, at MIXER_RATE.
typedef struct Clip {
    int16_t *samples;
    int length;
} Clip;

typedef struct Tone {
    double gain;
    double pan;    // -1 left to 1 right
    double pitch;  // 2 is an octave up
    double muffle; // from 0, as recorded, to 1, as through a wall
    double delay;  // seconds
} Tone;

typedef struct Voice {
    const Clip *clip; // NULL while it is free
    Tone tone;
    double position; // in samples; before 0 it waits
    double pitch;    // this and the gains glide after the tone
    Frame gains;
    float smoothed;
    int lease; // frames for which a loop goes on unless renewed
} Voice;

typedef enum Loop { LOOP_ROLL, LOOP_RUSH, LOOP_CREAK, LOOP_RUMBLE, LOOP_COUNT } Loop;

// Start from {0}.
typedef struct Mixer {
    float music_volume, effects_volume;
    bool music_wanted; // the fade goes toward 1 if so, else toward 0
    float music_fade;
    int duck; // frames for which the music makes room

    Voice voices[MAX_VOICES], loops[LOOP_COUNT];
    float music_gain, effects_gain, ducked, limiter_gain;
    Frame waiting[MIXER_BLOCK]; // the limiter sees a block before it is heard
} Mixer;

// With no voice free, it takes the one that has least left to say. The clip must outlive the sound.
void mixer_play(Mixer *mixer, const Clip *clip, Tone tone);
// Starts or steers a loop. Left alone for half a second, it fades out.
void mixer_hold(Mixer *mixer, Loop loop, const Clip *clip, Tone tone);
void mixer_drop(Mixer *mixer, Loop loop);
// `frames` come in as the music and leave as the mix, a block late. `count` is a multiple of MIXER_BLOCK.
void mixer_render(Mixer *mixer, Frame *frames, int count);
