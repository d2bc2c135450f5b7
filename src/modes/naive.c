// naive: no flyweights. Every object owns a copy of its mesh, its material, its texture and its
// type record, on the CPU and on the GPU. So each draw call needs its own state bound first.
#include "modes/modes.h"
#include "render/lists.h"
#include "render/mode_program.h"

typedef struct {
    Object object;
    TerrainType type;
    Material material;
    Mesh *mesh;
    Texture **textures;         // one for each part of the mesh
    MaterialRow *material_rows; // likewise
    Buffer vertices;
    GLuint vertex_array;
    Atlas pages;
} Heavyweight;

typedef struct {
    const ModeSetup *setup;
    ModeProgram surface;
    ObjectLists lists; // of Heavyweight
} Naive;

static uint64_t bytes_of_one(const ModeSetup *setup, TypeId type) {
    const Flyweights *flyweights = &setup->world->flyweights;
    Intrinsic intrinsic = flyweights_of(flyweights, type);
    uint64_t copied = mesh_bytes(intrinsic.mesh);
    for (int part = 0; part < intrinsic.mesh->submesh_count; part++)
        copied +=
            texture_bytes(textures_get(&flyweights->textures, intrinsic_texture(intrinsic, part)));
    return sizeof(Heavyweight) + 2 * copied + setup->driver->object_bytes;
}

static uint64_t estimate(const ModeSetup *setup) {
    const World *world = setup->world;
    uint64_t largest_cube = 0, props = 0;
    for (size_t slot = 0; slot < world->chunks.count; slot++) {
        const Chunk *chunk = world_chunk(world, slot);
        for (int i = 0; i < chunk->palette_count; i++)
            largest_cube = MAX(largest_cube, bytes_of_one(setup, chunk->palette[i]));
    }
    for (size_t i = 0; i < world->props.count; i++)
        props += bytes_of_one(setup, VECTOR_AT(&world->props, Object, i).type);
    return setup->counts.cubes * largest_cube + props;
}

static bool copy_textures(const ModeSetup *setup, Intrinsic intrinsic, Heavyweight *own) {
    int parts = own->mesh->submesh_count;
    own->textures = memory_allocate(setup->instance_bytes, parts * sizeof(Texture *));
    own->material_rows = memory_allocate(setup->instance_bytes, parts * sizeof(MaterialRow));
    if (!own->textures || !own->material_rows)
        return false;
    for (int part = 0; part < parts; part++) {
        const Texture *texture =
            textures_get(&setup->world->flyweights.textures, intrinsic_texture(intrinsic, part));
        own->textures[part] = memory_copy(setup->instance_bytes, texture, texture_bytes(texture));
        if (!own->textures[part])
            return false;
    }
    PagePlace places[MESH_MAX_SUBMESHES];
    if (!texture_pages_create(&own->pages, setup->instance_bytes,
                              (const Texture *const *)own->textures, parts, places))
        return false;
    for (int part = 0; part < parts; part++)
        own->material_rows[part] = material_row(intrinsic, own->textures[part], places[part]);
    return true;
}

static bool copy_everything(const ModeSetup *setup, const Object *object, Heavyweight *own) {
    Intrinsic intrinsic = flyweights_of(&setup->world->flyweights, object->type);
    *own = (Heavyweight){
        .object = *object,
        .type = *intrinsic.type,
        .material = *intrinsic.material,
        .mesh = memory_copy(setup->instance_bytes, intrinsic.mesh, mesh_bytes(intrinsic.mesh)),
    };
    if (!own->mesh)
        return false;
    own->vertices = buffer_create(setup->instance_bytes, own->mesh->vertex_count * sizeof(Vertex),
                                  own->mesh->vertices, GL_STATIC_DRAW);
    own->vertex_array = mesh_vertex_array(&own->vertices);
    return copy_textures(setup, intrinsic, own);
}

static void free_copies(MemoryCounter *counter, Heavyweight *own) {
    if (!own->mesh)
        return;
    int parts = own->mesh->submesh_count;
    glDeleteVertexArrays(1, &own->vertex_array);
    buffer_destroy(&own->vertices);
    atlas_destroy(&own->pages);
    for (int part = 0; own->textures && part < parts && own->textures[part]; part++)
        memory_free(counter, own->textures[part], texture_bytes(own->textures[part]));
    memory_free(counter, own->textures, parts * sizeof(Texture *));
    memory_free(counter, own->material_rows, parts * sizeof(MaterialRow));
    memory_free(counter, own->mesh, mesh_bytes(own->mesh));
}

