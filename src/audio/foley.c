#include "audio/foley.h"

// Seconds.
#define REPEAT_GAP 0.045 // between two starts of one sound; closer, they would only add up to a louder one
#define MAX_QUEUE 0.2    // the longest that a sound of the world waits for its turn
#define COIN_RUN 1.5

static const Tone PLAIN = {.gain = 1, .pitch = 1};

static double semitones(double count) {
    return exp2(count / 12);
}

// Up the major pentatonic scale. Tuned effects are in C, whose five notes lie in the key of every tune.
static double scale_step(int step) {
    static const int NOTES[] = {0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
    return semitones(NOTES[int_clamp(step, 0, COUNT_OF(NOTES) - 1)]);
}

// Distance counts in lengths of the camera's arm, so that what fills the screen is as loud at any zoom.
static Tone tone_at(const Foley *foley, Vec3 at) {
    Vec3 arm = vec3_sub(foley->target, foley->eye), toward = vec3_sub(at, foley->eye);
    Vec3 right = vec3_unit(vec3_cross(arm, (Vec3){0, 1, 0}));
    double reach = greater(vec3_length(arm), 4), gain = reach / greater(vec3_length(toward), reach);
    double pan = clamp(1.5 * vec3_dot(vec3_unit(toward), right), -0.8, 0.8);
    return (Tone){.gain = gain, .pan = pan, .pitch = 1, .muffle = 0.6 * (1 - gain)};
}

static Tone louder(Tone tone, double by) {
    tone.gain *= by;
    return tone;
}

static Tone higher(Tone tone, double by) {
    tone.pitch *= by;
    return tone;
}

static Tone later(Tone tone, double seconds) {
    tone.delay += seconds;
    return tone;
}

static Tone blob_tone(const Foley *foley, Vec3 at, double size) {
    return higher(tone_at(foley, at), pow(clamp(size, 0.3, 4), -0.6));
}

// Like sounds that come together are strung out, as a crackle, and those that would come too late are left out.
static void shoot(Foley *foley, Sound sound, Tone tone) {
    double wait = greater(foley->busy_until[sound] - foley->now, 0), spread = SOUNDS[sound].spread;
    if (wait > MAX_QUEUE || foley->shot_count == MAX_SHOTS)
        return;
    foley->busy_until[sound] = foley->now + wait + REPEAT_GAP * random_real(&foley->random, 1, 1.3);
    if (spread > 0) {
        tone.pitch *= semitones(random_real(&foley->random, -spread, spread));
        tone.gain *= random_real(&foley->random, 0.85, 1);
        tone.muffle += random_real(&foley->random, 0, 0.25);
    }
    foley->shots[foley->shot_count++] = (Shot){sound, later(tone, wait)};
}

void foley_cue(Foley *foley, Cue cue, int step) {
    if (foley->busy_until[cue] > foley->now)
        return;
    // A notch may be hundreds from the start, so it glides toward an octave either way.
    double pitch = cue == CUE_NOTCH ? exp2(step / (fabs((double)step) + 20)) : scale_step(step);
    shoot(foley, (Sound)cue, higher(PLAIN, pitch));
}

static void hear_knock(Foley *foley, Sound sound, Tone tone, double speed) {
    double force = clamp(speed / 5, 0, 1);
    if (force < 0.04 || foley->busy_until[sound] > foley->now)
        return;
    tone.muffle += 0.5 * (1 - force);
    shoot(foley, sound, higher(louder(tone, pow(force, 0.7)), lerp(0.9, 1.1, force)));
}

static void hear_coin(Foley *foley, Tone tone) {
    foley->coin_run = foley->now < foley->coin_run_ends ? int_min(foley->coin_run + 1, 5) : 0;
    foley->coin_run_ends = foley->now + COIN_RUN;
    shoot(foley, SOUND_COIN, higher(tone, scale_step(foley->coin_run)));
}

static void hear_pop(Foley *foley, const Event *pop, Tone body) {
    if (pop->cause == POP_DROWNED)
        shoot(foley, SOUND_SPLASH, body);
    else
        shoot(foley, pop->kind == BLOB_BOMBER ? SOUND_BLAST : SOUND_POP, body);
    shoot(foley, SOUND_VOICE + pop->kind, higher(body, 1.5));
    shoot(foley, SOUND_CHAIN,
          (Tone){.gain = 1, .pan = body.pan / 2, .pitch = scale_step(pop->chain - 1), .delay = 0.04});
}

// The verdict is for the player, so it comes from the middle wherever the ball is.
static void hear_end(Foley *foley, Outcome outcome, Tone ball) {
    ball.gain = greater(ball.gain, 0.7);
    if (outcome == OUTCOME_HOLED || outcome == OUTCOME_OVERDRAWN)
        shoot(foley, SOUND_CUP, ball);
    if (outcome == OUTCOME_OVERDRAWN)
        shoot(foley, SOUND_OVERDRAWN, later(PLAIN, 0.5));
    else if (outcome == OUTCOME_STOPPED)
        shoot(foley, SOUND_STOPPED, PLAIN);
    else if (outcome == OUTCOME_TIMEOUT)
        shoot(foley, SOUND_TIMEOUT, PLAIN);
    else if (outcome == OUTCOME_FELL)
        shoot(foley, SOUND_FELL, ball);
    else if (outcome == OUTCOME_DROWNED)
        shoot(foley, SOUND_SPLASH, higher(ball, 1.25));
    else if (outcome == OUTCOME_EATEN)
        shoot(foley, SOUND_EATEN, later(ball, 0.55));
}

void foley_event(Foley *foley, const Event *event) {
    Tone ball = tone_at(foley, event->at), body = blob_tone(foley, event->at, event->size);
    switch (event->type) {
    default:
        break;
    case EVENT_LAND:
        hear_knock(foley, SOUND_LAND, ball, event->speed);
        break;
    case EVENT_WALL:
        hear_knock(foley, SOUND_WALL, ball, event->speed);
        break;
    case EVENT_PAD:
        shoot(foley, SOUND_PAD + event->pad, ball);
        break;
    case EVENT_COIN:
        hear_coin(foley, ball);
        break;
    case EVENT_SKIP:
        shoot(foley, SOUND_SKIP, ball);
        break;
    case EVENT_JELLY:
        hear_knock(foley, SOUND_BOING, body, 2 * event->speed);
        break;
    case EVENT_POP:
        hear_pop(foley, event, body);
        break;
    case EVENT_SPLIT:
        shoot(foley, SOUND_SPLIT, later(body, 0.1));
        break;
    case EVENT_MERGE:
        shoot(foley, SOUND_MERGE, body);
        break;
    case EVENT_EAT:
        shoot(foley, SOUND_GULP, body);
        break;
    case EVENT_END:
        hear_end(foley, event->outcome, ball);
        break;
    }
}

static void hear_roll(Foley *foley, const Ball *ball) {
    double speed = vec3_length(ball->velocity), pace = speed / (speed + 4);
    Tone tone = higher(tone_at(foley, ball->at), lerp(0.6, 1.9, pace));
    if (!ball->grounded)
        return;
    foley->loops[LOOP_ROLL] = louder(tone, 1.6 * pace);
    foley->loops[LOOP_RUSH] = louder(tone, smooth_step((speed - 2.5) / 7));
}

// A blob cries out as it sights the ball or loses its footing, and a bomber fizzes once lit.
static void hear_change(Foley *foley, const Blob *blob, BlobPhase before) {
    Tone tone = blob_tone(foley, blob->at, blob->size);
    Sound voice = SOUND_VOICE + blob->kind;
    bool sighted = blob->phase == PHASE_HUNTING && before == PHASE_WALKING;
    if (blob->phase == PHASE_LIT) {
        shoot(foley, SOUND_FUSE, tone);
    } else if (blob->phase == PHASE_FALLING) {
        shoot(foley, voice, higher(tone, 1.7));
    } else if ((sighted || blob->phase == PHASE_SLIDING) && foley->now > foley->busy_until[voice] + 0.8) {
        shoot(foley, voice, higher(tone, sighted ? 1 : 1.35));
    }
}

// A crowd is heard through a few of its members, mostly those near the ball. NULL if none has a body.
static const Blob *pick_speaker(Foley *foley, const AttemptState *state, int *crowd) {
    const Blob *speaker = NULL;
    double nearest = INFINITY;
    for (const Blob *blob = state->blobs; blob < state->blobs + state->blob_count; blob++) {
        if (!blob_has_body(blob))
            continue;
        ++*crowd;
        double distance = (1 + vec3_distance(blob->at, state->balls[0].at)) * random_real(&foley->random, 0.2, 1);
        if (distance < nearest) {
            nearest = distance;
            speaker = blob;
        }
    }
    return speaker;
}

static void hear_crowd(Foley *foley, const AttemptState *state) {
    int crowd = 0;
    const Blob *blob = foley->now < foley->next_step ? NULL : pick_speaker(foley, state, &crowd);
    if (!blob)
        return;
    Tone tone = blob_tone(foley, blob->at, blob->size);
    tone.gain *= clamp(1.2 - vec3_distance(blob->at, state->balls[0].at) / 10, 0.35, 1);
    double speed = vec3_length(blob->velocity);
    if (foley->now >= foley->next_call) {
        shoot(foley, SOUND_VOICE + blob->kind, louder(tone, 0.6));
        foley->next_call = foley->now + random_real(&foley->random, 2.5, 6);
    } else if (speed > 0.1 || blob->kind == BLOB_JELLY) {
        shoot(foley, SOUND_STEP + blob->kind, tone);
    }
    double stride = speed > 0.1 ? clamp(0.4 * blob->size / speed, 0.2, 0.7) : 0.9;
    foley->next_step = foley->now + stride / sqrt(int_min(crowd, 5)) * random_real(&foley->random, 0.9, 1.1);
}

void foley_follow(Foley *foley, const AttemptState *state) {
    int known = state->tick < foley->tick ? 0 : foley->blob_count; // a new attempt has new blobs
    foley->tick = state->tick;
    foley->blob_count = state->blob_count;
    for (int i = 0; i < state->blob_count; i++) {
        const Blob *blob = &state->blobs[i];
        BlobPhase before = i < known ? foley->phases[i] : PHASE_WALKING;
        if (blob->phase != before)
            hear_change(foley, blob, before);
        foley->phases[i] = (uint8_t)blob->phase;
    }
    if (state->tick > 0 && state->outcome == OUTCOME_NONE) {
        hear_roll(foley, &state->balls[0]);
        hear_crowd(foley, state);
    }
}

// Rising ground strains higher than sinking ground, and only a real heave rumbles.
void foley_creak(Foley *foley, Vec3 at, double speed) {
    double effort = fabs(speed) / (fabs(speed) + 1);
    Tone tone = tone_at(foley, at);
    foley->loops[LOOP_CREAK] = higher(louder(tone, sqrt(effort)), lerp(0.7, speed > 0 ? 1.5 : 1.1, effort));
    foley->loops[LOOP_RUMBLE] = louder(tone, square(effort));
}
