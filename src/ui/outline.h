// Shapes in the world, drawn over it in dots: a picked cell, a frozen camera's frustum.
#pragma once

#include "ui/canvas.h"

// Corner i differs from corner i ^ 1, i ^ 2 and i ^ 4 along one edge each.
void outline_corners(Canvas *canvas, mat4s clip_from_world, const vec3s corners[8], Colour colour);
