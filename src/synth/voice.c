#include "synth/voice.h"

#include "base/maths.h"

enum { STEP = 32, STRING_SIZE = 2048 }; // samples between two looks at the envelopes; the longest string
#define DECAYS_TO_SILENCE 7

typedef struct Oscillator {
    float phase, fm_phase;
    float speed, fm_depth; // in cycles: a sample's advance, and the furthest that modulation bends the phase
    uint32_t noise;
    float string[STRING_SIZE];
    int string_at;
} Oscillator;

typedef struct Filter {
    float band, low;
} Filter;

static float fraction(float value) {
    return value - (float)(int)value;
}

// The sine of a phase in cycles, above -64, by its Taylor series on the nearest quarter cycle.
static float sine(float phase) {
    float x = (fabsf(fraction(phase + 64.75F) - 0.5F) - 0.25F) * (float)(2 * PI), xx = x * x;
    return x * (1 - xx / 6 * (1 - xx / 20 * (1 - xx / 42 * (1 - xx / 72))));
}

// Its jump is rounded over two samples, which keeps most aliasing out.
static float saw(float phase, float speed) {
    float after = 1 - phase / speed, before = 1 - (1 - phase) / speed;
    return 2 * phase - 1 + (after > 0 ? after * after : 0) - (before > 0 ? before * before : 0);
}

static float noise(Oscillator *oscillator) {
    oscillator->noise = oscillator->noise * 1664525U + 1013904223U;
    return (float)(oscillator->noise >> 8) / (1 << 23) - 1;
}

// The shape of a string pulled aside near its end, a little roughened.
static void pluck(Oscillator *oscillator, double hertz) {
    for (int i = 0; i < STRING_SIZE; i++) {
        float along = fraction((float)(i * hertz / SYNTH_RATE));
        oscillator->string[i] = (along < 0.13F ? 0.87F : -0.13F) + 0.15F * noise(oscillator);
    }
}

// Each sample is a smoothed copy of what was heard one period ago, so the overtones die first.
static float ring(Oscillator *oscillator) {
    float *string = oscillator->string, period = fminf(1 / oscillator->speed, STRING_SIZE - 3) - 0.5F;
    int at = oscillator->string_at++, from = at + STRING_SIZE - (int)period;
    float part = fraction(period);
    float sum = (1 - part) * string[from % STRING_SIZE] + string[(from - 1) % STRING_SIZE] +
                part * string[(from - 2) % STRING_SIZE];
    return string[at % STRING_SIZE] = sum / 2;
}

// One click of random size in each cycle, the cycles being uneven.
static float crackle(Oscillator *oscillator) {
    oscillator->fm_phase -= oscillator->speed;
    if (oscillator->fm_phase > 0)
        return 0;
    oscillator->fm_phase = 1 + 0.3F * noise(oscillator);
    return 12 + 8 * noise(oscillator);
}

static void oscillate(Oscillator *oscillator, const Layer *layer, float *samples) {
    float phase = oscillator->phase, speed = oscillator->speed, fm_speed = speed * (float)layer->fm_ratio;
    oscillator->phase = fraction(phase + speed * STEP);
    if (layer->wave == WAVE_SINE) {
        for (int i = 0; i < STEP; i++)
            samples[i] = sine(phase + speed * i + oscillator->fm_depth * sine(oscillator->fm_phase + fm_speed * i));
        oscillator->fm_phase = fraction(oscillator->fm_phase + fm_speed * STEP);
    } else if (layer->wave == WAVE_SAW) {
        for (int i = 0; i < STEP; i++)
            samples[i] = saw(fraction(phase + speed * i), speed);
    } else if (layer->wave == WAVE_SQUARE) {
        for (int i = 0; i < STEP; i++)
            samples[i] = saw(fraction(phase + speed * i), speed) - saw(fraction(phase + speed * i + 0.5F), speed);
    } else {
        float (*next)(Oscillator *) = layer->wave == WAVE_STRING ? ring : layer->wave == WAVE_NOISE ? noise : crackle;
        for (int i = 0; i < STEP; i++)
            samples[i] = next(oscillator);
    }
}

