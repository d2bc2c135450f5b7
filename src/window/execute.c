// The part of app.h that carries out commands. Each command is carried out here and nowhere else,
// whether it came from a key, a button or the tour.
#include "window/app.h"

#include "modes/modes.h"
#include "window/panes/panes.h"
#include "window/scenes/scenes.h"
#include "window/scenes/tour_steps.h"

static void switch_scene(App *app, SceneId scene, Commands *then) {
    Measurement **running = app_running_measurement(app);
    if (running)
        g_clear_pointer(running, measurement_free);
    Snapshot now = app_snapshot(app);
    if (scenes[app->nav.scene]->leave)
        scenes[app->nav.scene]->leave(app->screen.scene_states[app->nav.scene], &now, then);
    if (scene == SCENE_MENU)
        app->nav.scene_under_menu =
            app->nav.scene == SCENE_BENCHMARK ? SCENE_EXPLORE : app->nav.scene;
    app->nav.scene = scene;
    app->nav.scene_entered = app->view.split = false;
}

static void toggle_scene(App *app, SceneId scene, Commands *then) {
    SceneId back = app->nav.scene == SCENE_MENU ? app->nav.scene_under_menu : SCENE_EXPLORE;
    switch_scene(app, app->nav.scene == scene ? back : scene, then);
}

static void open_pane(App *app, PaneId pane, Commands *then) {
    if (pane == app->nav.pane)
        return;
    if (pane != PANE_NONE && !scene_has_panes(app->nav.scene))
        switch_scene(app, SCENE_EXPLORE, then);
    app->nav.overlay_hidden &= pane == PANE_NONE || pane == PANE_KEYS;
    app->nav.pane = pane;
    app->view.stepping = pane == PANE_CALLS;
    app->view.max_calls = INT32_MAX;
    Snapshot now = app_snapshot(app);
    if (pane != PANE_NONE && panes[pane]->enter)
        panes[pane]->enter(app->screen.pane_states[pane], &now, then);
}

// Esc closes the pane if the user can see one, or else leaves the scene, or else quits.
static void close_one(App *app, Commands *then) {
    if (!scene_has_panes(app->nav.scene)) {
        toggle_scene(app, app->nav.scene, then);
        return;
    }
    if (app->nav.scene != SCENE_EXPLORE &&
        (app->nav.pane == PANE_NONE || app->nav.scene == SCENE_TOUR))
        toggle_scene(app, app->nav.scene, then);
    else if (app->nav.pane == PANE_NONE)
        commands_add(then, CMD_QUIT, 0);
    open_pane(app, PANE_NONE, then);
}

// The options from the command line also apply to the new world, if they suit its kind.
static void open_world(App *app, const char *name, int other_files, Commands *then) {
    WorldSource source = source_renamed(app->options->source, name);
    g_autoptr(GString) notes = g_string_new(NULL);
    const struct {
        const char *name;
        bool applies;
    } options[] = {{"count", source.count > 0},
                   {"models", source.models},
                   {"height", source_kind(&source) & WORLDS_WITH_HEIGHT},
                   {"seed", source_kind(&source) & WORLDS_WITH_SEED}};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        if (options_has(app->options, options[i].name) && !options[i].applies)
            g_string_append_printf(notes, " --%s does not apply to this world.", options[i].name);
    if (other_files > 0)
        g_string_append_printf(notes, " Only the first of the %d files was opened.",
                               other_files + 1);
    if (app->nav.scene == SCENE_MENU)
        switch_scene(app, app->nav.scene_under_menu == SCENE_SPLIT ? SCENE_SPLIT : SCENE_EXPLORE,
                     then);
    app_open(app, source, notes->str);
}

static bool resize_world(App *app, WorldSource source, int size, GError **error) {
    SourceSize own = source_size(&source);
    size = MIN(size, own.max);
    if (size < 1 || size == own.size)
        return fail(error, BAD_INPUT,
                    own.size ? "This world cannot be made any larger or smaller than this."
                             : "Only a generated world or a forest can change its size.");
    g_autofree char *name = source_resize(&source, size);
    source.name = name;
    app_open(app, source, "");
    return true;
}

static bool load_mode(App *app, Side side, const Mode *mode, GError **error) {
    g_autoptr(GString) why = g_string_new(NULL);
    app->view.toggle.setup.counts = document_counts(app->document);
    if (!toggle_pick(&app->view.toggle, side, mode, why, error))
        return false;
    if (why->len > 0)
        app_notice(app, "%s", why->str);
    return true;
}

