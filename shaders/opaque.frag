// This file replaces cutout.frag in worlds whose textures have no holes.
// A shader that never discards a pixel lets the GPU do the depth test before it runs the shader.

void alpha_test(uvec3 place, float alpha) {}