// A state-variable filter with trapezoidal integrators, which stays stable however fast it is swept.
static void filter_run(Filter *filter, const Layer *layer, double time, float *samples) {
    double cutoff = layer->low + layer->band + layer->high;
    if (cutoff <= 0)
        return;
    cutoff *= exp2(layer->sweep * exp(-time / layer->sweep_time));
    float g = (float)tan(PI * lesser(cutoff / SYNTH_RATE, 0.45)), k = (float)(1 / layer->q);
    float scale = 1 / (1 + g * (g + k));
    float of_low = layer->low > 0, of_band = layer->band > 0 ? k : 0, of_high = layer->high > 0;
    Filter state = *filter;
    for (int i = 0; i < STEP; i++) {
        float band = scale * (state.band + g * (samples[i] - state.low)), low = state.low + g * band;
        state = (Filter){2 * band - state.band, 2 * low - state.low};
        samples[i] = of_low * low + of_band * band + of_high * (samples[i] - k * band - low);
    }
    *filter = state;
}

static double wobble(const Layer *layer, double time) {
    return sine((float)(time * layer->rate));
}

// Attack and release are quarter circles, so that one note's end and the next one's start add up to steady power.
static double envelope(const Layer *layer, double time, double held) {
    double body = layer->decay > 0 ? lerp(layer->sustain, 1, exp(-time / layer->decay)) : 1;
    double rise = sine((float)lesser(time / layer->attack, 1) / 4);
    double fall = sine((float)clamp(1 - (time - held) / layer->release, 0, 1) / 4);
    return body * rise * fall * (1 - layer->tremolo * (1 - wobble(layer, time)) / 2);
}

static double frequency(const Layer *layer, const Note *note, double time) {
    double vibrato = layer->vibrato * wobble(layer, time) * lesser(time * layer->rate / 1.5, 1);
    double shift = layer->detune + layer->bend * exp(-time / layer->bend_time) + layer->slide * time + vibrato;
    if (layer->hertz > 0)
        return layer->hertz * exp2(shift / SEMITONES);
    return 440 * layer->ratio * exp2((note->pitch - 69 + shift) / SEMITONES);
}

static double layer_duration(const Layer *layer, const Note *note) {
    double duration = note->length + layer->release;
    return layer->decay > 0 && layer->sustain == 0 ? lesser(duration, DECAYS_TO_SILENCE * layer->decay) : duration;
}

static void layer_record(const Layer *layer, const Note *note, Random *random, Tape tape) {
    Oscillator oscillator = {.noise = (uint32_t)random_bits(random)};
    if (layer->wave == WAVE_STRING)
        pluck(&oscillator, frequency(layer, note, 0));
    if (layer->detune != 0) // or the layers of a chorus would begin every note in step
        oscillator.phase = (float)random_real(random, 0, 1);
    Filter filter = {0};
    double pan = clamp(note->patch->pan + layer->pan, -1, 1), gain = layer->gain * note->force;
    float left = (float)(gain * sqrt(1 - pan)), right = (float)(gain * sqrt(1 + pan)), drive = (float)layer->drive;
    int at = (int)((note->start + layer->delay) * SYNTH_RATE) % tape.length;
    int length = (int)(layer_duration(layer, note) * SYNTH_RATE);
    float level = 0, samples[STEP];
    for (int done = 0; done < length; done += STEP) {
        double time = (double)done / SYNTH_RATE;
        oscillator.speed = (float)lesser(frequency(layer, note, time) / SYNTH_RATE, 0.45);
        oscillator.fm_depth = (float)(layer->fm * note->force * exp(-time / layer->fm_decay) / (2 * PI));
        oscillate(&oscillator, layer, samples);
        if (drive > 0)
            for (int i = 0; i < STEP; i++)
                samples[i] *= (1 + drive) / (1 + drive * fabsf(samples[i]));
        filter_run(&filter, layer, time, samples);
        float slope = ((float)envelope(layer, time + (double)STEP / SYNTH_RATE, note->length) - level) / STEP;
        for (int i = 0; i < STEP; i++) {
            level += slope;
            tape.frames[at][0] += samples[i] * level * left;
            tape.frames[at][1] += samples[i] * level * right;
            at = at + 1 < tape.length ? at + 1 : 0;
        }
    }
}

double note_duration(const Note *note) {
    double duration = 0;
    for (int i = 0; i < note->patch->layer_count; i++)
        duration = greater(duration, note->patch->layers[i].delay + layer_duration(&note->patch->layers[i], note));
    return duration;
}

void note_record(const Note *note, Random *random, Tape tape) {
    for (int i = 0; i < note->patch->layer_count; i++)
        layer_record(&note->patch->layers[i], note, random, tape);
}
