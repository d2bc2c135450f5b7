// The part of app.h that gives keys and the mouse their meaning.
#include "window/panes/panes.h"

Ray controls_ray(const App *app) {
    const Canvas *canvas = ui_renderer_canvas(app->ui_renderer);
    vec2s at = app->pointer.at;
    return pose_ray(app->camera.pose, app->camera.aspect,
                    (vec2s){{2 * at.x / canvas->width - 1, 1 - 2 * at.y / canvas->height}});
}

// What the held verbs' keys have done since the last frame.
typedef struct {
    bool down[HOLDS], pressed[HOLDS], released[HOLDS];
    vec2s drag[HOLDS];
    float amount[HOLDS]; // notches of the wheel, or for a key as many as its time is worth
} Holds;

static Holds gather_holds(const App *app, const Input *input) {
    Holds holds = {0};
    for (int key = 0; key < KEYS; key++) {
        const Verb *verb = bindings_find(&app->bindings, (Chord){.key = key}).verb;
        bool wheel = key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN;
        if (!verb || !input->keys[key].held || (key == KEY_MOUSE_LEFT && app->panel_has_pointer) ||
            (wheel && app->pointer_on_panel))
            continue;
        holds.down[verb->hold] = true;
        holds.pressed[verb->hold] |= input->keys[key].pressed;
        holds.released[verb->hold] |= input->keys[key].released;
        holds.drag[verb->hold] = glms_vec2_add(
            holds.drag[verb->hold], (vec2s){{input->keys[key].drag[0], input->keys[key].drag[1]}});
        holds.amount[verb->hold] += wheel ? fabsf(input->scroll) : 8 * (float)app->elapsed_seconds;
    }
    return holds;
}

static void act(App *app, Action action) {
    g_autoptr(GError) refusal = NULL;
    if (!sim_do(app->session.sim, action, &refusal) && strcmp(refusal->message, app->notice) != 0)
        app_notice(app, "%s", refusal->message);
}

// A frame can be slow, so the tool is used all along the way that the pointer came.
static void use_tool(App *app, const Holds *holds) {
    enum { MAX_STEPS = 64, POINTS_A_STEP = 2 };
    vec2s end = app->pointer.at,
          way =
              glms_vec2_scale(holds->drag[HOLD_USE], ui_renderer_canvas(app->ui_renderer)->height);
    int steps = (int)fminf(MAX_STEPS, ceilf(glms_vec2_norm(way) / POINTS_A_STEP));
    for (int i = holds->pressed[HOLD_USE] ? steps : steps - 1; i >= 0; i--) {
        app->pointer.at = glms_vec2_muladds(way, -(float)i / (float)MAX(1, steps), end);
        act(app, (Action){ACTION_USE_TOOL, .tool = app->tool, .ray = controls_ray(app)});
    }
    app->pointer.at = end;
}

static void use(App *app, Holds *holds) {
    static const float STILL = 0.006f; // of the window's height
    if (holds->pressed[HOLD_USE])
        app->pointer_travel = 0;
    app->pointer_travel += glms_vec2_norm(holds->drag[HOLD_USE]);
    if (app->pane == PANE_EDIT && !holds->down[HOLD_FAST])
        use_tool(app, holds);
    else if (app->pointer_travel > STILL)
        holds->drag[HOLD_ORBIT] = glms_vec2_add(holds->drag[HOLD_ORBIT], holds->drag[HOLD_USE]);
    else if (holds->released[HOLD_USE] && app->pane != PANE_EDIT && !app->hide_overlay)
        inspect_along(app, controls_ray(app));
    if (holds->released[HOLD_USE])
        act(app, (Action){.kind = ACTION_RELEASE});
}

static void steer(App *app, Holds *holds) {
    if (holds->down[HOLD_USE])
        use(app, holds);
    for (Hold hold = HOLD_ORBIT; hold <= HOLD_PAN; hold++)
        if (glms_vec2_norm2(holds->drag[hold]) > 0)
            act(app, (Action){ACTION_ORBIT + (hold - HOLD_ORBIT), .drag = holds->drag[hold]});
    float zoom = holds->amount[HOLD_ZOOM_IN] - holds->amount[HOLD_ZOOM_OUT];
    if (zoom != 0)
        act(app, (Action){ACTION_ZOOM, .factor = powf(0.9f, glm_clamp(zoom, -50, 50))});
    const bool *down = holds->down;
    bool rises = down[HOLD_UP] && app->pane != PANE_CALLS; // there, the same key plays
    Cell way = {down[HOLD_RIGHT] - down[HOLD_LEFT], rises - down[HOLD_DOWN],
                down[HOLD_FORWARD] - down[HOLD_BACK]};
    if (!sim_status(app->session.sim).autopilot)
        act(app, (Action){ACTION_STEER,
                          .thrust = glms_vec3_scale(cell_corner(way), down[HOLD_FAST] ? 4 : 1)});
}

void controls_apply(App *app, const Input *input) {
    for (int i = 0; i < input->press_count; i++) {
        Order order = bindings_find(&app->bindings, input->presses[i].chord);
        bool on_panel = input->presses[i].chord.key >= KEY_MOUSE_LEFT && app->pointer_on_panel;
        if (order.verb && !on_panel && (order.verb->repeats || !input->presses[i].repeated))
            app_obey(app, order);
    }
    if (input->closing)
        app_order(app, "quit", 0);
    for (size_t i = 0; i < app->order_count; i++)
        app_obey(app, app->orders[i]);
    app->order_count = 0;
    g_autoptr(GError) refusal = NULL;
    if (input->dropped &&
        !app_open(app, source_renamed(app->options->source, input->dropped), &refusal))
        app_notice(app, "%s", refusal->message);
    Holds holds = gather_holds(app, input);
    if (app->session.sim && app->camera.aspect > 0 && !app_is_measuring(app))
        steer(app, &holds);
}
