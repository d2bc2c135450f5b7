// The fragment part of --shading full. It adds ambient occlusion, moving water and fog.

in vec2 texture_uv;
in vec3 surface_position;
flat in uvec4 texture_and_flags;
in vec3 lit_colour;

// One for each frame.
uniform vec3 eye;
uniform vec3 sky;
uniform vec2 fog; // x: the distance at which the fog starts; y: how fast it gets thicker
uniform float seconds;

out vec4 pixel;

// Returns how much light reaches this point, by blending the occlusion of the face's four corners.
// Blending between the vertices instead would show the diagonal between the two triangles.
// Faces merge only where their occlusion does not change, so clamp() suits a quad of any size.
float ambient_light(uint occlusion, vec2 uv) {
    vec4 corners = vec4(uvec4(occlusion, occlusion >> 2, occlusion >> 4, occlusion >> 6) & 3u);
    vec2 at = clamp(uv, 0.0, 1.0);
    vec2 edges = mix(corners.xz, corners.yw, at.x);
    return 1.0 - 0.16 * mix(edges.x, edges.y, at.y);
}

// Returns a wave from 0 to 1 with a period of 1. It looks like a sine, and is quicker to compute.
float wave(float phase) {
    float ramp = abs(2.0 * fract(phase) - 1.0);
    return ramp * ramp * (3.0 - 2.0 * ramp);
}

// The water stays flat, and only its colour moves. The top of a wave reflects more of the sky.
vec3 water(vec3 colour, float eye_distance) {
    vec2 at = surface_position.xz;
    float swell = wave(dot(at, vec2(0.031, -0.047)) + 0.05 * seconds);
    float cross_swell = wave(dot(at, vec2(0.113, 0.037)) + 0.7 * swell + 0.11 * seconds);
    float ripple = wave(dot(at, vec2(0.06, 0.33)) + 1.3 * swell + 0.6 * cross_swell - 0.3 * seconds);
    ripple *= wave(dot(at, vec2(-0.071, 0.093)) + 0.8 * cross_swell - 0.13 * seconds);
    float glancing = 1.0 - min(abs(eye.y - surface_position.y) / eye_distance, 1.0);
    float calm = 1.0 / (1.0 + eye_distance * eye_distance * 2e-5); // distant ripples would flicker
    float mirror = 0.45 * glancing * glancing * glancing * glancing + 0.24 * calm * ripple * ripple;
    return mix(colour, sky, mirror);
}

void main() {
    uint flags = texture_and_flags.w;
    float eye_distance = length(surface_position - eye);
    vec4 texel = texture_at(texture_and_flags.xyz, texture_uv, true);
    alpha_test(texture_and_flags.xyz, texel.a);
    vec3 colour = texel.rgb * lit_colour * ambient_light(flags, texture_uv);
    if (flags >> 8 != 0u)
        colour = water(colour, eye_distance);

    float depth = clamp((eye_distance - fog.x) * fog.y, 0.0, 1.0);
    pixel = vec4(mix(colour, sky, depth * depth * (0.9 - 0.1 * depth)), 1.0);
}
