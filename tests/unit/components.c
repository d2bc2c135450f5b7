// Scenes, panes and controls, each alone: a snapshot made by hand goes in, and commands come out.
#include "modes/modes.h"
#include "support/test_window.h"
#include "window/panes/panes.h"
#include "window/scenes/scenes.h"

typedef struct {
    const Component *component;
    void *state;
    Options options;
    Viewport view;
    Snapshot now;
    Font font;
    Canvas canvas;
    Commands *out;
} Fixture;

static void set_up(Fixture *f, const void *component) {
    f->component = component;
    f->state = g_malloc0(f->component->state_size);
    f->view.toggle.setup.world = open_world("terrain:16", 1);
    f->view.toggle.setup.counts.cubes = 5000;
    f->view.toggle.ready[SIDE_MANY] = true;
    f->view.toggle.figures[SIDE_MANY] = (SideFigures){mode_naive.name, .draw_calls = 5000};
    f->now = (Snapshot){&f->options,         .view = &f->view,
                        .pane = PANE_NONE,   .width = 1280,
                        .height = 720,       .world = f->view.toggle.setup.world,
                        .mode = &mode_naive, .source = {.name = "terrain:16"}};
    g_assert_true(font_bake(&f->font, 1, NULL));
    f->canvas.labels = g_array_new(false, false, sizeof(Label));
    f->out = commands_new();
}

static void tear_down(Fixture *f, G_GNUC_UNUSED const void *component) {
    if (f->component->forget_world)
        f->component->forget_world(f->state);
    g_free(f->state);
    world_free((World *)f->now.world);
    font_clear(&f->font);
    g_array_unref(f->canvas.labels);
    g_array_unref(f->out);
}

static void lay_out(Fixture *f, Pointer pointer) {
    canvas_begin(&f->canvas, &f->font, 1280, 720);
    Ui ui = ui_begin(&f->canvas, pointer);
    ui_panel(&ui, (Rect){0, 0, f->component->width, 720});
    f->component->lay_out(f->state, &f->now, &ui, f->out);
}

// Returns the first command that came out, and forgets the others.
static Command take_command(Fixture *f) {
    Command command =
        f->out->len > 0 ? g_array_index(f->out, Command, 0) : (Command){.kind = CMD_NONE};
    g_array_set_size(f->out, 0);
    return command;
}

static Command click_on(Fixture *f, const char *text) {
    lay_out(f, (Pointer){0});
    g_assert_cmpuint(f->out->len, ==, 0);
    const Label *label = find_label(f->canvas.labels, text);
    g_assert_nonnull(label);
    vec2s at = {{label->box.left + 1, label->box.bottom - 1}};
    lay_out(f, (Pointer){at, at, .released = true});
    return take_command(f);
}

static Command handle(Fixture *f, Command command) {
    g_assert_true(f->component->handle(f->state, &f->now, command, f->out));
    return take_command(f);
}

static Command update(Fixture *f) {
    f->component->update(f->state, &f->now, f->out);
    return take_command(f);
}

#define assert_command(call, wanted_kind, wanted_argument)                                         \
    do {                                                                                           \
        Command got = (call);                                                                      \
        g_assert_cmpint(got.kind, ==, wanted_kind);                                                \
        g_assert_cmpint(got.argument, ==, wanted_argument);                                        \
    } while (0)

static void test_menu(Fixture *f, G_GNUC_UNUSED const void *data) {
    g_assert_cmpstr(click_on(f, "A continent").text, ==, "terrain:512");
    assert_command(click_on(f, "Guided tour"), CMD_TOGGLE_SCENE, SCENE_TOUR);
    assert_command(click_on(f, "Quit"), CMD_QUIT, 0);
}

static void test_ladder(Fixture *f, G_GNUC_UNUSED const void *data) {
    f->view.mode_ms[mode_rung(&mode_merged)] = 12.5;
    assert_command(click_on(f, "12.5 ms"), CMD_PICK_MODE, mode_rung(&mode_merged));
    assert_command(click_on(f, "size slider"), CMD_RESIZE, 8);
    assert_command(click_on(f, "batch slider"), CMD_BATCH, 1);
    f->now.source.name = "castle.vox";
    lay_out(f, (Pointer){0});
    g_assert_null(find_label(f->canvas.labels, "size slider"));
}

