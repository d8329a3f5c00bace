// Draws the coming roll: each ball's path, the goals that it meets, its bounces, and the first thing that goes wrong.
#pragma once

#include "screens/puzzle/preview/forecast.h"
#include "view/attempt/labels.h"

void forecast_draw(const Forecast *forecast, Markers *markers, double opacity);
void forecast_label(const Forecast *forecast, Labels *labels, double opacity);
