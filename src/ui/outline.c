#include "ui/outline.h"

// Shortens an edge to the part that is on the screen. Returns false if no part is on the screen.
static bool clip(vec4s *a, vec4s *b) {
    for (int side = 0; side < 4; side++) {
        float sign = side % 2 ? -1 : 1;
        float at_a = a->w + sign * a->raw[side / 2], at_b = b->w + sign * b->raw[side / 2];
        if (!(at_a > 0 || at_b > 0))
            return false;
        if (at_a < 0 || at_b < 0)
            *(at_a < 0 ? a : b) = glms_vec4_lerp(*a, *b, at_a / (at_a - at_b));
    }
    return a->w > 0 && b->w > 0;
}

static vec2s on_canvas(const Canvas *canvas, vec4s point) {
    return (vec2s){{(1 + point.x / point.w) * canvas->width / 2,
                    (1 - point.y / point.w) * canvas->height / 2}};
}

// An edge joins corner i to each of the corners i ^ 1, i ^ 2 and i ^ 4.
static void outline_corners(Canvas *canvas, mat4s clip_from_world, const vec3s corners[8],
                            Colour colour) {
    enum { MAX_DOTS = 160 };
    for (int edge = 0; edge < 24; edge++) {
        int from = edge / 3, to = from | 1 << edge % 3;
        vec4s a = glms_mat4_mulv(clip_from_world, glms_vec4(corners[from], 1));
        vec4s b = glms_mat4_mulv(clip_from_world, glms_vec4(corners[to], 1));
        if (from == to || !clip(&a, &b))
            continue;
        vec2s start = on_canvas(canvas, a), end = on_canvas(canvas, b);
        int dots = (int)fminf(MAX_DOTS, 1 + glms_vec2_distance(start, end) / 1.5f);
        for (int i = 0; i <= dots; i++) {
            vec2s dot = glms_vec2_lerp(start, end, (float)i / (float)dots);
            canvas_box(canvas, (Rect){dot.x - 1, dot.y - 1, dot.x + 1, dot.y + 1}, colour);
        }
    }
}

void outline_box(Canvas *canvas, const Camera *camera, Box box, Colour colour) {
    vec3s corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = box_corner(box, i);
    outline_corners(canvas, camera->clip_from_world, corners, colour);
}

void outline_frustum(Canvas *canvas, const Camera *camera, const Camera *other, Colour colour) {
    vec3s corners[8];
    for (int i = 0; i < 8; i++) {
        Ray ray = pose_ray(other->pose, other->aspect, (vec2s){{i & 1 ? 1 : -1, i & 2 ? 1 : -1}});
        corners[i] = glms_vec3_muladds(ray.direction, i & 4 ? other->far_plane / 2 : 0, ray.origin);
    }
    outline_corners(canvas, camera->clip_from_world, corners, colour);
}
