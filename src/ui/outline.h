// Draws dotted outlines of shapes in the world, as `camera` sees them.
#pragma once

#include "camera/camera.h"
#include "ui/canvas.h"

void outline_box(Canvas *canvas, const Camera *camera, Box box, Colour colour);

// Outlines the near half of the frustum, which is the space that the `other` camera can see.
void outline_frustum(Canvas *canvas, const Camera *camera, const Camera *other, Colour colour);
