#include "view/attempt/orbit_camera.h"

#include "ground/surface.h"
#include "view/ease.h"

#define SKEW 0.15 // radians off the lattice's axes, so that a column's bars do not hide each other
#define LOWEST_PITCH 0.1
#define HIGHEST_PITCH 1.45
#define NEAREST 1.5     // metres
#define FLIGHT_TIME 2.6 // seconds
#define SKIP_TIME 0.2
#define SAFE_SHARE 0.32 // of the screen, to each side of its middle, within which a place counts as well in view

Camera orbit_view_of(const Level *level, double width, double height, double fill) {
    Camera north = camera_make(width, height), sideways = north;
    north.yaw = -SKEW;
    // A long hole that runs north or south is turned to run from left to right.
    sideways.yaw = (level->cups[0].at.z < level->tees[0].at.z ? PI : -PI) / 2 - SKEW;
    camera_frame_island(&north, &level->lattice, fill);
    camera_frame_island(&sideways, &level->lattice, fill);
    if (height > width && level->lattice.wide > level->lattice.deep) { // on an upright screen, it runs away instead
        sideways.yaw = (level->cups[0].at.x < level->tees[0].at.x ? PI : -PI) / 2 - SKEW;
        camera_frame_island(&sideways, &level->lattice, fill);
        return sideways;
    }
    return level->lattice.deep > level->lattice.wide && sideways.distance < 0.85 * north.distance ? sideways : north;
}

Orbit orbit_make(Camera home) {
    return (Orbit){.camera = home, .goal = home, .home = home, .eased = home};
}

void orbit_fly(Orbit *orbit, const Level *level) {
    Camera *from = &orbit->flight_from;
    *from = orbit->goal;
    from->target = vec2_at_height(level->cups[0].at, surface_height(&level->lattice, level->cups[0].at) + 0.5);
    from->yaw += 1.1;
    from->pitch = 0.3;
    from->distance = 6;
    orbit->flight = 1;
    orbit->flight_speed = 1 / FLIGHT_TIME;
}

Vec2 orbit_heading(const Orbit *orbit, double right, double up) {
    double yaw = orbit->goal.yaw;
    return (Vec2){right * cos(yaw) - up * sin(yaw), -right * sin(yaw) - up * cos(yaw)};
}

static double turn(Orbit *orbit, const Settings *settings, double yaw, double pitch) {
    yaw *= settings->invert_turn ? -settings->camera_speed : settings->camera_speed;
    pitch *= settings->invert_tilt ? -settings->camera_speed : settings->camera_speed;
    orbit->goal.yaw += yaw;
    orbit->goal.pitch = clamp(orbit->goal.pitch + pitch, LOWEST_PITCH, HIGHEST_PITCH);
    return fabs(yaw) + fabs(pitch);
}

Steering orbit_drag(Orbit *orbit, const Settings *settings, Spot motion) {
    double per_pixel = 3.4 / orbit->camera.height;
    return (Steering){.turned = turn(orbit, settings, -motion.x * per_pixel, motion.y * per_pixel)};
}

// The step is in distances from the target: right and up on the screen, and upward.
static double pan(Orbit *orbit, double right, double up, double rise) {
    Vec3 step = vec2_at_height(orbit_heading(orbit, right, up), rise);
    Vec3 away = vec3_sub(vec3_add_scaled(orbit->goal.target, step, orbit->goal.distance), orbit->home.target);
    double leash = orbit->home.distance, length = vec3_length(away);
    orbit->goal.target = vec3_add_scaled(orbit->home.target, away, length > leash ? leash / length : 1);
    return vec3_length(step);
}

// Closing in also moves toward what the pointer is on, so that it stays under the pointer.
static double zoom(Orbit *orbit, double amount, const Spot *pointer) {
    Camera *goal = &orbit->goal;
    double distance = clamp(goal->distance * exp(-amount), NEAREST, 2.5 * greater(orbit->home.distance, 4));
    Vec3 aim;
    if (pointer && ray_meets_plane(camera_ray(goal, *pointer), goal->target, (Vec3){0, 1, 0}, &aim) &&
        vec3_distance(aim, goal->target) < goal->distance)
        goal->target = vec3_lerp(aim, goal->target, distance / goal->distance);
    goal->distance = distance;
    return fabs(amount);
}

static double drag_pan(Orbit *orbit, Spot motion) {
    double per_pixel = 2 * CAMERA_SPREAD / orbit->camera.height;
    double slant = greater(sin(orbit->goal.pitch), 0.4);
    return pan(orbit, -motion.x * per_pixel, motion.y * per_pixel / slant, 0);
}

static Steering steer_by_fingers(Orbit *orbit, const Fingers *fingers, const Settings *settings) {
    Steering steering = orbit_drag(orbit, settings, fingers->orbit);
    Spot middle = fingers_middle(fingers);
    steering.panned = drag_pan(orbit, fingers->pan);
    steering.zoomed = zoom(orbit, fingers->zoom, &middle);
    return steering;
}

static Steering steer_by_mouse(Orbit *orbit, const Input *input, const Settings *settings) {
    Steering steering = {0};
    if (input_held(input, ACTION_ORBIT))
        steering = orbit_drag(orbit, settings, input->motion);
    if (input_held(input, ACTION_DRAG_PAN))
        steering.panned = drag_pan(orbit, input->motion);
    if (input->wheel != 0)
        steering.zoomed = zoom(orbit, 0.14 * settings->camera_speed * input->wheel, &input->pointer);
    return steering;
}

