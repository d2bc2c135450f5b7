#include "window/scenes/tour_steps.h"

#include "bench/verdict.h"
#include "modes/modes.h"
#include "window/panes/panes.h"

const Mode *const tour_modes[] = {
    &mode_naive, &mode_shared, &mode_instanced, &mode_batched, &mode_merged, &mode_culled, NULL};

static const ModeResult *row_of(const App *app, const Mode *mode) {
    return bench_result_find(&app->tour.measured->bench.result, mode);
}

static CallCounts counts_of(const App *app, const Mode *mode) {
    return VECTOR_AT(&row_of(app, mode)->frames, FrameRecord, 0).calls;
}

static Text ms_of(const App *app, const Mode *mode) {
    return text_ms(frames_typical(&row_of(app, mode)->frames).value);
}

static Text bytes_of(const App *app, const Mode *mode) {
    return text_bytes(bench_result_bytes(row_of(app, mode)));
}

static Interval ratio_of(const App *app, const Mode *mode, const Mode *other) {
    return frames_ratio(&row_of(app, mode)->frames, &row_of(app, other)->frames);
}

static void tell_speed(const App *app, GString *text, const Mode *mode, const Mode *other) {
    g_string_append(text, " Here ");
    phrase_speed(text, mode->name, other->name, ratio_of(app, mode, other));
    g_string_append_c(text, '.');
}

static void tell_calls(const App *app, GString *text) {
    g_string_append_printf(
        text,
        "This world is %s objects, and the obvious way to draw it is one at a time. Each colour is "
        "one draw call: one request from the program to the graphics driver. On this machine they "
        "take %s a frame, where a display at 60 Hz allows 16.7 ms.",
        text_count(counts_of(app, &mode_naive).draw_calls).text, ms_of(app, &mode_naive).text);
}

static void tell_frame(const App *app, GString *text) {
    const Bottleneck *bottleneck = &row_of(app, &mode_naive)->bottleneck;
    g_string_append_printf(
        text,
        "Watch one frame being made, beside the GL calls that make it. For each object the program "
        "binds a mesh, binds a texture, sends a matrix, and only then draws. With next to nothing "
        "to draw, those calls alone still take %s: %s microseconds an object.",
        text_ms(bottleneck->frame_ms[BOUND_BY_CALLS]).text,
        text_figure(1000 * bottleneck->frame_ms[BOUND_BY_CALLS] / (double)bottleneck->draw_calls)
            .text);
}

static void tell_sharing(const App *app, GString *text) {
    g_string_append_printf(text,
                           "On the left every object owns a mesh, a texture and a type record. On "
                           "the right they share one of each kind: those are the flyweights. Drag "
                           "the divider; the picture is the same, but %s has become %s.",
                           bytes_of(app, &mode_naive).text, bytes_of(app, &mode_shared).text);
    tell_speed(app, text, &mode_shared, &mode_naive);
}

static void tell_inspector(G_GNUC_UNUSED const App *app, GString *text) {
    g_string_append(
        text,
        "An object keeps only what sets it apart, its extrinsic state, and shares the rest. Click "
        "any cell, and then a colour: one record changes, and all who share it follow. Then press "
        "Flip. To show the same change, naive has to rewrite every copy. Undo takes it back.");
}

static void tell_instancing(const App *app, GString *text) {
    g_string_append_printf(
        text, "What sets objects apart can go in a buffer, and then %s calls become %s.",
        text_count(counts_of(app, &mode_shared).draw_calls).text,
        text_count(counts_of(app, &mode_instanced).draw_calls).text);
    tell_speed(app, text, &mode_instanced, &mode_shared);
    const Bottleneck *bottleneck = &row_of(app, &mode_shared)->bottleneck;
    if (ratio_of(app, &mode_instanced, &mode_shared).value < 0.4) {
        g_string_append(text, " The GPU had been waiting for the CPU, and now it is kept busy.");
        return;
    }
    g_string_append_printf(text,
                           " Why so little? Calls were only %.0f%% of the frame, and instancing "
                           "makes no triangle cheaper. %s",
                           fmin(100, 100 * bottleneck->frame_ms[BOUND_BY_CALLS] /
                                         bottleneck->frame_ms[BOUND_BY_PIXELS]),
                           app->session.driver.software
                               ? "This driver draws them on the CPU; a GPU gains far more."
                               : "A larger world would gain more.");
}

