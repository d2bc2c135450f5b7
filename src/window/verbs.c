#include "window/verbs.h"

#include "modes/modes.h"
#include "sim/sandbox.h"
#include "window/panes/panes.h"
#include "window/scenes/scenes.h"

#include <assert.h>

#define VERB(name)                                                                                 \
    static bool name(G_GNUC_UNUSED App *app, G_GNUC_UNUSED int argument,                           \
                     G_GNUC_UNUSED GError **error)

static bool act(App *app, Action action, GError **error) {
    return sim_do(app->session.sim, action, error);
}

VERB(plain_action) {
    return act(app, (Action){.kind = (ActionKind)argument}, error);
}

VERB(show_side) {
    Toggle *toggle = &app->toggle;
    if (!toggle->renderers[argument]) // picking it says why not
        return app_pick(app, (Side)argument, toggle->wanted[argument], error);
    toggle->active = (Side)argument;
    app_skip_timing(app); // this frame still waits for the last of the other mode
    return true;
}

VERB(flip) {
    return show_side(app, !app->toggle.active, error);
}

VERB(pick_mode) {
    const Mode *mode = all_modes[argument];
    if (scene_is_split(app))
        return app_pick(app, app->toggle.active, mode, error);
    app->toggle.usual[side_of(mode)] = mode;
    return app_pick(app, side_of(mode), mode, error);
}

VERB(set_batch) {
    app->session.setup.settings.batch = argument;
    for (Side side = 0; side < SIDES; side++)
        if (app->toggle.renderers[side])
            renderer_set_batch(app->toggle.renderers[side], argument);
    app_skip_timing(app);
    return app_renderer(app)->mode == &mode_instanced ||
           pick_mode(app, mode_rung(&mode_instanced), error);
}

static WorldSource latest_source(const App *app) {
    return app->opening ? app->opening->source : app->source;
}

VERB(set_size) {
    WorldSource source = latest_source(app);
    SourceSize own = source_size(&source);
    int size = MIN(argument, own.max);
    if (size < 1 || size == own.size)
        return fail(error, BAD_INPUT,
                    "Only generated worlds and forests change size, and only within their limits.");
    g_autofree char *name = source_resize(&source, size);
    source.name = name;
    return app_open(app, source, error);
}

VERB(resize) {
    WorldSource source = latest_source(app);
    return set_size(app, (int)ldexp(source_size(&source).size, argument), error);
}

VERB(open_builtin) {
    app->wish = app->under_menu == SCENE_SPLIT ? SCENE_SPLIT : SCENE_EXPLORE;
    return app_open(app, source_renamed(app->options->source, builtin_worlds[argument].name),
                    error);
}

VERB(go_home) {
    return act(app, (Action){ACTION_CAMERA, .camera = app_home(app)}, error);
}

VERB(switch_vsync) {
    app->vsync = !app->vsync;
    window_set_vsync(app->session.window, app->vsync);
    app_skip_timing(app);
    return true;
}

VERB(switch_overlay) {
    app->hide_overlay = !app->hide_overlay;
    return true;
}

VERB(wish_for_scene) {
    SceneId back = app->scene == SCENE_MENU ? app->under_menu : SCENE_EXPLORE;
    app->wish = app->scene == (SceneId)argument ? back : (SceneId)argument;
    return true;
}

VERB(switch_pane) {
    PaneId pane = (PaneId)argument + 1;
    pane_open(app, app->pane == pane ? PANE_NONE : pane);
    return true;
}

VERB(pick_lens) {
    app->debug_view = (DebugView)argument;
    app_skip_timing(app);
    return true;
}

VERB(next_lens) {
    pick_lens(app, (int)(app->debug_view + 1) % DEBUG_VIEWS, error);
    app_notice(app, "%s. %s", debug_views[app->debug_view].label,
               debug_views[app->debug_view].legend);
    return true;
}

VERB(freeze) {
    app->frozen = !app->frozen;
    app->frozen_camera = app->camera;
    app->frozen_camera.culling_camera = NULL;
    return !app->frozen || app_renderer(app)->mode->culls ||
           pick_mode(app, mode_rung(&mode_culled), error);
}

