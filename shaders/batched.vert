#version 330 core
// batched: one draw call, and nothing to do. Every vertex of every object was moved into place on
// the CPU, and carries its own copy of what `instanced` stores once for each object.

// One for each vertex of the whole world.
layout(location = 0) in vec3 world_position;
layout(location = 1) in vec3 world_normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 tint;
layout(location = 4) in uvec4 type_part_occlusion; // the type takes two bytes

// One for each frame.
uniform mat4 clip_from_world;

uvec4 material_of(uint type, uint part); // lookup.vert
void shade(vec3 position, vec3 normal, vec2 uv, uvec4 material, vec4 tint, uint occlusion);

void main() {
    uvec4 bytes = type_part_occlusion;
    uvec4 material = material_of(bytes.x | bytes.y << 8, bytes.z);

    gl_Position = clip_from_world * vec4(world_position, 1.0);
    shade(world_position, normalize(world_normal), uv, material, tint, bytes.w);
}
