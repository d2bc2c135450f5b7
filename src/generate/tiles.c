#include "generate/tiles.h"

#include "generate/noise.h"
#include "generate/spawn.h"

static const float RIVER_WAVELENGTH = 34, HILL_WAVELENGTH = 11, WOOD_WAVELENGTH = 9;

// Rivers follow the lines where the noise is zero, and the land rises away from the rivers.
static Site site_of(const Noise *noise, vec2s at) {
    float from_river = fabsf(noise_at(noise, FIELD_COAST, at, RIVER_WAVELENGTH, 2));
    float hills = 0.35f + noise_at(noise, FIELD_HILLS, at, HILL_WAVELENGTH, 2);
    float height = glm_clamp_zo(hills * glm_smoothstep(0.03f, 0.2f, from_river));
    return (Site){.height = from_river < 0.04f ? -1 : height,
                  .patch = noise_patch(noise, at, WOOD_WAVELENGTH)};
}

bool tiles_generate(World *world, int side, uint32_t seed, Progress *progress, GError **error) {
    Noise noise = noise_from(seed);
    Habitats habitats;
    bool ok = habitats_init(&habitats, &world->flyweights.types, LAYER_TILE, error);
    world->closed_below = true;
    progress_stage(progress, "Generating the tiles", side);
    for (int z = 0; ok && z < side; z++) {
        for (int x = 0; ok && x < side; x++) {
            Site site = site_of(&noise, (vec2s){{(float)x, (float)z}});
            Cell cell = {x, 0, z};
            ok = world_set(world, cell, habitats_pick_required(&habitats, LAYER_TILE, site),
                           error) &&
                 spawn_on_cell(world, &habitats, LAYER_PROP, site, cell, seed, error);
        }
        ok = ok && check_memory(progress_add(progress, 1), error);
    }
    habitats_clear(&habitats);
    return ok;
}
