// The greedy mesher works on whole layers of bits, with almost no branches.
//
// Open faces that look alike are first joined into runs along one axis. A run then joins the run
// beside it, along the other axis, if the two start and end at the same places. Both steps are
// masks. Only what is left, one bit for each quad, is visited one at a time.
#include "mesher/quads.h"

#include "mesher/occlusion.h"

// Zeros all round a mask let it be followed a few steps in any direction with no check.
enum { GUARD = 3, LINE = 1 + CHUNK_SIDE + GUARD };

typedef struct {
    Row rows[CHUNK_SIDE + 2 * GUARD][LINE];
} Mask;

#define LAYER(mask, y) (&(mask).rows[GUARD + (y)][1])

// Each cell's "previous" is at x - 1, at z - 1, or at y + 1: quads grow down from their tops.
typedef enum { ALONG_X, ALONG_Y, ALONG_Z, AXES } Axis;

typedef struct {
    const PaddedChunk *chunk;
    int bottom;          // the layers under this one are buried
    Plane differs[AXES]; // the cell's type is not the previous cell's
    // For the facing in hand:
    uint32_t layers; // those with open faces
    Mask open;
    Mask linked;    // the face is in the same run as the previous one
    Mask continued; // set at a run's head if the run extends the one before it
    Plane heads;    // the heads of the runs that start a quad
    OcclusionLayer shade[CHUNK_SIDE];
} Work;

// Where `rows` differ from the previous along an axis. `above` is the layer at y + 1. At z = 0 the
// previous row belongs to something else, but no face there is open, so that never counts.
INLINED Row difference(const Row *rows, const Row *above, Axis axis, int z) {
    return rows[z] ^ (axis == ALONG_X ? rows[z] << 1 : axis == ALONG_Y ? above[z] : rows[z - 1]);
}

INLINED void compare_types(Work *restrict work, const PaddedChunk *restrict chunk, bool merge) {
    enum { PLANE_ROWS = CHUNK_SIDE * CHUNK_SIDE };
    for (int y = work->bottom; y < chunk->top; y++) {
        const Row *rows = (const Row *)chunk->planes + y * CHUNK_SIDE;
        const Row *above = y + 1 < chunk->top ? rows + CHUNK_SIDE : rows;
        for (int z = 0; z < CHUNK_SIDE; z++)
            for (Axis axis = 0; axis < AXES; axis++) {
                Row differs = merge ? 0 : ~(Row)0;
                for (int bit = 0; bit < USUAL_PLANES; bit++)
                    differs |=
                        difference(rows + bit * PLANE_ROWS, above + bit * PLANE_ROWS, axis, z);
                work->differs[axis].rows[y][z] = differs;
            }
        for (int bit = USUAL_PLANES; bit < chunk->plane_count; bit++)
            for (int z = 0; z < CHUNK_SIDE; z++)
                for (Axis axis = 0; axis < AXES; axis++)
                    work->differs[axis].rows[y][z] |=
                        difference(rows + bit * PLANE_ROWS, above + bit * PLANE_ROWS, axis, z);
    }
}

// The open faces of a layer that look like the previous one along an axis, which is open too.
INLINED void find_alike(const Work *work, int y, Axis axis, bool occlusion, Row *restrict alike) {
    const Row *open = LAYER(work->open, y);
    const Row *previous = axis == ALONG_Y   ? LAYER(work->open, y + 1)
                          : axis == ALONG_Z ? open - 1
                                            : open;
    for (int z = 0; z < CHUNK_SIDE; z++)
        alike[z] = open[z] & previous[z] << (axis == ALONG_X) & ~work->differs[axis].rows[y][z];
    const Row *shade = (const Row *)&work->shade[y];
    const Row *above = (const Row *)&work->shade[(work->layers >> y & 2) ? y + 1 : y];
    for (int bit = 0; occlusion && bit < 8; bit++)
        for (int z = 0; z < CHUNK_SIDE; z++)
            alike[z] &= ~difference(shade + bit * CHUNK_SIDE, above + bit * CHUNK_SIDE, axis, z);
}