static void tell_shader(G_GNUC_UNUSED const App *app, GString *text) {
    g_string_append(
        text,
        "This is the shader that is running. The marked lines are what each instance has of its "
        "own. Press Flip to see shared's: there the same three inputs are uniforms, sent before "
        "every call. Nothing else differs.");
}

static void tell_baking(const App *app, GString *text) {
    g_string_append_printf(
        text,
        "Why not bake everything into one big mesh? That is one call too, but no mesh is shared: "
        "%s against %s, and whatever changes has to be baked again.",
        bytes_of(app, &mode_batched).text, bytes_of(app, &mode_instanced).text);
    tell_speed(app, text, &mode_batched, &mode_instanced);
    if (ratio_of(app, &mode_batched, &mode_instanced).high < 1)
        g_string_append(text, " It wins a still scene, because its vertices are already in place.");
}

static void tell_merging(const App *app, GString *text) {
    uint64_t before = counts_of(app, &mode_instanced).triangles,
             after = counts_of(app, &mode_merged).triangles;
    g_string_append(text, "With the calls gone, what is left is triangles.");
    if (before == after) {
        g_string_append(text, " In a world of cells most are buried, and can go. This one is all "
                              "props, so try an island from the menu.");
        return;
    }
    g_string_append_printf(text,
                           " Most sides of most cubes are buried. Draw only open faces, join those "
                           "that look alike, and %s triangles become %s.",
                           text_count(before).text, text_count(after).text);
    tell_speed(app, text, &mode_merged, &mode_instanced);
}

static void tell_culling(const App *app, GString *text) {
    g_string_append_printf(
        text,
        "Last, skip what the camera cannot see. Here one is frozen, looking at a corner; drag to "
        "fly around it. Faces that are turned away from it are gone, and so are chunks of %d cells "
        "a side that are wholly out of its view%s. Over the tour, a frame of the whole world went "
        "from %s to %s. Open Ladder to try the rest.",
        CHUNK_SIDE,
        box_size(world_box(app->session.setup.world)).x < 2 * CHUNK_SIDE
            ? ", which few are in so small a world"
            : "",
        ms_of(app, &mode_naive).text, ms_of(app, &mode_culled).text);
}

static void inspect_the_middle(App *app) {
    CameraPose camera = app_home(app);
    for (int i = 0; i < 40 && !app->inspection.picked; i++)
        inspect_along(app,
                      pose_ray(camera, 1, (vec2s){{0.013f * (float)i, -0.3f + 0.02f * (float)i}}));
}

static void freeze_facing_a_corner(App *app) {
    const World *world = app->session.setup.world;
    const Target *target = &app->session.target;
    Box box = world_box(world);
    vec3s eye = glms_vec3_add(box.min, glms_vec3_mul(box_size(box), (vec3s){{0.58f, 0.8f, 0.58f}}));
    CameraPose camera = {eye, {{box.max.x, box.min.y + box_size(box).y / 4, box.max.z}}, 0};
    app->frozen_camera = camera_create(camera, world, target->width, target->height, 0);
    app->frozen = true;
}

const TourStep tour_steps[TOUR_STEPS] = {
    {"A draw call for every object",
     {&mode_naive, &mode_instanced},
     tell_calls,
     .debug_view = DEBUG_VIEW_CALLS},
    {"One frame, slowly",
     {&mode_naive, &mode_instanced},
     tell_frame,
     .pane = PANE_CALLS,
     .setup = stepper_play},
    {"Share what is the same", {&mode_naive, &mode_shared}, tell_sharing, SIDE_ONE, .split = true},
    {"Change one, change all",
     {&mode_naive, &mode_shared},
     tell_inspector,
     SIDE_ONE,
     .pane = PANE_INSPECT,
     .setup = inspect_the_middle},
    {"N calls become one",
     {&mode_shared, &mode_instanced},
     tell_instancing,
     SIDE_ONE,
     true,
     .debug_view = DEBUG_VIEW_CALLS},
    {"Three inputs make the difference",
     {&mode_shared, &mode_instanced},
     tell_shader,
     SIDE_ONE,
     .pane = PANE_SHADER},
    {"One call is not the whole story",
     {&mode_batched, &mode_instanced},
     tell_baking,
     SIDE_ONE,
     .split = true},
    {"Draw less",
     {&mode_instanced, &mode_merged},
     tell_merging,
     SIDE_ONE,
     true,
     .debug_view = DEBUG_VIEW_WIREFRAME},
    {"Draw only what is seen",
     {&mode_shared, &mode_culled},
     tell_culling,
     SIDE_ONE,
     .setup = freeze_facing_a_corner},
};
