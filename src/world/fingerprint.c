#include "world/fingerprint.h"

#include "base/hash.h"

// Rows are added up, so neither the order of the chunks nor that of a palette matters.
static uint64_t of_chunk(const Chunk *chunk) {
    uint64_t sum = 0;
    uint32_t place = hash_at(chunk->origin.x, chunk->origin.y, chunk->origin.z);
    for (int y = 0; y < CHUNK_SIDE; y++)
        for (int z = 0; z < CHUNK_SIDE; z++)
            for (Row left = chunk->filled.rows[y][z]; left;) {
                int index = 0;
                Row same = chunk_take_like(chunk, y, z, &left, &index);
                sum += hash_at(place, (int)same, chunk->palette[index] << 10 | y << 5 | z);
            }
    return sum;
}

uint64_t world_fingerprint(const World *world) {
    uint64_t sum = 0;
    for (size_t slot = 0; slot < world->chunks.count; slot++)
        sum += of_chunk(world_chunk(world, slot));
    for (size_t i = 0; i < world_prop_count(world); i++) {
        const Object *prop = &VECTOR_AT(&world->props, Object, i);
        Cell at = cell_holding(glms_vec3_scale(object_place(prop), 16));
        sum += hash_at(hash_at(at.x, at.y, at.z), prop->type, (int)colour_to_word(prop->tint));
    }
    for (size_t id = 0; id < types_count(&world->flyweights.types); id++) {
        Intrinsic intrinsic = flyweights_of(&world->flyweights, (TypeId)id);
        sum += hash_at(colour_to_word(intrinsic.material->colour), (int)id,
                       (int)intrinsic.mesh->vertex_count);
    }
    return sum;
}
