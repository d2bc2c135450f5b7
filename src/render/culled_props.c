#include "render/culled_props.h"
#include "modes/modes.h"

enum { GROUP = 32 };

uint64_t culled_props_estimate(const ModeSetup *setup) {
    return setup->world->props.count * sizeof(Object) * (1 + RING_LENGTH);
}

bool culled_props_create(CulledProps *props, const ModeSetup *setup, GError **error) {
    props->boxes = VECTOR_OF(Box, setup->instance_bytes);
    props->visible = VECTOR_OF(Object, setup->instance_bytes);
    return props_only_create(&props->drawn, setup, error);
}

void culled_props_destroy(CulledProps *props) {
    props_only_destroy(&props->drawn);
    vector_free(&props->boxes);
    vector_free(&props->visible);
}

bool culled_props_update(CulledProps *props) {
    const World *world = props->drawn.setup.world;
    size_t count = world->props.count, runs = registry_count(&world->flyweights.meshes.registry);
    // With room for everything, no frame has to allocate.
    if (!vector_reserve(&props->visible, count) ||
        !vector_resize(&props->boxes, (count + GROUP - 1) / GROUP) ||
        !vector_reserve(&props->drawn.instanced->runs, runs))
        return false;
    props->drawn.instanced->props.min_bytes = count * sizeof(Object);
    for (size_t i = 0; i < count; i++) {
        Box *box = &VECTOR_AT(&props->boxes, Box, i / GROUP);
        *box = box_join(i % GROUP ? *box : BOX_EMPTY,
                        world_prop_box(world, &VECTOR_AT(&world->props, Object, i)));
    }
    props->all_sent = false;
    return true;
}

static Containment in_sight(const Sight *sight, Box box) {
    Containment framed = sight_frames(sight, box);
    float hidden_below = framed == OUTSIDE ? INFINITY : horizon_hides_below(sight->horizon, box);
    return hidden_below >= box.max.y ? OUTSIDE : hidden_below > box.min.y ? PARTLY_INSIDE : framed;
}

static void gather(CulledProps *props, const Sight *sight) {
    const World *world = props->drawn.setup.world;
    Vector *visible = &props->visible;
    visible->count = 0;
    for (size_t group = 0; group < props->boxes.count; group++) {
        Containment seen = in_sight(sight, VECTOR_AT(&props->boxes, Box, group));
        size_t end = MIN(world->props.count, (group + 1) * GROUP);
        for (size_t i = group * GROUP; seen != OUTSIDE && i < end; i++) {
            const Object *prop = &VECTOR_AT(&world->props, Object, i);
            if (seen == INSIDE || in_sight(sight, world_prop_box(world, prop)) != OUTSIDE)
                VECTOR_AT(visible, Object, visible->count++) = *prop;
        }
    }
}

void culled_props_draw(CulledProps *props, const Sight *sight, const Camera *camera) {
    if (props->boxes.count == 0)
        return;
    // While they are all in sight and still, what was sent once goes on serving.
    bool all = true;
    for (size_t group = 0; all && group < props->boxes.count; group++)
        all = in_sight(sight, VECTOR_AT(&props->boxes, Box, group)) == INSIDE;
    if (!all)
        gather(props, sight);
    if (!all || !props->all_sent)
        instanced_send_props(props->drawn.instanced,
                             all ? &props->drawn.setup.world->props : &props->visible);
    props->all_sent = all;
    mode_instanced.draw(props->drawn.instanced, camera);
}
