#include "world/fingerprint.h"

#include "base/hash.h"

#include <zlib.h>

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

static uint32_t checksum(uint32_t seed, const void *bytes, size_t count) {
    return (uint32_t)crc32_z(seed, bytes, count);
}

static uint64_t of_flyweights(const Flyweights *flyweights) {
    uint64_t sum = 0;
    for (size_t id = 0; id < registry_count(&flyweights->meshes.registry); id++) {
        const Mesh *mesh = meshes_get(&flyweights->meshes, (MeshId){(uint16_t)id});
        sum += checksum((uint32_t)id, mesh->vertices, mesh_bytes(mesh) - sizeof(Mesh));
    }
    for (size_t id = 0; id < registry_count(&flyweights->textures.registry); id++) {
        const Texture *texture = textures_get(&flyweights->textures, (TextureId){(uint16_t)id});
        sum += checksum((uint32_t)id, texture->strip, texture_bytes(texture) - sizeof(Texture));
    }
    for (size_t id = 0; id < types_count(&flyweights->types); id++) {
        Intrinsic own = flyweights_of(flyweights, (TypeId)id);
        sum += hash_at(hash_at(colour_to_word(own.material->colour), (int)id, own.type->liquid),
                       own.type->mesh.index, own.material->texture.index);
    }
    return sum;
}

// To a sixteenth, so that the last digit of another machine's sine does not count.
static uint32_t of_vector(uint32_t seed, vec4s vector) {
    Cell at = cell_holding(
        glms_vec3_clamp(glms_vec3_adds(glms_vec3_scale(glms_vec3(vector), 16), 0.5f), -1e9f, 1e9f));
    return hash_at(hash_at(seed, at.x, at.y), at.z, 0);
}

uint64_t world_fingerprint(const World *world) {
    uint64_t sum = of_flyweights(&world->flyweights);
    for (size_t slot = 0; slot < world->chunks.count; slot++)
        sum += of_chunk(world_chunk(world, slot));
    for (size_t i = 0; i < world_prop_count(world); i++) {
        const Object *prop = &VECTOR_AT(&world->props, Object, i);
        uint32_t hash = hash_at(colour_to_word(prop->tint), prop->type, 0);
        for (int column = i < world->spins.count ? 3 : 0; column < 4; column++)
            hash = of_vector(hash, prop->world_from_model[column]);
        sum += hash;
    }
    return sum;
}
