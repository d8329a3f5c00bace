#include "screens/puzzle/sculpt/controls.h"

#include <stdlib.h>

#include "game/journal.h"
#include "screens/puzzle/sculpt/influence.h"

enum { NOTCH = 5, CLING = 4 }; // centimetres: between clicks; round a hint
#define TAP_TIME 0.2           // a key held for longer keeps on moving the point

SculptControls controls_make(Game *game, Sculpt *sculpt, Orbit *orbit) {
    return (SculptControls){.game = game, .sculpt = sculpt, .orbit = orbit, .knobs.focus = sculpt->level->tees[0].at};
}

double controls_steer(SculptControls *controls, double seconds) {
    Game *game = controls->game;
    const Input *input = &game->input;
    bool has_pointer = !ui_has_pointer(game->ui) && !controls->dragging;
    double turned = orbit_steer(controls->orbit, input, &game->settings, has_pointer, seconds).turned;
    if (!input_held(input, ACTION_GRAB))
        controls->turning = false;
    if (controls->turning)
        turned += orbit_drag(controls->orbit, &game->settings, input->motion).turned;
    return turned;
}

static void move_to(SculptControls *controls, int centimetres, double seconds) {
    Sculpt *sculpt = controls->sculpt;
    Audio *audio = controls->game->audio;
    int before = sculpt_centimetres(sculpt, sculpt->pick);
    sculpt_move(sculpt, centimetres);
    int after = sculpt_centimetres(sculpt, sculpt->pick);
    if (after == before)
        return;
    controls->moved = 0.01 * (after - before);
    audio_creak(audio, knob_place(&sculpt->ground->lattice, sculpt->pick), controls->moved / greater(seconds, 0.001));
    if (after != centimetres)
        audio_cue(audio, CUE_LIMIT);
    else if (after / NOTCH != before / NOTCH)
        audio_cue_step(audio, CUE_NOTCH, after / (2 * NOTCH));
    journal("holding %d,%d at %d cm", sculpt->pick.column, sculpt->pick.row, after);
}

static void grab(SculptControls *controls, Vec2 place) {
    Sculpt *sculpt = controls->sculpt;
    sculpt_grab(sculpt);
    controls->grabbed_at = sculpt_centimetres(sculpt, sculpt->pick);
    controls->grabbed_place = place;
    controls->nudged = 0;
    audio_cue(controls->game->audio, CUE_GRAB);
    journal("holding %d,%d at %d cm", sculpt->pick.column, sculpt->pick.row, controls->grabbed_at);
}

void controls_let_go(SculptControls *controls) {
    Sculpt *sculpt = controls->sculpt;
    if (sculpt->holding)
        journal("point %d,%d at %d cm", sculpt->pick.column, sculpt->pick.row,
                sculpt_centimetres(sculpt, sculpt->pick));
    sculpt_release(sculpt);
    controls->dragging = false;
    controls->turning = false;
    controls->moved = 0;
}

void controls_cancel(SculptControls *controls) {
    if (controls->sculpt->holding)
        journal("drag cancelled");
    sculpt_cancel(controls->sculpt);
    controls_let_go(controls);
}

// The knob under the pointer, or else the one that most moves the turf there.
static bool find_knob(const SculptControls *controls, Point *point, Vec3 *place) {
    const Camera *camera = &controls->orbit->camera;
    Spot pointer = controls->game->input.pointer;
    KnobSource source = controls_knob_source(controls);
    double reach = knobs_reach(&controls->knobs);
    if (controls->game->input.by_touch)
        reach = greater(reach, UI_FINGER_POINTS / 2.0 * window_pixels_per_point(&controls->game->window) *
                                   PICTURE_POINTS / camera->height);
    if (knobs_pick(&controls->knobs, &source, camera, pointer, reach, point)) {
        *place = knob_place(source.lattice, *point);
        return true;
    }
    return ray_meets_ground(camera_ray(camera, pointer), source.lattice, place) &&
           influence_strongest(controls->sculpt->level, vec3_on_map(*place), point);
}

static void point_by_mouse(SculptControls *controls) {
    const Input *input = &controls->game->input;
    const Camera *camera = &controls->orbit->camera;
    const Lattice *lattice = &controls->sculpt->ground->lattice;
    Point point;
    Vec3 place;
    bool is_free = !ui_has_pointer(controls->game->ui) && !controls->turning && !input_held(input, ACTION_ORBIT);
    controls->knobs.focus = knobs_focus_at(lattice, camera, input->pointer);
    controls->has_chosen = is_free && input->has_pointer && find_knob(controls, &point, &place);
    if (controls->has_chosen)
        sculpt_pick(controls->sculpt, point);
    if (!is_free || !input_pressed(input, ACTION_GRAB))
        return;
    controls->dragging = controls->has_chosen;
    controls->turning = !controls->has_chosen;
    if (controls->dragging) {
        grab(controls, vec3_on_map(place));
        controls->drag = knob_drag_start(camera, knob_place(lattice, point), input->pointer);
    }
}

