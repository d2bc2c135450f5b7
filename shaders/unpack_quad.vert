#version 330 core
// Turns 8 bytes into a rectangle in the world. mesher/quads.h lays out the bits.

// One for each chunk: its origin, and the size of its cells.
uniform isamplerBuffer chunks;

// One for each frame.
uniform mat4 clip_from_world;
uniform vec2 overlap; // in cells: for each cell of distance, and where it has faded out

float cell_size; // for lens.vert

uvec4 material_of(uint type, uint part); // lookup.vert
void shade(vec3 position, vec3 normal, vec2 uv, uvec4 material, vec4 tint, uint occlusion);

void draw_corner(uvec2 quad, vec2 corner) {
    ivec3 cell = ivec3(quad.x, quad.x >> 5, quad.x >> 10) & 31;
    vec2 size = vec2(ivec2(quad.x >> 15, quad.x >> 20) & 31) + 1.0;
    uint facing = quad.x >> 25 & 7u;
    uint occlusion = quad.x >> 28 | (quad.y & 15u) << 4;
    uint type = quad.y >> 4 & 4095u;
    vec4 chunk = vec4(texelFetch(chunks, int(quad.y >> 16)));

    // Facings run +x, -x, +y, -y, +z, -z. These are the axes in flyweight/facing.h.
    vec3 axis = vec3(equal(uvec3(facing >> 1), uvec3(0, 1, 2)));
    vec3 normal = (facing & 1u) == 0u ? axis : -axis;
    vec3 up = vec3(0.0, 1.0 - axis.y, -axis.y);
    vec3 across = cross(up, normal);

    // `cell` is the quad's lowest, so along an axis that runs backwards it is at the far end.
    vec2 uv = corner * size;
    vec3 start = max(normal, 0.0) + max(-across, 0.0) * size.x + max(-up, 0.0) * size.y;
    vec3 world_position = chunk.xyz + (vec3(cell) + start + across * uv.x + up * uv.y) * chunk.w;

    gl_Position = clip_from_world * vec4(world_position, 1.0);
    // Where a long quad meets two short ones, rounding opens pinholes. A hair of overlap shuts them.
    float hair = overlap.x * gl_Position.w;
    vec2 outwards = (2.0 * corner - 1.0) * max(0.0, min(hair, overlap.y - hair));
    gl_Position += clip_from_world * vec4(across * outwards.x + up * outwards.y, 0.0);
    cell_size = chunk.w;
    shade(world_position, normal, uv * chunk.w, material_of(type, 0u), vec4(1.0), occlusion);
}