static void test_calls(Fixture *f, G_GNUC_UNUSED const void *data) {
    g_assert_false(calls_pane.handle(f->state, &f->now, (Command){.kind = CMD_PLAY}, f->out));
    f->now.pane = PANE_CALLS;
    f->now.elapsed_seconds = 0.1;
    f->view.max_calls = INT32_MAX;
    assert_command(click_on(f, "- 1"), CMD_SHOW_CALLS, 4999);
    assert_command(update(f), CMD_NONE, 0);
    handle(f, (Command){.kind = CMD_PLAY});
    assert_command(update(f), CMD_SHOW_CALLS, 0);
    int last = 0;
    for (Command command; (command = update(f)).kind; last = command.argument)
        g_assert_cmpint(command.argument, >=, last);
    g_assert_cmpint(last, >=, 5000);
}

static void test_edit(Fixture *f, G_GNUC_UNUSED const void *data) {
    Command pick = click_on(f, "blast");
    assert_command(handle(f, pick), CMD_OPEN_PANE, PANE_EDIT);
    g_assert_cmpint(handle(f, (Command){.kind = CMD_USE_TOOL}).action.tool, ==, pick.argument);
    g_assert_cmpint(click_on(f, "sand").action.type, ==, type_named(f->now.world, "sand"));
}

static void test_inspect(Fixture *f, G_GNUC_UNUSED const void *data) {
    Ray down = {{{8.5f, 500, 8.5f}}, {{0, -1, 0}}}, up = {down.origin, {{0, 1, 0}}};
    assert_command(handle(f, (Command){CMD_INSPECT, .ray = up}), CMD_NONE, 0);
    assert_command(handle(f, (Command){CMD_INSPECT, .ray = down}), CMD_OPEN_PANE, PANE_INSPECT);
    g_assert_cmpfloat(inspect_pane.highlight(f->state, &f->now, NULL).min.x, ==, 8);
    assert_command(click_on(f, "red"), CMD_ACTION, ACTION_RECOLOUR);
    g_assert_nonnull(find_label(f->canvas.labels, "What naive copies*"));
}

static void test_tour(Fixture *f, G_GNUC_UNUSED const void *data) {
    f->now.source.name = "terrain:128";
    f->view.toggle.figures[SIDE_MANY].frame_ms = 4 * 65;
    assert_command(update(f), CMD_RESIZE, 64);
    assert_command(update(f), CMD_MEASURE, MEASURE_FOR_TOUR);
    assert_command(update(f), CMD_ABORT_SCENE, 0); // the snapshot has no result
    tour_scene.leave(f->state, &f->now, f->out);
    take_command(f);
    f->now.has_work = true;
    assert_command(update(f), CMD_MEASURE, MEASURE_FOR_TOUR);
}

// However slow the frames are, each click gets a frame of its own, after the keys before it.
static void test_no_click_is_lost(void) {
    TestWindow window = {.input.events = g_array_new(false, false, sizeof(InputEvent))};
    queue_keys(&window, "B MouseLeft MouseLeft");
    window.input.closing = true;
    for (int frame = 0; frame < 3; frame++) {
        Input input = input_take(&window.input);
        g_assert_cmpint(input.press_count, ==, 1);
        g_assert_cmpint(input.keys[KEY_MOUSE_LEFT].released, ==, frame > 0);
        g_assert_cmpint(input.closing, ==, frame == 2);
    }
    g_array_unref(window.input.events);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add("/scenes/menu", Fixture, &menu_scene, set_up, test_menu, tear_down);
    g_test_add("/scenes/tour", Fixture, &tour_scene, set_up, test_tour, tear_down);
    g_test_add("/panes/ladder", Fixture, &ladder_pane, set_up, test_ladder, tear_down);
    g_test_add("/panes/calls", Fixture, &calls_pane, set_up, test_calls, tear_down);
    g_test_add("/panes/edit", Fixture, &edit_pane, set_up, test_edit, tear_down);
    g_test_add("/panes/inspect", Fixture, &inspect_pane, set_up, test_inspect, tear_down);
    g_test_add_func("/input/no-click-is-lost", test_no_click_is_lost);
    return g_test_run();
}
