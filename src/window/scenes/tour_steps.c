#include "window/scenes/tour_steps.h"

#include "bench/verdict.h"
#include "modes/modes.h"

const Mode *const tour_modes[] = {
    &mode_naive, &mode_shared, &mode_instanced, &mode_batched, &mode_merged, &mode_culled, NULL};

static const ModeResult *row_of(const Snapshot *now, const Mode *mode) {
    return bench_result_find(now->results[MEASURE_FOR_TOUR], mode);
}

static CallCounts counts_of(const Snapshot *now, const Mode *mode) {
    return VECTOR_AT(&row_of(now, mode)->frames, FrameRecord, 0).calls;
}

static ShortText ms_of(const Snapshot *now, const Mode *mode) {
    return text_ms(frames_typical(&row_of(now, mode)->frames).value);
}

static ShortText bytes_of(const Snapshot *now, const Mode *mode) {
    return text_bytes(bench_result_bytes(row_of(now, mode)));
}

// Adds a sentence that compares the speed of two modes, and returns the ratio of their times.
static Interval compare(const Snapshot *now, GString *text, const Mode *mode, const Mode *other) {
    Interval ratio = frames_ratio(&row_of(now, mode)->frames, &row_of(now, other)->frames);
    g_string_append(text, " Here ");
    describe_speed(text, mode->name, other->name, ratio);
    g_string_append_c(text, '.');
    return ratio;
}

static void explain_calls(const Snapshot *now, GString *text) {
    g_string_append_printf(
        text,
        "This world has %s objects, and the simplest way to draw them is one at a time. Each "
        "colour is one draw call, which is a request from the program to the graphics driver. On "
        "this computer a frame takes %s. A 60 Hz display allows 16.7 ms.",
        text_count(counts_of(now, &mode_naive).draw_calls).text, ms_of(now, &mode_naive).text);
}

static void explain_frame(const Snapshot *now, GString *text) {
    const Bottleneck *bottleneck = &row_of(now, &mode_naive)->bottleneck;
    double calls_ms = bottleneck->frame_ms[BOUND_BY_CALLS];
    g_string_append_printf(
        text,
        "Watch one frame being drawn, next to the GL calls that draw it. For each object, the "
        "program binds a mesh and a texture, sends a matrix, and then draws. Even when they draw "
        "almost nothing, these calls take %s, which is %s microseconds per object.",
        text_ms(calls_ms).text, text_number(1000 * calls_ms / (double)bottleneck->draw_calls).text);
}

static void explain_sharing(const Snapshot *now, GString *text) {
    g_string_append_printf(
        text,
        "On the left, every object has its own mesh, texture and type record. "
        "On the right, objects of one kind share one copy, which is called a "
        "flyweight. Drag the divider to compare. The memory falls from %s to %s.",
        bytes_of(now, &mode_naive).text, bytes_of(now, &mode_shared).text);
    compare(now, text, &mode_shared, &mode_naive);
}

static void explain_inspector(G_GNUC_UNUSED const Snapshot *now, GString *text) {
    g_string_append(text,
                    "An object stores only what makes it different, which is called its extrinsic "
                    "state. Click a cell and then a colour. One shared record changes, and every "
                    "object that uses the record changes too. Now press Flip: naive must rewrite "
                    "every copy. Undo brings the old colour back.");
}

static void explain_instancing(const Snapshot *now, GString *text) {
    g_string_append_printf(text,
                           "Instancing puts each object's own data in a buffer, so %s draw calls "
                           "become %s.",
                           text_count(counts_of(now, &mode_shared).draw_calls).text,
                           text_count(counts_of(now, &mode_instanced).draw_calls).text);
    if (compare(now, text, &mode_instanced, &mode_shared).value < 0.4)
        return;
    const double *ms = row_of(now, &mode_shared)->bottleneck.frame_ms;
    g_string_append_printf(text,
                           " The calls took only %.0f%% of the frame, "
                           "and instancing does not make a triangle cheaper.%s",
                           fmin(100, 100 * ms[BOUND_BY_CALLS] / ms[BOUND_BY_PIXELS]),
                           now->driver->software ? " This driver draws triangles on the CPU." : "");
}

static void explain_shader(G_GNUC_UNUSED const Snapshot *now, GString *text) {
    g_string_append(text,
                    "This is the vertex shader that is running. The marked lines hold the data "
                    "that is different for each instance. Press Flip to see the shader of shared. "
                    "There, the same inputs are uniforms, which are sent before every draw call.");
}

