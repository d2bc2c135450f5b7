// The part of explorer.h that gives keys and the mouse their meaning.
#include "app/explorer.h"

static bool flip(Explorer *explorer, GError **error) {
    Toggle *toggle = &explorer->toggle;
    Side other = !toggle->active;
    if (!toggle->renderers[other]) // picking it says why not
        return explorer_pick(explorer, toggle->wanted[other], error);
    toggle->active = other;
    live_restart(&explorer->log);
    explorer->frame_start_ms = NAN; // this frame still waits for the last of the other mode
    return true;
}

static bool resize_world(Explorer *explorer, bool larger, GError **error) {
    WorldSource source = explorer->opening ? explorer->opening->source : explorer->source;
    SourceSize own = source_size(&source);
    int size = larger ? MIN(2 * own.size, own.most) : own.size / 2;
    g_autofree char *name = size >= 1 && size != own.size ? source_resize(&source, size) : NULL;
    if (!name)
        return fail(error, BAD_INPUT,
                    "Only generated worlds and forests change size, and only within their limits.");
    source.name = name;
    explorer_open(explorer, source);
    return true;
}

static bool grow(Explorer *explorer, GError **error) {
    return resize_world(explorer, true, error);
}

static bool shrink(Explorer *explorer, GError **error) {
    return resize_world(explorer, false, error);
}

static bool go_home(Explorer *explorer, G_GNUC_UNUSED GError **error) {
    explorer_home(explorer);
    return true;
}

static bool switch_vsync(Explorer *explorer, G_GNUC_UNUSED GError **error) {
    explorer->vsync = !explorer->vsync;
    window_set_vsync(explorer->session.window, explorer->vsync);
    live_restart(&explorer->log);
    return true;
}

static bool switch_overlay(Explorer *explorer, G_GNUC_UNUSED GError **error) {
    explorer->hide_overlay = !explorer->hide_overlay;
    return true;
}

static bool switch_help(Explorer *explorer, G_GNUC_UNUSED GError **error) {
    explorer->show_help = !explorer->show_help;
    return true;
}

static bool back_out(Explorer *explorer, G_GNUC_UNUSED GError **error) {
    explorer->closing |= !explorer->show_help;
    explorer->show_help = false;
    return true;
}

// A row with no action is there for the help alone.
static const struct {
    HelpLine help;
    int key;
    bool (*act)(Explorer *explorer, GError **error);
} bindings[] = {
    {{"Tab", "Flip between N draw calls and one"}, KEY_TAB, flip},
    {{"+", "Double the world"}, '+', grow},
    {{"-", "Halve the world"}, '-', shrink},
    {.help = {"Drag", "Orbit (right: look around, middle: pan)"}},
    {.help = {"Scroll", "Zoom"}},
    {.help = {"W A S D", "Fly, as do the arrows; Shift is faster"}},
    {.help = {"E, Q", "Fly up, down"}},
    {.help = {"Drop a file", "Open it; saving it again reloads it"}},
    {{"R", "Put the camera back"}, 'R', go_home},
    {{"V", "Turn vsync on or off"}, 'V', switch_vsync},
    {{"H", "Hide or show the overlay"}, 'H', switch_overlay},
    {{"F1", "Hide or show this list"}, KEY_F1, switch_help},
    {{"Esc", "Close this list, or quit"}, KEY_ESCAPE, back_out},
};

static bool press(Explorer *explorer, int key, GError **error) {
    if (!explorer->session.stage.world && key != KEY_ESCAPE && key != KEY_F1)
        return true;
    for (size_t i = 0; i < G_N_ELEMENTS(bindings); i++)
        if (bindings[i].key == key)
            return bindings[i].act(explorer, error);
    for (const Mode *const *mode = all_modes; *mode; mode++)
        if ((*mode)->key == key)
            return explorer_pick(explorer, *mode, error);
    return true;
}

static void steer(Sim *sim, const Input *input) {
    static Camera (*const drags[BUTTONS])(Camera, vec2s) = {
        [BUTTON_LEFT] = camera_orbit, [BUTTON_RIGHT] = camera_look, [BUTTON_MIDDLE] = camera_pan};
    for (Button button = 0; button < BUTTONS; button++) {
        vec2s drag = {{input->drag[button][0], input->drag[button][1]}};
        if (drag.x != 0 || drag.y != 0)
            sim_place(sim, drags[button](sim->now, drag));
    }
    if (input->scroll != 0)
        sim_place(sim, camera_zoom(sim->now, powf(0.9f, input->scroll)));
}

vec3s controls_apply(Explorer *explorer, const Input *input) {
    for (int i = 0; i < input->pressed_count; i++) {
        g_autoptr(GError) error = NULL;
        if (!press(explorer, input->pressed[i], &error))
            explorer_notice(explorer, error->message);
    }
    if (input->dropped)
        explorer_open(explorer, source_renamed(explorer->options->source, input->dropped));
    if (!explorer->session.stage.world)
        return glms_vec3_zero();
    steer(&explorer->sim, input);
    const bool *held = input->held;
    Cell thrust = {(held['D'] || held[KEY_RIGHT]) - (held['A'] || held[KEY_LEFT]),
                   held['E'] - held['Q'],
                   (held['W'] || held[KEY_UP]) - (held['S'] || held[KEY_DOWN])};
    return glms_vec3_scale(cell_corner(thrust), held[KEY_SHIFT] ? 4 : 1);
}

void controls_help(Canvas *canvas) {
    HelpLine lines[G_N_ELEMENTS(bindings) + MODES_MAX] = {bindings[0].help};
    char digits[MODES_MAX][2] = {0};
    size_t count = 1;
    for (size_t i = 0; all_modes[i]; i++) {
        digits[i][0] = all_modes[i]->key;
        lines[count++] = (HelpLine){digits[i], all_modes[i]->name};
    }
    for (size_t i = 1; i < G_N_ELEMENTS(bindings); i++)
        lines[count++] = bindings[i].help;
    overlay_help(canvas, lines, count);
}
