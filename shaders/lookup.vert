#version 330 core
// What the techniques' vertex shaders have in common.

// The material flyweights: for each terrain type, a row for each part of its mesh.
// render/gpu_flyweights.h lays out a row.
uniform usamplerBuffer materials;
uniform uint parts;

uvec4 material_of(uint type, uint part) {
    return texelFetch(materials, int(type * parts + part));
}

uint part_of(vec4 paint) {
    return uint(paint.a * 255.0 + 0.5);
}

vec3 colour_of(uvec4 material) {
    return vec3(uvec3(material.x, material.x >> 8, material.x >> 16) & 255u) / 255.0;
}

// A cube has a byte of occlusion for each side: two to an axis, the positive side first.
uint occlusion_of(uvec3 sides, vec3 normal) {
    uint pair = normal.x != 0.0 ? sides.x : normal.y != 0.0 ? sides.y : sides.z;
    return normal.x + normal.y + normal.z > 0.0 ? pair & 255u : pair >> 8;
}
