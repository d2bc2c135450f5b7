// Tests saved worlds, recordings, and the export of .vox files.
#include "base/files.h"
#include "camera/path.h"
#include "io/fly/fly_blocks.h"
#include "io/vox/vox.h"
#include "io/vox/vox_file.h"
#include "sim/recorder.h"
#include "support/play.h"
#include "support/vox_writer.h"
#include "support/worlds.h"
#include "world/fingerprint.h"

static GBytes *contents(const char *path) {
    return files_read(path, INT32_MAX, NULL);
}

static void test_round_trip(void) {
    static const char *const names[] = {"terrain:70", "tiles:20", "cubes:40", NULL, NULL};
    g_autofree char *path = scratch_file("Ünï cödé.FLY", "old", -1),
                    *again = scratch_file("again.fly", "", 0);
    for (guint32 i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(i);
        g_autoptr(LoadedWorld) loaded =
            names[i] ? load_world(names[i], i) : loaded_world_new(random_world(random));
        g_autoptr(Events) events = events_new();
        g_autoptr(Sim) sim = sim_over(loaded->world, events, NULL);
        for (int step = 0; step < 60; step++) {
            random_action(sim, loaded->world, random);
            sim_advance(sim, 0.02, NULL);
        }
        g_assert_true(fly_save(loaded, path, FLY_SAVED, NULL));
        g_autoptr(LoadedWorld) opened = load_world(path, 0);
        g_assert_true(world_fingerprint(opened->world) == world_fingerprint(loaded->world));
        g_assert_true(opened->world->props.count == world_prop_count(loaded->world) &&
                      opened->world->spins.count == loaded->world->spins.count);
        g_assert_true(fly_save(opened, again, FLY_SAVED, NULL));
        g_autoptr(GBytes) first = contents(path), second = contents(again);
        g_assert_true(g_bytes_equal(first, second));
    }
}

enum { TICKS = 400 };

typedef struct {
    uint64_t world;
    CameraPose camera;
} Moment;

static void note_camera(void *moments, const Event *event) {
    for (uint32_t tick = event->keyframe.tick; event->kind == EVENT_CAMERA_MOVED && tick <= TICKS;
         tick++)
        ((Moment *)moments)[tick].camera = event->keyframe.camera;
}

static void record(const char *path, guint32 seed, Moment *moments) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(LoadedWorld) loaded = load_world("terrain:40", seed);
    g_autoptr(Events) events = events_new();
    g_autoptr(Sim) sim = sim_over(loaded->world, events, NULL);
    g_autoptr(Recorder) recorder = recorder_start(loaded, events, NULL, path, NULL);
    events_subscribe(events, note_camera, moments);
    moments[0] = (Moment){world_fingerprint(loaded->world), sim_status(sim).camera};
    for (uint32_t tick = 1; tick <= TICKS; tick++) {
        if (tick % 4 == 0)
            random_action(sim, loaded->world, random);
        sim_advance(sim, 1.0001 / TICKS_PER_SECOND, NULL);
        events_deliver(events);
        g_assert_true(recorder_flush(recorder, tick, NULL));
        moments[tick].world = world_fingerprint(loaded->world);
    }
    g_assert_true(recorder_finish(recorder, TICKS, NULL));
}

static void test_replay_at_any_rate(void) {
    g_autofree char *path = scratch_file("replay.fly", "", 0);
    for (guint32 seed = 0; seed < 4; seed++) {
        Moment moments[TICKS + 1];
        record(path, seed, moments);
        g_auto(Recording) recording = recording_new();
        g_autoptr(World) world =
            source_open(&(WorldSource){.name = path, .replay = &recording}, NULL);
        g_assert_true(world_fingerprint(world) == moments[TICKS].world &&
                      moments[0].world != moments[TICKS].world);
        g_assert_true(recording_rewind(&recording, world, NULL));
        g_autoptr(Events) events = events_new();
        g_autoptr(Sim) sim = sim_over(world, events, &recording);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_assert_false(sim_do(sim, (Action){.kind = ACTION_UNDO}, NULL));
        for (int frame = 0; frame < 200; frame++) {
            if (frame % 9 == 8)
                sim_do(sim, (Action){ACTION_SEEK, .tick = g_rand_int_range(random, -9, TICKS + 9)},
                       NULL);
            sim_advance(sim, g_rand_double_range(random, 0, 0.1 * seed + 0.01), NULL);
            events_deliver(events);
            if (sim_status(sim).paused)
                continue;
            sim_do(sim, (Action){.kind = ACTION_TOGGLE_PAUSE}, NULL);
            SimStatus status = sim_status(sim);
            g_assert_true(world_fingerprint(world) == moments[status.tick].world);
            g_assert_true(status.tick == 0 ||
                          poses_equal(status.camera, moments[status.tick].camera));
            sim_do(sim, (Action){.kind = ACTION_TOGGLE_PAUSE}, NULL);
        }
    }
}

