#include "app/window/toggle.h"

Toggle toggle_start(const Mode *first, bool picked) {
    Toggle toggle = {.wanted = {&mode_naive, &mode_instanced}, .active = side_of(first)};
    toggle.wanted[toggle.active] = first;
    toggle.picked[toggle.active] = picked;
    memcpy(toggle.usual, toggle.wanted, sizeof toggle.usual);
    return toggle;
}

const Mode *toggle_choose(const Mode *wanted, const Stage *stage, GString *why) {
    const Mode *chosen = NULL;
    g_autoptr(GError) reason = NULL;
    if (renderer_fits(wanted, stage, &reason))
        return wanted;
    // A world too large for the mode that was wanted is best drawn from the top of the ladder.
    bool too_large = !wanted->lacks || !wanted->lacks(stage->driver);
    for (const Mode *const *mode = all_modes; *mode; mode++)
        if (side_of(*mode) == side_of(wanted) && (too_large || !chosen) &&
            renderer_fits(*mode, stage, NULL))
            chosen = *mode;
    g_string_append_printf(why, "%s%s", why->len ? " " : "", reason->message);
    if (chosen)
        g_string_append_printf(why, "; using %s", chosen->name);
    g_string_append_c(why, '.');
    return chosen;
}

bool toggle_load(Toggle *toggle, Side side, const Mode *mode, const Stage *stage, GError **error) {
    Renderer *renderer = mode ? renderer_begin(mode, stage, error) : NULL;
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
static const Mode *first_choice(const Toggle *toggle, Side side, const Stage *stage, GString *why) {
    enum { MOST_IN_SOFTWARE = 2000000 };
    const Mode *mode = toggle_choose(toggle->wanted[side], stage, why);
    if (mode != &mode_instanced || toggle->picked[side] || !stage->driver->software ||
        stage->census.cubes <= MOST_IN_SOFTWARE || !renderer_fits(&mode_lod, stage, NULL))
        return mode;
    g_string_append_printf(why, "%sinstanced would take seconds a frame in software; using lod.",
                           why->len ? " " : "");
    return &mode_lod;
}

bool toggle_begin(Toggle *toggle, const Toggle *old, const Stage *stage, GString *why,
                  GError **error) {
    *toggle = (Toggle){.wanted = {old->wanted[SIDE_MANY], old->wanted[SIDE_ONE]},
                       .usual = {old->usual[SIDE_MANY], old->usual[SIDE_ONE]},
                       .picked = {old->picked[SIDE_MANY], old->picked[SIDE_ONE]},
                       .active = old->active};
    for (Side side = 0; side < SIDES; side++)
        if (!toggle_load(toggle, side, first_choice(toggle, side, stage, why), stage, error)) {
            toggle_clear(toggle);
            return false;
        }
    if (!toggle->renderers[toggle->active])
        toggle->active = !toggle->active;
    return toggle->renderers[toggle->active] ||
           fail(error, MACHINE_CANNOT, "no mode fits: %s", why->str);
}

static bool same_sight(Glimpse a, Glimpse b) {
    return cameras_equal(a.camera, b.camera) && a.width == b.width && a.height == b.height &&
           a.lens == b.lens && a.most_calls == b.most_calls && a.frozen == b.frozen;
}

FrameCost toggle_draw(Toggle *toggle, Side side, const Target *target, const View *view) {
    FrameCost cost = renderer_draw(toggle->renderers[side], target, view);
    Ledger bytes = renderer_bytes(toggle->renderers[side]);
    SideFigures *figures = &toggle->figures[side];
    figures->draw_calls = cost.calls.draw_calls;
    const Renderer *renderer = toggle->renderers[side];
    figures->objects = renderer->mode->mesher == mesh_objects
                           ? renderer->records + renderer->stage.world->props.count
                           : cost.calls.instances;
    figures->summary = renderer->mode == &mode_instanced && renderer->setup.batch > 0
                           ? "Transforms go in a buffer, so many to each call."
                           : renderer->mode->summary;
    figures->triangles = cost.calls.triangles;
    figures->cpu_bytes = bytes.cpu;
    figures->gpu_bytes = bytes.gpu;
    toggle->last_seen[side] =
        (Glimpse){view->camera,   target->width,        target->height,
                  renderer->lens, renderer->most_calls, view->chosen_from != NULL};
    figures->stale = false;
    toggle->figures[!side].stale = !same_sight(toggle->last_seen[side], toggle->last_seen[!side]);
    return cost;
}

void toggle_clear(Toggle *toggle) {
    for (Side side = 0; side < SIDES; side++)
        g_clear_pointer(&toggle->renderers[side], renderer_destroy);
}
