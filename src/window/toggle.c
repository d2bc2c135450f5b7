#include "window/toggle.h"
#include "modes/modes.h"

Toggle toggle_start(const Mode *first, bool picked) {
    Toggle toggle = {.wanted = {&mode_naive, &mode_instanced}, .active = side_of(first)};
    toggle.wanted[toggle.active] = first;
    toggle.picked[toggle.active] = picked;
    memcpy(toggle.usual, toggle.wanted, sizeof toggle.usual);
    return toggle;
}

const Mode *toggle_choose(const Mode *wanted, const RenderSetup *setup, GString *why) {
    const Mode *chosen = NULL;
    g_autoptr(GError) reason = NULL;
    if (renderer_fits(wanted, setup, &reason))
        return wanted;
    // A world too large for the mode that was wanted is best drawn from the top of the ladder.
    bool too_large = !wanted->missing_extension || !wanted->missing_extension(setup->driver);
    for (const Mode *const *mode = all_modes; *mode; mode++)
        if (side_of(*mode) == side_of(wanted) && (too_large || !chosen) &&
            renderer_fits(*mode, setup, NULL))
            chosen = *mode;
    g_string_append_printf(why, "%s%s", why->len ? " " : "", reason->message);
    if (chosen)
        g_string_append_printf(why, "; using %s", chosen->name);
    g_string_append_c(why, '.');
    return chosen;
}

bool toggle_load(Toggle *toggle, Side side, const Mode *mode, const RenderSetup *setup,
                 GError **error) {
    Renderer *renderer = mode ? renderer_begin(mode, setup, error) : NULL;
    if (mode && !renderer)
        return false;
    renderer_destroy(toggle->renderers[side]);
    toggle->renderers[side] = renderer;
    toggle->ready[side] = false;
    toggle->figures[side] =
        mode ? (SideFigures){.mode = mode->name, .summary = mode->summary} : (SideFigures){0};
    return true;
}

// Nobody asked for a window that takes many seconds over each frame.
static const Mode *first_choice(const Toggle *toggle, Side side, const RenderSetup *setup,
                                GString *why) {
    enum { MAX_IN_SOFTWARE = 2000000 };
    const Mode *mode = toggle_choose(toggle->wanted[side], setup, why);
    if (mode != &mode_instanced || toggle->picked[side] || !setup->driver->software ||
        setup->counts.cubes <= MAX_IN_SOFTWARE || !renderer_fits(&mode_lod, setup, NULL))
        return mode;
    g_string_append_printf(why, "%sinstanced would take seconds a frame in software; using lod.",
                           why->len ? " " : "");
    return &mode_lod;
}

bool toggle_begin(Toggle *toggle, const Toggle *old, const RenderSetup *setup, GString *why,
                  GError **error) {
    *toggle = (Toggle){.wanted = {old->wanted[SIDE_MANY], old->wanted[SIDE_ONE]},
                       .usual = {old->usual[SIDE_MANY], old->usual[SIDE_ONE]},
                       .picked = {old->picked[SIDE_MANY], old->picked[SIDE_ONE]},
                       .active = old->active};
    for (Side side = 0; side < SIDES; side++)
        if (!toggle_load(toggle, side, first_choice(toggle, side, setup, why), setup, error)) {
            toggle_clear(toggle);
            return false;
        }
    if (!toggle->renderers[toggle->active])
        toggle->active = !toggle->active;
    return toggle->renderers[toggle->active] ||
           fail(error, MACHINE_LIMIT, "no mode fits: %s", why->str);
}

static bool same_sight(Glimpse a, Glimpse b) {
    return poses_equal(a.camera, b.camera) && a.width == b.width && a.height == b.height &&
           a.debug_view == b.debug_view && a.max_calls == b.max_calls && a.frozen == b.frozen;
}

FrameCost toggle_draw(Toggle *toggle, Side side, const Target *target, const Camera *camera) {
    FrameCost cost = renderer_draw(toggle->renderers[side], target, camera);
    MemoryCounter bytes = renderer_bytes(toggle->renderers[side]);
    SideFigures *figures = &toggle->figures[side];
    figures->draw_calls = cost.calls.draw_calls;
    const Renderer *renderer = toggle->renderers[side];
    figures->objects = renderer->mode->mesher == mesh_objects
                           ? renderer->records + renderer->setup.world->props.count
                           : cost.calls.instances;
    figures->summary = renderer->mode == &mode_instanced && renderer->setup.settings.batch > 0
                           ? "Transforms go in a buffer, so many to each call."
                           : renderer->mode->summary;
    figures->triangles = cost.calls.triangles;
    figures->cpu_bytes = bytes.cpu;
    figures->gpu_bytes = bytes.gpu;
    toggle->last_seen[side] =
        (Glimpse){camera->pose,         target->width,       target->height,
                  renderer->debug_view, renderer->max_calls, camera->culling_camera != NULL};
    figures->stale = false;
    toggle->figures[!side].stale = !same_sight(toggle->last_seen[side], toggle->last_seen[!side]);
    return cost;
}

void toggle_clear(Toggle *toggle) {
    for (Side side = 0; side < SIDES; side++)
        g_clear_pointer(&toggle->renderers[side], renderer_destroy);
}
