#version 330 core
// For worlds whose props have holes in their textures, as leaves do. Blending them would need the
// props sorted, so a pixel is simply there or not.

void cut_holes(uvec3 place, float alpha) {
    // Below a half, or leaves would thin out as their mip levels blur.
    if (place.z >> 24 != 0u && alpha < 0.35)
        discard;
}
