#include "cli/cli.h"

#include "base/text.h"

#include <stdio.h>

bool command_info(const Options *options, GError **error) {
    g_autoptr(LoadedWorld) loaded = session_load_world(&options->source, error);
    if (!loaded)
        return false;
    const World *world = loaded->world;
    Box box = world->chunks.count > 0  ? world_cell_box(world)
              : loaded->tile_count > 0 ? loaded->tile_box
                                       : world->prop_box;
    box = box_is_empty(box) ? (Box){0} : box;
    Cell from = cell_at_point(box.min), to = cell_at_point(glms_vec3_negate(box.max));
    Cell size = {-to.x - from.x, -to.y - from.y, -to.z - from.z};
    size_t cells = world_count_cells(world) + loaded->tile_count;
    size_t props = world->props.count - loaded->tile_count;
    size_t types = world_count_types(world);
    WorldCounts counts = count_objects(world, options->source.threads);
    if (options->json) {
        printf("{\"size\": [%d, %d, %d], \"origin\": [%d, %d, %d], \"cells\": %zu, \"props\": %zu, "
               "\"types\": %zu, \"objects\": %zu, \"faces\": %zu",
               size.x, size.y, size.z, from.x, from.y, from.z, cells, props, types,
               counts.cubes + world->props.count, counts.faces);
        if (loaded->mesh_triangles > 0)
            printf(", \"triangles\": %zu", loaded->mesh_triangles);
        puts("}");
        return true;
    }
    printf("%s\n", options->source.name);
    printf("size     %d x %d x %d, from (%d, %d, %d)\n", size.x, size.y, size.z, from.x, from.y,
           from.z);
    printf("cells    %s\n", text_count(cells).text);
    printf("props    %s\n", text_count(props).text);
    printf("types    %s in use\n", text_count(types).text);
    printf("objects  %s (props, tiles, and cells that have an uncovered face)\n",
           text_count(counts.cubes + world->props.count).text);
    printf("faces    %s uncovered\n", text_count(counts.faces).text);
    if (loaded->mesh_triangles > 0)
        printf("mesh     %s triangles\n", text_count(loaded->mesh_triangles).text);
    return true;
}
