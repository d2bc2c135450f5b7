// batched: a single draw call draws one large mesh, so this shader needs no model matrix.
// The CPU has already moved every vertex into place. Each vertex carries a copy of the values that
// `instanced` stores once for each object.

// One for each vertex of the whole world.
layout(location = 0) in vec3 world_position;
layout(location = 1) in vec3 world_normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;
layout(location = 4) in uvec4 type_submesh_occlusion; // four bytes; the type id takes the first two

// One for each frame.
uniform mat4 clip_from_world;

void main() {
    gl_Position = clip_from_world * vec4(world_position, 1.0);

    uvec4 bytes = type_submesh_occlusion;
    uvec4 material = material_of(bytes.x | bytes.y << 8, bytes.z);
    shade(world_position, normalize(world_normal), uv, material, colour, bytes.w);
}
