#include "mesher/sift.h"

#include "base/vectorised.h"

enum { BLOCK = 64, COLUMNS = 4, ROWS = 3 }; // a quad that spans more pixels than this is kept

// A rasteriser snaps corners to 1/256 of a pixel, and quads overlap by a hair. A centre within this
// of an edge counts as inside.
static const float MARGIN = 0.016f;

// Of a quad's corners (0, 0), (1, 0), (0, 1) and (1, 1), the first triangle has 0, 1, 2 and the
// second 2, 1, 3.
enum { FIRST = 1, SECOND = 2 };

// A facing's share of the projection, a row for each of x, y and w.
typedef struct {
    float origin[3], cell[3][3], wider[3], higher[3]; // corner 0, and how it moves with the size
    float across[3], up[3];
    float screen[2];
} Plan;

typedef struct {
    float at, by_x, by_y, slack; // positive to the left of the edge
} Edge;

INLINED Edge edge_from(const float *x, const float *y, int from, int to) {
    float dx = x[to] - x[from], dy = y[to] - y[from];
    return (Edge){dy * x[from] - dx * y[from], -dy, dx, MARGIN * (fabsf(dx) + fabsf(dy))};
}

INLINED float side_of(Edge edge, int column, int row) {
    return edge.at + edge.by_x * (float)column + edge.by_y * (float)row;
}

// Moves the corners so that the first pixel centre in their span is at 0, and returns how far the
// span goes on from there: under 0 if it holds none.
INLINED float span_from_first_centre(float *v, float screen) {
    float min = MIN(MIN(v[0], v[1]), MIN(v[2], v[3])) - MARGIN;
    float max = MAX(MAX(v[0], v[1]), MAX(v[2], v[3])) + MARGIN;
    float first = (float)(int)(MIN(MAX(min, 0), screen) + 0.5f) + 0.5f;
    for (int i = 0; i < 4; i++)
        v[i] -= first;
    return MIN(max, screen) - first;
}

INLINED uint32_t triangles_that_hit(const Plan *plan, int32_t shape) {
    const float cell[3] = {(float)(shape & 31), (float)(shape >> 5 & 31),
                           (float)(shape >> 10 & 31)};
    float width = (float)((shape >> 15 & 31) + 1), height = (float)((shape >> 20 & 31) + 1);
    float clip[3][4], x[4], y[4];
    for (int row = 0; row < 3; row++) {
        clip[row][0] = plan->origin[row] + cell[0] * plan->cell[0][row] +
                       cell[1] * plan->cell[1][row] + cell[2] * plan->cell[2][row] +
                       width * plan->wider[row] + height * plan->higher[row];
        clip[row][1] = clip[row][0] + width * plan->across[row];
        clip[row][2] = clip[row][0] + height * plan->up[row];
        clip[row][3] = clip[row][1] + height * plan->up[row];
    }
    for (int i = 0; i < 4; i++) {
        float inverse = 1 / clip[2][i];
        x[i] = clip[0][i] * inverse;
        y[i] = clip[1][i] * inverse;
    }
    float columns = span_from_first_centre(x, plan->screen[0]),
          rows = span_from_first_centre(y, plan->screen[1]);
    Edge bottom = edge_from(x, y, 0, 1), left = edge_from(x, y, 2, 0),
         diagonal = edge_from(x, y, 1, 2);
    Edge right = edge_from(x, y, 1, 3), top = edge_from(x, y, 3, 2);
    bottom.at += bottom.slack;
    left.at += left.slack;
    right.at += right.slack;
    top.at += top.slack;
    // How far inside each triangle the best-placed centre is.
    float in_first = -1, in_second = -1;
#pragma GCC unroll 12
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int column = i % COLUMNS, row = i / COLUMNS;
        float split = side_of(diagonal, column, row);
        float first = MIN(MIN(side_of(bottom, column, row), side_of(left, column, row)),
                          diagonal.slack + split);
        float second = MIN(MIN(side_of(right, column, row), side_of(top, column, row)),
                           diagonal.slack - split);
        in_first = MAX(in_first, first);
        in_second = MAX(in_second, second);
    }
    uint32_t large = (columns >= COLUMNS) | (rows >= ROWS), spans = (columns >= 0) & (rows >= 0);
    return (((in_first >= 0) | large) & spans) * FIRST |
           (((in_second >= 0) | large) & spans) * SECOND;
}

INLINED bool sift_body(const Plan *given, const Quad *quads, size_t count, uint32_t vertex,
                       uint32_t **end) {
    const Plan plan = *given;
    uint32_t *out = *end;
    for (size_t done = 0; done < count; done += BLOCK) {
        size_t size = MIN(BLOCK, count - done);
        size_t padded = (size + 7) / 8 * 8; // whole vectors
        int32_t shapes[BLOCK];
        uint32_t hits[BLOCK];
        for (size_t i = 0; i < size; i++)
            shapes[i] = (int32_t)(quads[done + i].shape & INT32_MAX);
        for (size_t i = size; i < padded; i++)
            shapes[i] = shapes[0];
        for (size_t i = 0; i < padded; i++)
            hits[i] = triangles_that_hit(&plan, shapes[i]);
        // Each triangle is written, and then kept or written over.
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

VECTORISED(sift,
           (const Plan *plan, const Quad *quads, size_t count, uint32_t vertex, uint32_t **end),
           sift_body, (plan, quads, count, vertex, end))

static void project(const Projector *projector, vec3s step, float out[3]) {
    for (int row = 0; row < 3; row++)
        out[row] = step.x * projector->axes[0].raw[row] + step.y * projector->axes[1].raw[row] +
                   step.z * projector->axes[2].raw[row];
}

uint32_t *sift_quads(const Projector *projector, const Quad *quads, size_t count,
                     uint32_t first_vertex, uint32_t *indices) {
    // The corners are those of shaders/unpack_quad.vert.
    const FacingAxes *axes = &facing_axes[quad_unpack(quads[0]).facing];
    vec3s across = cell_corner(axes->across), up = cell_corner(axes->up), zero = glms_vec3_zero();
    Plan plan = {.screen = {projector->screen.x, projector->screen.y}};
    project(projector, glms_vec3_maxv(cell_corner(axes->normal), zero), plan.origin);
    project(projector, glms_vec3_maxv(glms_vec3_negate(across), zero), plan.wider);
    project(projector, glms_vec3_maxv(glms_vec3_negate(up), zero), plan.higher);
    project(projector, across, plan.across);
    project(projector, up, plan.up);
    for (int row = 0; row < 3; row++) {
        plan.origin[row] += projector->origin.raw[row];
        memcpy(plan.cell[row], projector->axes[row].raw, sizeof plan.cell[row]);
    }
    sift(&plan, quads, count, first_vertex, &indices);
    return indices;
}
