// The part of explorer.h that loads worlds and modes, a little in each frame.
#include "app/explorer.h"

#include "base/clock.h"

#include <stdio.h>

void explorer_open(Explorer *explorer, WorldSource source) {
    Opening *opening = opening_start(source); // first, as the old one may own the name
    opening_free(explorer->opening);
    explorer->opening = opening;
}

void explorer_unload(Explorer *explorer) {
    Stage *stage = &explorer->session.stage;
    toggle_clear(&explorer->toggle);
    g_clear_pointer(&stage->world, world_free);
    if (stage->order)
        g_array_unref((GArray *)g_steal_pointer(&stage->order));
    g_free((void *)g_steal_pointer(&explorer->source.name));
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

// The old world goes only once both sides of the new one have been made.
static bool adopt(Explorer *explorer, Opening *opening, GError **error) {
    if (!opening->world) {
        g_propagate_error(error, g_steal_pointer(&opening->error));
        return false;
    }
    Stage stage = explorer->session.stage;
    bool reloaded = stage.world && strcmp(explorer->source.name, opening->source.name) == 0 &&
                    explorer->source.count == opening->source.count;
    stage.world = opening->world;
    stage.census = opening->census;
    Camera camera = reloaded ? explorer->sim.now
                             : path_camera(&explorer->options->path, stage.world,
                                           target_aspect(&explorer->session.target), 0);
    g_autoptr(GArray) order = near_to_far(stage.world, camera.eye);
    stage.order = order;
    g_autoptr(GString) said = g_string_new(NULL);
    Toggle toggle;
    if (!toggle_begin(&toggle, &explorer->toggle, &stage, said, error))
        return false;

    explorer_unload(explorer);
    explorer->toggle = toggle;
    explorer->session.stage = stage;
    explorer->source = opening->source;
    explorer->sim = sim_start(camera, stage.world);
    opening->source.name = NULL;
    opening->world = NULL;
    order = NULL;
    for (guint i = 0; i < stage.world->notes->len; i++)
        g_string_append_printf(said, "%sNote: %s.", said->len ? " " : "",
                               (const char *)stage.world->notes->pdata[i]);
    explorer_notice(explorer, said->str);
    return true;
}

// A driver finishes compiling in a mode's first frame, which must not be the one after Tab. The
// next few give the overlay this side's times before the user has been there.
static bool rehearse(Explorer *explorer, Side side, GError **error) {
    enum { MOST_FRAMES = 3, ENOUGH_MS = 150, MOST_OBJECTS = 250000 };
    // On a large world one unasked-for frame of a slow mode would freeze the window for seconds.
    const Stage *stage = &explorer->session.stage;
    if (side != explorer->toggle.active &&
        stage->census.cubes + stage->world->props.count > MOST_OBJECTS) {
        explorer->toggle.ready[side] = true;
        return true;
    }
    SideFigures *figures = &explorer->toggle.figures[side];
    FrameCost cost = {0};
    if (!explorer_show(explorer, side, &cost, error))
        return false;
    pacer_drain(&explorer->pacer);
    double start = clock_ms(), submit_ms = 0;
    int frames = 0;
    do {
        if (!explorer_show(explorer, side, &cost, error))
            return false;
        submit_ms += cost.submit_ms;
    } while (++frames < MOST_FRAMES && clock_ms() - start < ENOUGH_MS);
    pacer_drain(&explorer->pacer);
    figures->frame_ms = (clock_ms() - start) / frames;
    figures->submit_ms = submit_ms / frames;
    explorer->toggle.ready[side] = true;
    return true;
}

// The side that has work left, the active one first; or SIDES.
static Side unready_side(const Toggle *toggle) {
    for (Side side = toggle->active, tried = 0; tried < SIDES; side = !side, tried++)
        if (toggle->renderers[side] && !toggle->ready[side])
            return side;
    return SIDES;
}

static bool build_some(Explorer *explorer, Side side, GError **error) {
    static const double LEAST_MS = 40;
    Toggle *toggle = &explorer->toggle;
    explorer->frame_start_ms = NAN;
    live_restart(&explorer->log);
    if (toggle->renderers[side]->loaded)
        return rehearse(explorer, side, error);
    // At least as long as drawing takes, so that a slow picture does not hold up its own load.
    if (renderer_load_some(toggle->renderers[side], MAX(LEAST_MS, 2 * explorer->drawing_ms), error))
        return true;
    toggle_load(toggle, side, NULL, NULL, NULL);
    toggle->active = !side;
    return false;
}

bool explorer_load_some(Explorer *explorer, GError **error) {
    World *world = explorer->session.stage.world;
    Side side = unready_side(&explorer->toggle);
    g_autoptr(GError) trouble = NULL;
    if (explorer->opening && explorer->opening->done) {
        g_autoptr(Opening) opening = g_steal_pointer(&explorer->opening);
        adopt(explorer, opening, &trouble);
        explorer->frame_start_ms = NAN;
    } else if (explorer->opening) {
        explorer->frame_start_ms = NAN;
        g_usleep(G_USEC_PER_SEC / 60); // leaves the cores to the loader
    } else if (side != SIDES) {
        build_some(explorer, side, &trouble);
    } else if (watch_poll(&explorer->watch, world)) {
        explorer_open(explorer, explorer->source);
    }
    if (trouble && !explorer->toggle.renderers[explorer->toggle.active]) {
        g_propagate_error(error, g_steal_pointer(&trouble));
        return false;
    }
    if (trouble)
        explorer_notice(explorer, trouble->message);
    return true;
}

bool explorer_is_busy(const Explorer *explorer, char *text, size_t room, float *progress) {
    Side side = unready_side(&explorer->toggle);
    if (explorer->opening) {
        const char *label = explorer->opening->progress.label;
        snprintf(text, room, "%s", label ? label : "Opening");
        *progress = (float)progress_fraction(&explorer->opening->progress);
    } else if (side != SIDES) {
        const Renderer *renderer = explorer->toggle.renderers[side];
        snprintf(text, room, "%s %s", renderer->loaded ? "Timing" : "Building",
                 renderer->mode->name);
        *progress =
            (float)renderer->loaded_chunks / (float)MAX(1, renderer->stage.world->chunks.count);
    }
    return explorer->opening || side != SIDES;
}

bool explorer_pick(Explorer *explorer, const Mode *mode, GError **error) {
    Toggle *toggle = &explorer->toggle;
    const Stage *stage = &explorer->session.stage;
    Side side = side_of(mode);
    g_autoptr(GString) why = g_string_new(NULL);
    const Mode *chosen = toggle_choose(mode, stage, why);
    bool present = toggle->renderers[side] && toggle->renderers[side]->mode == chosen;
    if (chosen && !present && !toggle_load(toggle, side, chosen, stage, error))
        return false;
    toggle->wanted[side] = mode;
    toggle->picked[side] = true;
    if (chosen)
        toggle->active = side;
    explorer_notice(explorer, why->str);
    explorer->frame_start_ms = NAN;
    live_restart(&explorer->log);
    return true;
}
