#include "synth/mixdown.h"

#include "base/maths.h"
#include "base/memory.h"
#include "synth/space.h"

#include <string.h>

enum { WINDOW = SYNTH_RATE / 5, LEAD_IN = 4 * SYNTH_RATE, LAST_FADE = SYNTH_RATE / 100 };
#define KNEE 0.55F   // peaks above this are rounded off
#define CEILING 0.8F // leaves room for the overshoot of encoding
#define FAINT 0.004F // of the peak: an effect ends there

static Tape tape_make(int length) {
    return (Tape){memory_new((size_t)length, 2 * sizeof(float)), length};
}

static void tape_add(Tape to, Tape from, double gain) {
    float *sum = to.frames[0], *part = from.frames[0];
    for (int i = 0; gain > 0 && i < 2 * to.length; i++)
        sum[i] += part[i] * (float)gain;
}

static double decibels(double count) {
    return pow(10, count / 20);
}

// Weighted roughly as a loudness meter weights it: deep bass counts for less, and treble for 4 decibels more.
static double window_power(Tape tape, int from, float *deep, float *dull) {
    float sum = 0;
    for (int at = from; at < int_min(from + WINDOW, tape.length); at++) {
        for (int side = 0; side < 2; side++) {
            float sample = tape.frames[at][side];
            deep[side] += (sample - deep[side]) * 0.009F;
            dull[side] += (sample - dull[side]) * 0.2F;
            float heard = sample - deep[side] + 0.6F * (sample - dull[side]);
            sum += heard * heard;
        }
    }
    return sum / WINDOW;
}

// The gain that brings it to `loudness`. Each window counts by its own power, so rests count for nothing.
static double gain_for(Tape tape, double loudness) {
    float deep[2] = {0}, dull[2] = {0};
    double sum = 0, weighted = 0;
    for (int from = 0; from < tape.length; from += WINDOW) {
        double power = window_power(tape, from, deep, dull);
        sum += power;
        weighted += power * power;
    }
    return weighted > 0 ? decibels(loudness) / sqrt(weighted / sum) : 0;
}

static int piece_length(const Piece *piece) {
    double end = piece->bar_count * piece->bar;
    for (int i = 0; !piece->loop && i < piece->note_count; i++) {
        const Note *note = &piece->notes[i];
        end = greater(end, note->start + note_duration(note) + piece->room);
    }
    return (int)(end * SYNTH_RATE);
}

// Returns whether the patch plays at all.
static bool record_part(const Piece *piece, const Patch *patch, Random *random, Tape part) {
    bool plays = false;
    for (int i = 0; i < piece->note_count; i++) {
        const Note *note = &piece->notes[i];
        if (note->patch != patch)
            continue;
        if (!plays)
            memset(part.frames, 0, (size_t)part.length * sizeof part.frames[0]);
        plays = true;
        Note played = *note;
        played.force *= random_real(random, 0.9, 1); // as no hand strikes twice alike
        note_record(&played, random, part);
    }
    return plays;
}

// Takes out what lies under about 20 Hz, and any steady offset with it.
static void remove_rumble(Tape tape, int lead_in) {
    float deep[2] = {0};
    for (int at = -lead_in; at < tape.length; at++) {
        float *frame = tape.frames[at < 0 ? at + tape.length : at];
        for (int side = 0; side < 2; side++) {
            deep[side] += (frame[side] - deep[side]) * 0.003F;
            frame[side] -= at < 0 ? 0 : deep[side];
        }
    }
}

// Returns the highest peak.
static float amplify(Tape tape, float gain) {
    float *samples = tape.frames[0], peak = 0;
    for (int i = 0; i < 2 * tape.length; i++) {
        float size = fabsf(samples[i] * gain);
        if (size > KNEE)
            size = KNEE + (CEILING - KNEE) * tanhf((size - KNEE) / (CEILING - KNEE));
        samples[i] = copysignf(size, samples[i]);
        peak = fmaxf(peak, size);
    }
    return peak;
}

static void trim(Tape *tape, float peak) {
    int end = tape->length;
    while (end > 0 && fabsf(tape->frames[end - 1][0]) < peak * FAINT)
        end--;
    tape->length = int_min(end + LAST_FADE, tape->length);
    for (int left = 0; left < int_min(LAST_FADE, tape->length); left++)
        for (int side = 0; side < 2; side++)
            tape->frames[tape->length - 1 - left][side] *= (float)left / LAST_FADE;
}

Tape mixdown(const Piece *piece, const Patch *patches, int patch_count) {
    int length = piece_length(piece), lead_in = piece->loop ? int_min(length, LEAD_IN) : 0;
    Tape mix = tape_make(length), part = tape_make(length), to_echo = tape_make(length), to_room = tape_make(length);
    Random random = random_stream(0, 0);
    for (const Patch *patch = patches; patch < patches + patch_count; patch++) {
        if (!record_part(piece, patch, &random, part))
            continue;
        double gain = gain_for(part, patch->level);
        tape_add(mix, part, gain);
        tape_add(to_echo, part, gain * patch->echo);
        tape_add(to_room, part, gain * patch->reverb);
    }
    space_echo(to_echo, 0.75 * piece->bar / piece->beats, lead_in, mix);
    space_reverberate(to_room, piece->room, lead_in, mix);
    remove_rumble(mix, lead_in);
    float peak = amplify(mix, (float)gain_for(mix, piece->loudness));
    if (!piece->loop)
        trim(&mix, peak);
    free(part.frames);
    free(to_echo.frames);
    free(to_room.frames);
    return mix;
}
