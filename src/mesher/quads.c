// This greedy mesher works on rows of 32 bits, with almost no branches. It has three steps:
// - Neighbouring open faces that look the same are joined into runs along one axis.
// - A run is joined to the run beside it, if both runs start and end at the same positions.
// - One face of each rectangle, called its head, is visited to write the Quad.
// The first two steps use only bit masks, and never look at a single face.
#include "mesher/quads.h"

#include "mesher/occlusion.h"

// A mask has a border of zeros, so code can read a few steps past its edge without a bounds check.
enum { GUARD = 3, LINE = 1 + CHUNK_SIDE + GUARD };

typedef struct {
    Row rows[CHUNK_SIDE + 2 * GUARD][LINE];
} Mask;

#define LAYER(mask, y) (&(mask).rows[GUARD + (y)][1])

// The "previous" cell along an axis is at x - 1, z - 1 or y + 1. So quads grow downwards.
typedef enum { ALONG_X, ALONG_Y, ALONG_Z, AXES } Axis;

typedef struct {
    const PaddedChunk *chunk;
    int bottom;          // The layers below this layer have no open faces.
    Plane differs[AXES]; // A bit is set if the cell's type differs from the previous cell's.
    // The remaining fields describe the facing that is being meshed.
    uint32_t layers; // Bit y is set if layer y has open faces.
    Mask open;
    Mask linked;    // A bit is set if the face is in the same run as the previous face.
    Mask continued; // A bit is set at the head of a run that is joined to the previous run.
    Plane heads;    // A bit is set at the head of a run that starts a quad.
    OcclusionLayer ambient[CHUNK_SIDE];
} Work;

// Returns the bits of row z that differ from the previous cell. `above` is the layer at y + 1. At z
// = 0 this reads a row of other data, but the caller masks that result with a border of zeros.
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

// Finds the open faces of a layer whose previous face is also open and looks the same.
INLINED void find_alike(const Work *work, int y, Axis axis, bool occlusion, Row *restrict alike) {
    const Row *open = LAYER(work->open, y);
    const Row *previous = axis == ALONG_Y   ? LAYER(work->open, y + 1)
                          : axis == ALONG_Z ? open - 1
                                            : open;
    for (int z = 0; z < CHUNK_SIDE; z++)
        alike[z] = open[z] & previous[z] << (axis == ALONG_X) & ~work->differs[axis].rows[y][z];
    const Row *ambient = (const Row *)&work->ambient[y];
    const Row *above = (const Row *)&work->ambient[(work->layers >> y & 2) ? y + 1 : y];
    for (int bit = 0; occlusion && bit < 8; bit++)
        for (int z = 0; z < CHUNK_SIDE; z++)
            alike[z] &= ~difference(ambient + bit * CHUNK_SIDE, above + bit * CHUNK_SIDE, axis, z);
}

// The head of a run along x is at its highest x. Adding 1 at the start of a run carries a bit to
// the head, but only if every face of the run matches the run beside it.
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

// The head of a run along y is at its top. `whole` says that the run has matched in every layer so
// far, like the carry in join_runs_along_x().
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

// Counts for how many steps after `at` bit x stays set. Counts below 3 need no loop.
INLINED int count_steps(const Row *at, ptrdiff_t step, int x) {
    Row one = at[step], two = one & at[2 * step], three = two & at[GUARD * step];
    int steps = (int)((one >> x & 1) + (two >> x & 1) + (three >> x & 1));
    if (__builtin_expect(three >> x & 1, 0))
        while (at[(steps + 1) * step] >> x & 1)
            steps++;
    return steps;
}

INLINED Quad quad_at(const Work *work, Facing facing, Axis along, Axis across, bool occlusion,
                     int planes, unsigned packed) {
    Cell head = {(int)packed & 31, (int)packed >> 10, (int)packed >> 5 & 31};
    const PaddedChunk *chunk = work->chunk;
    const Row *linked = &LAYER(work->linked, head.y)[head.z];
    const Row *continued = &LAYER(work->continued, head.y)[head.z];
    // `more` is how many cells the quad extends past its head, along each axis.
    Cell more = {.x = along == ALONG_X ? __builtin_clz(~*linked << (31 - head.x)) : 0,
                 .y = along == ALONG_Y    ? count_steps(linked, -LINE, head.x)
                      : across == ALONG_Y ? count_steps(continued, -LINE, head.x)
                                          : 0,
                 .z = across == ALONG_Z ? count_steps(continued, 1, head.x) : 0};
    uint32_t wider = along == ALONG_X ? more.x : more.z,
             higher = facing / 2 == UP / 2 ? more.z : more.y;
    uint32_t type = chunk->palette[planes_index(chunk->planes, planes, head)];
    uint32_t ambient = occlusion ? occlusion_at(&work->ambient[head.y], head.x, head.z) : 0;
    return (Quad){
        .geometry = (head.x - more.x) | (head.y - more.y) << 5 | head.z << 10 | wider << 15 |
                    higher << 20 | facing << 25 | ambient << 28,
        .appearance = ambient >> 4 | type << 4 | quad_slot_bits(chunk->slot),
    };
}

INLINED bool emit(const Work *work, Facing facing, Axis along, Axis across, bool occlusion,
                  Vector *out) {
    // First the heads are listed, with 5 bits each for y, z and x. Most rows have at most four
    // heads, so the inner loop always writes four entries, which avoids a branch.
    uint16_t heads[CHUNK_SIDE * CHUNK_SIDE * CHUNK_SIDE / 2 + 4];
    size_t total = 0;
    for (uint32_t layers = work->layers; layers;) {
        int y = 31 - __builtin_clz(layers);
        layers ^= 1U << y;
        Row rows = 0;
        for (int z = 0; z < CHUNK_SIDE; z++)
            rows |= (Row)(work->heads.rows[y][z] != 0) << z;
        for (; rows; rows &= rows - 1) {
            int z = row_first(rows), packed = (y << CHUNK_SHIFT | z) << CHUNK_SHIFT;
            Row row = work->heads.rows[y][z];
            size_t next = total;
            total += row_count(row);
            do {
                for (int i = 0; i < 4; i++, row &= row - 1)
                    heads[next++] = (uint16_t)(packed | __builtin_ctzll(row | 1ULL << 32));
            } while (row);
        }
    }
    if (total == 0)
        return true;
    if (!vector_reserve(out, out->count + total))
        return false;
    Quad *restrict quads = &VECTOR_AT(out, Quad, out->count);
    out->count += total;
    // In the usual case two arguments are constants, so the compiler can unroll the loops.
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
            occlusion_find(chunk, facing, y, &work->ambient[y]);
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

INLINED bool is_layer_hidden(const PaddedChunk *chunk, int y) {
    Row all = ~(Row)0;
    for (Facing facing = 0; facing < FACINGS; facing++)
        for (int z = 0; z < CHUNK_SIDE; z++)
            all &= padded_layer(chunk, y, facing_axes[facing].normal)[z];
    return all == ~(Row)0;
}

// The axes are constants in each call, so the compiler makes a specialised copy for each pair.
INLINED bool mesh_body(const PaddedChunk *chunk, bool occlusion, bool merge, Vector *out) {
    Work work; // This large struct is not cleared, because each part is written before it is read.
    work.chunk = chunk;
    work.layers = 0;
    for (work.bottom = chunk->bottom;
         work.bottom < chunk->top && is_layer_hidden(chunk, work.bottom);)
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
