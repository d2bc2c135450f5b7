// The fragment part of the debug views. debug_view.vert computes its inputs.

// One for each frame.
uniform int debug_view;
const int BY_CHUNK = 3, WIREFRAME = 4, OVERDRAW = 5;

flat in uint identity;
flat in vec3 own_colour;
flat in float drawn_cell_size;
in float light;
in vec3 inside;
in vec3 barycentric;

out vec4 pixel;

vec3 of_hue(float hue) {
    vec3 pure = clamp(abs(fract(hue + vec3(0.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
    return mix(vec3(1.0), pure, 0.72);
}

// Steps around the colour wheel by the golden ratio, so consecutive numbers get very different hues.
float scatter(uint number) {
    return float(number * 2654435769u >> 8) / 16777216.0;
}

// The hue shows the level of detail. The brightness separates each chunk from its neighbours.
vec3 by_chunk() {
    ivec3 chunk = ivec3(floor(inside / (32.0 * drawn_cell_size)));
    float shade = float((chunk.x + 2 * chunk.z + 3 * chunk.y) & 3) / 3.0;
    return of_hue(0.52 - 0.19 * log2(drawn_cell_size) + 0.08 * shade) * (1.0 - 0.35 * shade);
}

vec3 wireframe() {
    vec3 pixels_to_edges = barycentric / fwidth(barycentric);
    float nearest = min(pixels_to_edges.x, min(pixels_to_edges.y, pixels_to_edges.z));
    return mix(vec3(0.05, 0.08, 0.14), mix(own_colour, vec3(1.0), 0.55) * light, smoothstep(0.0, 0.9, nearest));
}

void main() {
    vec3 colour = of_hue(0.56 + scatter(identity)) * light;
    if (debug_view == BY_CHUNK)
        colour = by_chunk() * light;
    if (debug_view == WIREFRAME)
        colour = wireframe();
    if (debug_view == OVERDRAW) // blending adds this colour, so each layer makes the pixel brighter
        colour = vec3(0.29, 0.12, 0.05);
    pixel = vec4(colour, 1.0);
}
