#include "window/controls.h"

// What the keys of one Hold did during the frame.
typedef struct {
    bool down, pressed, released;
    vec2s drag;   // in window heights
    float amount; // notches of the wheel; a held key gives eight per second
} HoldState;

static void gather_holds(const Controls *controls, const Input *input, const Snapshot *now,
                         HoldState holds[HOLDS]) {
    for (int key = 0; key < KEYS; key++) {
        const KeyCommand *command = bindings_find(now->bindings, (Chord){.key = key});
        KeyState state = input->keys[key];
        bool wheel = key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN;
        if (!command || !state.held || (key == KEY_MOUSE_LEFT && controls->pressed_on_panel) ||
            (wheel && controls->on_panel))
            continue;
        HoldState *hold = &holds[command->hold];
        hold->down = true;
        hold->pressed |= state.pressed;
        hold->released |= state.released;
        hold->drag = glms_vec2_muladds(state.drag, 1 / (controls->scale * now->height), hold->drag);
        hold->amount += wheel ? fabsf(input->scroll) : 8 * (float)now->elapsed_seconds;
    }
}

// A frame can be slow, so the tool is used along the whole path that the pointer has moved.
static void use_tool(const Snapshot *now, HoldState use, vec2s end, Commands *out) {
    enum { MAX_STEPS = 64, POINTS_PER_STEP = 2 };
    vec2s way = glms_vec2_scale(use.drag, now->height);
    int steps = (int)fminf(MAX_STEPS, ceilf(glms_vec2_norm(way) / POINTS_PER_STEP));
    for (int i = use.pressed ? steps : steps - 1; i >= 0; i--) {
        vec2s at = glms_vec2_muladds(way, -(float)i / (float)MAX(1, steps), end);
        commands_push(out, (Command){CMD_USE_TOOL, .ray = snapshot_ray(now, at)});
    }
}

// The "use" button edits if the Edit pane is open. Otherwise a drag orbits and a click inspects.
static void read_use(Controls *controls, const Snapshot *now, vec2s pointer, HoldState holds[HOLDS],
                     Commands *out) {
    static const float LONGEST_CLICK = 0.006f; // in window heights
    HoldState use = holds[HOLD_USE];
    if (use.pressed)
        controls->pointer_travel = 0;
    controls->pointer_travel += glms_vec2_norm(use.drag);
    if (now->pane == PANE_EDIT && !holds[HOLD_FAST].down)
        use_tool(now, use, pointer, out);
    else if (controls->pointer_travel > LONGEST_CLICK)
        holds[HOLD_ORBIT].drag = glms_vec2_add(holds[HOLD_ORBIT].drag, use.drag);
    else if (use.released && now->pane != PANE_EDIT && !now->overlay_hidden)
        commands_push(out, (Command){CMD_INSPECT, .ray = snapshot_ray(now, pointer)});
    if (use.released)
        commands_add(out, CMD_ACTION, ACTION_END_STEP);
}

static void move_camera(const Snapshot *now, const HoldState holds[HOLDS], Commands *out) {
    for (Hold hold = HOLD_ORBIT; hold <= HOLD_PAN; hold++)
        if (glms_vec2_norm2(holds[hold].drag) > 0)
            commands_add_action(
                out, (Action){ACTION_ORBIT + (hold - HOLD_ORBIT), .drag = holds[hold].drag});
    float zoom = glm_clamp(holds[HOLD_ZOOM_IN].amount - holds[HOLD_ZOOM_OUT].amount, -50, 50);
    if (zoom != 0)
        commands_add_action(out, (Action){ACTION_ZOOM, .factor = powf(0.9f, zoom)});
    bool rises = holds[HOLD_UP].down && now->pane != PANE_CALLS; // in that pane, Space means play
    Cell way = {holds[HOLD_RIGHT].down - holds[HOLD_LEFT].down, rises - holds[HOLD_DOWN].down,
                holds[HOLD_FORWARD].down - holds[HOLD_BACK].down};
    vec3s thrust = glms_vec3_scale(cell_corner(way), holds[HOLD_FAST].down ? 4 : 1);
    if (!now->sim.autopilot)
        commands_add_action(out, (Action){ACTION_MOVE, .thrust = thrust});
}

void controls_read(Controls *controls, const Input *input, const Snapshot *now, Commands *out) {
    for (const InputEvent *press = input->presses; press < input->presses + input->press_count;
         press++) {
        const KeyCommand *command = bindings_find(now->bindings, press->chord);
        bool for_panel = press->chord.key >= KEY_MOUSE_LEFT && controls->on_panel;
        if (command && !for_panel && (command->repeats || press->kind == INPUT_PRESS))
            commands_add(out, command->kind, command->argument);
    }
    HoldState holds[HOLDS] = {0};
    gather_holds(controls, input, now, holds);
    if (now->world && holds[HOLD_USE].down)
        read_use(controls, now, glms_vec2_divs(input->pointer, controls->scale), holds, out);
    move_camera(now, holds, out);
    if (input->dropped && input->dropped[0])
        commands_push(out, (Command){CMD_OPEN_WORLD, (int)g_strv_length(input->dropped) - 1,
                                     .text = input->dropped[0]});
    if (input->closing)
        commands_add(out, CMD_QUIT, 0);
}
