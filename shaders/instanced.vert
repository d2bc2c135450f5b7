// instanced: a single draw call draws all the objects that have the same mesh.
// The three per-object uniforms of shared.vert are now attributes. Nothing else has changed.

// Shared by all objects: the mesh. These attributes change with each vertex.
layout(location = 0) in vec3 model_position;
layout(location = 1) in vec3 model_normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 vertex_colour; // its alpha is the submesh

// One for each object. These attributes change with each instance, because their divisor is 1.
layout(location = 4) in mat4 world_from_model; // takes locations 4 to 7
layout(location = 8) in vec4 tint;
layout(location = 9) in uvec4 occlusion_and_type; // w is the type id

// One for each frame.
uniform mat4 clip_from_world; // the projection matrix times the view matrix

// The program adds "#version 330 core" and the helper functions before this file:
// lookup.vert has the functions whose names end in _of, and full.vert has shade.
void main() {
    vec4 world_position = world_from_model * vec4(model_position, 1.0);
    gl_Position = clip_from_world * world_position;

    // The rest only decides the colour. A submesh is a part of a mesh with its own texture.
    // Occlusion is the soft shadow in the corners of a cube.
    vec3 world_normal = normalize(mat3(world_from_model) * model_normal);
    uvec4 material = material_of(occlusion_and_type.w, submesh_of(vertex_colour));
    uint occlusion = occlusion_of(occlusion_and_type.xyz, model_normal);
    vec4 colour = tint * vec4(vertex_colour.rgb, 1.0);
    shade(world_position.xyz, world_normal, uv, material, colour, occlusion);
}