static void shorten(const ModeSetup *setup, Vector *list, size_t count) {
    while (list->count > count)
        free_copies(setup->instance_bytes, &VECTOR_AT(list, Heavyweight, --list->count));
}

// Objects that have only moved keep their copies. From the first that changed type, all are new.
static bool update_list(const ModeSetup *setup, Vector *list, const Vector *objects) {
    const Object *wanted = objects->items;
    size_t kept = 0;
    for (; kept < list->count && kept < objects->count; kept++) {
        Heavyweight *own = &VECTOR_AT(list, Heavyweight, kept);
        if (own->object.type != wanted[kept].type)
            break;
        own->object = wanted[kept];
    }
    shorten(setup, list, kept);
    bool ok = vector_reserve(list, objects->count);
    for (size_t i = kept; ok && i < objects->count; i++)
        ok = copy_everything(setup, &wanted[i], vector_push(list));
    return ok;
}

static bool update_chunk(void *mode, size_t slot, const Vector *objects) {
    Naive *naive = mode;
    Vector *list = lists_of_chunk(&naive->lists, slot);
    return list && update_list(naive->setup, list, objects);
}

static bool update_props(void *mode) {
    Naive *naive = mode;
    return update_list(naive->setup, &naive->lists.props, &naive->setup->world->props);
}

// The price of copies: every object has to be visited, and each with this material rewritten.
static void update_material(void *mode, MaterialId id, UpdateCost *update) {
    Naive *naive = mode;
    const Material *material = materials_get(&naive->setup->world->flyweights.materials, id);
    for (size_t l = 0; l < lists_count(&naive->lists); l++) {
        const Vector *list = lists_at(&naive->lists, l);
        for (size_t i = 0; i < list->count; i++) {
            Heavyweight *own = &VECTOR_AT(list, Heavyweight, i);
            if (own->type.material.index != id.index)
                continue;
            own->material = *material;
            for (int part = 0; part < own->mesh->submesh_count; part++)
                own->material_rows[part].colour = material_colour(&own->type, material);
            update->objects++;
            update->cpu_bytes += sizeof(Material) + own->mesh->submesh_count * sizeof(uint32_t);
        }
    }
}

static void draw(void *mode, const Camera *camera) {
    Naive *naive = mode;
    surface_use(&naive->surface, camera);
    for (size_t l = 0; l < lists_count(&naive->lists); l++) {
        const Vector *list = lists_at(&naive->lists, l);
        for (size_t i = 0; i < list->count; i++) {
            const Heavyweight *own = &VECTOR_AT(list, Heavyweight, i);
            glBindVertexArray(own->vertex_array);
            glBindTexture(GL_TEXTURE_2D_ARRAY, own->pages.id);
            glUniform4uiv(naive->surface.own_materials, own->mesh->submesh_count,
                          (const GLuint *)own->material_rows);
            surface_send_object(&naive->surface, &own->object);
            glDrawArrays(GL_TRIANGLES, 0, (GLsizei)own->mesh->vertex_count);
        }
    }
}

static void destroy(void *mode) {
    Naive *naive = mode;
    for (size_t l = 0; l < lists_count(&naive->lists); l++)
        shorten(naive->setup, lists_at(&naive->lists, l), 0);
    lists_destroy(&naive->lists);
    surface_destroy(&naive->surface);
}

static bool create(void *mode, const ModeSetup *setup, GError **error) {
    Naive *naive = mode;
    naive->setup = setup;
    naive->lists = lists_create(setup->instance_bytes, sizeof(Heavyweight));
    return surface_create(&naive->surface, setup, "naive.vert", NULL, error);
}

const Mode mode_naive = {
    .name = "naive",
    .key = '1',
    .summary = "Every object owns its mesh, texture and type.",
    .call_per_object = true,
    .size = sizeof(Naive),
    .estimate = estimate,
    .create = create,
    .mesher = mesh_objects,
    .record_size = sizeof(Object),
    .update_chunk = update_chunk,
    .update_props = update_props,
    .update_material = update_material,
    .draw = draw,
    .destroy = destroy,
};
