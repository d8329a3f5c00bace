#include "screens/puzzle/preview/forecast.h"

#define GHOST_REST 0.8 // seconds between one run of the ghosts and the next
#define TAP_STEP 0.05  // seconds that a tap of a key moves the slider
#define TAP_TIME 0.25  // a key held for longer plays

Forecast forecast_make(const Playfield *playfield, const Ground *edit) {
    Forecast forecast = {.preview = preview_make(playfield), .timeline = timeline_make(playfield)};
    ground_set_offsets(&forecast.timeline.attempt->ground, edit->offsets);
    attempt_restart(forecast.timeline.attempt);
    return forecast;
}

void forecast_free(Forecast *forecast) {
    preview_free(&forecast->preview);
    timeline_free(&forecast->timeline);
}

// The roll's very last tick is left out: what the scene shows is never won or lost.
int forecast_tick(const Forecast *forecast) {
    return int_clamp(round_to_int(forecast->tick), 0, int_max(forecast->preview.shown->ticks - 1, 0));
}

static void move_by(Forecast *forecast, double seconds) {
    const Trail *trail = forecast->preview.shown;
    forecast->tick = trail_tick_at(trail, trail_seconds_at(trail, forecast->tick) + seconds);
}

void forecast_steer(Forecast *forecast, const Input *input, HudRequest request, double seconds) {
    double push = input_axis(input, ACTION_EARLIER, ACTION_LATER);
    forecast->held_time = push == 0 ? 0 : forecast->held_time + seconds;
    if (request.command == COMMAND_SEEK)
        forecast->tick = request.tick;
    else if (input_pressed(input, ACTION_LATER))
        move_by(forecast, TAP_STEP);
    else if (input_pressed(input, ACTION_EARLIER))
        move_by(forecast, -TAP_STEP);
    else if (forecast->held_time > TAP_TIME)
        move_by(forecast, push * seconds * lerp(1, 3, smooth_step(forecast->held_time - 1)));
    else if (input_pressed(input, ACTION_FAST_FORWARD) && forecast->tick >= forecast->preview.shown->ticks - 1)
        forecast->tick = 0;
    else if (input_held(input, ACTION_FAST_FORWARD))
        move_by(forecast, 1.5 * seconds);
}

bool forecast_update(Forecast *forecast, const Ground *edit, int revision, bool springs, double seconds) {
    bool is_new = preview_advance(&forecast->preview, edit, revision);
    const Trail *trail = forecast->preview.shown;
    Ground *shown = &forecast->timeline.attempt->ground;
    spring_undent(&forecast->spring, shown);
    if (springs && revision != forecast->timeline.revision)
        spring_notice(&forecast->spring, shown, edit);
    timeline_seek(&forecast->timeline, edit, revision, forecast_tick(forecast));
    spring_dent(&forecast->spring, shown, seconds);

    forecast->ghost_time += seconds;
    if (forecast->ghost_time > trail_seconds_at(trail, trail->ticks) + GHOST_REST || forecast_tick(forecast) > 0)
        forecast->ghost_time = 0;
    return is_new;
}
