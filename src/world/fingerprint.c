#include "world/fingerprint.h"

#include "base/hash.h"

#include <zlib.h>

// The hashes of the rows are added, so the order of chunks and of palette entries does not matter.
static uint64_t hash_chunk(const Chunk *chunk) {
    uint64_t sum = 0;
    uint32_t seed = hash_at(chunk->origin.x, chunk->origin.y, chunk->origin.z);
    for (int y = 0; y < CHUNK_SIDE; y++)
        for (int z = 0; z < CHUNK_SIDE; z++)
            for (Row remaining = chunk->filled.rows[y][z]; remaining;) {
                int index = 0;
                Row same = chunk_pop_same_type(chunk, y, z, &remaining, &index);
                sum += hash_at(seed, (int)same, chunk->palette[index] << 10 | y << 5 | z);
            }
    return sum;
}

static uint64_t hash_flyweights(const Flyweights *flyweights) {
    uint64_t sum = 0;
    for (size_t id = 0; id < registry_count(&flyweights->meshes.registry); id++) {
        const Mesh *mesh = meshes_get(&flyweights->meshes, (MeshId){(uint16_t)id});
        sum += crc32_z((uLong)id, (const void *)mesh->vertices, mesh_bytes(mesh) - sizeof(Mesh));
    }
    for (size_t id = 0; id < registry_count(&flyweights->textures.registry); id++) {
        const Texture *texture = textures_get(&flyweights->textures, (TextureId){(uint16_t)id});
        sum += crc32_z((uLong)id, (const void *)texture->strip,
                       texture_bytes(texture) - sizeof(Texture));
    }
    for (size_t id = 0; id < types_count(&flyweights->types); id++) {
        Intrinsic shared = flyweights_get(flyweights, (TypeId)id);
        sum +=
            hash_at(hash_at(colour_to_word(shared.material->colour), (int)id, shared.type->liquid),
                    shared.type->mesh.index, shared.material->texture.index);
    }
    return sum;
}

// The vector is rounded to 1/16, because sin() can differ in its last digit between machines.
static uint32_t hash_vector(uint32_t seed, vec4s vector) {
    Cell at = cell_at_point(
        glms_vec3_clamp(glms_vec3_adds(glms_vec3_scale(glms_vec3(vector), 16), 0.5f), -1e9f, 1e9f));
    return hash_at(hash_at(seed, at.x, at.y), at.z, 0);
}

uint64_t world_fingerprint(const World *world) {
    uint64_t sum = hash_flyweights(&world->flyweights);
    for (size_t slot = 0; slot < world->chunks.count; slot++)
        sum += hash_chunk(world_chunk(world, slot));
    for (size_t i = 0; i < world_prop_count(world); i++) {
        const Object *prop = world_prop(world, i);
        uint32_t hash = hash_at(colour_to_word(prop->tint), prop->type, 0);
        for (int column = i < world->spins.count ? 3 : 0; column < 4; column++)
            hash = hash_vector(hash, prop->world_from_model[column]);
        sum += hash;
    }
    return sum;
}
