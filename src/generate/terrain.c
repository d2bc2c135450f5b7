#include "generate/terrain.h"

#include "base/jobs.h"
#include "generate/noise.h"
#include "generate/rivers.h"

// Features grow with the island up to this side. After that there are more of them.
enum { LARGEST_FEATURE = 256 };

typedef struct {
    Heightfield heightfield;
    float feature; // in cells
    Noise noise;
    float *row_peaks;
    Progress *progress;
} Shaping;

// Noise with `waves` swells across a feature.
static float rolling(const Shaping *shaping, Field field, vec2s at, float waves, int octaves) {
    return noise_at(&shaping->noise, field, at, shaping->feature / waves, octaves);
}

// Folding the noise at zero makes crests. Finer ones show only on top of coarser ones.
static float ridges(const Shaping *shaping, vec2s at) {
    float sum = 0, weight = 0.6f;
    for (int octave = 0; octave < 3; octave++) {
        float crest = 1 - fabsf(rolling(shaping, FIELD_RIDGES, at, 3.6f * (float)(1 << octave), 1));
        sum += weight * crest * crest;
        weight *= 0.5f * crest;
    }
    return sum;
}

// 0 at the world's edge, rising to 1 half a feature in.
static float inland(const Shaping *shaping, float along) {
    float side = (float)shaping->heightfield.width;
    float rest = 1 - fminf(1, fminf(along, side - along) / (fminf(side, shaping->feature) / 2));
    return 1 - rest * rest;
}

// Below 0 is sea, down to -1. The scale of the land is set once its highest point is known.
static float elevation(const Shaping *shaping, vec2s at) {
    float shelter = inland(shaping, at.x) * inland(shaping, at.y);
    float openness = glm_smoothstep(1, 3, (float)shaping->heightfield.width / shaping->feature);
    float land = shelter * (1 + 0.62f * rolling(shaping, FIELD_COAST, at, 3.5f, 3)) - 0.24f;
    if (openness > 0)
        land += openness * shelter * (1.5f * rolling(shaping, FIELD_COAST, at, 0.7f, 1) - 0.2f);
    if (land < 0)
        return fmaxf(-1, land * 4.2f);
    land = fminf(land, 0.7f + 0.25f * land); // so that no one range dwarfs the rest
    float hills = 0.45f + rolling(shaping, FIELD_HILLS, at, 6, 2);
    float lowland = 0.15f * land + 0.15f * fmaxf(0, hills) * glm_smoothstep(0.03f, 0.4f, land);
    float range =
        shelter * (0.35f + 0.45f * land + 0.5f * rolling(shaping, FIELD_RANGES, at, 2.4f, 1));
    range = glm_clamp(fminf(range, 2 * land) - 0.2f, 0, 0.62f) / 0.6f;
    return range > 0 ? lowland + 1.1f * range * sqrtf(range) * ridges(shaping, at) : lowland;
}

static bool shape_row(void *context, size_t z) {
    Shaping *shaping = context;
    float peak = 0;
    for (int x = 0; x < shaping->heightfield.width; x++) {
        vec2s at = {{(float)x + 0.5f, (float)z + 0.5f}};
        float patch = noise_patch(&shaping->noise, at, PATCH_WAVELENGTH);
        Column *column = heightfield_column(&shaping->heightfield, x, (int)z);
        *column = (Column){.ground = elevation(shaping, at),
                           .water = (int16_t)shaping->heightfield.sea,
                           .patch = (uint8_t)(255 * patch)};
        peak = fmaxf(peak, column->ground);
    }
    shaping->row_peaks[z] = peak;
    return progress_add(shaping->progress, 1);
}

// Turns elevations into cells, so that every seed has a peak of the full height.
static void scale_heights(Shaping *shaping) {
    Heightfield *heightfield = &shaping->heightfield;
    float highest = 0.01f, sea = (float)heightfield->sea;
    for (int z = 0; z < heightfield->depth; z++)
        highest = fmaxf(highest, shaping->row_peaks[z]);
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
    Shaping shaping = {
        .heightfield = {.width = side,
                        .depth = side,
                        .sea = MIN(peak, CLAMP(peak / 8, 3, 8)),
                        .peak = peak,
                        .seed = desc->seed,
                        .trees = true,
                        .columns = g_try_new(Column, (size_t)side * side)},
        .feature = (float)CLAMP(side, 48, LARGEST_FEATURE),
        .noise = noise_from(desc->seed),
        .row_peaks = g_new(float, side),
        .progress = desc->progress,
    };
    progress_stage(desc->progress, "Raising the land", side);
    bool ok = check_memory(
        shaping.heightfield.columns && jobs_run(desc->threads, side, shape_row, &shaping), error);
    if (ok) {
        scale_heights(&shaping);
        progress_stage(desc->progress, "Carving rivers", 0);
        ok = check_memory(rivers_carve(&shaping.heightfield, (int)shaping.feature / 32 + 2),
                          error) &&
             heightfield_build(&shaping.heightfield, world, desc->threads, desc->progress, error);
    }
    g_free(shaping.heightfield.columns);
    g_free(shaping.row_peaks);
    return ok;
}