static bool pick_mode(App *app, const Mode *mode, GError **error) {
    app_notice(app, "%s", ""); // a notice about the previous mode no longer applies
    if (app->view.split)
        return load_mode(app, app->view.toggle.active, mode, error);
    app->view.toggle.usual[side_of(mode)] = mode;
    return load_mode(app, side_of(mode), mode, error);
}

static bool show_side(App *app, Side side, GError **error) {
    // If the side has no mode, an attempt to load the mode tells the user why.
    if (!app->view.toggle.renderers[side])
        return load_mode(app, side, app->view.toggle.wanted[side], error);
    app->view.toggle.active = side;
    return true;
}

// Puts a mode with many calls on SIDE_MANY, and a mode with a single call on SIDE_ONE. The mode
// that the user sees does not change.
static void sort_modes(App *app) {
    Toggle *toggle = &app->view.toggle;
    const Mode *shown = toggle->wanted[toggle->active];
    toggle->usual[side_of(shown)] = shown;
    for (Side side = 0; side < SIDES; side++)
        if (toggle->wanted[side] != toggle->usual[side])
            load_mode(app, side, toggle->usual[side], NULL);
    if (toggle->wanted[toggle->active] != shown && toggle->renderers[side_of(shown)])
        toggle->active = side_of(shown);
}

static bool set_batch(App *app, int batch, GError **error) {
    Toggle *toggle = &app->view.toggle;
    toggle->setup.settings.batch = batch;
    for (Side side = 0; side < SIDES; side++)
        if (toggle->renderers[side])
            renderer_set_batch(toggle->renderers[side], batch);
    return viewport_renderer(&app->view)->mode == &mode_instanced ||
           pick_mode(app, &mode_instanced, error);
}

static bool measure(App *app, MeasurementId id, GError **error) {
    enum { ALL_SECONDS = 10, TOUR_SECONDS = 6 };
    bool all = id == MEASURE_ALL_MODES;
    app->view.toggle.setup.counts = document_counts(app->document);
    measurement_free(app->measurements[id]);
    app->measurements[id] =
        measurement_start(app->view.toggle.setup, app->options, &app->target,
                          all ? all_modes : tour_modes, all ? ALL_SECONDS : TOUR_SECONDS, error);
    return app->measurements[id] != NULL;
}

static bool toggle_log(App *app, GError **error) {
    if (app->log)
        return app_write_log(app, error);
    app->log = frame_log_new(app->document->edits);
    app_notice(app, "Every frame is now logged. Press the same key again to stop.");
    return true;
}

// These commands change what a frame costs, or take a long time, so their frame is not timed.
static bool execute_untimed(App *app, const Snapshot *now, Command command, Commands *then,
                            GError **error) {
    Viewport *view = &app->view;
    int argument = command.argument;
    viewport_skip_timing(view);
    switch (command.kind) {
    case CMD_TOGGLE_SCENE:
        toggle_scene(app, argument, then);
        return true;
    case CMD_ABORT_SCENE:
        app_notice(app, "The %s cannot run: %s.", scenes[app->nav.scene]->name, command.text);
        switch_scene(app, SCENE_EXPLORE, then);
        return true;
    case CMD_TOGGLE_PANE:
        open_pane(app, app->nav.pane == argument ? PANE_NONE : argument, then);
        return true;
    case CMD_OPEN_PANE:
        open_pane(app, argument, then);
        return true;
    case CMD_CLOSE:
        close_one(app, then);
        return true;
    case CMD_OPEN_WORLD:
        open_world(app, command.text, argument, then);
        return true;
    case CMD_RESIZE:
        return resize_world(app, now->source, argument, error);
    case CMD_SCALE_WORLD:
        return resize_world(app, now->source, (int)ldexp(source_size(&now->source).size, argument),
                            error);
    case CMD_SAVE:
        return app_save_world(app, error);
    case CMD_ANSWER:
        return app_answer_offer(app, argument, error);
    case CMD_FLIP:
        return show_side(app, !view->toggle.active, error);
    case CMD_SHOW_SIDE:
        return show_side(app, argument, error);
    case CMD_PICK_MODE:
        return pick_mode(app, all_modes[argument], error);
    case CMD_LOAD_MODE:
        return load_mode(app, argument, command.mode, error);
    case CMD_SORT_MODES:
        sort_modes(app);
        return true;
    case CMD_BATCH:
        return set_batch(app, argument, error);
    case CMD_VIEW:
        view->debug_view = argument;
        return true;
    case CMD_NEXT_VIEW:
        view->debug_view = (view->debug_view + 1) % DEBUG_VIEWS;
        app_notice(app, "%s. %s", debug_views[view->debug_view].label,
                   debug_views[view->debug_view].legend);
        return true;
    case CMD_FREEZE:
        view->frozen = argument;
        if (view->frozen)
            view->frozen_camera =
                camera_create(command.pose, now->world, app->target.width, app->target.height, 0);
        return true;
    case CMD_TOGGLE_FREEZE:
        commands_push(then, (Command){CMD_FREEZE, !view->frozen, .pose = view->camera.pose});
        return view->frozen || now->mode->culls || pick_mode(app, &mode_culled, error);
    case CMD_SPLIT:
        view->split = argument;
        return true;
    case CMD_VSYNC:
        view->vsync = !view->vsync;
        return true;
    case CMD_LOG:
        return toggle_log(app, error);
    case CMD_MEASURE:
        return measure(app, argument, error);
    case CMD_SAVE_REPORT:
        return app_save_report(app, error);
    default:
        g_return_val_if_reached(true); // a scene or a pane takes every other command
    }
}

