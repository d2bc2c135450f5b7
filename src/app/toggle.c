#include "app/toggle.h"

Toggle toggle_start(const Mode *first) {
    Toggle toggle = {.wanted = {&mode_naive, &mode_instanced}, .active = side_of(first)};
    toggle.wanted[toggle.active] = first;
    return toggle;
}

const Mode *toggle_choose(const Toggle *toggle, Side side, const Stage *stage, GString *why) {
    const Mode *wanted = toggle->wanted[side], *chosen = NULL;
    g_autoptr(GError) reason = NULL;
    if (renderer_fits(wanted, stage, &reason))
        return wanted;
    for (const Mode *const *mode = all_modes; *mode && !chosen; mode++)
        if ((*mode)->key > wanted->key && side_of(*mode) == side &&
            renderer_fits(*mode, stage, NULL))
            chosen = *mode;
    g_string_append_printf(why, "%s%s", why->len ? " " : "", reason->message);
    if (chosen)
        g_string_append_printf(why, "; using %s", chosen->name);
    g_string_append_c(why, '.');
    return chosen;
}

bool toggle_load(Toggle *toggle, Side side, const Mode *mode, const Stage *stage, GError **error) {
    Renderer *renderer = mode ? renderer_create(mode, stage, error) : NULL;
    if (mode && !renderer)
        return false;
    renderer_destroy(toggle->renderers[side]);
    toggle->renderers[side] = renderer;
    toggle->figures[side] =
        mode ? (SideFigures){.mode = mode->name, .summary = mode->summary} : (SideFigures){0};
    return true;
}

FrameCost toggle_draw(Toggle *toggle, Side side, const Target *target, const View *view) {
    FrameCost cost = renderer_draw(toggle->renderers[side], target, view);
    Ledger bytes = renderer_bytes(toggle->renderers[side]);
    SideFigures *figures = &toggle->figures[side];
    figures->draw_calls = cost.calls.draw_calls;
    figures->objects = cost.calls.instances;
    figures->triangles = cost.calls.triangles;
    figures->cpu_bytes = bytes.cpu;
    figures->gpu_bytes = bytes.gpu;
    return cost;
}

void toggle_clear(Toggle *toggle) {
    for (Side side = 0; side < SIDES; side++)
        g_clear_pointer(&toggle->renderers[side], renderer_destroy);
}
