// Times our modes beside stb_voxel_render, in one run, on the same cells, cameras and frame.
//
//     peer                  the three standard cases
//     peer WORLD [options]  any other; it takes the options of `flyweight bench`
#include "stb_peer.h"

#include "app/session.h"
#include "base/clock.h"
#include "base/text.h"
#include "measure/bench.h"
#include "measure/likeness.h"
#include "mesher/quads.h"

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

static void race_meshers(const World *world) {
    enum { ROUNDS = 5 };
    double theirs[ROUNDS], ours[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        theirs[round] = stb_mesh_ms(world);
        ours[round] = our_mesh_ms(world);
    }
    double peer_ms = summarise(theirs, ROUNDS).median, own_ms = summarise(ours, ROUNDS).median;
    printf("  meshing on one thread: stb %s ms, ours %s ms, %sx\n", text_figure(peer_ms).text,
           text_figure(own_ms).text, text_figure(peer_ms / own_ms).text);
}

// Full against plain shading in `culled`, taking turns over the same views.
static bool race_shadings(const Session *session, const Options *options, GError **error) {
    enum { ROUNDS = 5, FRAMES = 4 };
    const Target *target = &session->target;
    Stage stage = session->stage;
    stage.shading = SHADING_FULL;
    g_autoptr(Renderer) full = renderer_create(&mode_culled, &stage, error);
    g_autoptr(Renderer) plain = full ? renderer_create(&mode_culled, &session->stage, error) : NULL;
    Vector views = {0};
    Flight flights[2] = {{full, target, .views = &views}, {plain, target, .views = &views}};
    g_auto(Race) race = {.frames = FRAMES, .rounds = ROUNDS};
    const Entrant *in_full = race_enter(&race, flight_workload(&flights[0]), (Rig){0});
    const Entrant *in_plain = race_enter(&race, flight_workload(&flights[1]), (Rig){0});
    bool ok = plain && flight_plan(&views, &options->path, stage.world, target, FRAMES, error) &&
              race_run(&race, NULL, NULL, error);
    vector_free(&views);
    if (!ok)
        return false;
    printf("  culled with full shading takes %sx as long\n",
           text_figure(frames_ratio(&in_full->frames, &in_plain->frames).value).text);
    return true;
}

// The peer has no textures, so it is depth that shows that it drew the same surfaces.
static bool check_same_surfaces(const Session *session, const Options *options, GError **error) {
    const Target *target = &session->target;
    const World *world = session->stage.world;
    View view = view_of(path_camera(&options->path, world, target_aspect(target), 0.3f), world,
                        target->width, target->height, 0);
    g_auto(Picture) theirs = {0}, ours = {0};
    for (int i = 0; i < 2; i++) {
        g_autoptr(Renderer) renderer =
            renderer_create(i ? &mode_culled : &mode_stb, &session->stage, error);
        if (!renderer)
            return false;
        renderer_draw(renderer, target, &view);
        if (!target_read(target, i ? &ours : &theirs, error))
            return false;
    }
    size_t count = (size_t)target->width * target->height, differing = 0;
    for (size_t i = 0; i < count; i++)
        differing += !same_surface(&view, view_depth_ahead(&view, theirs.depths[i]),
                                   view_depth_ahead(&view, ours.depths[i]));
    return (double)differing <= LIKENESS_MOST_DIFFERING * (double)count ||
           fail(error, CHECK_FAILED, "the peer drew other surfaces at %zu pixels", differing);
}

static bool race(const Options *options, GError **error) {
    enum { MOST_CUBES = 400000 }; // beyond this a frame of `instanced` takes seconds
    g_auto(Session) session = {0};
    if (!session_open(&session, options, false, error))
        return false;
    session.stage.shading = SHADING_PLAIN;
    if (session.stage.world->props.count > 0)
        return fail(error, BAD_INPUT, "the peer draws only cells, and this world has props");
    const Mode *modes[] = {
        &mode_stb,    &mode_floor,
        &mode_merged, &mode_culled,
        &mode_lod,    session.stage.census.cubes <= MOST_CUBES ? &mode_instanced : NULL,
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
    // Means, because the views of a path differ greatly in what they cost.
    for (const ModeResult *row = result.modes; row < result.modes + result.mode_count; row++)
        if (!row->skipped)
            printf("  %-9s %8s ms %7sx %11s quads\n", row->mode->name,
                   text_figure(frames_summary(&row->frames, frame_ms).mean).text,
                   text_figure(peer_ms / frames_summary(&row->frames, frame_ms).mean).text,
                   text_count(VECTOR_AT(&row->frames, FrameRecord, 0).calls.triangles / 2).text);
    race_meshers(session.stage.world);
    return race_shadings(&session, options, error);
}

static bool run(char **argv, GError **error) {
    static const Command command = {"peer", COMMAND_BENCH, NULL,
                                    "Time the modes against stb_voxel_render.", race};
    g_auto(Options) options = {0};
    return options_parse(&options, &command, NULL, argv, error) &&
           (options.help ? fputs(options.help, stdout) >= 0 : race(&options, error));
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