static int cling_to(const Hint *hint, const Sculpt *sculpt, int centimetres) {
    Grip grip = handle_at(&sculpt->level->lattice, sculpt->pick);
    if (!hint || hint->handle != grip.handle)
        return centimetres;
    int hinted = grip.sign * hint->offset / OFFSET_PER_CENTIMETRE;
    return abs(centimetres - hinted) <= CLING ? hinted : centimetres;
}

static void drag_by_mouse(SculptControls *controls, const Hint *hint, double seconds) {
    const Input *input = &controls->game->input;
    controls->nudged += input->wheel;
    double pulled = 100 * knob_drag_move(&controls->drag, input->pointer) + controls->nudged;
    move_to(controls, cling_to(hint, controls->sculpt, controls->grabbed_at + round_to_int(pulled)), seconds);
    if (!input_held(input, ACTION_GRAB))
        controls_let_go(controls);
}

// 1, -1, or 0 if both or neither.
static int sign_of(bool positive, bool negative) {
    if (positive == negative)
        return 0;
    return positive ? 1 : -1;
}

static void pick_by_keys(SculptControls *controls, const Hint *hint) {
    const Input *input = &controls->game->input;
    Sculpt *sculpt = controls->sculpt;
    int right = sign_of(input_repeated(input, ACTION_PICK_RIGHT), input_repeated(input, ACTION_PICK_LEFT));
    int up = sign_of(input_repeated(input, ACTION_PICK_UP), input_repeated(input, ACTION_PICK_DOWN));
    bool nudges = input_pressed(input, ACTION_RAISE) || input_pressed(input, ACTION_LOWER);
    if (right == 0 && up == 0 && (controls->has_chosen || !nudges))
        return;
    if (controls->has_chosen)
        sculpt_pick_toward(sculpt, orbit_heading(controls->orbit, right, up));
    else if (hint)
        sculpt_pick(sculpt, hint->point);
    else if (!sculpt->has_pick)
        sculpt_pick_near(sculpt, sculpt->level->tees[0].at);
    controls->has_chosen = sculpt->has_pick;
    if (controls->has_chosen) {
        controls->knobs.focus = lattice_place(&sculpt->level->lattice, sculpt->pick);
        orbit_reveal(controls->orbit, knob_place(&sculpt->ground->lattice, sculpt->pick));
        audio_cue(controls->game->audio, CUE_HOVER);
    }
}

// A tap is a centimetre; a hold gathers speed.
static void nudge_by_keys(SculptControls *controls, double seconds) {
    const Input *input = &controls->game->input;
    Sculpt *sculpt = controls->sculpt;
    int tap = sign_of(input_pressed(input, ACTION_RAISE), input_pressed(input, ACTION_LOWER));
    double push = input_axis(input, ACTION_LOWER, ACTION_RAISE);
    if (tap != 0 && controls->has_chosen && !sculpt->holding)
        grab(controls, lattice_place(&sculpt->level->lattice, sculpt->pick));
    if (tap != 0)
        controls->nudge_time = 0;
    if (!sculpt->holding)
        return;
    controls->nudged += tap;
    if (controls->nudge_time > TAP_TIME)
        controls->nudged += push * seconds * lerp(15, 70, smooth_step(controls->nudge_time - TAP_TIME));
    controls->nudge_time += seconds;
    move_to(controls, controls->grabbed_at + round_to_int(controls->nudged), seconds);
    if (push == 0)
        controls_let_go(controls);
}

static void take_back(SculptControls *controls, PuzzleCommand command) {
    const Input *input = &controls->game->input;
    Audio *audio = controls->game->audio;
    if ((command == COMMAND_UNDO || input_repeated(input, ACTION_UNDO)) && sculpt_undo(controls->sculpt))
        audio_cue(audio, CUE_UNDO);
    if ((command == COMMAND_REDO || input_repeated(input, ACTION_REDO)) && sculpt_redo(controls->sculpt))
        audio_cue(audio, CUE_REDO);
    if (input_pressed(input, ACTION_RESET_POINT) && controls->has_chosen) {
        sculpt_reset(controls->sculpt);
        audio_cue(audio, CUE_UNDO);
    }
}

void controls_sculpt(SculptControls *controls, PuzzleCommand command, const Hint *hint, double seconds) {
    const Input *input = &controls->game->input;
    controls->moved = 0;
    if (!controls->sculpt->holding && input->device == DEVICE_MOUSE)
        point_by_mouse(controls);
    if (controls->dragging) {
        drag_by_mouse(controls, hint, seconds);
    } else {
        pick_by_keys(controls, hint);
        nudge_by_keys(controls, seconds);
        take_back(controls, command);
    }
    if (input_pressed(input, ACTION_NEAR_POINTS))
        controls->knobs.near_only = !controls->knobs.near_only;
}

void controls_animate(SculptControls *controls, bool sculpting, double seconds) {
    KnobSource source = controls_knob_source(controls);
    controls->knobs.shown = sculpting;
    controls->knobs.has_chosen = controls->has_chosen && sculpting;
    controls->knobs.chosen = controls->sculpt->pick;
    knobs_update(&controls->knobs, &source, seconds);
}
