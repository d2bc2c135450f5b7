#version 330 core
// The window's views. This stands in for full.vert, and colours a surface by how it was drawn.

// One for each draw call. With no array behind it, an attribute is a constant.
layout(location = 15) in uint draw_number;

// One for each frame. render/debug_view.h numbers them.
uniform int lens;
const int BY_CALL = 1, BY_FLYWEIGHT = 2;

float cell_size = 1.0; // unpack_quad.vert sets it for lod's coarse cells

flat out uint identity; // what is to have a colour of its own
flat out vec3 own_colour;
flat out float coarseness;
out float light;
out vec3 inside; // a point just under the surface
out vec3 to_corners;

vec3 colour_of(uvec4 material); // lookup.vert

void shade(vec3 position, vec3 normal, vec2 uv, uvec4 material, vec4 tint, uint occlusion) {
    identity = lens == BY_CALL ? draw_number : material.x * 31u + material.y * 7u + material.w;
    own_colour = colour_of(material) * tint.rgb;
    coarseness = cell_size;
    light = 0.72 + dot(normal, vec3(-0.1, 0.28, 0.06));
    inside = position - 0.02 * normal;
    // In lists and in strips alike, a triangle's three vertices have numbers in a row.
    to_corners = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
}