static bool loads(const uint8_t *data, size_t size, GError **error) {
    g_autoptr(LoadedWorld) loaded = loaded_world_new(world_new());
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_auto(Recording) recording = recording_new();
    return fly_load(loaded, bytes, &recording, NULL, error) &&
           world_finish_loading(loaded->world, error);
}

static void test_damage_is_refused(void) {
    g_autoptr(GBytes) whole = contents(TEST_DATA "/recording-1.fly");
    size_t size = g_bytes_get_size(whole);
    g_autofree uint8_t *data = g_memdup2(g_bytes_get_data(whole, NULL), size);
    for (size_t at = 0; at < size; at += at < 64 || size - at < 64 ? 1 : 97) {
        g_assert_false(loads(data, at, NULL));
        data[at] ^= 16;
        g_assert_false(loads(data, size, NULL));
        data[at] ^= 16;
    }
    data[8] = FLY_VERSION + 1;
    g_autoptr(GError) unread = NULL, unwritten = NULL;
    loads(data, size, &unread);
    assert_failed(unread, BAD_INPUT, "newer flyweight");
    g_autofree char *path = scratch_file("newer.fly", data, size);
    g_autoptr(LoadedWorld) loaded = load_world("terrain:8", 1);
    fly_save(loaded, path, FLY_SAVED, &unwritten);
    assert_failed(unwritten, BAD_INPUT, "left alone");
    g_assert_cmpint(files_size(path), ==, size);
}

static void test_an_emptied_world_and_a_torn_end(void) {
    g_autofree char *path = scratch_file("emptied.fly", "", 0);
    g_autoptr(LoadedWorld) loaded = load_world("tiles:1", 1);
    g_autoptr(Events) events = events_new();
    g_autoptr(Sim) sim = sim_over(loaded->world, events, NULL);
    g_autoptr(Recorder) recorder = recorder_start(loaded, events, NULL, path, NULL);
    use_tool_at(sim, "dig", 0, 0);
    g_assert_true(glms_vec3_isvalid(path_pose(&(CameraPath){0}, loaded->world, 1, 0).eye));
    sim_do(sim, (Action){ACTION_SET_POSE, .camera = {.eye = {{NAN}}}}, NULL);
    sim_advance(sim, 0.1, NULL);
    use_tool_at(sim, "place", 9, 9);
    events_deliver(events);
    g_assert_true(recorder_flush(recorder, 9, NULL) && world_count_cells(loaded->world) == 1);
    g_assert_false(fly_save(loaded, path, FLY_SAVED, NULL));
    g_autoptr(GByteArray) torn = g_bytes_unref_to_array(contents(path));
    g_byte_array_append(torn, (uint8_t[512]){0}, 512);
    g_autofree char *copy = scratch_file("torn.fly", torn->data, torn->len);
    g_autoptr(World) opened = open_world(copy, 0);
    g_assert_true(world_fingerprint(opened) == world_fingerprint(loaded->world));
}

// The damaged blocks get correct checksums, so this tests the checks inside each record.
static void test_nonsense_is_survived(void) {
    g_autoptr(GBytes) whole = contents(TEST_DATA "/recording-1.fly");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int refused = 0;
    for (int attempt = 0; attempt < 400; attempt++) {
        g_auto(Wire) file = wire_writer();
        fly_put_header(&file, FLY_RECORDED);
        for (size_t at = FLY_HEADER_BYTES, index = 0; at < g_bytes_get_size(whole); index++) {
            FlyBlock block;
            g_assert_true(fly_get_block(whole, &at, &block, NULL));
            Vector *bytes = &block.content.bytes;
            if (index == (size_t)attempt % 25 && bytes->count > 0)
                VECTOR_AT(bytes, uint8_t, g_rand_int_range(random, 0, MIN(bytes->count, 96))) =
                    g_rand_int(random);
            fly_put_block(&file, block.tag, &block.content, NULL);
            wire_clear(&block.content);
        }
        refused += !loads(file.bytes.items, file.bytes.count, NULL);
    }
    g_assert_true(refused > 20 && refused < 400);
}

// There is a saved world and a recording for each released version. These numbers must never
// change.
static void test_every_version_opens(void) {
    g_autoptr(World) saved = open_world(TEST_DATA "/world-1.fly", 0);
    g_assert_cmphex(world_fingerprint(saved), ==, 0x0000001a049ea518);
    g_auto(Recording) recording = recording_new();
    g_autoptr(World) played = source_open(
        &(WorldSource){.name = TEST_DATA "/recording-1.fly", .replay = &recording}, NULL);
    g_assert_cmphex(world_fingerprint(played), ==, 0x0000005d839fb940);
    g_assert_true(recording.ticks == 218 && recording.keyframes.count > 9);
}

