#version 330 core
// instanced: one draw call for every object. The three uniforms of shared.vert have become
// attributes, and nothing else has changed.

// Shared by all objects.
layout(location = 0) in vec3 model_position;
layout(location = 1) in vec3 model_normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 paint; // a colour, and which of the mesh's parts this is

// One for each object, read from a buffer. Their divisor of 1 is set in instanced.c.
layout(location = 4) in mat4 world_from_model; // takes locations 4 to 7
layout(location = 8) in vec4 tint;
layout(location = 9) in uvec4 occlusion_and_type;

// One for each frame.
uniform mat4 clip_from_world;

uint part_of(vec4 paint);                    // lookup.vert
uvec4 material_of(uint type, uint part);     // lookup.vert
uint occlusion_of(uvec3 sides, vec3 normal); // lookup.vert
void shade(vec3 position, vec3 normal, vec2 uv, uvec4 material, vec4 tint, uint occlusion);

void main() {
    vec4 world_position = world_from_model * vec4(model_position, 1.0);
    vec3 world_normal = normalize(mat3(world_from_model) * model_normal);
    uvec4 material = material_of(occlusion_and_type.w, part_of(paint));
    uint occlusion = occlusion_of(occlusion_and_type.xyz, model_normal);

    gl_Position = clip_from_world * world_position;
    shade(world_position.xyz, world_normal, uv, material, tint * vec4(paint.rgb, 1.0), occlusion);
}
