// Helper functions for the vertex shader of every mode. The program puts this file first.

// The material flyweights. Each terrain type has one texel for each submesh of its mesh.
// MaterialRow in src/render/gpu_materials.h describes the four numbers in a texel.
uniform usampler2D materials;

// The size of the cells that are being drawn. Only `lod` draws cells that are larger than 1.
float cell_size = 1.0;

// A data texture holds an array, with 1024 items in each row. This finds the texel of an item.
ivec2 texel_at(int index) {
    return ivec2(index & 1023, index >> 10);
}

uvec4 material_of(uint type, uint submesh) {
    return texelFetch(materials, texel_at(int(type) * MAX_SUBMESHES + int(submesh)), 0);
}

// A mesh with several textures has one submesh for each texture.
uint submesh_of(vec4 vertex_colour) {
    return uint(vertex_colour.a * 255.0 + 0.5);
}

vec3 colour_of(uvec4 material) {
    return vec3(uvec3(material.x, material.x >> 8, material.x >> 16) & 255u) / 255.0;
}

// Ambient occlusion is the soft shadow in a corner. A cube has one byte of it for each side.
// Each number in `sides` holds the two bytes of one axis, with the positive side in the low byte.
uint occlusion_of(uvec3 sides, vec3 normal) {
    uint pair = normal.x != 0.0 ? sides.x : normal.y != 0.0 ? sides.y : sides.z;
    return normal.x + normal.y + normal.z > 0.0 ? pair & 255u : pair >> 8;
}

// A side that touches another cube is hidden, but its edge lies exactly on the visible surface.
// Rounding would let it win the depth test at single pixels (z-fighting), and those would show as
// specks. So a hidden side moves about 1% further from the camera. Returns the occlusion to draw.
uint push_back_hidden_side(uint occlusion) {
    bool hidden = occlusion == 3u; // OCCLUSION_HIDDEN_SIDE in src/mesher/objects.h
    gl_Position.z += hidden ? (gl_Position.w - gl_Position.z) / 128.0 : 0.0;
    return hidden ? 0u : occlusion;
}
