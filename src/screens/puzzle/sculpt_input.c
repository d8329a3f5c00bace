// Turns the mouse, keys and the gamepad into sculpting.
#include "game/journal.h"
#include "screens/puzzle/play.h"

enum { NOTCH = 5 };  // centimetres between clicks
#define TAP_TIME 0.2 // a key held for longer keeps on moving the point

static void move_to(Play *play, int centimetres, double seconds) {
    Sculpt *sculpt = &play->sculpt;
    Audio *audio = play->game->audio;
    int before = sculpt_centimetres(sculpt, sculpt->pick);
    sculpt_move(sculpt, centimetres);
    int after = sculpt_centimetres(sculpt, sculpt->pick);
    if (after == before)
        return;
    audio_creak(audio, knob_place(&sculpt->ground->lattice, sculpt->pick),
                0.01 * (after - before) / greater(seconds, 0.001));
    if (after != centimetres)
        audio_cue(audio, CUE_LIMIT);
    else if (after / NOTCH != before / NOTCH)
        audio_cue_step(audio, CUE_NOTCH, after / (2 * NOTCH));
    if (after * after >= 100)
        lesson_note(&play->lesson, DEED_SINGLE + point_kind(&sculpt->ground->lattice, sculpt->pick));
}

static void grab(Play *play) {
    sculpt_grab(&play->sculpt);
    play->grabbed_at = sculpt_centimetres(&play->sculpt, play->sculpt.pick);
    audio_cue(play->game->audio, CUE_GRAB);
}

static void let_go(Play *play) {
    Sculpt *sculpt = &play->sculpt;
    sculpt_release(sculpt);
    play->dragging = false;
    journal("point %d,%d at %d cm", sculpt->pick.column, sculpt->pick.row, sculpt_centimetres(sculpt, sculpt->pick));
}

static void use_mouse(Play *play, double seconds) {
    const Input *input = &play->game->input;
    const Camera *camera = &play->orbit.camera;
    KnobSource source = play_knob_source(play);
    if (!play->sculpt.holding && input->device == DEVICE_MOUSE) {
        Point point;
        bool is_free = !ui_has_pointer(play->game->ui) && !play->turning;
        play->knobs.focus = knobs_focus_at(source.lattice, camera, input->pointer);
        play->has_chosen = is_free && knobs_pick(&play->knobs, &source, camera, input->pointer,
                                                 KNOB_REACH * (play->knobs.count < 20 ? 1.6 : 1), &point);
        if (play->has_chosen)
            sculpt_pick(&play->sculpt, point);
        if (is_free && input_pressed(input, ACTION_GRAB)) {
            play->dragging = play->has_chosen;
            play->turning = !play->has_chosen;
        }
        if (play->dragging) {
            grab(play);
            play->drag = knob_drag_start(camera, knob_place(source.lattice, play->sculpt.pick), input->pointer);
        }
    }
    if (play->dragging) {
        move_to(play, play->grabbed_at + round_to_int(100 * knob_drag_move(&play->drag, input->pointer)), seconds);
        if (!input_held(input, ACTION_GRAB))
            let_go(play);
    }
}

static void pick_by_keys(Play *play) {
    const Input *input = &play->game->input;
    int right = input_repeated(input, ACTION_PICK_RIGHT) - input_repeated(input, ACTION_PICK_LEFT);
    int up = input_repeated(input, ACTION_PICK_UP) - input_repeated(input, ACTION_PICK_DOWN);
    if (!right && !up &&
        (play->has_chosen || !(input_pressed(input, ACTION_RAISE) || input_pressed(input, ACTION_LOWER))))
        return;
    if (!play->sculpt.has_pick)
        sculpt_pick_near(&play->sculpt, play->options.level.tees[0].at);
    else if (play->has_chosen)
        sculpt_pick_toward(&play->sculpt, orbit_heading(&play->orbit, right, up));
    play->has_chosen = play->sculpt.has_pick;
    if (play->has_chosen) {
        play->knobs.focus = lattice_place(&play->options.level.lattice, play->sculpt.pick);
        orbit_reveal(&play->orbit, knob_place(&play->attempt->ground.lattice, play->sculpt.pick));
        audio_cue(play->game->audio, CUE_HOVER);
    }
}

// A tap is a centimetre; a hold gathers speed.
static void nudge_by_keys(Play *play, double seconds) {
    const Input *input = &play->game->input;
    int tap = input_pressed(input, ACTION_RAISE) - input_pressed(input, ACTION_LOWER);
    double push = input_axis(input, ACTION_LOWER, ACTION_RAISE);
    if (tap && play->has_chosen && !play->sculpt.holding) {
        grab(play);
        play->nudge_by = 0;
    }
    if (tap)
        play->nudge_time = 0;
    if (!play->sculpt.holding)
        return;
    play->nudge_by +=
        tap + (play->nudge_time > TAP_TIME) * push * seconds * lerp(15, 70, smooth_step(play->nudge_time - TAP_TIME));
    play->nudge_time += seconds;
    move_to(play, play->grabbed_at + round_to_int(play->nudge_by), seconds);
    if (push == 0)
        let_go(play);
}

static void take_back(Play *play) {
    const Input *input = &play->game->input;
    Audio *audio = play->game->audio;
    if ((play->wish == WISH_UNDO || input_repeated(input, ACTION_UNDO)) && sculpt_undo(&play->sculpt)) {
        audio_cue(audio, CUE_UNDO);
        lesson_note(&play->lesson, DEED_UNDID);
    }
    if ((play->wish == WISH_REDO || input_repeated(input, ACTION_REDO)) && sculpt_redo(&play->sculpt))
        audio_cue(audio, CUE_REDO);
    if (input_pressed(input, ACTION_RESET_POINT) && play->has_chosen) {
        sculpt_reset(&play->sculpt);
        audio_cue(audio, CUE_UNDO);
    }
    if (play->wish == WISH_CLEAR) {
        sculpt_replace(&play->sculpt, &(Moves){0});
        audio_cue(audio, CUE_UNDO);
    }
}

void play_sculpt(Play *play, double seconds) {
    int revision = play->sculpt.revision;
    use_mouse(play, seconds);
    if (!play->dragging) {
        pick_by_keys(play);
        nudge_by_keys(play, seconds);
        take_back(play);
    }
    play->near_only ^= input_pressed(&play->game->input, ACTION_NEAR_POINTS);
    if (play->sculpt.revision != revision)
        play->verdict[0] = '\0';
}
