// The alpha test, for worlds whose props have holes in their textures, as leaves do.
// A pixel is either drawn or discarded. Blending would need the props sorted by distance.

void alpha_test(uvec3 place, float alpha) {
    // The cutoff is below 0.5, because leaves would otherwise get thinner in the small mip levels.
    if (place.z >> 24 != 0u && alpha < 0.35)
        discard;
}
