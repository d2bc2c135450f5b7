#version 330 core
// faces and merged: the shared mesh is one quad. On a grid a whole matrix says too much, so an
// instance is 8 bytes: which cell, which side of it, and how many cells wide and high.

// Shared by all quads.
layout(location = 0) in vec2 corner; // from (0, 0) to (1, 1)
uniform isamplerBuffer chunk_origins;

// One for each quad. mesher/quads.h lays out its bits.
layout(location = 1) in uvec2 quad;

// One for each frame.
uniform mat4 clip_from_world;

uvec4 material_of(uint type, uint part); // lookup.vert
void shade(vec3 position, vec3 normal, vec2 uv, uvec4 material, vec4 tint, uint occlusion);

void main() {
    uvec3 cell = uvec3(quad.x, quad.x >> 5, quad.x >> 10) & 31u;
    vec2 size = vec2(uvec2(quad.x >> 15, quad.x >> 20) & 31u) + 1.0;
    uint facing = quad.x >> 25 & 7u;
    uint occlusion = quad.x >> 28 | (quad.y & 15u) << 4;
    uint type = quad.y >> 4 & 4095u;
    ivec3 chunk_origin = texelFetch(chunk_origins, int(quad.y >> 16)).xyz;

    // Facings run +x, -x, +y, -y, +z, -z. These are the axes in flyweight/facing.h.
    vec3 axis = vec3(equal(uvec3(facing >> 1), uvec3(0, 1, 2)));
    vec3 normal = (facing & 1u) == 0u ? axis : -axis;
    vec3 up = vec3(0.0, 1.0 - axis.y, -axis.y);
    vec3 across = cross(up, normal);

    // `cell` is the quad's lowest, so along an axis that runs backwards it is at the far end.
    vec2 uv = corner * size;
    vec3 start = max(normal, 0.0) + max(-across, 0.0) * size.x + max(-up, 0.0) * size.y;
    vec3 world_position = vec3(chunk_origin + ivec3(cell)) + start + across * uv.x + up * uv.y;

    gl_Position = clip_from_world * vec4(world_position, 1.0);
    shade(world_position, normal, uv, material_of(type, 0u), vec4(1.0), occlusion);
}
