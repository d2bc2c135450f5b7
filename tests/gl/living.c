// Modes follow a world that changes, and can be looked into.
#include "bench/image_difference.h"
#include "render/breakdown.h"
#include "render/gpu_materials.h"
#include "support/play.h"
#include "support/studio.h"

static UpdateCost refresh(Renderer *renderer, bool may_defer) {
    UpdateCost update;
    events_deliver(renderer->events);
    g_assert_true(renderer_refresh(renderer, may_defer, &update, NULL));
    return update;
}

static void test_edits_match_a_fresh_build(Studio *studio, const void *mode) {
    for (guint32 seed = 0; seed < 3; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(World) world = seed == 0
                                     ? random_world(random)
                                     : open_world(seed == 1 ? "terrain:70" : "tiles:36", seed);
        g_autoptr(Events) events = events_new();
        g_autoptr(Sim) sim = sim_over(world, events, NULL);
        RenderSetup setup = studio_setup(studio, world, SHADING_FULL);
        setup.events = events;
        g_autoptr(Renderer) edited = studio_load(mode, &setup);
        for (int step = 0; step < 80; step++) {
            random_action(sim, world, random);
            sim_advance(sim, 0.02, NULL);
            if (step % 16 > 11)
                refresh(edited, true);
        }
        refresh(edited, false);
        setup.counts = count_objects(world, 0);
        g_autoptr(Renderer) fresh = studio_load(mode, &setup);
        g_assert_cmpuint(edited->records, ==, fresh->records);
        for (int pose = 0; pose < 3; pose++) {
            CameraPath path = {.kind = pose == 2 ? PATH_GROUND : PATH_OVERVIEW};
            Camera camera =
                camera_create(path_pose(&path, world, 16 / 9.f, 0.4f * pose), world, 480, 270, 0);
            g_auto(Picture) wanted = studio_photograph(studio, fresh, &camera),
                            got = studio_photograph(studio, edited, &camera);
            ImageDifference difference = image_difference(&wanted, &got, &camera);
            g_assert_true(!difference.patch && difference.differing < 0.0002);
        }
    }
}

static void test_what_a_change_touches(Studio *studio, const void *data) {
    const Mode *mode = data;
    g_autoptr(World) world = open_world("terrain:100", 4);
    g_autoptr(Events) events = events_new();
    g_autoptr(Sim) sim = sim_over(world, events, NULL);
    RenderSetup setup = studio_setup(studio, world, SHADING_PLAIN);
    setup.events = events;
    g_autoptr(Renderer) renderer = studio_load(mode, &setup);
    use_tool_at(sim, "dig", 10, 10);
    UpdateCost update = refresh(renderer, true);
    g_assert_cmpuint(update.chunks, ==, 1);
    g_assert_cmpuint(update.upload_bytes, <,
                     (renderer->instance_bytes.gpu + renderer->instance_bytes.cpu) / 4);
    g_assert_cmpuint(refresh(renderer, true).chunks, ==, 0);

    TypeId grass = type_named(world, "grass");
    g_autofree TypeCounts *type_counts = count_by_type(world, 0);
    sim_do(
        sim,
        (Action){ACTION_RECOLOUR, .material = types_get(&world->flyweights.types, grass)->material},
        NULL);
    update = refresh(renderer, true);
    g_assert_cmpuint(update.objects, ==, mode->shares ? 0 : type_counts[grass].objects);
    g_assert_cmpuint(update.upload_bytes, ==,
                     mode->shares ? 2 * sizeof(MaterialRow) : 0); // "grass tile" shares it

    Breakdown parts =
        mode->shares ? breakdown_of(renderer) : breakdown_of_naive(world, type_counts);
    double sum = parts.bytes[0] + parts.bytes[1] + parts.bytes[2] + parts.bytes[3];
    MemoryCounter real = renderer_bytes(renderer);
    g_assert_cmpfloat_with_epsilon(sum, real.cpu + real.gpu, 0.02 * sum + 250000);

    // A large rebuild arrives whole, however many frames it takes.
    for (int i = 0; i < 9; i++)
        use_tool_at(sim, "place", 16 + i % 3 * 32, 16 + i / 3 * 32);
    do
        update = refresh(renderer, true);
    while (renderer->job && update.chunks == 0);
    g_assert_cmpuint(update.chunks, >=, 9);
}

static size_t count_colours(Studio *studio, Renderer *renderer, const Camera *camera) {
    g_auto(Picture) picture = studio_photograph(studio, renderer, camera);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < picture.width * picture.height; i++)
        if (picture.depths[i] < 1)
            g_hash_table_add(seen, GUINT_TO_POINTER(colour_to_word(picture.colours[i])));
    return g_hash_table_size(seen);
}

static void test_debug_views_and_steps(Studio *studio, const void *data) {
    const Mode *mode = data;
    g_autoptr(World) world = open_world("terrain:40", 4);
    RenderSetup setup = studio_setup(studio, world, SHADING_PLAIN);
    g_autoptr(Renderer) renderer = studio_load(mode, &setup);
    Camera camera = studio_overview(studio, world, 0);
    size_t colours[DEBUG_VIEWS];
    for (DebugView debug_view = DEBUG_VIEWS; debug_view-- > 0;) {
        g_assert_true(renderer_relink(renderer, debug_view, NULL));
        colours[debug_view] = count_colours(studio, renderer, &camera);
        g_assert_cmpuint(colours[debug_view], >, 1);
    }
    // One call is one colour, in the light of three facings.
    g_assert_true(mode->call_per_object ? colours[DEBUG_VIEW_CALLS] > 300
                                        : colours[DEBUG_VIEW_CALLS] <= 4);
    g_assert_true(mode->shares ? colours[DEBUG_VIEW_FLYWEIGHTS] < 70
                               : colours[DEBUG_VIEW_FLYWEIGHTS] > 300);

    g_free(scratch_file("plain.frag", "oops", -1));
    renderer->setup.settings.shader_folder = scratch_folder();
    g_assert_false(renderer_relink(renderer, DEBUG_VIEW_NONE, NULL));
    g_assert_cmpuint(count_colours(studio, renderer, &camera), ==, colours[DEBUG_VIEW_NONE]);
    renderer->max_calls = 0;
    g_assert_cmpuint(count_colours(studio, renderer, &camera), ==, 0);
    renderer->max_calls = 1;
    g_assert_cmpint(count_colours(studio, renderer, &camera) == colours[DEBUG_VIEW_NONE], ==,
                    !mode->call_per_object);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    studio_add_for_each_mode("fresh-build", test_edits_match_a_fresh_build);
    studio_add_for_each_mode("touched", test_what_a_change_touches);
    studio_add_for_each_mode("debug-views", test_debug_views_and_steps);
    return g_test_run();
}
