#include "screens/editor/camera.h"

#include "screens/editor/layout.h"

void editor_camera_steer(EditorCamera *camera, const Game *game, bool has_pointer, bool keeps_height, double seconds) {
    Input input = game->input;
    if (keeps_height) {
        input.actions[ACTION_CAMERA_UP] = (Press){0};
        input.actions[ACTION_CAMERA_DOWN] = (Press){0};
    }
    orbit_steer(&camera->orbit, &input, &game->settings, has_pointer, seconds);
    camera->is_turning &= input_held(&input, ACTION_GRAB);
    if (camera->is_turning)
        orbit_drag(&camera->orbit, &game->settings, input.motion);
}

void editor_camera_go_home(EditorCamera *camera, const Game *game, const Level *level, bool from_above) {
    camera->from_above = from_above;
    camera->orbit.home = editor_home_camera(game, level, from_above);
    camera->orbit.goal = camera->orbit.home;
}

void editor_camera_shift(EditorCamera *camera, Vec2 shift) {
    Orbit *orbit = &camera->orbit;
    Camera *stages[] = {&orbit->camera, &orbit->goal, &orbit->eased, &orbit->home};
    for (int i = 0; i < COUNT_OF(stages); i++)
        stages[i]->target = vec3_add(stages[i]->target, vec2_at_height(shift, 0));
}

void editor_camera_update(EditorCamera *camera, const Game *game, const Level *level, double seconds) {
    const Target *target = &game->target;
    if (camera->orbit.home.width != target->width || camera->orbit.home.height != target->height)
        camera->orbit = orbit_make(editor_home_camera(game, level, camera->from_above));
    orbit_update(&camera->orbit, target->width, target->height, seconds);
}
