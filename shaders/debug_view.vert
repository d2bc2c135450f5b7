// The vertex part of the debug views. It replaces full.vert, and colours a surface to show how the
// surface was drawn.

// One for each draw call. An attribute that has no buffer keeps the value that C last gave it.
layout(location = 15) in uint draw_number;

// One for each frame. src/render/debug_view.h lists the numbers.
uniform int debug_view;
const int BY_CALL = 1, BY_FLYWEIGHT = 2;

flat out uint identity; // each different number gets a different colour
flat out vec3 own_colour;
flat out float drawn_cell_size;
out float light;
out vec3 inside; // a point just under the surface
out vec3 barycentric;

void shade(vec3 position, vec3 normal, vec2 uv, uvec4 material, vec4 tint, uint occlusion) {
    push_back_hidden_side(occlusion);
    identity = debug_view == BY_CALL ? draw_number : material.x * 31u + material.y * 7u + material.w;
    own_colour = colour_of(material) * tint.rgb;
    drawn_cell_size = cell_size;
    light = 0.72 + dot(normal, vec3(-0.1, 0.28, 0.06));
    inside = position - 0.02 * normal;
    // These are barycentric coordinates. The three vertices of a triangle have consecutive numbers.
    barycentric = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
}