static void test_vox_keeps_cells_and_colours(void) {
    for (guint32 seed = 0; seed < 4; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(LoadedWorld) loaded = loaded_world_new(random_world(random));
        world_set(loaded->world, (Cell){300, -270, 255 + (int)seed}, 1, NULL);
        g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
        g_auto(Wire) file = wire_writer();
        g_assert_true(vox_encode(loaded, &file, losses, NULL));
        g_autofree char *path = scratch_file("out.vox", file.bytes.items, file.bytes.count);
        g_assert_cmpuint(losses->len, ==, 2);
        g_autoptr(World) opened = open_world(path, 0);
        g_assert_cmpuint(world_count_cells(opened), ==, world_count_cells(loaded->world));
        for (size_t slot = 0; slot < loaded->world->chunks.count; slot++)
            for (int i = 0; i < 32 * 32 * 32; i++) {
                Cell cell = cell_step(world_chunk(loaded->world, slot)->origin,
                                      (Cell){i & 31, i >> 5 & 31, i >> 10}, 1);
                TypeId was = world_get(loaded->world, cell), is = world_get(opened, cell);
                g_assert_true(
                    was == TYPE_AIR ||
                    colour_distance(
                        intrinsic_mean_colour(flyweights_get(&loaded->world->flyweights, was)),
                        flyweights_get(&opened->flyweights, is).material->colour) == 0);
            }
    }
}

// The world is edited, and then takes the path of unsaved edits and of a save.
static void test_vox_keeps_its_palette(void) {
    Colour palette[256];
    for (int i = 0; i < 256; i++)
        palette[i] = (Colour){i, 255 - i, 7, 200};
    g_autoptr(GByteArray) vox = vox_begin();
    vox_model(vox, 2, 1, 1, (uint8_t[]){0, 0, 0, 28, 1, 0, 0, 15}, 2);
    vox_chunk(vox, "RGBA", palette, sizeof palette);
    vox_described(vox, "MATL", 1, DICT("_type", "_metal"));
    guint start = vox->len;
    vox_described(vox, "MATL", 28, DICT("_type", "_glass", "_ior", "0.3"));
    vox_described(vox, "MATL", 99, DICT("_type", "_emit"));
    g_autofree char *path = scratch_file("glass.vox", vox->data, vox->len),
                    *saved = scratch_file("glass.fly", "", 0);
    g_autoptr(LoadedWorld) loaded = load_world(path, 0);
    materials_recolour(
        &loaded->world->flyweights.materials,
        flyweights_get(&loaded->world->flyweights, type_named(loaded->world, "colour 15"))
            .type->material,
        WHITE);
    TypeId added;
    flyweights_define(&loaded->world->flyweights, "lava", MESH_CUBE, (Colour){9, 8, 7, 255},
                      TEXTURE_BLANK, &added, NULL);
    world_set(loaded->world, (Cell){1, 0, -1}, added, NULL);
    FlyStream stream;
    g_assert_true(fly_stream_start(&stream, loaded, path, saved, NULL));
    fly_stream_clear(&stream);
    g_autoptr(LoadedWorld) restored = load_world(saved, 0);
    g_assert_true(fly_save(restored, saved, FLY_SAVED, NULL));
    g_autoptr(LoadedWorld) opened = load_world(saved, 0);

    g_auto(Wire) out = wire_writer();
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    g_assert_true(vox_encode(opened, &out, losses, NULL));
    g_autoptr(GBytes) bytes = g_bytes_new(out.bytes.items, out.bytes.count);
    VoxFile file;
    g_assert_true(vox_file_parse(&file, bytes, opened, NULL));
    const VoxModel *model = file.models.items;
    int indices[3] = {0};
    for (size_t m = 0, n = 0; m < file.models.count; m++)
        for (size_t v = 0; v < model[m].voxel_count; v++)
            indices[n++] = model[m].voxels[4 * v + 3];
    g_assert_cmpmem(indices, sizeof indices, ((int[]){28, 15, 1}), sizeof indices);
    palette[14] = (Colour){255, 255, 255, 200};
    palette[0] = (Colour){9, 8, 7, 255}; // the new type, which must not turn into metal
    g_assert_cmpmem(&file.palette[1], sizeof palette, palette, sizeof palette);
    g_assert_cmpmem(file.palette_chunks.bytes.items, file.palette_chunks.bytes.count,
                    vox->data + start, vox->len - start);
    vox_file_clear(&file);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fly/round-trip", test_round_trip);
    g_test_add_func("/fly/replay", test_replay_at_any_rate);
    g_test_add_func("/fly/damage", test_damage_is_refused);
    g_test_add_func("/fly/emptied", test_an_emptied_world_and_a_torn_end);
    g_test_add_func("/fly/nonsense", test_nonsense_is_survived);
    g_test_add_func("/fly/versions", test_every_version_opens);
    g_test_add_func("/vox/export", test_vox_keeps_cells_and_colours);
    g_test_add_func("/vox/palette", test_vox_keeps_its_palette);
    return g_test_run();
}