VERB(pick_tool) {
    app->tool = argument;
    pane_open(app, PANE_EDIT);
    return act(app, (Action){.kind = ACTION_RELEASE}, error);
}

VERB(pick_brush) {
    return act(app, (Action){ACTION_BRUSH, .type = (TypeId)argument}, error);
}

VERB(next_brush) {
    const World *world = app->session.setup.world;
    int count = (int)types_count(&world->flyweights.types),
        type = sim_status(app->session.sim).brush;
    for (int tried = 0; tried == 0 || (tried < count && !type_fills_cells(world, type)); tried++)
        type = (type + argument + count) % count;
    return pick_brush(app, type, error);
}

VERB(recolour) {
    const World *world = app->session.setup.world;
    MaterialId material = types_get(&world->flyweights.types, inspected_type(app))->material;
    Colour colour = faded(colour_of_word(argument), 255);
    return act(app, (Action){ACTION_RECOLOUR, .material = material, .colour = colour}, error) &&
           act(app, (Action){.kind = ACTION_RELEASE}, error);
}

VERB(seek) {
    return act(app, (Action){ACTION_SEEK, .tick = argument}, error);
}

VERB(show_calls) {
    app->stepper.playing = false;
    app->stepper.calls = MAX(0, argument);
    return true;
}

VERB(play_calls) {
    stepper_play(app);
    return true;
}

// These two work on whatever has steps: the tour, a frame's calls, or a replay.
VERB(step) {
    enum { SECONDS = 5 };
    if (app->scene == SCENE_TOUR)
        tour_turn(app, argument);
    else if (app->pane == PANE_CALLS)
        show_calls(app, stepper_calls_shown(app) + argument, error);
    else
        return seek(app,
                    (int)MIN(sim_status(app->session.sim).tick, INT32_MAX / 2) +
                        argument * SECONDS * TICKS_PER_SECOND,
                    error);
    return true;
}

VERB(play) {
    return app->pane == PANE_CALLS ? play_calls(app, 0, error)
                                   : plain_action(app, ACTION_PAUSE, error);
}

VERB(save) {
    return keeping_save(app, error);
}

VERB(answer_offer) {
    return keeping_answer(app, (Answer)argument, error);
}

VERB(switch_log) {
    return logbook_switch(app, error);
}

VERB(save_report) {
    return benchmark_save(app, error);
}

VERB(screenshot) {
    app->wants_screenshot = true;
    return true;
}

VERB(quit) {
    app->closing = keeping_may_leave(app, error);
    return app->closing;
}

VERB(back_out) {
    if (app->scene != SCENE_EXPLORE && app->scene != SCENE_LOADING &&
        (app->pane == PANE_NONE || app->scene == SCENE_TOUR))
        wish_for_scene(app, (int)app->scene, error);
    else if (app->pane == PANE_NONE)
        return quit(app, 0, error);
    pane_open(app, PANE_NONE);
    return true;
}

static const char *mode_name(int index) {
    return all_modes[index] ? all_modes[index]->name : NULL;
}

static const char *pane_name(int index) {
    return index + 1 < PANES ? panes[index + 1].name : NULL;
}

static const char *lens_name(int index) {
    return index < DEBUG_VIEWS ? debug_views[index].name : NULL;
}

static const char *tool_name(int index) {
    return index < TOOLS ? tools[index].name : NULL;
}

