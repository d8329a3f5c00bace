#include "audio/chooser.h"

// Seconds.
#define REPEAT_GAP 0.045 // between two starts of one sound; closer, they would only add up to a louder one
#define MAX_QUEUE 0.2    // the longest that a sound of the world waits for its turn
#define COIN_RUN 1.5
#define CREAK_TIME 0.1   // over which the speed of a drag is smoothed
#define MACHINE_GAP 0.25 // between two beats of one kind of machine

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
static Tone tone_at(const Chooser *chooser, Vec3 at) {
    Vec3 arm = vec3_sub(chooser->target, chooser->eye), toward = vec3_sub(at, chooser->eye);
    Vec3 right = vec3_unit(vec3_cross(arm, (Vec3){0, 1, 0}));
    double reach = greater(vec3_length(arm), 4), gain = reach / greater(vec3_length(toward), reach);
    double pan = clamp(1.5 * vec3_dot(vec3_unit(toward), right), -0.8, 0.8);
    return (Tone){.gain = gain, .pan = pan, .pitch = 1, .muffle = 0.6 * (1 - gain)};
}

static Tone louder(Tone tone, double by) {
    tone.gain *= by;
    return tone;
}

static Tone at_least(Tone tone, double gain) {
    tone.gain = greater(tone.gain, gain);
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

static Tone blob_tone(const Chooser *chooser, Vec3 at, double size) {
    return higher(tone_at(chooser, at), pow(clamp(size, 0.3, 4), -0.6));
}

// Like sounds that come together are strung out, as a crackle, and those that would come too late are left out.
static void request(Chooser *chooser, Sound sound, Tone tone) {
    double wait = greater(chooser->busy_until[sound] - chooser->now, 0), spread = sound_info(sound).spread;
    if (wait > MAX_QUEUE || chooser->request_count == MAX_REQUESTS)
        return;
    chooser->busy_until[sound] = chooser->now + wait + REPEAT_GAP * random_real(&chooser->random, 1, 1.3);
    if (spread > 0) {
        tone.pitch *= semitones(random_real(&chooser->random, -spread, spread));
        tone.gain *= random_real(&chooser->random, 0.85, 1);
        tone.muffle += random_real(&chooser->random, 0, 0.25);
    }
    chooser->requests[chooser->request_count++] = (Request){sound, later(tone, wait)};
}

void chooser_cue(Chooser *chooser, Cue cue, int step) {
    if (chooser->busy_until[cue] > chooser->now)
        return;
    // A notch may be hundreds from the start, so it glides toward an octave either way.
    double pitch = cue == CUE_NOTCH ? exp2(step / (fabs((double)step) + 20)) : scale_step(step);
    request(chooser, (Sound)cue, higher(PLAIN, pitch));
}

static void hear_knock(Chooser *chooser, Sound sound, Tone tone, double speed) {
    double force = clamp(speed / 5, 0, 1);
    if (force < 0.04 || chooser->busy_until[sound] > chooser->now)
        return;
    tone.muffle += 0.5 * (1 - force);
    request(chooser, sound, higher(louder(tone, pow(force, 0.7)), lerp(0.9, 1.1, force)));
}

static void hear_coin(Chooser *chooser, Tone tone) {
    chooser->coin_run = chooser->now < chooser->coin_run_ends ? int_min(chooser->coin_run + 1, 5) : 0;
    chooser->coin_run_ends = chooser->now + COIN_RUN;
    request(chooser, SOUND_COIN, higher(tone, scale_step(chooser->coin_run)));
}

static Sound drowning_sound(const Chooser *chooser) {
    static const bool HAS_LAVA[WORLD_COUNT] = {[WORLD_EMBER] = true};
    return HAS_LAVA[chooser->world] ? SOUND_SIZZLE : SOUND_SPLASH;
}

static void hear_pop(Chooser *chooser, const Event *pop, Tone body) {
    if (pop->cause == POP_DROWNED)
        request(chooser, drowning_sound(chooser), body);
    else
        request(chooser, BLOB_KINDS[pop->kind].explodes ? SOUND_BLAST : SOUND_POP, body);
    request(chooser, SOUND_VOICE + pop->kind, higher(body, 1.5));
    request(chooser, SOUND_CHAIN,
            (Tone){.gain = 1, .pan = body.pan / 2, .pitch = scale_step(pop->chain - 1), .delay = 0.04});
}

static void hear_ball_end(Chooser *chooser, Outcome outcome, Tone ball) {
    if (outcome == OUTCOME_HOLED)
        request(chooser, SOUND_CUP, ball);
    else if (outcome == OUTCOME_FELL)
        request(chooser, SOUND_FELL, ball);
    else if (outcome == OUTCOME_DROWNED)
        request(chooser, drowning_sound(chooser), higher(ball, 1.25));
    else if (outcome == OUTCOME_EATEN)
        request(chooser, SOUND_EATEN, later(ball, 0.55));
}

// The verdict is for the player, so it comes from the middle wherever the ball is.
static void hear_end(Chooser *chooser, Outcome outcome) {
    if (outcome == OUTCOME_OVERDRAWN)
        request(chooser, SOUND_OVERDRAWN, later(PLAIN, 0.5));
    else if (outcome == OUTCOME_STOPPED)
        request(chooser, SOUND_STOPPED, PLAIN);
    else if (outcome == OUTCOME_TIMEOUT)
        request(chooser, SOUND_TIMEOUT, PLAIN);
}

void chooser_event(Chooser *chooser, const Event *event) {
    Tone ball = tone_at(chooser, event->at), body = blob_tone(chooser, event->at, event->size);
    switch (event->type) {
    case EVENT_LAND:
        hear_knock(chooser, SOUND_LAND, ball, event->speed);
        break;
    case EVENT_WALL:
        hear_knock(chooser, SOUND_WALL, ball, event->speed);
        break;
    case EVENT_PAD:
        request(chooser, SOUND_PAD + event->pad, ball);
        break;
    case EVENT_COIN:
        hear_coin(chooser, ball);
        break;
    case EVENT_SKIP:
        request(chooser, SOUND_SKIP, ball);
        break;
    case EVENT_JELLY:
        hear_knock(chooser, SOUND_BOING, body, 2 * event->speed);
        break;
    case EVENT_POP:
        hear_pop(chooser, event, body);
        break;
    case EVENT_SPLIT:
        request(chooser, SOUND_SPLIT, later(body, 0.1));
        break;
    case EVENT_MERGE:
        request(chooser, SOUND_MERGE, body);
        break;
    case EVENT_EAT:
        request(chooser, SOUND_GULP, body);
        break;
    case EVENT_BLOW:
        request(chooser, SOUND_BLOW, body);
        request(chooser, SOUND_VOICE + event->kind, later(higher(body, 1.3), 0.12));
        break;
    case EVENT_START:
        request(chooser, SOUND_START, ball);
        break;
    case EVENT_BALLS:
        hear_knock(chooser, SOUND_CLACK, ball, 1.5 * event->speed);
        break;
    case EVENT_BEACON:
        request(chooser, SOUND_BEACON, higher(at_least(ball, 0.8), scale_step(chooser->beacons_lit++ % 8)));
        break;
    case EVENT_CUPS_OPEN:
        request(chooser, (Sound)CUE_CUP_OPENS, later(PLAIN, 0.25));
        break;
    case EVENT_PIPE_IN:
        request(chooser, SOUND_PIPE_IN, ball);
        break;
    case EVENT_PIPE_OUT:
        request(chooser, SOUND_PIPE_OUT, ball);
        break;
    case EVENT_SWITCH:
        request(chooser, SOUND_SWITCH, ball);
        break;
    case EVENT_DOOR:
        chooser->door_at = event->at;
        break;
    case EVENT_BALL_END:
        hear_ball_end(chooser, event->outcome, at_least(ball, 0.7));
        break;
    case EVENT_END:
        hear_end(chooser, event->outcome);
        break;
    default:
        break;
    }
}

// Of several balls, the loudest is heard. Sand makes the roll dull and hissing, and ice thin.
static void hear_roll(Chooser *chooser, const Level *level, const Ball *ball) {
    if (ball->phase != BALL_ROLLING || !ball->grounded)
        return;
    double speed = vec3_length(ball->velocity);
    double pace = speed / (speed + 4);
    Tone tone = higher(tone_at(chooser, ball->at), lerp(0.6, 1.9, pace));
    Tone roll = louder(tone, 1.6 * pace);
    Tone hiss = louder(tone, smooth_step((speed - 2.5) / 7));
    if (ball->surface >= 0) {
        SurfaceKind kind = level->surfaces[ball->surface].kind;
        if (ball->surface != chooser->surfaces[ball->index])
            hear_knock(chooser, SOUND_SURFACE + kind, tone_at(chooser, ball->at), 2 * speed);
        if (SURFACE_KINDS[kind].is_soft) {
            roll = higher(roll, 0.7);
            hiss = higher(louder(tone, 2 * pace), 1.8);
        } else if (SURFACE_KINDS[kind].is_slippery) {
            roll = higher(louder(roll, 0.45), 2.2);
        }
    }
    chooser->surfaces[ball->index] = ball->surface;
    if (roll.gain > chooser->loops[LOOP_ROLL].gain) {
        chooser->loops[LOOP_ROLL] = roll;
        chooser->loops[LOOP_RUSH] = hiss;
    }
}

// It sounds so many times in each period.
static void hear_machine(Chooser *chooser, Sound sound, Cycle cycle, int beats, Vec2 place, int tick) {
    double before = floor(beats * (chooser->tick * TICK / cycle.period + cycle.phase));
    double after = floor(beats * (tick * TICK / cycle.period + cycle.phase));
    if (before != after && chooser->now > chooser->busy_until[sound] + MACHINE_GAP)
        request(chooser, sound, tone_at(chooser, vec2_at_height(place, chooser->target.y)));
}

static void hear_machines(Chooser *chooser, const Level *level, int tick) {
    for (int i = 0; i < level->spinner_count; i++)
        hear_machine(chooser, SOUND_SPINNER, level->spinners[i].cycle, level->spinners[i].arms, level->spinners[i].at,
                     tick);
    for (int i = 0; i < level->swell_count; i++)
        hear_machine(chooser, SOUND_SWELL, level->swells[i].cycle, 1,
                     lattice_place(&level->lattice, level->swells[i].point), tick);
    for (int i = 0; i < level->wall_count; i++) {
        const Wall *wall = &level->walls[i];
        if (wall_slides(wall))
            hear_machine(chooser, SOUND_SLIDER, wall->cycle, 2, wall->path.count > 0 ? wall->path.items[0] : wall->from,
                         tick);
    }
}

static void hear_doors(Chooser *chooser, const Attempt *attempt) {
    for (int i = 0; i < attempt->playfield->door_count; i++) {
        const Door *door = &attempt->state.doors[i];
        if (door->changed_tick > chooser->tick)
            request(chooser, door->is_open ? SOUND_DOOR_OPENS : SOUND_DOOR_SHUTS,
                    later(tone_at(chooser, chooser->door_at), 0.05));
    }
}

// A blob cries out as it sights the ball or loses its footing, and a bomber fizzes once lit.
static void hear_change(Chooser *chooser, const Blob *blob, BlobPhase before) {
    Tone tone = blob_tone(chooser, blob->at, blob->size);
    Sound voice = SOUND_VOICE + blob->kind;
    bool sighted = blob->phase == PHASE_HUNTING && before == PHASE_WALKING;
    if (blob->phase == PHASE_LIT) {
        request(chooser, SOUND_FUSE, tone);
    } else if (blob->phase == PHASE_FALLING) {
        request(chooser, voice, higher(tone, 1.7));
    } else if ((sighted || blob->phase == PHASE_SLIDING) && chooser->now > chooser->busy_until[voice] + 0.8) {
        request(chooser, voice, higher(tone, sighted ? 1 : 1.35));
    }
}

// A crowd is heard through a few of its members, mostly those near the ball. NULL if none has a body.
static const Blob *pick_speaker(Chooser *chooser, const AttemptState *state, int *crowd) {
    const Blob *speaker = NULL;
    double nearest = INFINITY;
    for (const Blob *blob = state->blobs; blob < state->blobs + state->blob_count; blob++) {
        if (!blob_has_body(blob))
            continue;
        ++*crowd;
        double distance = (1 + vec3_distance(blob->at, state->balls[0].at)) * random_real(&chooser->random, 0.2, 1);
        if (distance < nearest) {
            nearest = distance;
            speaker = blob;
        }
    }
    return speaker;
}

static void hear_crowd(Chooser *chooser, const AttemptState *state) {
    int crowd = 0;
    const Blob *blob = chooser->now < chooser->next_step ? NULL : pick_speaker(chooser, state, &crowd);
    if (!blob)
        return;
    Tone tone = blob_tone(chooser, blob->at, blob->size);
    tone.gain *= clamp(1.2 - vec3_distance(blob->at, state->balls[0].at) / 10, 0.35, 1);
    double speed = vec3_length(blob->velocity);
    if (chooser->now >= chooser->next_call) {
        request(chooser, SOUND_VOICE + blob->kind, louder(tone, 0.6));
        chooser->next_call = chooser->now + random_real(&chooser->random, 2.5, 6);
    } else if (speed > 0.1 || blob_kind(blob)->bounces) {
        request(chooser, SOUND_STEP + blob->kind, tone);
    }
    double stride = speed > 0.1 ? clamp(0.4 * blob->size / speed, 0.2, 0.7) : 0.9;
    chooser->next_step = chooser->now + stride / sqrt(int_min(crowd, 5)) * random_real(&chooser->random, 0.9, 1.1);
}

static void hear_blobs(Chooser *chooser, const AttemptState *state) {
    for (int i = 0; i < state->blob_count; i++) {
        const Blob *blob = &state->blobs[i];
        BlobPhase before = i < chooser->blob_count ? chooser->phases[i] : PHASE_WALKING;
        if (blob->phase != before)
            hear_change(chooser, blob, before);
        chooser->phases[i] = (uint8_t)blob->phase;
    }
    chooser->blob_count = state->blob_count;
}

void chooser_follow(Chooser *chooser, const Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    const Level *level = attempt->playfield->level;
    if (chooser->tick == 0 || state->tick < chooser->tick) { // a new attempt
        chooser->tick = 0;
        chooser->blob_count = 0;
        for (int i = 0; i < MAX_TEES; i++)
            chooser->surfaces[i] = -1;
    }
    chooser->world = level->world;
    chooser->beacons_lit = level->beacon_count - state->beacons_left;
    hear_blobs(chooser, state);
    if (state->tick > 0 && state->outcome == OUTCOME_NONE) {
        for (int i = 0; i < state->ball_count; i++)
            hear_roll(chooser, level, &state->balls[i]);
        hear_crowd(chooser, state);
        hear_machines(chooser, level, state->tick);
        hear_doors(chooser, attempt);
    }
    chooser->tick = state->tick;
}

void chooser_creak(Chooser *chooser, Vec3 at, double speed) {
    chooser->creak_at = at;
    chooser->creak_in_frame = speed;
}

// A drag moves the ground in only some of the frames, and in fewer of them the faster they come, so the creak goes by
// the mean speed. Rising ground strains higher than sinking ground, and only a real heave rumbles.
void chooser_end_frame(Chooser *chooser, double now) {
    chooser->creak_speed = lerp(chooser->creak_in_frame, chooser->creak_speed, exp((chooser->now - now) / CREAK_TIME));
    chooser->creak_in_frame = 0;
    chooser->now = now;
    double speed = fabs(chooser->creak_speed);
    if (speed < 0.02)
        return;
    double effort = speed / (speed + 1);
    Tone tone = tone_at(chooser, chooser->creak_at);
    chooser->loops[LOOP_CREAK] =
        higher(louder(tone, sqrt(effort)), lerp(0.7, chooser->creak_speed > 0 ? 1.5 : 1.1, effort));
    chooser->loops[LOOP_RUMBLE] = louder(tone, square(effort));
}
