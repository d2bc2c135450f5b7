// Times our modes beside three.js in one web page, on the same cubes, cameras and picture size.
// Both sides are workloads of one experiment, so the same code times them and they take turns.
// bench/three/run.sh runs this program, which takes the options of `flyweight bench`.
#include "base/clock.h"
#include "base/page.h"
#include "base/text.h"
#include "bench/bench.h"
#include "bench/image_difference.h"
#include "cli/cli.h"
#include "mesher/padded.h"
#include "modes/modes.h"

#include <stdio.h>

// imports.js defines these functions, and scene.js explains them.
void three_start(int width, int height, uint32_t sky);
void three_add_type(TypeId type, uint32_t colour, const Colour *strip, int width, int height);
void three_add_cube(TypeId type, float x, float y, float z);
void three_aim(const float *eye, const float *target, float degrees, float near, float far);
void three_draw(const char *scene);
void three_flush(void);
void three_finish(void);
void three_read(Colour *pixels);

enum { MESH, BARE_MESH, INSTANCED_MESH, SHARED, INSTANCED, CULLED, ENTRIES };

typedef struct {
    const char *name; // for three.js, this is also the name of a scene in scene.js
    const Mode *mode; // NULL for three.js
    DrawWorkload draw;
    Workload workload;
    double ms[2][64]; // the median frame time and the median submit time of each round
} Entry;

enum { FRAME, SUBMIT };

// Each side has its own WebGL context. Every flush and every wait covers both contexts.
static PFNGLFLUSHPROC flush_ours;
static PFNGLFINISHPROC finish_ours;

static void flush_both(void) {
    flush_ours();
    three_flush();
}

static void finish_both(void) {
    finish_ours();
    three_finish();
}

static bool three_frame(void *context, size_t index, FrameCost *cost,
                        G_GNUC_UNUSED GError **error) {
    const Entry *entry = context;
    const Camera *camera = &VECTOR_AT(entry->draw.cameras, Camera, index);
    three_aim(camera->pose.eye.raw, camera->pose.target.raw, glm_deg(CAMERA_FIELD_OF_VIEW),
              camera->near_plane, camera->far_plane);
    double start = clock_ms();
    three_draw(entry->name);
    cost->submit_ms = clock_ms() - start;
    return true;
}

// Stops the props of cubes:N from spinning and sets them upright, so that both sides are static.
static void stand_still(World *world) {
    for (size_t i = 0; i < world->spins.count; i++) {
        Object *prop = &VECTOR_AT(&world->props, Object, i);
        *prop = object_make(prop->type, glms_translate_make(object_position(prop)));
    }
    world->spins.count = 0;
}

// Gives three.js the objects that `shared` draws. Buried cubes are left out for both sides.
static bool send_world(const World *world, const Target *target, GError **error) {
    three_start(target->width, target->height, colour_to_word(world->sky));
    for (size_t id = TYPE_AIR + 1; id < types_count(&world->flyweights.types); id++) {
        Intrinsic type = flyweights_get(&world->flyweights, (TypeId)id);
        three_add_type((TypeId)id, colour_to_word(type.material->colour), type.texture->strip,
                       type.texture->width, type.texture->height);
    }
    Vector cubes = VECTOR_OF(Object, NULL);
    PaddedChunk padded;
    bool ok = vector_assign(&cubes, world->props.items, world->props.count);
    for (size_t slot = 0; ok && slot < world->chunks.count; slot++) {
        padded_copy(&padded, world, slot);
        ok = mesh_objects(&padded, false, &cubes);
    }
    for (size_t i = 0; i < cubes.count; i++) {
        const Object *cube = &VECTOR_AT(&cubes, Object, i);
        vec3s position = object_position(cube);
        three_add_cube(cube->type, position.x, position.y, position.z);
    }
    vector_free(&cubes);
    return check_memory(ok, error);
}

// three.js cannot give its depths, so its picture keeps those of the last frame that we drew.
static bool take_picture(const Entry *entry, Picture *picture, GError **error) {
    if (!entry->workload.frame(entry->workload.context, 0, &(FrameCost){0}, error) ||
        !target_read(entry->draw.target, picture, error))
        return false;
    if (!entry->mode)
        three_read(picture->colours);
    return true;
}

// Compares each picture with the picture of `shared`. Single pixels may differ, because the driver
// chooses three.js's mip levels and our shader chooses ours. A missing cube shows as a patch.
static bool check_pictures(const Entry *entries, double *worst, GError **error) {
    static const double MAX_DIFFERING = 0.005;
    const Camera *camera = entries->draw.cameras->items;
    g_auto(Picture) reference = {0};
    if (!take_picture(&entries[SHARED], &reference, error))
        return false;
    if (picture_is_empty(&reference))
        return fail(error, BAD_INPUT, "the camera starts with nothing in view");
    for (const Entry *entry = entries; entry < entries + ENTRIES; entry++) {
        g_auto(Picture) picture = {0};
        if (!take_picture(entry, &picture, error))
            return false;
        ImageDifference difference = image_difference(&reference, &picture, camera);
        if (difference.patch || difference.differing > MAX_DIFFERING)
            return fail(error, CHECK_FAILED, "%s and shared differ at %.2f%% of the pixels%s",
                        entry->name, 100 * difference.differing,
                        difference.patch ? ", and in a patch" : "");
        *worst = fmax(*worst, difference.differing);
    }
    return true;
}

