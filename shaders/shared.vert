#version 330 core
// shared: still a draw call for each object, but the mesh and the materials are flyweights. An
// object sends only the id of its type, and the material is looked up from that.

// Shared by all objects.
layout(location = 0) in vec3 model_position;
layout(location = 1) in vec3 model_normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 paint; // a colour, and which of the mesh's parts this is

// One for each object, sent before each draw call.
uniform mat4 world_from_model;
uniform vec4 tint;
uniform uvec4 occlusion_and_type;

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