static void explain_baking(const Snapshot *now, GString *text) {
    g_string_append_printf(
        text,
        "Why not bake all the objects into one big mesh? That also takes one draw call, but no "
        "mesh is shared. It needs %s where instancing needs %s, and each part that changes must "
        "be baked again.",
        bytes_of(now, &mode_batched).text, bytes_of(now, &mode_instanced).text);
    if (compare(now, text, &mode_batched, &mode_instanced).high < 1)
        g_string_append(text, " The baked vertices are already in their places in the world.");
}

static void explain_merging(const Snapshot *now, GString *text) {
    uint64_t before = counts_of(now, &mode_instanced).triangles,
             after = counts_of(now, &mode_merged).triangles;
    g_string_append(text, "With only one draw call left, the next cost is the triangles.");
    if (before == after) {
        g_string_append(text, " Hidden faces of cells can be left out, but this world has only "
                              "props. Try an island from the menu.");
        return;
    }
    g_string_append_printf(text,
                           " Most faces of the cubes are hidden. This mode draws only the open "
                           "faces, and merges neighbouring faces of one type into a rectangle. So "
                           "%s triangles become %s.",
                           text_count(before).text, text_count(after).text);
    compare(now, text, &mode_merged, &mode_instanced);
}

static void explain_culling(const Snapshot *now, GString *text) {
    g_string_append_printf(
        text,
        "Culling skips what the camera cannot see. Here a frozen camera looks at one corner. Drag "
        "to fly around it. Faces that point away from that camera are gone, and so are chunks "
        "(blocks %d cells wide) outside its view.%s During the tour, a frame of the whole world "
        "went from %s to %s. Open Ladder to try the other modes.",
        CHUNK_SIDE,
        box_size(world_box(now->world)).x < 2 * CHUNK_SIDE ? " This world has few chunks." : "",
        ms_of(now, &mode_naive).text, ms_of(now, &mode_culled).text);
}

static void play_calls(G_GNUC_UNUSED const Snapshot *now, Commands *out) {
    commands_add(out, CMD_PLAY, 0);
}

static void inspect_the_middle(const Snapshot *now, Commands *out) {
    CameraPose home = snapshot_home(now);
    for (int i = 0; i < 40; i++) {
        Ray ray = pose_ray(home, 1, (vec2s){{0.013f * (float)i, -0.3f + 0.02f * (float)i}});
        if (raycast(now->world, world_cell_box(now->world), ray).type != TYPE_AIR) {
            commands_push(out, (Command){CMD_INSPECT, .ray = ray});
            return;
        }
    }
}

static void freeze_facing_a_corner(const Snapshot *now, Commands *out) {
    Box box = world_box(now->world);
    vec3s eye = glms_vec3_add(box.min, glms_vec3_mul(box_size(box), (vec3s){{0.58f, 0.8f, 0.58f}}));
    vec3s corner = {{box.max.x, box.min.y + box_size(box).y / 4, box.max.z}};
    commands_push(out, (Command){CMD_FREEZE, true, .pose = {eye, corner, 0}});
}

const TourStep tour_steps[TOUR_STEPS] = {
    {"Each object has its own draw call", explain_calls, .modes = {&mode_naive, &mode_instanced},
     SIDE_MANY, PANE_NONE, .debug_view = DEBUG_VIEW_CALLS},
    {"One frame in slow motion", explain_frame, .modes = {&mode_naive, &mode_instanced}, SIDE_MANY,
     PANE_CALLS, .set_up = play_calls},
    {"Share what is the same", explain_sharing, .modes = {&mode_naive, &mode_shared}, SIDE_ONE,
     PANE_NONE, .split = true},
    {"One change reaches every object", explain_inspector, .modes = {&mode_naive, &mode_shared},
     SIDE_ONE, PANE_INSPECT, .set_up = inspect_the_middle},
    {"N draw calls become one", explain_instancing, .modes = {&mode_shared, &mode_instanced},
     SIDE_ONE, PANE_NONE, .split = true, .debug_view = DEBUG_VIEW_CALLS},
    {"Uniforms become instance attributes", explain_shader,
     .modes = {&mode_shared, &mode_instanced}, SIDE_ONE, PANE_SHADER},
    {"Another way to make one draw call", explain_baking, .modes = {&mode_batched, &mode_instanced},
     SIDE_ONE, PANE_NONE, .split = true},
    {"Draw fewer triangles", explain_merging, .modes = {&mode_instanced, &mode_merged}, SIDE_ONE,
     PANE_NONE, .split = true, .debug_view = DEBUG_VIEW_WIREFRAME},
    {"Draw only what the camera sees", explain_culling, .modes = {&mode_shared, &mode_culled},
     SIDE_ONE, PANE_NONE, .set_up = freeze_facing_a_corner},
};
