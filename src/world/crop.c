#include "world/crop.h"

static bool stands_in(Box box, vec3s place) {
    place.y = box.min.y;
    return box_distance(box, place) == 0;
}

void world_crop(World *world, float share) {
    Box whole = world_box(world);
    vec3s reach = glms_vec3_scale(box_size(whole), share / 2);
    Box kept = {glms_vec3_sub(box_centre(whole), reach), glms_vec3_add(box_centre(whole), reach)};
    for (size_t slot = 0; slot < world->chunks.count; slot++) {
        Chunk *chunk = VECTOR_AT(&world->chunks, Chunk *, slot);
        for (int z = 0; z < CHUNK_SIDE; z++) {
            Row inside = 0;
            for (int x = 0; x < CHUNK_SIDE; x++) {
                Box cell = box_of_cell(cell_step(chunk->origin, (Cell){x, 0, z}, 1));
                inside |= (Row)stands_in(kept, box_centre(cell)) << x;
            }
            for (int y = 0; y < CHUNK_SIDE; y++)
                chunk->filled.rows[y][z] &= inside;
        }
        chunk_fit_box(chunk);
    }
    Object *props = world->props.items;
    size_t count = 0;
    for (size_t i = 0; i < world->props.count; i++)
        if (stands_in(kept, object_place(&props[i])))
            props[count++] = props[i];
    world->props.count = count;
    world->map_box = BOX_EMPTY;
    world_finish_loading(world, NULL);
}
