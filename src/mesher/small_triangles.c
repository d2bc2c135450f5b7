#include "mesher/small_triangles.h"

#include "base/vectorised.h"

// A quad larger than COLUMNS x ROWS pixels is always kept.
enum { BLOCK = 64, COLUMNS = 4, ROWS = 3 };

// A rasteriser rounds corners to sub-pixels, and quads overlap very slightly. So a pixel centre
// that is this close to an edge counts as inside.
static const float MARGIN_SUBPIXELS = 4.096f;

// A quad's corners 0 to 3 are (0, 0), (1, 0), (0, 1) and (1, 1). The first triangle has the corners
// 0, 1, 2, and the second triangle has 2, 1, 3.
enum { FIRST = 1, SECOND = 2 };

// This is the projection for quads of one facing. Each array of three holds x, y and w.
typedef struct {
    float origin[3], cell[3][3], wider[3], higher[3]; // These terms give corner 0.
    float across[3], up[3];
    float screen[2], margin;
} FaceProjection;

typedef struct {
    float at, by_x, by_y, tolerance; // The edge function is positive to the left of the edge.
} Edge;

INLINED Edge edge_from(const float *x, const float *y, int from, int to, float margin) {
    float dx = x[to] - x[from], dy = y[to] - y[from];
    return (Edge){dy * x[from] - dx * y[from], -dy, dx, margin * (fabsf(dx) + fabsf(dy))};
}

INLINED float side_of(Edge edge, int column, int row) {
    return edge.at + edge.by_x * (float)column + edge.by_y * (float)row;
}

// Shifts four coordinates so that the first pixel centre in their range is at 0. Returns where the
// range then ends. The result is negative if the range contains no pixel centre.
INLINED float span_from_first_centre(float *v, float screen, float margin) {
    float min = MIN(MIN(v[0], v[1]), MIN(v[2], v[3])) - margin;
    float max = MAX(MAX(v[0], v[1]), MAX(v[2], v[3])) + margin;
    float first = (float)(int)(MIN(MAX(min, 0), screen) + 0.5f) + 0.5f;
    for (int i = 0; i < 4; i++)
        v[i] -= first;
    return MIN(max, screen) - first;
}

INLINED uint32_t covering_triangles(const FaceProjection *face, int32_t geometry) {
    const float cell[3] = {(float)(geometry & 31), (float)(geometry >> 5 & 31),
                           (float)(geometry >> 10 & 31)};
    float width = (float)((geometry >> 15 & 31) + 1), height = (float)((geometry >> 20 & 31) + 1);
    float clip[3][4], x[4], y[4];
    for (int row = 0; row < 3; row++) {
        clip[row][0] = face->origin[row] + cell[0] * face->cell[0][row] +
                       cell[1] * face->cell[1][row] + cell[2] * face->cell[2][row] +
                       width * face->wider[row] + height * face->higher[row];
        clip[row][1] = clip[row][0] + width * face->across[row];
        clip[row][2] = clip[row][0] + height * face->up[row];
        clip[row][3] = clip[row][1] + height * face->up[row];
    }
    for (int i = 0; i < 4; i++) {
        float inverse = 1 / clip[2][i];
        x[i] = clip[0][i] * inverse;
        y[i] = clip[1][i] * inverse;
    }
    float columns = span_from_first_centre(x, face->screen[0], face->margin),
          rows = span_from_first_centre(y, face->screen[1], face->margin);
    Edge bottom = edge_from(x, y, 0, 1, face->margin), left = edge_from(x, y, 2, 0, face->margin),
         diagonal = edge_from(x, y, 1, 2, face->margin);
    Edge right = edge_from(x, y, 1, 3, face->margin), top = edge_from(x, y, 3, 2, face->margin);
    bottom.at += bottom.tolerance;
    left.at += left.tolerance;
    right.at += right.tolerance;
    top.at += top.tolerance;
    // Each value becomes 0 or more if some pixel centre is inside that triangle.
    float in_first = -1, in_second = -1;
#pragma GCC unroll 12
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int column = i % COLUMNS, row = i / COLUMNS;
        float split = side_of(diagonal, column, row);
        float first = MIN(MIN(side_of(bottom, column, row), side_of(left, column, row)),
                          diagonal.tolerance + split);
        float second = MIN(MIN(side_of(right, column, row), side_of(top, column, row)),
                           diagonal.tolerance - split);
        in_first = MAX(in_first, first);
        in_second = MAX(in_second, second);
    }
    uint32_t large = (columns >= COLUMNS) | (rows >= ROWS), spans = (columns >= 0) & (rows >= 0);
    return (((in_first >= 0) | large) & spans) * FIRST |
           (((in_second >= 0) | large) & spans) * SECOND;
}

