#include "render/atlas_packer.h"

#include <math.h>
#include <stb_rect_pack.h>

// Finds every strip a place on square pages of this side. Returns one past the furthest page,
// column and row in use.
static PagePlace pack_strips(const Texture *const *textures, int left, int side,
                             PagePlace *places) {
    g_autofree stbrp_rect *strips = g_new(stbrp_rect, left);
    g_autofree stbrp_node *nodes = g_new(stbrp_node, side);
    for (int i = 0; i < left; i++)
        strips[i] =
            (stbrp_rect){.id = i, .w = texture_strip_width(textures[i]), .h = textures[i]->height};
    PagePlace end = {0};
    for (; left > 0; end.page++) {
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
            places[strips[i].id] = (PagePlace){end.page, strips[i].x, strips[i].y};
            end.x = MAX(end.x, strips[i].x + strips[i].w);
            end.y = MAX(end.y, strips[i].y + strips[i].h);
        }
    }
    return end;
}

bool texture_pages_create(Atlas *pages, MemoryCounter *counter, const Texture *const *textures,
                          int count, PagePlace *places) {
    int widest = 0;
    double area = 0;
    for (int i = 0; i < count; i++) {
        widest = MAX(widest, MAX(texture_strip_width(textures[i]), textures[i]->height));
        area += texture_strip_width(textures[i]) * textures[i]->height;
    }
    GLint largest = 0, max_pages = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &max_pages);
    // One page if the driver allows, since a second costs as much as the first however little it
    // holds. Only the rows in use are allocated, so a generous side wastes nothing.
    int side = MAX(widest, MIN(widest + (int)sqrt(2 * area), MIN(largest, 2 * TEXTURE_MAX_SIDE)));
    PagePlace end = pack_strips(textures, count, side, places);
    if (side > largest || end.page > max_pages)
        return false;
    *pages = atlas_create(counter, end.x, end.y, end.page);
    for (int i = 0; i < count; i++)
        atlas_write(pages, places[i].page, places[i].x, places[i].y,
                    texture_strip_width(textures[i]), textures[i]->height, textures[i]->strip);
    return true;
}