// A run along x has its head at its highest x, where a carry from its start arrives.
INLINED void join_runs_along_x(Work *work, int y, Axis across, const Row *alike) {
    const Row *open = LAYER(work->open, y), *linked = LAYER(work->linked, y);
    const Row *beside = across == ALONG_Y ? LAYER(work->linked, y + 1) : linked - 1;
    for (int z = 0; z < CHUNK_SIDE; z++) {
        Row starts = open[z] & ~linked[z], ends = open[z] & ~(linked[z] >> 1);
        Row mismatch = linked[z] ^ beside[z], good = alike[z] & ~(mismatch | mismatch >> 1);
        Row continued = ((good & ~ends) + starts) & ends & good;
        LAYER(work->continued, y)[z] = continued;
        work->heads.rows[y][z] = ends & ~continued;
    }
}

// A run along y has its head at its top. `whole` carries from layer to layer, as the sum does
// above.
INLINED void join_runs_along_y(Work *work, int y, const Row *alike, Row *restrict whole) {
    const Row *linked = LAYER(work->linked, y), *below = LAYER(work->linked, y - 1);
    for (int z = 0; z < CHUNK_SIDE; z++) {
        Row mismatch = (linked[z] ^ linked[z - 1]) | (below[z] ^ below[z - 1]);
        whole[z] = alike[z] & ~mismatch & (whole[z] | ~below[z]);
        Row tops = LAYER(work->open, y)[z] & ~linked[z];
        LAYER(work->continued, y)[z] = tops & whole[z];
        work->heads.rows[y][z] = tops & ~whole[z];
    }
}

// For how many steps from `at` bit x stays set. Most answers are small, and come with no branch.
INLINED int follow(const Row *at, ptrdiff_t step, int x) {
    Row one = at[step], two = one & at[2 * step], three = two & at[GUARD * step];
    int steps = (int)((one >> x & 1) + (two >> x & 1) + (three >> x & 1));
    if (__builtin_expect(three >> x & 1, 0))
        while (at[(steps + 1) * step] >> x & 1)
            steps++;
    return steps;
}

INLINED Quad quad_at(const Work *work, Facing facing, Axis along, Axis across, bool occlusion,
                     int planes, unsigned place) {
    Cell head = {(int)place & 31, (int)place >> 10, (int)place >> 5 & 31};
    const PaddedChunk *chunk = work->chunk;
    const Row *linked = &LAYER(work->linked, head.y)[head.z];
    const Row *continued = &LAYER(work->continued, head.y)[head.z];
    // How many cells it reaches past its head. The highest bit that is clear stops a run along x.
    Cell more = {.x = along == ALONG_X ? __builtin_clz(~*linked << (31 - head.x)) : 0,
                 .y = along == ALONG_Y    ? follow(linked, -LINE, head.x)
                      : across == ALONG_Y ? follow(continued, -LINE, head.x)
                                          : 0,
                 .z = across == ALONG_Z ? follow(continued, 1, head.x) : 0};
    uint32_t wider = along == ALONG_X ? more.x : more.z,
             higher = facing / 2 == UP / 2 ? more.z : more.y;
    uint32_t type = chunk->palette[planes_index(chunk->planes, planes, head)];
    uint32_t shade = occlusion ? occlusion_at(&work->shade[head.y], head.x, head.z) : 0;
    return (Quad){
        .shape = (head.x - more.x) | (head.y - more.y) << 5 | head.z << 10 | wider << 15 |
                 higher << 20 | facing << 25 | shade << 28,
        .look = shade >> 4 | type << 4 | chunk->slot << 16,
    };
}

INLINED bool emit(const Work *work, Facing facing, Axis along, Axis across, bool occlusion,
                  Vector *out) {
    // The heads are listed first, each as y, z and x in 5 bits. Most rows have
    // four at most, and those are listed with no branch on how many.
    uint16_t heads[CHUNK_SIDE * CHUNK_SIDE * CHUNK_SIDE / 2 + 4];
    size_t total = 0;
    for (uint32_t layers = work->layers; layers;) {
        int y = 31 - __builtin_clz(layers);
        layers ^= 1U << y;
        Row rows = 0;
        for (int z = 0; z < CHUNK_SIDE; z++)
            rows |= (Row)(work->heads.rows[y][z] != 0) << z;
        for (; rows; rows &= rows - 1) {
            int z = row_first(rows), place = (y << CHUNK_SHIFT | z) << CHUNK_SHIFT;
            Row row = work->heads.rows[y][z];
            size_t next = total;
            total += row_count(row);
            do {
                for (int i = 0; i < 4; i++, row &= row - 1)
                    heads[next++] = (uint16_t)(place | __builtin_ctzll(row | 1ULL << 32));
            } while (row);
        }
    }
    if (total == 0)
        return true;
    if (!vector_reserve(out, out->count + total))
        return false;
    Quad *restrict quads = &VECTOR_AT(out, Quad, out->count);
    out->count += total;
    // With these two as constants, the usual case is unrolled.
    bool usual = !occlusion && work->chunk->plane_count <= USUAL_PLANES;
    for (size_t i = 0; usual && i < total; i++)
        quads[i] = quad_at(work, facing, along, across, false, USUAL_PLANES, heads[i]);
    for (size_t i = 0; !usual && i < total; i++)
        quads[i] =
            quad_at(work, facing, along, across, occlusion, work->chunk->plane_count, heads[i]);
    return true;
}

