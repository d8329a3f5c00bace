#include "input/fingers.h"

#include <stddef.h>

#include "base/maths.h"

#define STICK_REACH 0.13 // of the screen's shorter side

void fingers_begin_frame(Fingers *fingers, Spot screen, bool has_stick) {
    fingers->screen = screen;
    fingers->has_stick = has_stick;
    fingers->orbit = fingers->pan = (Spot){0};
    fingers->zoom = 0;
}

const Finger *fingers_find(const Fingers *fingers, FingerRole role) {
    for (int i = 0; i < MAX_FINGERS; i++)
        if (fingers->all[i].role == role)
            return &fingers->all[i];
    return NULL;
}

static Finger *finger_with_id(Fingers *fingers, int64_t id) {
    for (int i = 0; i < MAX_FINGERS; i++)
        if (fingers->all[i].role != FINGER_UP && fingers->all[i].id == id)
            return &fingers->all[i];
    return NULL;
}

static FingerRole role_at(const Fingers *fingers, Spot at) {
    if (!fingers->has_stick)
        return fingers_find(fingers, FINGER_POINTER) || fingers_find(fingers, FINGER_CAMERA) ? FINGER_CAMERA
                                                                                             : FINGER_POINTER;
    for (int i = 0; i < MAX_WIDGETS_BY_STICK; i++)
        if (rect_holds(fingers->widgets[i], at))
            return fingers_find(fingers, FINGER_POINTER) ? FINGER_UP : FINGER_POINTER;
    return at.x < fingers->screen.x / 2 && !fingers_find(fingers, FINGER_STICK) ? FINGER_STICK : FINGER_BUTTON;
}

FingerRole fingers_press(Fingers *fingers, int64_t id, Spot at) {
    const Finger *unused = fingers_find(fingers, FINGER_UP);
    if (!unused)
        return FINGER_UP;
    FingerRole role = role_at(fingers, at);
    fingers->all[unused - fingers->all] = (Finger){role, id, at, at};
    for (int i = 0; i < MAX_FINGERS && role == FINGER_CAMERA; i++)
        if (fingers->all[i].role == FINGER_POINTER)
            fingers->all[i].role = FINGER_CAMERA;
    return role;
}

// The fingers that move the camera, as one.
typedef struct Hand {
    int count;
    Spot middle;
    double spread;
} Hand;

static Hand hand_of(const Fingers *fingers) {
    Hand hand = {0};
    Spot sum = {0};
    for (const Finger *finger = fingers->all; finger < fingers->all + MAX_FINGERS; finger++) {
        if (finger->role == FINGER_CAMERA) {
            hand.count++;
            sum = (Spot){sum.x + finger->at.x, sum.y + finger->at.y};
        }
    }
    hand.middle = (Spot){sum.x / int_max(hand.count, 1), sum.y / int_max(hand.count, 1)};
    for (const Finger *finger = fingers->all; finger < fingers->all + MAX_FINGERS; finger++)
        if (finger->role == FINGER_CAMERA)
            hand.spread += hypot(finger->at.x - hand.middle.x, finger->at.y - hand.middle.y);
    return hand;
}

Spot fingers_middle(const Fingers *fingers) {
    return hand_of(fingers).middle;
}

static void move_camera(Fingers *fingers, Hand before) {
    Hand after = hand_of(fingers);
    if (after.count < 2)
        return;
    Spot *motion = after.count == 2 ? &fingers->orbit : &fingers->pan;
    motion->x += after.middle.x - before.middle.x;
    motion->y += after.middle.y - before.middle.y;
    if (after.count == 2)
        fingers->zoom += log(greater(after.spread, 1) / greater(before.spread, 1));
}

static void pull_origin(Finger *stick, double reach) {
    Spot away = {stick->at.x - stick->origin.x, stick->at.y - stick->origin.y};
    double share = reach / greater(hypot(away.x, away.y), reach);
    stick->origin = (Spot){stick->at.x - away.x * share, stick->at.y - away.y * share};
}

FingerRole fingers_move(Fingers *fingers, int64_t id, Spot to) {
    Finger *finger = finger_with_id(fingers, id);
    if (!finger)
        return FINGER_UP;
    Hand before = hand_of(fingers);
    finger->at = to;
    if (finger->role == FINGER_CAMERA)
        move_camera(fingers, before);
    if (finger->role == FINGER_STICK)
        pull_origin(finger, fingers_stick_reach(fingers));
    return finger->role;
}

FingerRole fingers_lift(Fingers *fingers, int64_t id) {
    Finger *finger = finger_with_id(fingers, id);
    if (!finger)
        return FINGER_UP;
    FingerRole role = finger->role;
    finger->role = FINGER_UP;
    return role;
}

double fingers_stick_reach(const Fingers *fingers) {
    return STICK_REACH * lesser(fingers->screen.x, fingers->screen.y);
}

Spot fingers_stick(const Fingers *fingers) {
    const Finger *stick = fingers_find(fingers, FINGER_STICK);
    if (!stick)
        return (Spot){0};
    double reach = fingers_stick_reach(fingers);
    return (Spot){(stick->at.x - stick->origin.x) / reach, (stick->at.y - stick->origin.y) / reach};
}
