#include "world/crop.h"

#include "world/spin.h"

static bool is_inside_footprint(Box box, vec3s position) {
    position.y = box.min.y;
    return box_distance(box, position) == 0;
}

void world_crop(World *world, float fraction) {
    Box whole = world_box(world);
    vec3s half_size = glms_vec3_scale(box_size(whole), fraction / 2);
    Box kept = {glms_vec3_sub(box_centre(whole), half_size),
                glms_vec3_add(box_centre(whole), half_size)};
    for (size_t slot = 0; slot < world->chunks.count; slot++) {
        Chunk *chunk = VECTOR_AT(&world->chunks, Chunk *, slot);
        for (int z = 0; z < CHUNK_SIDE; z++) {
            Row inside = 0;
            for (int x = 0; x < CHUNK_SIDE; x++) {
                vec3s centre = cell_centre(cell_step(chunk->origin, (Cell){x, 0, z}, 1));
                inside |= (Row)is_inside_footprint(kept, centre) << x;
            }
            for (int y = 0; y < CHUNK_SIDE; y++)
                chunk->filled.rows[y][z] &= inside;
        }
        chunk_fit_box(chunk);
    }
    Object *props = world->props.items;
    Spin *spins = world->spins.items;
    size_t prop_count = 0, spin_count = 0;
    for (size_t i = 0; i < world->props.count; i++)
        if (is_inside_footprint(kept, object_position(&props[i]))) {
            props[prop_count++] = props[i];
            if (i < world->spins.count)
                spins[spin_count++] = spins[i];
        }
    world->props.count = prop_count;
    world->spins.count = spin_count;
    world->view_box = BOX_EMPTY;
    world_finish_loading(world, NULL);
}