INLINED bool cull_body(const FaceProjection *given, const Quad *quads, size_t count,
                       uint32_t vertex, uint32_t **end) {
    const FaceProjection face = *given;
    uint32_t *out = *end;
    for (size_t done = 0; done < count; done += BLOCK) {
        size_t size = MIN(BLOCK, count - done);
        size_t padded = (size + 7) / 8 * 8; // The count is rounded up to whole SIMD vectors.
        int32_t geometries[BLOCK];
        uint32_t hits[BLOCK];
        for (size_t i = 0; i < size; i++)
            geometries[i] = (int32_t)(quads[done + i].geometry & INT32_MAX);
        for (size_t i = size; i < padded; i++)
            geometries[i] = geometries[0];
        for (size_t i = 0; i < padded; i++)
            hits[i] = covering_triangles(&face, geometries[i]);
        // Every triangle is written, but `out` advances only past the triangles that are kept.
        for (size_t i = 0; i < size; i++, vertex += 6) {
            memcpy(out, (uint32_t[]){vertex, vertex + 1, vertex + 2}, 3 * sizeof *out);
            out += 3 * (hits[i] & FIRST);
            memcpy(out, (uint32_t[]){vertex + 2, vertex + 1, vertex + 3}, 3 * sizeof *out);
            out += 3 * (hits[i] / SECOND);
        }
    }
    *end = out;
    return true;
}

VECTORISED(cull,
           (const FaceProjection *face, const Quad *quads, size_t count, uint32_t vertex,
            uint32_t **end),
           cull_body, (face, quads, count, vertex, end))

static void project(const PixelProjection *projection, vec3s step, float out[3]) {
    for (int row = 0; row < 3; row++)
        out[row] = step.x * projection->axes[0].raw[row] + step.y * projection->axes[1].raw[row] +
                   step.z * projection->axes[2].raw[row];
}

uint32_t *cull_small_triangles(const PixelProjection *projection, const Quad *quads, size_t count,
                               uint32_t first_vertex, uint32_t *indices) {
    // These corners must match the corners that the vertex shader computes for a Quad.
    const FacingAxes *axes = &facing_axes[quad_unpack(quads[0]).facing];
    vec3s across = cell_corner(axes->across), up = cell_corner(axes->up), zero = glms_vec3_zero();
    FaceProjection face = {.screen = {projection->screen.x, projection->screen.y},
                           .margin = MARGIN_SUBPIXELS * projection->subpixel};
    project(projection, glms_vec3_maxv(cell_corner(axes->normal), zero), face.origin);
    project(projection, glms_vec3_maxv(glms_vec3_negate(across), zero), face.wider);
    project(projection, glms_vec3_maxv(glms_vec3_negate(up), zero), face.higher);
    project(projection, across, face.across);
    project(projection, up, face.up);
    for (int row = 0; row < 3; row++) {
        face.origin[row] += projection->origin.raw[row];
        memcpy(face.cell[row], projection->axes[row].raw, sizeof face.cell[row]);
    }
    cull(&face, quads, count, first_vertex, &indices);
    return indices;
}
