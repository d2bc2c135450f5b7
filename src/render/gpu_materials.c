#include "render/gpu_materials.h"

#include <math.h>
#include <stb_rect_pack.h>

// Finds a place for each texture, on square layers that are `side` texels wide. Returns how many
// layers, columns and rows are in use.
static AtlasPlace pack_strips(const Texture *const *textures, int left, int side,
                              AtlasPlace *places) {
    g_autofree stbrp_rect *strips = g_new(stbrp_rect, left);
    g_autofree stbrp_node *nodes = g_new(stbrp_node, side);
    for (int i = 0; i < left; i++)
        strips[i] =
            (stbrp_rect){.id = i, .w = texture_strip_width(textures[i]), .h = textures[i]->height};
    AtlasPlace end = {0};
    for (; left > 0; end.layer++) {
        stbrp_context context;
        stbrp_init_target(&context, side, side, nodes, side);
        stbrp_pack_rects(&context, strips, left);
        int tried = left;
        left = 0;
        for (int i = 0; i < tried; i++) {
            if (!strips[i].was_packed) {
                strips[left++] = strips[i];
                continue;
            }
            places[strips[i].id] = (AtlasPlace){end.layer, strips[i].x, strips[i].y};
            end.x = MAX(end.x, strips[i].x + strips[i].w);
            end.y = MAX(end.y, strips[i].y + strips[i].h);
        }
    }
    return end;
}

bool atlas_pack(Atlas *atlas, MemoryCounter *counter, const Texture *const *textures, int count,
                AtlasPlace *places) {
    int widest = 0;
    double area = 0;
    for (int i = 0; i < count; i++) {
        widest = MAX(widest, MAX(texture_strip_width(textures[i]), textures[i]->height));
        area += texture_strip_width(textures[i]) * textures[i]->height;
    }
    GLint largest = 0, max_layers = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &max_layers);
    // Try to use one layer, because a second layer takes as much memory as the first. Only the rows
    // in use are allocated, so a large side wastes no memory.
    int side = MAX(widest, MIN(widest + (int)sqrt(2 * area), MIN(largest, 2 * TEXTURE_MAX_SIDE)));
    AtlasPlace end = pack_strips(textures, count, side, places);
    if (side > largest || end.layer > max_layers)
        return false;
    *atlas = atlas_create(counter, end.x, end.y, end.layer);
    for (int i = 0; i < count; i++)
        atlas_write(atlas, places[i].layer, places[i].x, places[i].y,
                    texture_strip_width(textures[i]), textures[i]->height, textures[i]->strip);
    return true;
}

int max_submeshes(const Flyweights *flyweights) {
    int max = 1;
    for (size_t id = 0; id < registry_count(&flyweights->meshes.registry); id++)
        max = MAX(max, meshes_get(&flyweights->meshes, (MeshId){(uint16_t)id})->submesh_count);
    return max;
}

uint32_t material_colour(const TerrainType *type, const Material *material) {
    return (colour_to_word(material->colour) & 0xffffff) | type->liquid << 24;
}

MaterialRow material_row(Intrinsic intrinsic, const Texture *texture, AtlasPlace place) {
    bool alpha_test = intrinsic.type->mesh.index != MESH_CUBE.index; // cubes are always opaque
    return (MaterialRow){
        .colour = material_colour(intrinsic.type, intrinsic.material),
        .corner = place.x | place.y << 16,
        .size = texture->width | texture->height << 16,
        .layer = place.layer | texture->last_level << 16 | alpha_test << 24,
    };
}