// The first round is not kept, because the browser is still compiling both sides' code.
static bool time_entries(Entry *entries, int frames, int rounds, GError **error) {
    g_auto(Experiment) experiment = {.frames = frames, .rounds = 1 + rounds};
    const Candidate *candidates[ENTRIES];
    for (int i = 0; i < ENTRIES; i++)
        candidates[i] = experiment_add(&experiment, entries[i].workload, (TimingOptions){0});
    if (!experiment_run(&experiment, NULL, NULL, error))
        return false;
    for (int i = 0; i < ENTRIES; i++) {
        size_t first = frames;
        for (int round = 0; round < rounds; round++) {
            Vector records = frames_of_round(&candidates[i]->frames, &first);
            entries[i].ms[FRAME][round] = frames_summary(&records, frame_ms).median;
            entries[i].ms[SUBMIT][round] = frames_summary(&records, submit_ms).median;
        }
    }
    return true;
}

static void print_ratio(const Entry *ours, const Entry *theirs, int time, int rounds) {
    Interval ratio = ratio_of_pairs(theirs->ms[time], ours->ms[time], rounds);
    printf("  %-6s  %-9s over %-13s %6sx (%s to %s)\n", time == FRAME ? "frame" : "submit",
           ours->name, theirs->name, text_number(ratio.value).text, text_number(ratio.low).text,
           text_number(ratio.high).text);
}

static void print_entries(const Entry *entries, int rounds) {
    printf("  %-9s", "ms");
    for (const Entry *entry = entries; entry < entries + ENTRIES; entry++)
        printf("  %6s", entry->name);
    for (int time = FRAME; time <= SUBMIT; time++) {
        printf("\n  %-9s", time == FRAME ? "frame" : "submit");
        for (const Entry *entry = entries; entry < entries + ENTRIES; entry++)
            printf("  %*.1f", MAX(6, (int)strlen(entry->name)),
                   mean_of(entry->ms[time], rounds).value);
    }
    printf("\n");
    print_ratio(&entries[SHARED], &entries[MESH], SUBMIT, rounds);
    print_ratio(&entries[SHARED], &entries[BARE_MESH], SUBMIT, rounds);
    print_ratio(&entries[SHARED], &entries[MESH], FRAME, rounds);
    print_ratio(&entries[INSTANCED], &entries[INSTANCED_MESH], FRAME, rounds);
    print_ratio(&entries[CULLED], &entries[INSTANCED_MESH], FRAME, rounds);
}

static bool compare_with_three(const Options *options, GError **error) {
    Entry entries[ENTRIES] = {{.name = "Mesh"},
                              {.name = "bare Mesh"},
                              {.name = "InstancedMesh"},
                              {.name = "shared", &mode_shared},
                              {.name = "instanced", &mode_instanced},
                              {.name = "culled", &mode_culled}};
    int frames = options->frames ? options->frames : 3;
    int rounds = options->rounds ? options->rounds : 6;
    if (rounds < 2 || rounds > (int)G_N_ELEMENTS(entries->ms[FRAME]))
        return fail(error, BAD_INPUT, "--rounds must be from 2 to 64");
    g_auto(Session) session = {0};
    if (!session_open(&session, options, false, error))
        return false;
    World *world = session.setup.world;
    session.setup.settings.shading = SHADING_PLAIN;
    stand_still(world);

    Vector cameras = {0};
    bool ok = send_world(world, &session.target, error) &&
              cameras_along_path(&cameras, &options->path, world, &session.target, frames, error);
    flush_ours = glFlush, finish_ours = glFinish;
    glFlush = flush_both, glFinish = finish_both;
    for (Entry *entry = entries; ok && entry < entries + ENTRIES; entry++) {
        entry->draw = (DrawWorkload){world, .target = &session.target, .cameras = &cameras};
        entry->workload =
            entry->mode ? draw_workload(&entry->draw) : (Workload){three_frame, entry, NULL};
        if (entry->mode) {
            entry->draw.renderer = renderer_create(entry->mode, &session.setup, error);
            ok = entry->draw.renderer != NULL;
        }
    }
    double differing = 0;
    ok = ok && check_pictures(entries, &differing, error) &&
         time_entries(entries, frames, rounds, error);
    if (ok) {
        printf("%s, %s cubes, the pictures differ at %.2f%% of the pixels\n", options->source.name,
               text_count(setup_object_count(&session.setup)).text, 100 * differing);
        print_entries(entries, rounds);
    }
    for (Entry *entry = entries; entry < entries + ENTRIES; entry++)
        g_clear_pointer(&entry->draw.renderer, renderer_destroy);
    vector_free(&cameras);
    return ok;
}

int main(G_GNUC_UNUSED int argc, char **argv) {
    static const Subcommand command = {"three", COMMAND_BENCH, NULL,
                                       "Time the modes against three.js.", compare_with_three};
    g_autoptr(GError) error = NULL;
    g_auto(Options) options = {0};
    bool ok = options_parse(&options, &command, NULL, argv, &error) &&
              (options.help ? puts(options.help) >= 0 : compare_with_three(&options, &error));
    if (!ok)
        fprintf(stderr, "three: %s\n", error->message);
    page_exit(ok ? 0 : error_status(error));
    return 0;
}
