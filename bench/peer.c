// Times our modes beside stb_voxel_render, in one run, on the same cells, cameras and frame.
//
//     peer                  the three standard cases
//     peer WORLD [options]  any other world; this takes the options of `flyweight bench`
#include "stb_peer.h"

#include "base/clock.h"
#include "base/text.h"
#include "bench/bench.h"
#include "bench/image_difference.h"
#include "cli/cli.h"
#include "mesher/quads.h"
#include "modes/modes.h"

#include <stdio.h>

static double our_mesh_ms(const World *world) {
    Vector quads = VECTOR_OF(Quad, NULL);
    PaddedChunk padded;
    double start = clock_ms();
    for (size_t slot = 0; slot < world->chunks.count; slot++) {
        padded_copy(&padded, world, slot);
        quads.count = 0;
        mesh_merged(&padded, false, &quads);
    }
    double ms = clock_ms() - start;
    vector_free(&quads);
    return ms;
}

static void compare_meshers(const World *world) {
    enum { ROUNDS = 5 };
    double theirs[ROUNDS], ours[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        theirs[round] = stb_mesh_ms(world);
        ours[round] = our_mesh_ms(world);
    }
    double peer_ms = summarise(theirs, ROUNDS).median, own_ms = summarise(ours, ROUNDS).median;
    printf("  meshing on one thread: stb %s ms, ours %s ms, %sx\n", text_number(peer_ms).text,
           text_number(own_ms).text, text_number(peer_ms / own_ms).text);
}

// Times `culled` with full shading and with plain shading, in turns, with the same cameras.
static bool compare_shadings(const Session *session, const Options *options, GError **error) {
    enum { ROUNDS = 5, FRAMES = 4 };
    const Target *target = &session->target;
    RenderSetup setup = session->setup;
    setup.settings.shading = SHADING_FULL;
    g_autoptr(Renderer) full = renderer_create(&mode_culled, &setup, error);
    g_autoptr(Renderer) plain = full ? renderer_create(&mode_culled, &session->setup, error) : NULL;
    Vector cameras = {0};
    DrawWorkload workloads[2] = {{session->setup.world, full, target, .cameras = &cameras},
                                 {session->setup.world, plain, target, .cameras = &cameras}};
    g_auto(Experiment) experiment = {.frames = FRAMES, .rounds = ROUNDS};
    const Candidate *in_full =
        experiment_add(&experiment, draw_workload(&workloads[0]), (TimingOptions){0});
    const Candidate *in_plain =
        experiment_add(&experiment, draw_workload(&workloads[1]), (TimingOptions){0});
    bool ok = plain &&
              cameras_along_path(&cameras, &options->path, setup.world, target, FRAMES, error) &&
              experiment_run(&experiment, NULL, NULL, error);
    vector_free(&cameras);
    if (!ok)
        return false;
    printf("  culled with full shading takes %sx as long\n",
           text_number(frames_ratio(&in_full->frames, &in_plain->frames).value).text);
    return true;
}

// The peer has no textures, so only the depths can show that it drew the same surfaces.
static bool check_same_surfaces(const Session *session, const Options *options, GError **error) {
    const Target *target = &session->target;
    const World *world = session->setup.world;
    Camera camera = camera_create(path_pose(&options->path, world, target_aspect(target), 0.3f),
                                  world, target->width, target->height, 0);
    g_auto(Picture) theirs = {0}, ours = {0};
    for (int i = 0; i < 2; i++) {
        g_autoptr(Renderer) renderer =
            renderer_create(i ? &mode_culled : &mode_stb, &session->setup, error);
        if (!renderer)
            return false;
        renderer_draw(renderer, target, &camera);
        if (!target_read(target, i ? &ours : &theirs, error))
            return false;
    }
    size_t count = (size_t)target->width * target->height, differing = 0;
    for (size_t i = 0; i < count; i++)
        differing += !same_surface(&camera, camera_depth_to_distance(&camera, theirs.depths[i]),
                                   camera_depth_to_distance(&camera, ours.depths[i]));
    return (double)differing <= DIFFERENCE_MAX_DIFFERING * (double)count ||
           fail(error, CHECK_FAILED, "the peer drew other surfaces at %zu pixels", differing);
}

static bool compare_with_peer(const Options *options, GError **error) {
    enum { MAX_CUBES = 400000 }; // above this, a frame of `instanced` takes seconds
    g_auto(Session) session = {0};
    if (!session_open(&session, options, false, error))
        return false;
    session.setup.settings.shading = SHADING_PLAIN;
    if (session.setup.world->props.count > 0)
        return fail(error, BAD_INPUT, "the peer draws only cells, and this world has props");
    const Mode *modes[] = {
        &mode_stb,    &mode_floor, &mode_merged,
        &mode_culled, &mode_lod,   session.setup.counts.cubes <= MAX_CUBES ? &mode_instanced : NULL,
        NULL};
    BenchPlan plan = session_plan(&session, options, 0);
    plan.modes = modes;
    plan.frames = plan.frames ? plan.frames : 12;
    plan.rounds = plan.rounds ? plan.rounds : 3;
    plan.times_only = true;
    g_auto(Bench) bench = bench_new(plan);
    if (!check_same_surfaces(&session, options, error) || !bench_run(&bench, error))
        return false;
    const BenchResult result = bench.result;
    double peer_ms = frames_summary(&result.modes[0].frames, frame_ms).mean;
    printf("%s, seed %u, %s, on %s\n", options->source.name, options->source.seed,
           options->camera ? options->camera : "overview", session.driver.renderer);
    // The table gives means, because the cameras of a path differ greatly in their cost.
    for (const ModeResult *row = result.modes; row < result.modes + result.mode_count; row++)
        if (!row->skipped)
            printf("  %-9s %8s ms %7sx %11s quads\n", row->mode->name,
                   text_number(frames_summary(&row->frames, frame_ms).mean).text,
                   text_number(peer_ms / frames_summary(&row->frames, frame_ms).mean).text,
                   text_count(VECTOR_AT(&row->frames, FrameRecord, 0).calls.triangles / 2).text);
    compare_meshers(session.setup.world);
    return compare_shadings(&session, options, error);
}

static bool run(char **argv, GError **error) {
    static const Subcommand command = {
        "peer", COMMAND_BENCH, NULL, "Time the modes against stb_voxel_render.", compare_with_peer};
    g_auto(Options) options = {0};
    return options_parse(&options, &command, NULL, argv, error) &&
           (options.help ? fputs(options.help, stdout) >= 0 : compare_with_peer(&options, error));
}

int main(int argc, char **argv) {
    char *standard[][4] = {{"peer", "terrain:256"},
                           {"peer", "terrain:1024"},
                           {"peer", "terrain:1024", "--camera=ground"}};
    memory_keep_freed();
    g_autoptr(GError) error = NULL;
    bool ok = argc == 1 || run(argv, &error);
    for (size_t i = 0; ok && argc == 1 && i < G_N_ELEMENTS(standard); i++)
        ok = run(standard[i], &error);
    if (!ok)
        fprintf(stderr, "peer: %s\n", error->message);
    return ok ? 0 : error_status(error);
}
