#include "io/heightmap.h"

#include "generate/heightfield.h"
#include "generate/noise.h"
#include "io/image.h"

enum { DEFAULT_HEIGHT = 64 };

static void set_heights(Heightfield *heightfield, const uint16_t *values, Progress *progress) {
    size_t count = (size_t)heightfield->width * heightfield->depth;
    int lowest = values[0], highest = values[0];
    for (size_t i = 0; i < count; i++) {
        lowest = MIN(lowest, values[i]);
        highest = MAX(highest, values[i]);
    }
    Noise noise = noise_from(heightfield->seed);
    progress_stage(progress, "Reading heights", heightfield->depth);
    for (int z = 0; z < heightfield->depth; z++, progress_add(progress, 1))
        for (int x = 0; x < heightfield->width; x++) {
            double height = 1 + (double)(*values++ - lowest) * (heightfield->peak - 1) /
                                    MAX(1, highest - lowest);
            // Slopes need the fraction. It is limited so that the float rounds to the same whole
            // number as the double.
            double whole = round(height);
            float patch = noise_patch(&noise, (vec2s){{(float)x, (float)z}}, PATCH_WAVELENGTH);
            *heightfield_column(heightfield, x, z) =
                (Column){.ground = (float)(whole + CLAMP(height - whole, -0.49, 0.49)),
                         .patch = (uint8_t)(255 * patch)};
        }
}

bool heightmap_load(LoadedWorld *loaded, const WorldSource *source, GError **error) {
    g_auto(Image) image = {0};
    if (!image_read(loaded, source->name, IMAGE_GREY, &image, error))
        return false;
    g_autofree Column *columns = g_try_new(Column, (size_t)image.width * image.height);
    if (!check_memory(columns, error))
        return false;
    Heightfield heightfield = {.width = image.width,
                               .depth = image.height,
                               .sea = 1,
                               .peak = source->height > 0 ? source->height : DEFAULT_HEIGHT,
                               .seed = source->seed,
                               .columns = columns};
    set_heights(&heightfield, image.pixels, source->progress);
    image_clear(&image);
    return heightfield_build(&heightfield, loaded->world, source->threads, source->progress,
                             error) ||
           fail_at(error, "%s: ", source->name);
}
