#include "audio/mixer.h"

#include "base/maths.h"

#include <string.h>

#define BLOCK_TIME ((float)MIXER_BLOCK / MIXER_RATE)
#define SILENCE 1e-4F
#define DUCK_DEPTH 0.7F

// Seconds.
#define GLIDE_TIME 0.03F
#define DUCK_TIME 0.2F
#define FADE_IN_TIME 0.5F
#define FADE_OUT_TIME 0.4F
#define RECOVERY_TIME 0.2F

// One block's progress of a value that eases toward its aim. It arrives, since vanishing floats are slow.
static float eased(float value, float aim, float time) {
    return fabsf(aim - value) < SILENCE ? aim : value + (aim - value) * BLOCK_TIME / time;
}

static float ramp(float from, float to, int frame) {
    return from + (to - from) * (float)(frame + 1) / MIXER_BLOCK;
}

// Equal power wherever it stands, and 1 on both sides in the middle.
static Frame tone_gains(Tone tone) {
    double pan = clamp(tone.pan, -1, 1);
    return (Frame){(float)(tone.gain * sqrt(1 - pan)), (float)(tone.gain * sqrt(1 + pan))};
}

static double voice_worth(const Voice *voice) {
    return voice->clip ? voice->tone.gain * square(1 - voice->position / voice->clip->length) : -1;
}

void mixer_play(Mixer *mixer, const Clip *clip, Tone tone) {
    if (clip->length == 0)
        return;
    Voice *least = mixer->voices;
    for (Voice *voice = least + 1; voice < mixer->voices + MAX_VOICES; voice++)
        if (voice_worth(voice) < voice_worth(least))
            least = voice;
    *least = (Voice){.clip = clip,
                     .tone = tone,
                     .position = -tone.delay * MIXER_RATE * tone.pitch,
                     .pitch = tone.pitch,
                     .gains = tone_gains(tone)};
}

void mixer_hold(Mixer *mixer, Loop loop, const Clip *clip, Tone tone) {
    if (clip->length == 0)
        return;
    Voice *voice = &mixer->loops[loop];
    if (!voice->clip)
        voice->pitch = tone.pitch;
    voice->clip = clip;
    voice->tone = tone;
    voice->lease = MIXER_RATE / 2;
}

void mixer_drop(Mixer *mixer, Loop loop) {
    mixer->loops[loop].lease = 0;
}

static float clip_sample(const Clip *clip, double position) {
    int index = (int)position, next = index + 1 < clip->length ? index + 1 : 0;
    return (float)lerp(clip->samples[index], clip->samples[next], position - index) / INT16_MAX;
}

static void voice_add(Voice *voice, Frame aim, bool looping, Frame *block) {
    Frame from = voice->gains;
    voice->gains = (Frame){eased(from.left, aim.left, GLIDE_TIME), eased(from.right, aim.right, GLIDE_TIME)};
    voice->pitch = eased((float)voice->pitch, (float)voice->tone.pitch, GLIDE_TIME);
    float openness = (float)lerp(0.05, 1, square(1 - clamp(voice->tone.muffle, 0, 1)));
    for (int i = 0; i < MIXER_BLOCK && voice->clip; i++) {
        if (voice->position >= 0) {
            voice->smoothed += (clip_sample(voice->clip, voice->position) - voice->smoothed) * openness;
            block[i].left += voice->smoothed * ramp(from.left, voice->gains.left, i);
            block[i].right += voice->smoothed * ramp(from.right, voice->gains.right, i);
        }
        voice->position += voice->pitch;
        if (voice->position < voice->clip->length)
            continue;
        if (looping)
            voice->position = fmod(voice->position, voice->clip->length);
        else
            voice->clip = NULL;
    }
}

static void add_effects(Mixer *mixer, Frame *block) {
    for (Voice *voice = mixer->voices; voice < mixer->voices + MAX_VOICES; voice++)
        if (voice->clip)
            voice_add(voice, voice->gains, false, block);
    for (Voice *loop = mixer->loops; loop < mixer->loops + LOOP_COUNT; loop++) {
        if (!loop->clip)
            continue;
        loop->lease = int_max(loop->lease - MIXER_BLOCK, 0);
        voice_add(loop, loop->lease ? tone_gains(loop->tone) : (Frame){0, 0}, true, block);
        if (!loop->lease && loop->gains.left + loop->gains.right == 0)
            loop->clip = NULL;
    }
}

static float next_music_gain(Mixer *mixer) {
    float change = mixer->music_wanted ? BLOCK_TIME / FADE_IN_TIME : -BLOCK_TIME / FADE_OUT_TIME;
    mixer->music_fade = (float)clamp(mixer->music_fade + change, 0, 1);
    mixer->duck = int_max(mixer->duck - MIXER_BLOCK, 0);
    mixer->ducked = eased(mixer->ducked, mixer->duck && mixer->effects_volume > 0 ? DUCK_DEPTH : 0, DUCK_TIME);
    return eased(mixer->music_gain, mixer->music_volume * mixer->music_fade * (1 - mixer->ducked), GLIDE_TIME);
}

// The most that a block may be amplified, up to 1.
static float headroom(const Frame *block) {
    double peak = MIXER_CEILING;
    for (int i = 0; i < MIXER_BLOCK; i++)
        peak = greater(peak, greater(fabsf(block[i].left), fabsf(block[i].right)));
    return (float)(MIXER_CEILING / peak);
}

// The gain is low enough at both ends of the waiting block, and so all through it.
static void limit(Mixer *mixer, const Frame *fresh, Frame *out) {
    float from = mixer->limiter_gain;
    float to = fminf(from + BLOCK_TIME / RECOVERY_TIME, fminf(headroom(mixer->waiting), headroom(fresh)));
    for (int i = 0; i < MIXER_BLOCK; i++) {
        float gain = ramp(from, to, i);
        out[i] = (Frame){mixer->waiting[i].left * gain, mixer->waiting[i].right * gain};
    }
    mixer->limiter_gain = to;
    memcpy(mixer->waiting, fresh, sizeof mixer->waiting);
}

void mixer_render(Mixer *mixer, Frame *frames, int count) {
    for (Frame *block = frames; block + MIXER_BLOCK <= frames + count; block += MIXER_BLOCK) {
        Frame sum[MIXER_BLOCK] = {0};
        add_effects(mixer, sum);
        float music_from = mixer->music_gain, effects_from = mixer->effects_gain;
        mixer->music_gain = next_music_gain(mixer);
        mixer->effects_gain = eased(effects_from, mixer->effects_volume, GLIDE_TIME);
        for (int i = 0; i < MIXER_BLOCK; i++) {
            float music = ramp(music_from, mixer->music_gain, i), effects = ramp(effects_from, mixer->effects_gain, i);
            sum[i] =
                (Frame){block[i].left * music + sum[i].left * effects, block[i].right * music + sum[i].right * effects};
        }
        limit(mixer, sum, block);
    }
}
