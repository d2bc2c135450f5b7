#include "window/toggle.h"

#include "modes/modes.h"

Toggle toggle_new(RenderSetup setup, const Mode *first, bool picked) {
    Toggle toggle = {setup, {&mode_naive, &mode_instanced}, .active = side_of(first)};
    toggle.wanted[toggle.active] = first;
    toggle.picked[toggle.active] = picked;
    memcpy(toggle.usual, toggle.wanted, sizeof toggle.usual);
    return toggle;
}

// Returns `wanted` if it can run, or else another mode for the same side, or else NULL.
static const Mode *mode_that_fits(const Mode *wanted, const RenderSetup *setup, GString *why) {
    const Mode *chosen = NULL;
    g_autoptr(GError) reason = NULL;
    if (renderer_fits(wanted, setup, &reason))
        return wanted;
    // If the world is too large for the wanted mode, the highest mode on the ladder suits it best.
    bool too_large = !wanted->missing_extension || !wanted->missing_extension(setup->driver);
    for (const Mode *const *mode = all_modes; *mode; mode++)
        if (side_of(*mode) == side_of(wanted) && (too_large || !chosen) &&
            renderer_fits(*mode, setup, NULL))
            chosen = *mode;
    g_string_append_printf(why, " %s%s%s.", reason->message, chosen ? "; using " : "",
                           chosen ? chosen->name : "");
    return chosen;
}

// If the user has not picked the mode, and a frame would take many seconds, `lod` is used instead.
static const Mode *first_choice(const Toggle *toggle, Side side, GString *why) {
    enum { MAX_IN_SOFTWARE = 2000000 };
    const RenderSetup *setup = &toggle->setup;
    const Mode *mode = mode_that_fits(toggle->wanted[side], setup, why);
    if (mode != &mode_instanced || toggle->picked[side] || !setup->driver->software ||
        setup->counts.cubes <= MAX_IN_SOFTWARE || !renderer_fits(&mode_lod, setup, NULL))
        return mode;
    g_string_append(why, " This world is too large for instanced on a software driver; using lod.");
    return &mode_lod;
}

void toggle_unload(Toggle *toggle, Side side) {
    g_clear_pointer(&toggle->renderers[side], renderer_destroy);
    toggle->ready[side] = false;
    toggle->figures[side] = (SideFigures){0};
}

static bool load(Toggle *toggle, Side side, const Mode *mode, GError **error) {
    Renderer *renderer = renderer_begin(mode, &toggle->setup, error);
    if (!renderer)
        return false;
    toggle_unload(toggle, side);
    toggle->renderers[side] = renderer;
    toggle->figures[side] = (SideFigures){.mode = mode->name, .summary = mode->summary};
    return true;
}

static int nearer_first(const void *a, const void *b, void *distances) {
    float one = ((const float *)distances)[*(const uint32_t *)a];
    float other = ((const float *)distances)[*(const uint32_t *)b];
    return (one > other) - (one < other);
}

static GArray *near_to_far(const World *world, vec3s eye) {
    GArray *slots = g_array_new(false, false, sizeof(uint32_t));
    g_autofree float *distances = g_new(float, world->chunks.count);
    for (uint32_t slot = 0; slot < world->chunks.count; slot++) {
        g_array_append_val(slots, slot);
        distances[slot] = box_distance(world_chunk(world, slot)->box, eye);
    }
    g_array_sort_with_data(slots, nearer_first, distances);
    return slots;
}

bool toggle_begin(Toggle *copy, RenderSetup setup, vec3s eye, GString *why, GError **error) {
    copy->setup = setup;
    copy->setup.order = near_to_far(setup.world, eye);
    bool ok = true;
    for (Side side = 0; side < SIDES; side++) {
        copy->renderers[side] = NULL;
        toggle_unload(copy, side);
        const Mode *mode = first_choice(copy, side, why);
        ok = ok && (!mode || load(copy, side, mode, error));
    }
    if (!copy->renderers[copy->active])
        copy->active = !copy->active;
    if (ok && copy->renderers[copy->active])
        return true;
    toggle_clear(copy);
    return ok && fail(error, MACHINE_LIMIT, "no mode fits:%s", why->str);
}

bool toggle_pick(Toggle *toggle, Side side, const Mode *mode, GString *why, GError **error) {
    const Mode *chosen = mode_that_fits(mode, &toggle->setup, why);
    bool loaded = toggle->renderers[side] && toggle->renderers[side]->mode == chosen;
    if (chosen && !loaded && !load(toggle, side, chosen, error))
        return false;
    toggle->wanted[side] = mode;
    toggle->picked[side] = true;
    if (chosen)
        toggle->active = side;
    return true;
}

Side toggle_unready_side(const Toggle *toggle) {
    for (Side side = toggle->active, tried = 0; tried < SIDES; side = !side, tried++)
        if (toggle->renderers[side] && !toggle->ready[side])
            return side;
    return SIDES;
}

FrameCost toggle_draw(Toggle *toggle, Side side, const Target *target, const Camera *camera) {
    Renderer *renderer = toggle->renderers[side];
    FrameCost cost = renderer_draw(renderer, target, camera);
    MemoryCounter bytes = renderer_bytes(renderer);
    SideFigures *figures = &toggle->figures[side];
    figures->draw_calls = cost.calls.draw_calls;
    figures->objects = renderer->mode->mesher == mesh_objects
                           ? renderer->records + toggle->setup.world->props.count
                           : cost.calls.instances;
    figures->summary = renderer->mode == &mode_instanced && toggle->setup.settings.batch > 0
                           ? "Each draw call draws one batch of the objects."
                           : renderer->mode->summary;
    figures->triangles = cost.calls.triangles;
    figures->cpu_bytes = bytes.cpu;
    figures->gpu_bytes = bytes.gpu;
    return cost;
}

void toggle_clear(Toggle *toggle) {
    for (Side side = 0; side < SIDES; side++)
        toggle_unload(toggle, side);
    if (toggle->setup.order)
        g_array_unref((GArray *)g_steal_pointer(&toggle->setup.order));
}