Steering orbit_steer(Orbit *orbit, const Input *input, const Settings *settings, bool has_pointer, double seconds) {
    if (input->any_press || input->wheel != 0)
        orbit->flight_speed = 1 / SKIP_TIME;
    if (input_pressed(input, ACTION_CAMERA_RESET))
        orbit->goal = orbit->home;
    Steering steering = has_pointer ? steer_by_mouse(orbit, input, settings) : (Steering){0};
    if (fingers_find(&input->fingers, FINGER_CAMERA))
        steering = steer_by_fingers(orbit, &input->fingers, settings);
    double step = settings->camera_speed * seconds;
    steering.turned += turn(orbit, settings, -1.9 * seconds * input_axis(input, ACTION_TURN_LEFT, ACTION_TURN_RIGHT),
                            1.2 * seconds * input_axis(input, ACTION_TILT_DOWN, ACTION_TILT_UP));
    steering.panned += pan(orbit, 0.6 * step * input_axis(input, ACTION_PAN_LEFT, ACTION_PAN_RIGHT),
                           0.6 * step * input_axis(input, ACTION_PAN_BACK, ACTION_PAN_FORWARD),
                           0.3 * step * input_axis(input, ACTION_CAMERA_DOWN, ACTION_CAMERA_UP));
    steering.zoomed += zoom(orbit, 1.3 * step * input_axis(input, ACTION_ZOOM_OUT, ACTION_ZOOM_IN), NULL);
    return steering;
}

// Moves the target across the view until the place is within the safe part of the screen.
static void keep_in_view(Camera *camera, Vec3 place) {
    CameraAxes axes = camera_axes(camera);
    Vec3 away = vec3_sub(place, camera->target);
    double too_near = lesser(vec3_dot(away, axes.forward) + 0.6 * camera->distance, 0);
    camera->target = vec3_add_scaled(camera->target, axes.forward, too_near);
    double room = SAFE_SHARE / camera_scale_at(camera, place);
    double right = vec3_dot(away, axes.right), wide = room * camera->width;
    double up = vec3_dot(away, axes.up), high = room * camera->height;
    camera->target = vec3_add_scaled(camera->target, axes.right, right - clamp(right, -wide, wide));
    camera->target = vec3_add_scaled(camera->target, axes.up, up - clamp(up, -high, high));
}

void orbit_reveal(Orbit *orbit, Vec3 place) {
    keep_in_view(&orbit->goal, place);
}

void orbit_follow(Orbit *orbit, Vec3 place, double distance) {
    if (orbit->following < 0.01) {
        orbit->chased = place;
        orbit->chase_distance = distance;
    }
    orbit->subject = place;
    orbit->closeness = distance;
    orbit->follows = true;
}

static void chase(Orbit *orbit, double seconds) {
    ease(&orbit->following, orbit->follows, orbit->follows ? 2.5 : 6, seconds);
    ease(&orbit->chase_distance, orbit->closeness, 2.5, seconds);
    orbit->chased = vec3_lerp(orbit->chased, orbit->subject, ease_share(4, seconds));
    Camera close = orbit->eased;
    close.distance = lesser(0.85 * close.distance, orbit->chase_distance);
    // The closer it comes, the less of the island it can show, and the more it keeps to the ball.
    close.target = vec3_lerp(orbit->chased, close.target, 0.65 * square(close.distance / orbit->eased.distance));
    keep_in_view(&close, orbit->subject);
    orbit->camera = camera_blend(&orbit->eased, &close, orbit->following);
    if (orbit->follows) {
        Camera safe = orbit->camera;
        keep_in_view(&safe, orbit->subject);
        orbit->camera = camera_blend(&orbit->camera, &safe, smooth_step(2 * orbit->following));
    }
    orbit->follows = false;
}

void orbit_update(Orbit *orbit, double width, double height, double seconds) {
    orbit->goal.width = orbit->home.width = width;
    orbit->goal.height = orbit->home.height = height;
    orbit->eased = camera_blend(&orbit->eased, &orbit->goal, ease_share(14, seconds));
    orbit->camera = orbit->eased;
    if (orbit->follows || orbit->following > 1e-4)
        chase(orbit, seconds);
    orbit->flight = greater(orbit->flight - orbit->flight_speed * seconds, 0);
    if (orbit->flight > 0)
        orbit->camera = camera_blend(&orbit->flight_from, &orbit->camera, smooth_step(1 - orbit->flight));
}

bool orbit_is_still(const Orbit *orbit) {
    const Camera *now = &orbit->camera;
    const Camera *goal = &orbit->goal;
    double astray = (vec3_distance(now->target, goal->target) + fabs(now->distance - goal->distance)) / goal->distance;
    astray += fabs(remainder(now->yaw - goal->yaw, 2 * PI)) + fabs(now->pitch - goal->pitch);
    astray += hypot(now->shift.x - orbit->home.shift.x, now->shift.y - goal->shift.y);
    return orbit->flight == 0 && orbit->following < 0.002 && astray < 0.002;
}
