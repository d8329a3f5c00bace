#include "base/turn.h"

// Taylor's series about the nearest quarter turn, which is exact to the last few bits.
Vec2 turn_direction(double turns) {
    double quarters = floor(4 * turns + 0.5);
    double angle = (turns - quarters / 4) * 2 * PI;
    double cosine = 1;
    double sine = 1;
    for (int power = 14; power > 0; power -= 2) {
        cosine = 1 - cosine * square(angle) * (1.0 / (power * (power - 1)));
        sine = 1 - sine * square(angle) * (1.0 / (power * (power + 1)));
    }
    sine *= angle;
    const Vec2 by_quarter[] = {{cosine, sine}, {-sine, cosine}, {-cosine, -sine}, {sine, -cosine}};
    return by_quarter[(int)(quarters - 4 * floor(quarters / 4))];
}
