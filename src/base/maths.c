#include "base/maths.h"

double cube_root(double value) {
    double root = sqrt(sqrt(value * sqrt(sqrt(value)))); // the power 5/16 is close enough for Newton's method
    for (int i = 0; i < 12; i++)
        root = (2 * root + value / (root * root)) / 3;
    return root;
}