INLINED bool mesh_facing(Work *work, Facing facing, Axis along, Axis across, bool occlusion,
                         Vector *out) {
    const PaddedChunk *chunk = work->chunk;
    uint32_t used_before = work->layers;
    work->layers = 0;
    for (int y = chunk->top; y-- > work->bottom;) {
        if (!padded_open(chunk, facing, y, LAYER(work->open, y))) {
            for (int z = 0; (used_before >> y & 1) && z < CHUNK_SIDE; z++) {
                LAYER(work->linked, y)[z] &= LAYER(work->open, y)[z];
                LAYER(work->continued, y)[z] &= LAYER(work->open, y)[z];
            }
            continue;
        }
        work->layers |= 1U << y;
        if (occlusion)
            occlusion_find(chunk, facing, y, &work->shade[y]);
        find_alike(work, y, along, occlusion, LAYER(work->linked, y));
    }
    Row whole[CHUNK_SIDE] = {0}, alike[CHUNK_SIDE];
    for (uint32_t layers = work->layers; layers; layers &= layers - 1) {
        int y = row_first(layers);
        find_alike(work, y, across, occlusion, alike);
        if (along == ALONG_X)
            join_runs_along_x(work, y, across, alike);
        else
            join_runs_along_y(work, y, alike, whole);
    }
    return emit(work, facing, along, across, occlusion, out);
}

INLINED bool is_buried(const PaddedChunk *chunk, int y) {
    Row all = ~(Row)0;
    for (Facing facing = 0; facing < FACINGS; facing++)
        for (int z = 0; z < CHUNK_SIDE; z++)
            all &= padded_layer(chunk, y, facing_axes[facing].normal)[z];
    return all == ~(Row)0;
}

// Each pair of facings gets its own copy of the code, with its axes as constants.
INLINED bool mesh_body(const PaddedChunk *chunk, bool occlusion, bool merge, Vector *out) {
    Work work; // large, and written before it is read
    work.chunk = chunk;
    work.layers = 0;
    for (work.bottom = chunk->bottom; work.bottom < chunk->top && is_buried(chunk, work.bottom);)
        work.bottom++;
    size_t in_use = (chunk->top - work.bottom + 2 * GUARD) * sizeof work.open.rows[0];
    memset(work.open.rows[work.bottom], 0, in_use);
    memset(work.linked.rows[work.bottom], 0, in_use);
    memset(work.continued.rows[work.bottom], 0, in_use);
    compare_types(&work, chunk, merge);
    bool ok = true;
    for (Facing side = 0; side < 2; side++)
        ok = ok && mesh_facing(&work, EAST + (side & 1), ALONG_Y, ALONG_Z, occlusion, out);
    for (Facing side = 0; side < 2; side++)
        ok = ok && mesh_facing(&work, UP + (side & 1), ALONG_X, ALONG_Z, occlusion, out);
    for (Facing side = 0; side < 2; side++)
        ok = ok && mesh_facing(&work, SOUTH + (side & 1), ALONG_X, ALONG_Y, occlusion, out);
    return ok;
}

VECTORISED(mesh_quads, (const PaddedChunk *chunk, bool occlusion, bool merge, Vector *out),
           mesh_body, (chunk, occlusion, merge, out))

bool mesh_faces(const PaddedChunk *chunk, bool occlusion, Vector *out) {
    return mesh_quads(chunk, occlusion, false, out);
}

bool mesh_merged(const PaddedChunk *chunk, bool occlusion, Vector *out) {
    return mesh_quads(chunk, occlusion, true, out);
}
