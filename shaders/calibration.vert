// The simplest possible vertex shader. src/timing/calibration.c uses it to time the machine itself.

// Shared by all triangles.
layout(location = 0) in vec2 corner;

// One for each draw call.
uniform vec3 place; // x, y and size

void main() {
    vec2 in_grid = vec2(gl_InstanceID & 255, gl_InstanceID >> 8) / 128.0;
    gl_Position = vec4(place.xy + in_grid + corner * place.z, 0.0, 1.0);
}
