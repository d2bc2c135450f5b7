// The greedy mesher works on bits. It takes the first open face that is left, finds the run of
// like faces along x with one carry, and then grows that run along z and y for as long as a whole
// row of the next step is alike. A quad never grows along its own normal, so one routine serves
// all six facings, and nothing is transposed.
#include "mesher/quads.h"

#include "mesher/occlusion.h"

// The faces of one facing that no quad covers yet.
typedef struct {
    const PaddedChunk *chunk;
    Facing facing;
    bool occlusion;
    Plane left;
    OcclusionRow shade[CHUNK_SIDE][CHUNK_SIDE]; // set only where `left` is, and with `occlusion`
} Sheet;

// What two faces must have in common to merge.
typedef struct {
    int index; // in the palette
    uint8_t occlusion;
} Look;

static Look look_at(const Sheet *sheet, Cell at) {
    return (Look){planes_index(sheet->chunk->planes, sheet->chunk->plane_count, at),
                  sheet->occlusion ? occlusion_at(&sheet->shade[at.y][at.z], at.x) : 0};
}

static inline Row alike(const Sheet *sheet, int y, int z, Look look) {
    Row row = planes_matching(sheet->chunk->planes, sheet->chunk->plane_count, y, z, look.index);
    return sheet->occlusion ? row & occlusion_matching(&sheet->shade[y][z], look.occlusion) : row;
}

// Whether the faces `run` are left, and alike, in each of `depth` rows from (y, z).
static inline bool can_cover(const Sheet *sheet, Row run, int y, int z, int depth, Look look) {
    for (int end = z + depth; z < end; z++)
        if ((run & ~sheet->left.rows[y][z]) || (run & ~alike(sheet, y, z, look)))
            return false;
    return true;
}

// Grows the face at `at` into the largest box of faces that it can, and takes them off the sheet.
static Cell take_box(Sheet *sheet, Cell at, Look look) {
    Cell normal = facing_axes[sheet->facing].normal, size = {1, 1, 1};
    Row run = (Row)1 << at.x;
    if (!normal.x) {
        Row row = sheet->left.rows[at.y][at.z] & alike(sheet, at.y, at.z, look);
        run = row & ~(row + run); // the carry clears exactly the ones that start at x
        size.x = CHUNK_SIDE - __builtin_clz(run) - at.x;
    }
    while (!normal.z && at.z + size.z < CHUNK_SIDE &&
           can_cover(sheet, run, at.y, at.z + size.z, 1, look))
        size.z++;
    while (!normal.y && at.y + size.y < sheet->chunk->top &&
           can_cover(sheet, run, at.y + size.y, at.z, size.z, look))
        size.y++;
    for (int y = at.y; y < at.y + size.y; y++)
        for (int z = at.z; z < at.z + size.z; z++)
            sheet->left.rows[y][z] &= ~run;
    return size;
}

static Quad pack_quad(const Sheet *sheet, Cell at, Cell size, Look look) {
    const FacingAxes *axes = &facing_axes[sheet->facing];
    uint32_t width = axes->across.x ? size.x : size.z, height = axes->up.y ? size.y : size.z;
    uint32_t occlusion = look.occlusion, type = sheet->chunk->palette[look.index];
    return (Quad){
        .shape = at.x | at.y << 5 | at.z << 10 | (width - 1) << 15 | (height - 1) << 20 |
                 sheet->facing << 25 | occlusion << 28,
        .look = occlusion >> 4 | type << 4 | sheet->chunk->slot << 16,
    };
}

// Finds the open faces of a layer, and returns which of its rows have any.
static Row fill_layer(Sheet *sheet, int y) {
    Row rows = 0;
    for (int z = 0; z < CHUNK_SIDE; z++) {
        sheet->left.rows[y][z] = padded_open(sheet->chunk, sheet->facing, y, z);
        rows |= (Row)(sheet->left.rows[y][z] != 0) << z;
    }
    for (Row rest = sheet->occlusion ? rows : 0; rest; rest &= rest - 1)
        sheet->shade[y][row_first(rest)] =
            occlusion_row(sheet->chunk, sheet->facing, y, row_first(rest));
    return rows;
}

static bool mesh_row(Sheet *sheet, int y, int z, bool merge, Vector *out) {
    for (Row *row = &sheet->left.rows[y][z]; *row;) {
        Cell at = {row_first(*row), y, z}, size = {1, 1, 1};
        Look look = look_at(sheet, at);
        if (merge)
            size = take_box(sheet, at, look);
        else
            *row &= *row - 1;
        Quad *quad = vector_push(out);
        if (!quad)
            return false;
        *quad = pack_quad(sheet, at, size, look);
    }
    return true;
}

static bool mesh_quads(const PaddedChunk *chunk, bool occlusion, bool merge, Vector *out) {
    Sheet sheet; // large, and written before it is read
    sheet.chunk = chunk;
    sheet.occlusion = occlusion;
    for (sheet.facing = 0; sheet.facing < FACINGS; sheet.facing++) {
        Row rows[CHUNK_SIDE];
        for (int y = chunk->bottom; y < chunk->top; y++)
            rows[y] = fill_layer(&sheet, y);
        for (int y = chunk->bottom; y < chunk->top; y++)
            for (; rows[y]; rows[y] &= rows[y] - 1)
                if (!mesh_row(&sheet, y, row_first(rows[y]), merge, out))
                    return false;
    }
    return true;
}

bool mesh_faces(const PaddedChunk *chunk, bool occlusion, Vector *out) {
    return mesh_quads(chunk, occlusion, false, out);
}

bool mesh_merged(const PaddedChunk *chunk, bool occlusion, Vector *out) {
    return mesh_quads(chunk, occlusion, true, out);
}
