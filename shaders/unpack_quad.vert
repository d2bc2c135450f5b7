// Unpacks the 8 bytes of a quad into a rectangle in the world.
// src/mesher/quads.h says what each bit means.

// One for each chunk: its origin, and the size of its cells.
uniform isampler2D chunks;
uniform uint borrowed_bits; // the bits of the type that hold the top of the chunk's slot

// One for each frame.
uniform mat4 clip_from_world;
uniform vec2 overlap; // in cells; x: the overlap per unit of distance; y: where it has faded out

void draw_corner(uvec2 quad, vec2 corner) {
    ivec3 cell = ivec3(quad.x, quad.x >> 5, quad.x >> 10) & 31;
    vec2 size = vec2(ivec2(quad.x >> 15, quad.x >> 20) & 31) + 1.0;
    uint facing = quad.x >> 25 & 7u;
    uint occlusion = quad.x >> 28 | (quad.y & 15u) << 4;
    uint type = (quad.y & ~borrowed_bits) >> 4 & 4095u;
    uint slot = quad.y >> 16 | (quad.y & borrowed_bits) << 2;
    vec4 chunk = vec4(texelFetch(chunks, texel_at(int(slot)), 0));

    // The six directions are +x, -x, +y, -y, +z and -z, as in src/flyweight/facing.h.
    vec3 axis = vec3(equal(uvec3(facing >> 1), uvec3(0, 1, 2)));
    vec3 normal = (facing & 1u) == 0u ? axis : -axis;
    vec3 up = vec3(0.0, 1.0 - axis.y, -axis.y);
    vec3 across = cross(up, normal);

    // `cell` has the lowest coordinates in the quad. If an axis of the quad points in a negative
    // direction, the quad starts at its other end.
    vec2 uv = corner * size;
    vec3 start = max(normal, 0.0) + max(-across, 0.0) * size.x + max(-up, 0.0) * size.y;
    vec3 world_position = chunk.xyz + (vec3(cell) + start + across * uv.x + up * uv.y) * chunk.w;

    gl_Position = clip_from_world * vec4(world_position, 1.0);
    // Where a long edge meets two short edges (a T-junction), rounding can open a crack of one
    // pixel. Each quad grows by a tiny part of a pixel to close such cracks.
    float growth = overlap.x * gl_Position.w;
    vec2 outwards = (2.0 * corner - 1.0) * max(0.0, min(growth, overlap.y - growth));
    gl_Position += clip_from_world * vec4(across * outwards.x + up * outwards.y, 0.0);
    cell_size = chunk.w;
    shade(world_position, normal, uv * chunk.w, material_of(type, 0u), vec4(1.0), occlusion);
}
