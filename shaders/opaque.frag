#version 330 core
// For worlds with no holes in their props. See cutout.frag.

void cut_holes(uvec3 place, float alpha) {}
