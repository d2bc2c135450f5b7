#include "render/culled_props.h"

enum { GROUP = 32 };

CulledProps culled_props_create(const ModeSetup *setup) {
    return (CulledProps){setup, VECTOR_OF(Box, setup->instance_bytes),
                         VECTOR_OF(Object, setup->instance_bytes), false};
}

void culled_props_destroy(CulledProps *props) {
    vector_free(&props->boxes);
    vector_free(&props->visible);
}

bool culled_props_update(CulledProps *props) {
    const World *world = props->setup->world;
    size_t count = world->props.count, runs = registry_count(&world->flyweights.meshes.registry);
    // Reserve room for all the props now, so that drawing a frame never allocates memory.
    if (!vector_reserve(&props->visible, count) ||
        !vector_resize(&props->boxes, (count + GROUP - 1) / GROUP) ||
        !vector_reserve(&props->setup->props->runs, runs))
        return false;
    props->setup->props->buffers.min_bytes = count * sizeof(Object);
    for (size_t i = 0; i < count; i++) {
        Box *box = &VECTOR_AT(&props->boxes, Box, i / GROUP);
        *box = box_union(i % GROUP ? *box : BOX_EMPTY,
                         world_prop_box(world, &VECTOR_AT(&world->props, Object, i)));
    }
    props->all_uploaded = false;
    return true;
}

static Containment test_box(const CullView *view, Box box) {
    Containment in_frustum = frustum_test_box(view, box);
    float hidden_below = in_frustum == OUTSIDE ? INFINITY : horizon_hides_below(view->horizon, box);
    return hidden_below >= box.max.y  ? OUTSIDE
           : hidden_below > box.min.y ? PARTLY_INSIDE
                                      : in_frustum;
}

static void collect_visible(CulledProps *props, const CullView *view) {
    const World *world = props->setup->world;
    Vector *visible = &props->visible;
    visible->count = 0;
    for (size_t group = 0; group < props->boxes.count; group++) {
        Containment seen = test_box(view, VECTOR_AT(&props->boxes, Box, group));
        size_t end = MIN(world->props.count, (group + 1) * GROUP);
        for (size_t i = group * GROUP; seen != OUTSIDE && i < end; i++) {
            const Object *prop = &VECTOR_AT(&world->props, Object, i);
            if (seen == INSIDE || test_box(view, world_prop_box(world, prop)) != OUTSIDE)
                VECTOR_AT(visible, Object, visible->count++) = *prop;
        }
    }
}

void culled_props_draw(CulledProps *props, const CullView *view, const Camera *camera) {
    if (props->boxes.count == 0)
        return;
    // While all the props are visible and none moves, they need no new upload.
    bool all = true;
    for (size_t group = 0; all && group < props->boxes.count; group++)
        all = test_box(view, VECTOR_AT(&props->boxes, Box, group)) == INSIDE;
    if (!all)
        collect_visible(props, view);
    if (!all || !props->all_uploaded)
        prop_renderer_upload(props->setup->props,
                             all ? &props->setup->world->props : &props->visible);
    props->all_uploaded = all;
    prop_renderer_draw(props->setup->props, camera, 0);
}