const Verb verbs[] = {
    {"flip", "Flip between N draw calls and one", .run = flip},
    {"mode", "Draw with", pick_mode, .variant = mode_name},
    {"side-by-side", "Two modes side by side", wish_for_scene, .argument = SCENE_SPLIT},
    {"tour", "The guided tour", wish_for_scene, .argument = SCENE_TOUR},
    {"benchmark", "Time every mode", wish_for_scene, .argument = SCENE_BENCHMARK, .any_time = true},
    {"menu", "The menu", wish_for_scene, .argument = SCENE_MENU},
    {"pane", "Open or close the pane:", switch_pane, .variant = pane_name, .any_time = true},
    {"view", "View:", pick_lens, .variant = lens_name},
    {"next-view", "The next view", .run = next_lens},
    {"freeze", "Freeze the camera that culls", .run = freeze},
    {"grow", "Double the world", resize, .argument = 1},
    {"shrink", "Halve the world", resize, .argument = -1},
    {"next", "On: in the tour, a frame or a replay", step, .argument = 1, .repeats = true},
    {"previous", "Back, likewise", step, .argument = -1, .repeats = true},
    {"jump", "Jump; play or pause", play, .hold = HOLD_UP},
    {"use", "Drag to orbit, click to inspect; or edit", .hold = HOLD_USE},
    {"orbit", "Orbit", .hold = HOLD_ORBIT},
    {"look", "Look around", .hold = HOLD_LOOK},
    {"pan", "Pan", .hold = HOLD_PAN},
    {"zoom-in", "Zoom in", .hold = HOLD_ZOOM_IN},
    {"zoom-out", "Zoom out", .hold = HOLD_ZOOM_OUT},
    {"forward", "Move forward", .hold = HOLD_FORWARD},
    {"back", "Move back", .hold = HOLD_BACK},
    {"left", "Move left", .hold = HOLD_LEFT},
    {"right", "Move right", .hold = HOLD_RIGHT},
    {"up", "Fly up", .hold = HOLD_UP},
    {"down", "Fly down, or duck", .hold = HOLD_DOWN},
    {"fast", "Go faster; orbit while editing", .hold = HOLD_FAST},
    {"walk", "Walk, or fly again", plain_action, .argument = ACTION_WALK},
    {"home", "Put the camera back", .run = go_home},
    {"tool", "Edit:", pick_tool, .variant = tool_name},
    {"next-type", "Place and paint the next type", next_brush, .argument = 1, .repeats = true},
    {"previous-type", "And the one before", next_brush, .argument = -1, .repeats = true},
    {"undo", "Undo", plain_action, .argument = ACTION_UNDO, .repeats = true},
    {"redo", "Redo", plain_action, .argument = ACTION_REDO, .repeats = true},
    {"autopilot", "Let the autopilot roam and build", plain_action, .argument = ACTION_AUTOPILOT},
    {"save", "Save the world", .run = save},
    {"restore", "Restore unsaved edits", answer_offer, .argument = ANSWER_RESTORE},
    {"log", "Start or stop a log of frame times", .run = switch_log},
    {"screenshot", "Save a screenshot", screenshot, .any_time = true},
    {"vsync", "Turn vsync on or off", .run = switch_vsync},
    {"overlay", "Hide or show the overlay", .run = switch_overlay},
    {"close", "Close what is open, or quit", back_out, .any_time = true},
    {"quit", "Quit", quit, .any_time = true},
    {"side", .run = show_side},
    {"batch", .run = set_batch},
    {"size", .run = set_size},
    {"world", .run = open_builtin},
    {"brush", .run = pick_brush},
    {"recolour", .run = recolour},
    {"seek", .run = seek},
    {"pause", .run = plain_action, .argument = ACTION_PAUSE},
    {"show-calls", .run = show_calls},
    {"play-calls", .run = play_calls},
    {"answer", .run = answer_offer},
    {"save-report", .run = save_report},
    {0},
};

Order order_named(const char *name) {
    for (const Verb *verb = verbs; verb->name; verb++) {
        if (verb->help && !verb->variant && strcmp(verb->name, name) == 0)
            return (Order){verb, verb->argument};
        for (int i = 0; verb->variant && verb->variant(i); i++) {
            g_autofree char *whole = g_strjoin("-", verb->name, verb->variant(i), NULL);
            if (strcmp(whole, name) == 0)
                return (Order){verb, i};
        }
    }
    return (Order){0};
}

Order order_with(const char *name, int argument) {
    const Verb *verb = verbs;
    while (verb->name && strcmp(verb->name, name) != 0)
        verb++;
    assert(verb->name);
    return (Order){verb, verb->argument ? verb->argument : argument};
}

void app_order(App *app, const char *name, int argument) {
    if (app->order_count < G_N_ELEMENTS(app->orders))
        app->orders[app->order_count++] = order_with(name, argument);
}

void app_obey(App *app, Order order) {
    g_autoptr(GError) refusal = NULL;
    if (order.verb->run && (order.verb->any_time || (app->session.sim && !app_is_measuring(app))) &&
        !order.verb->run(app, order.argument, &refusal))
        app_notice(app, "%s", refusal->message);
}