// `then` gets the commands that must follow this one.
static bool execute(App *app, const Snapshot *now, Command command, Commands *then,
                    GError **error) {
    enum { TICKS_PER_STEP = 5 * TICKS_PER_SECOND };
    switch (command.kind) {
    case CMD_NONE:
        return true;
    case CMD_ACTION:
        command.action.kind = command.argument;
        return sim_do(app->document->sim, command.action, error);
    case CMD_HOME:
        commands_add_action(then, (Action){ACTION_SET_POSE, .camera = snapshot_home(now)});
        return true;
    case CMD_PLAY:
        commands_add(then, CMD_ACTION, ACTION_TOGGLE_PAUSE);
        return true;
    case CMD_STEP:
        commands_add(then, CMD_SEEK,
                     (int)MIN(now->sim.tick, INT32_MAX / 2) + command.argument * TICKS_PER_STEP);
        return true;
    case CMD_SEEK:
        return sim_do(app->document->sim, (Action){ACTION_SEEK, .tick = command.argument}, error);
    case CMD_DIVIDER:
        app->view.divider = glm_clamp(command.share, 0.01f, 0.99f);
        return true;
    case CMD_SHOW_CALLS:
        app->view.max_calls = MAX(0, command.argument);
        return true;
    case CMD_OVERLAY:
        app->nav.overlay_hidden = !app->nav.overlay_hidden;
        return true;
    case CMD_SCREENSHOT:
        app->wants_screenshot = true;
        return true;
    case CMD_QUIT:
        app->closing = app_may_quit(app, error);
        return app->closing;
    default:
        return execute_untimed(app, now, command, then, error);
    }
}

void app_execute(App *app, Commands *commands) {
    g_autoptr(GArray) then = commands_new();
    for (guint i = 0; i < commands->len; i++) {
        Command command = g_array_index(commands, Command, i);
        Snapshot now = app_snapshot(app);
        if ((command.kind >= CMD_SAVE && !now.world) || (command.kind > CMD_SAVE && now.measuring))
            continue;
        g_autoptr(GError) refusal = NULL;
        if (!screen_handle(&app->screen, &now, command, then) &&
            !execute(app, &now, command, then, &refusal) &&
            g_strcmp0(refusal->message, now.notice) != 0)
            app_notice(app, "%s", refusal->message);
        g_array_insert_vals(commands, i + 1, then->data, then->len);
        g_array_set_size(then, 0);
    }
    g_array_set_size(commands, 0);
}

void app_update_scene(App *app, Commands *commands) {
    const Component *scene = scenes[app->nav.scene];
    Snapshot now = app_snapshot(app);
    if (!app->nav.scene_entered && scene->enter)
        scene->enter(app->screen.scene_states[app->nav.scene], &now, commands);
    app->nav.scene_entered = true;
    app_execute(app, commands);
    now = app_snapshot(app);
    if (app->nav.scene_entered)
        screen_update(&app->screen, &now, commands);
    app_execute(app, commands);
}
