#include "synth/space.h"

#include "base/maths.h"
#include "base/memory.h"

enum { LINE_COUNT = 8, DIFFUSER_COUNT = 4 };

typedef struct Line {
    float *samples;
    int length, at;
    float smoothed;
} Line;

static Line line_make(int length) {
    return (Line){.samples = NEW(float, length), .length = length};
}

// What went in `length` samples ago. With an openness under 1 it loses treble.
static float line_read(Line *line, float openness) {
    return line->smoothed += (line->samples[line->at] - line->smoothed) * openness;
}

static void line_write(Line *line, float sample) {
    line->samples[line->at] = sample;
    line->at = line->at + 1 < line->length ? line->at + 1 : 0;
}

static float send_at(Tape send, int at) {
    const float *frame = send.frames[at < 0 ? at + send.length : at];
    return (frame[0] + frame[1]) / 2;
}

static void add_heard(Tape out, int at, float left, float right) {
    if (at < 0)
        return;
    out.frames[at][0] += left;
    out.frames[at][1] += right;
}

void space_echo(Tape send, double gap, int lead_in, Tape out) {
    int length = int_max((int)(gap * SYNTH_RATE), 1);
    Line near = line_make(length), far = line_make(length);
    for (int at = -lead_in; at < send.length; at++) {
        float left = line_read(&near, 0.4F), right = line_read(&far, 0.4F);
        line_write(&near, send_at(send, at) + 0.45F * right);
        line_write(&far, 0.7F * left);
        add_heard(out, at, left, right);
    }
    free(near.samples);
    free(far.samples);
}

// All-pass filters in a row smear a click into a burst.
static float diffuse(Line *diffusers, float sample) {
    for (Line *line = diffusers; line < diffusers + DIFFUSER_COUNT; line++) {
        float old = line->samples[line->at], fresh = sample + 0.65F * old;
        line_write(line, fresh);
        sample = old - 0.65F * fresh;
    }
    return sample;
}

// Eight delays of prime lengths feed one another through a reflection matrix, which neither adds nor loses energy.
void space_reverberate(Tape send, double room, int lead_in, Tape out) {
    static const int LINE_LENGTHS[LINE_COUNT] = {1123, 1439, 1709, 2053, 2377, 2749, 3163, 3659};
    static const int DIFFUSER_LENGTHS[DIFFUSER_COUNT] = {151, 227, 397, 563};
    Line lines[LINE_COUNT], diffusers[DIFFUSER_COUNT];
    float keeps[LINE_COUNT], rumble = 0;
    for (int i = 0; i < LINE_COUNT; i++) {
        lines[i] = line_make(LINE_LENGTHS[i]);
        keeps[i] = (float)pow(0.001, LINE_LENGTHS[i] / (room * SYNTH_RATE));
    }
    for (int i = 0; i < DIFFUSER_COUNT; i++)
        diffusers[i] = line_make(DIFFUSER_LENGTHS[i]);

    for (int at = -lead_in; at < send.length; at++) {
        rumble += (send_at(send, at) - rumble) * 0.03F; // bass would only muddy the room
        float in = 0.5F * diffuse(diffusers, send_at(send, at) - rumble), taps[LINE_COUNT], sum = 0;
        for (int i = 0; i < LINE_COUNT; i++)
            sum += taps[i] = line_read(&lines[i], 0.6F) * keeps[i];
        for (int i = 0; i < LINE_COUNT; i++)
            line_write(&lines[i], (i % 2 ? in : -in) + taps[(i + 3) % LINE_COUNT] - sum * 2 / LINE_COUNT);
        add_heard(out, at, taps[0] - taps[3] + taps[4] - taps[7], taps[1] - taps[2] + taps[5] - taps[6]);
    }

    for (int i = 0; i < LINE_COUNT; i++)
        free(lines[i].samples);
    for (int i = 0; i < DIFFUSER_COUNT; i++)
        free(diffusers[i].samples);
}
