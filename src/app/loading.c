// The part of explorer.h that loads worlds and modes.
#include "app/explorer.h"

#include "base/clock.h"

#include <stdio.h>

static bool show_busy(Explorer *explorer, const char *verb, const char *name, GError **error) {
    g_autofree char *text = g_strdup_printf("%s %s", verb, name);
    FrameCost unused;
    return explorer_show(explorer, explorer->toggle.active, text, &unused, error);
}

// A driver finishes compiling in a mode's first frame, which must not be the one after Tab. The
// next few give the overlay this side's times before the user has been there.
static bool rehearse(Explorer *explorer, Side side, GError **error) {
    enum { MOST_FRAMES = 3, ENOUGH_MS = 150 };
    SideFigures *figures = &explorer->toggle.figures[side];
    g_autofree char *text = g_strdup_printf("Timing %s", figures->mode);
    FrameCost cost = {0};
    if (!explorer_show(explorer, side, text, &cost, error))
        return false;
    pacer_drain(&explorer->pacer);
    double start = clock_ms(), submit_ms = 0;
    int frames = 0;
    do {
        if (!explorer_show(explorer, side, text, &cost, error))
            return false;
        submit_ms += cost.submit_ms;
    } while (++frames < MOST_FRAMES && clock_ms() - start < ENOUGH_MS);
    pacer_drain(&explorer->pacer);
    figures->frame_ms = (clock_ms() - start) / frames;
    figures->submit_ms = submit_ms / frames;
    return true;
}

static bool load_side(Explorer *explorer, Side side, const Mode *mode, GError **error) {
    return (!mode || show_busy(explorer, "Building", mode->name, error)) &&
           toggle_load(&explorer->toggle, side, mode, &explorer->session.stage, error) &&
           (!mode || rehearse(explorer, side, error));
}

static void settle(Explorer *explorer, const GString *why) {
    if (why->len > 0)
        fprintf(stderr, "flyweight: %s\n", why->str);
    explorer_notice(explorer, why->str);
    explorer->frame_start_ms = NAN;
    live_restart(&explorer->log);
}

bool explorer_load(Explorer *explorer, GError **error) {
    Toggle *toggle = &explorer->toggle;
    g_autoptr(GString) why = g_string_new(NULL);
    const Mode *modes[SIDES];
    for (Side side = 0; side < SIDES; side++)
        modes[side] = toggle_choose(toggle, side, &explorer->session.stage, why);
    if (!modes[toggle->active])
        toggle->active = !toggle->active;
    if (!modes[toggle->active])
        return fail(error, MACHINE_CANNOT, "no mode fits: %s", why->str);
    explorer_home(explorer);
    Side first = toggle->active, second = !first;
    if (!load_side(explorer, first, modes[first], error) ||
        !load_side(explorer, second, modes[second], error))
        return false;
    settle(explorer, why);
    return true;
}

bool explorer_pick(Explorer *explorer, const Mode *mode, GError **error) {
    Toggle *toggle = &explorer->toggle;
    Side side = side_of(mode);
    g_autoptr(GString) why = g_string_new(NULL);
    toggle->wanted[side] = mode;
    mode = toggle_choose(toggle, side, &explorer->session.stage, why);
    bool loaded = toggle->renderers[side] && toggle->renderers[side]->mode == mode;
    if (mode && !loaded && !load_side(explorer, side, mode, error))
        return false;
    if (mode)
        toggle->active = side;
    settle(explorer, why);
    return true;
}

bool explorer_open(Explorer *explorer, const char *world_name, GError **error) {
    WorldSource source = explorer->options->source;
    source.name = world_name;
    g_autoptr(World) world = NULL;
    if (show_busy(explorer, "Opening", world_name, error))
        world = session_load_world(&source, error);
    if (!world)
        return false;

    // The old world stays whole until the new one has loaded.
    Stage *stage = &explorer->session.stage, old_stage = *stage;
    Toggle old = explorer->toggle;
    Sim old_sim = explorer->sim;
    stage->world = world;
    stage->census = census_take(world, source.threads);
    explorer->toggle = (Toggle){.wanted = {old.wanted[0], old.wanted[1]}, .active = old.active};
    if (!explorer_load(explorer, error)) {
        toggle_clear(&explorer->toggle);
        explorer->toggle = old;
        *stage = old_stage;
        explorer->sim = old_sim;
        return false;
    }
    toggle_clear(&old);
    world = old_stage.world; // to be freed in place of the new one
    g_free(explorer->world_name);
    explorer->world_name = g_strdup(world_name);
    return true;
}
