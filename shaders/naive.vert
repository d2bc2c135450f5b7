#version 330 core
// naive: a draw call for each object, and nothing shared. Before each call the CPU binds that
// object's own mesh and texture, and sends its own material.

// The object's own copy of a mesh.
layout(location = 0) in vec3 model_position;
layout(location = 1) in vec3 model_normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 paint; // a colour, and which of the mesh's parts this is

// One for each object, sent before each draw call.
uniform mat4 world_from_model;
uniform vec4 tint;
uniform uvec4 occlusion_and_type;
uniform uvec4 own_materials[128]; // one for each part

// One for each frame.
uniform mat4 clip_from_world;

uint part_of(vec4 paint);                    // lookup.vert
uint occlusion_of(uvec3 sides, vec3 normal); // lookup.vert
void shade(vec3 position, vec3 normal, vec2 uv, uvec4 material, vec4 tint, uint occlusion);

void main() {
    vec4 world_position = world_from_model * vec4(model_position, 1.0);
    vec3 world_normal = normalize(mat3(world_from_model) * model_normal);
    uvec4 material = own_materials[part_of(paint)];
    uint occlusion = occlusion_of(occlusion_and_type.xyz, model_normal);

    gl_Position = clip_from_world * world_position;
    shade(world_position.xyz, world_normal, uv, material, tint * vec4(paint.rgb, 1.0), occlusion);
}
