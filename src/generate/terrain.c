#include "generate/terrain.h"

#include "base/jobs.h"
#include "generate/noise.h"
#include "generate/rivers.h"

// Hills and bays grow with the island up to this size. A larger island has more hills and bays.
enum { MAX_FEATURE_SIZE = 256 };

typedef struct {
    Heightfield heightfield;
    float feature_size; // This size is in cells.
    Noise noise;
    float *row_peaks;
    Progress *progress;
} Island;

// Returns noise that has `waves` bumps across one feature.
static float feature_noise(const Island *island, Field field, vec2s at, float waves, int octaves) {
    return noise_at(&island->noise, field, at, island->feature_size / waves, octaves);
}

// This is ridged noise: 1 - |noise| has sharp crests. Small crests appear only on large crests.
static float ridges(const Island *island, vec2s at) {
    float sum = 0, weight = 0.6f;
    for (int octave = 0; octave < 3; octave++) {
        float crest =
            1 - fabsf(feature_noise(island, FIELD_RIDGES, at, 3.6f * (float)(1 << octave), 1));
        sum += weight * crest * crest;
        weight *= 0.5f * crest;
    }
    return sum;
}

// Returns 0 at the edge of the world, and rises to 1 at half a feature's size from the edge.
static float edge_falloff(const Island *island, float along) {
    float side = (float)island->heightfield.width;
    float rest = 1 - fminf(1, fminf(along, side - along) / (fminf(side, island->feature_size) / 2));
    return 1 - rest * rest;
}

// Returns a value from -1 to 0 for sea, and above 0 for land. scale_heights() converts it to cells.
static float elevation(const Island *island, vec2s at) {
    float falloff = edge_falloff(island, at.x) * edge_falloff(island, at.y);
    float largeness = glm_smoothstep(1, 3, (float)island->heightfield.width / island->feature_size);
    float land = falloff * (1 + 0.62f * feature_noise(island, FIELD_COAST, at, 3.5f, 3)) - 0.24f;
    if (largeness > 0)
        land +=
            largeness * falloff * (1.5f * feature_noise(island, FIELD_COAST, at, 0.7f, 1) - 0.2f);
    if (land < 0)
        return fmaxf(-1, land * 4.2f);
    land = fminf(land, 0.7f + 0.25f * land); // This keeps the mountain ranges at similar heights.
    float hills = 0.45f + feature_noise(island, FIELD_HILLS, at, 6, 2);
    float lowland = 0.15f * land + 0.15f * fmaxf(0, hills) * glm_smoothstep(0.03f, 0.4f, land);
    float mountains =
        falloff * (0.35f + 0.45f * land + 0.5f * feature_noise(island, FIELD_RANGES, at, 2.4f, 1));
    mountains = glm_clamp(fminf(mountains, 2 * land) - 0.2f, 0, 0.62f) / 0.6f;
    return mountains > 0 ? lowland + 1.1f * mountains * sqrtf(mountains) * ridges(island, at)
                         : lowland;
}

static bool generate_row(void *context, size_t z) {
    Island *island = context;
    float peak = 0;
    for (int x = 0; x < island->heightfield.width; x++) {
        vec2s at = {{(float)x + 0.5f, (float)z + 0.5f}};
        float patch = noise_patch(&island->noise, at, PATCH_WAVELENGTH);
        Column *column = heightfield_column(&island->heightfield, x, (int)z);
        *column = (Column){.ground = elevation(island, at),
                           .water = (int16_t)island->heightfield.sea,
                           .patch = (uint8_t)(255 * patch)};
        peak = fmaxf(peak, column->ground);
    }
    island->row_peaks[z] = peak;
    return progress_add(island->progress, 1);
}

// Converts elevations to heights in cells. The highest peak gets exactly the requested height.
static void scale_heights(Island *island) {
    Heightfield *heightfield = &island->heightfield;
    float highest = 0.01f, sea = (float)heightfield->sea;
    for (int z = 0; z < heightfield->depth; z++)
        highest = fmaxf(highest, island->row_peaks[z]);
    float shore = fminf(sea + 0.5f, (float)heightfield->peak),
          rise = (float)heightfield->peak - shore;
    for (size_t i = 0; i < (size_t)heightfield->width * heightfield->depth; i++) {
        float *ground = &heightfield->columns[i].ground;
        *ground = *ground < 0 ? (sea - 0.51f) * (1 + *ground) : shore + *ground / highest * rise;
    }
}

bool terrain_generate(World *world, const TerrainDesc *desc, GError **error) {
    int side = desc->side;
    int peak = desc->height > 0 ? desc->height : CLAMP(side * 11 / 32, 8, 64);
    g_autofree Column *columns = g_try_new(Column, (size_t)side * side);
    g_autofree float *row_peaks = g_new(float, side);
    int sea = MIN(peak, CLAMP(peak / 8, 3, 8)), feature_size = CLAMP(side, 48, MAX_FEATURE_SIZE);
    Island island = {
        .heightfield = {.width = side,
                        .depth = side,
                        .sea = sea,
                        .peak = peak,
                        .seed = desc->seed,
                        .trees = true,
                        .columns = columns},
        .feature_size = (float)feature_size,
        .noise = noise_from(desc->seed),
        .row_peaks = row_peaks,
        .progress = desc->progress,
    };
    progress_stage(desc->progress, "Generating the land", side);
    if (!check_memory(columns && jobs_run(desc->threads, side, generate_row, &island), error))
        return false;
    scale_heights(&island);
    progress_stage(desc->progress, "Generating the rivers", 0);
    return check_memory(rivers_carve(&island.heightfield, feature_size / 32 + 2), error) &&
           heightfield_build(&island.heightfield, world, desc->threads, desc->progress, error);
}
