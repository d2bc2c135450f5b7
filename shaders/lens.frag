#version 330 core
// The window's views. See lens.vert.

// One for each frame.
uniform int lens;
const int BY_CHUNK = 3, WIREFRAME = 4, OVERDRAW = 5;

flat in uint identity;
flat in vec3 own_colour;
flat in float coarseness;
in float light;
in vec3 inside;
in vec3 to_corners;

out vec4 pixel;

vec3 of_hue(float hue) {
    vec3 pure = clamp(abs(fract(hue + vec3(0.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
    return mix(vec3(1.0), pure, 0.72);
}

// Steps of the golden ratio round the colour wheel, so that neighbours always differ.
float scatter(uint number) {
    return float(number * 2654435769u >> 8) / 16777216.0;
}

// The hue tells the level of detail, and the shade one chunk from the next.
vec3 by_chunk() {
    ivec3 chunk = ivec3(floor(inside / (32.0 * coarseness)));
    float shade = float((chunk.x + 2 * chunk.z + 3 * chunk.y) & 3) / 3.0;
    return of_hue(0.52 - 0.19 * log2(coarseness) + 0.08 * shade) * (1.0 - 0.35 * shade);
}

vec3 wireframe() {
    vec3 pixels_to_edges = to_corners / fwidth(to_corners);
    float nearest = min(pixels_to_edges.x, min(pixels_to_edges.y, pixels_to_edges.z));
    return mix(vec3(0.05, 0.08, 0.14), mix(own_colour, vec3(1.0), 0.55) * light, smoothstep(0.0, 0.9, nearest));
}

void main() {
    vec3 colour = of_hue(0.56 + scatter(identity)) * light;
    if (lens == BY_CHUNK)
        colour = by_chunk() * light;
    if (lens == WIREFRAME)
        colour = wireframe();
    if (lens == OVERDRAW) // this is added to what is there, so each layer brightens the pixel
        colour = vec3(0.29, 0.12, 0.05);
    pixel = vec4(colour, 1.0);
}
