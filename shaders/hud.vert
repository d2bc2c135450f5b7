// The overlay, or head-up display (HUD). Every panel, bar and letter is an instance of one quad.

// One for each quad. src/ui/canvas.h declares the same fields in C.
layout(location = 0) in vec4 rectangle; // left, top, right, bottom, in pixels
layout(location = 1) in vec4 source;    // the same four edges in the font's atlas
layout(location = 2) in vec4 colour;

// One for each frame.
uniform vec2 screen_size;

out vec2 atlas_texel;
flat out vec4 ink;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 on_screen = mix(rectangle.xy, rectangle.zw, corner) / screen_size;
    gl_Position = vec4(2.0 * on_screen.x - 1.0, 1.0 - 2.0 * on_screen.y, 0.0, 1.0);
    atlas_texel = mix(source.xy, source.zw, corner);
    ink = colour;
}
