// Nothing that the window does may lose or hide edits, undo history or another window's work.
#include "base/files.h"
#include "support/test_window.h"
#include "support/vox_writer.h"
#include "world/fingerprint.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define TYPES(colour)                                                                              \
    "{\"format\": 1, \"types\": [{\"name\": \"sand\", \"colour\": \"" colour "\"}]}"
#define SMALL " --size 800x600 --shading plain"

static void write_file(const char *path, const void *data, gssize size) {
    g_assert_true(g_file_set_contents(path, data, size, NULL));
}

// A solid block.
static void write_vox(const char *path, int side) {
    g_autoptr(GByteArray) file = vox_begin(), voxels = g_byte_array_new();
    for (int i = 0; i < side * side * side; i++)
        g_byte_array_append(voxels, (uint8_t[]){i % side, i / side % side, i / side / side, 1}, 4);
    vox_model(file, side, side, side, voxels->data, voxels->len / 4);
    write_file(path, file->data, file->len);
}

static void write_fly(const char *path, const char *name) {
    g_autoptr(LoadedWorld) loaded = load_world(name, 1);
    g_assert_true(fly_save(loaded, path, FLY_SAVED, NULL));
}

static size_t cells_in(const char *path) {
    g_autoptr(World) world = open_world(path, 1);
    return world_count_cells(world);
}

static size_t cells_shown(const TestWindow *window) {
    return world_count_cells(window->app->document->loaded->world);
}

static guint autosaves(void) {
    g_autoptr(GDir) listing = g_dir_open("flyweight/unsaved", 0, NULL);
    guint count = 0;
    while (listing && g_dir_read_name(listing))
        count++;
    return count;
}

// Removes one cell, and returns how many are left.
static size_t dig(TestWindow *window) {
    size_t before = cells_shown(window);
    press(window, "Z");
    click_at(window, 0.5f, 0.6f);
    g_assert_cmpuint(cells_shown(window), ==, before - 1);
    return before - 1;
}

static void assert_can_undo(TestWindow *window, size_t cells) {
    g_assert_cmpuint(cells_shown(window), ==, cells);
    press(window, "Ctrl+Z");
    g_assert_cmpuint(cells_shown(window), ==, cells + 1);
    press(window, "Ctrl+Y");
}

static void test_editing_and_replay(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_mkdir("flyweight", 0777);
    write_file("flyweight/bindings.txt", "J = tool-blast\r\nK = jmup\r\n", -1);
    TestWindow *window = test_window_open(studio, "terrain:32 --record game.fly" SMALL);
    assert_notice(window, "bindings.txt:2: there is no command 'jmup'");
    size_t start = cells_shown(window);
    CameraPose home = window->app->view.camera.pose;
    press(window, "J");
    click_at(window, 0.5f, 0.667f);
    assert_title(window, ".* - terrain:32 \\*$");
    g_assert_cmpuint(autosaves(), ==, 1);
    press(window, "X");
    drag(window, 0.375f, 0.7f, 0.625f, 0.73f);
    press(window, "Ctrl+Z");
    assert_title(window, ".* \\*$");
    press(window, "Ctrl+Z"); // the whole drag was one step
    assert_title(window, ".* - terrain:32$");
    press(window, "Ctrl+Y Ctrl+Y G");
    g_assert_nonnull(app_snapshot(window->app).sim.stance);
    press(window, "G WheelUp Ctrl+S");
    assert_title(window, ".* - terrain-32.fly$");
    g_assert_cmpuint(autosaves(), ==, 0);
    uint64_t end = world_fingerprint(window->app->document->loaded->world);
    CameraPose last = window->app->view.camera.pose;
    test_window_close(window);
    g_assert_cmpuint(cells_in("terrain-32.fly"), <, start);

    window = test_window_open(studio, "--replay game.fly --mode culled" SMALL);
    click_slider(window, "replay slider", 1);
    g_assert_cmpuint(world_fingerprint(window->app->document->loaded->world), ==, end);
    g_assert_cmpfloat(glms_vec3_distance(window->app->view.camera.pose.eye, last.eye), <, 0.01);
    press(window, "Space Space Comma Comma");
    g_assert_cmpuint(cells_shown(window), ==, start);
    g_assert_cmpfloat(glms_vec3_distance(window->app->view.camera.pose.eye, home.eye), <, 0.01);
    test_window_close(window);

    window = test_window_open(studio, "--replay game.fly --camera 40,41,42,16,0,16" SMALL);
    g_assert_cmpfloat(window->app->view.camera.pose.eye.z, ==, 42);
    test_window_close(window);
}

static void test_reload(Studio *studio, G_GNUC_UNUSED const void *data) {
    write_vox("park.vox", 6);
    g_autoptr(TestWindow) window = test_window_open(studio, "park.vox" SMALL);
    press(window, "WheelUp");
    CameraPose pose = window->app->view.camera.pose;
    write_file("park.vox", "broken", -1);
    let_files_be_noticed(window);
    assert_notice(window, "not a MagicaVoxel file");
    g_assert_cmpuint(cells_shown(window), ==, 216);
    write_vox("park.vox", 7);
    let_files_be_noticed(window);
    g_assert_cmpuint(cells_shown(window), ==, 343);
    g_assert_true(poses_equal(pose, window->app->view.camera.pose));

    size_t cells = dig(window);
    write_vox("park.vox", 5);
    let_files_be_noticed(window);
    assert_notice(window, "not reloaded, so that you keep your work");
    press(window, "Ctrl+Z"); // nothing is unsaved now, but there is a step to redo
    write_vox("park.vox", 4);
    let_files_be_noticed(window);
    press(window, "Ctrl+Y");
    assert_can_undo(window, cells);
}

static void test_source_changes_after_a_save(Studio *studio, G_GNUC_UNUSED const void *data) {
    write_vox("park.vox", 6);
    write_file("types.json", TYPES("#ffcc00"), -1);
    g_autoptr(TestWindow) window = test_window_open(studio, "park.vox" SMALL);
    g_autoptr(TestWindow) typed = test_window_open(studio, "terrain:16 --types types.json" SMALL);
    press(typed, "Ctrl+S"); // with no edit at all
    size_t cells = dig(window);
    press(window, "Ctrl+S");
    write_vox("park.vox", 6);
    write_file("types.json", TYPES("#ffcc11"), -1);
    let_files_be_noticed(window);
    let_files_be_noticed(typed);
    assert_title(window, ".* - park.fly$");
    assert_title(typed, ".* - terrain-16.fly$");
    assert_notice(typed, "not reloaded");
    assert_can_undo(window, cells);
    cells = dig(window);
    press(window, "Ctrl+S");
    g_assert_cmpuint(cells_in("park.fly"), ==, cells);
    g_assert_cmpuint(cells_in("park.vox"), ==, 216);

    cells = dig(typed);
    press(typed, "Ctrl+S Plus"); // the world is a file now, so a stray key cannot replace it
    assert_can_undo(typed, cells);
}

static void test_an_edit_during_a_reload(Studio *studio, G_GNUC_UNUSED const void *data) {
    write_vox("park.vox", 6);
    g_autoptr(TestWindow) window = test_window_open(studio, "park.vox" SMALL);
    press(window, "Z");
    write_vox("park.vox", 7);
    while (!window->app->loader.loading)
        run_frame(window);
    click_at(window, 0.5f, 0.6f);
    assert_can_undo(window, 215);
}

static void test_two_windows(Studio *studio, G_GNUC_UNUSED const void *data) {
    write_fly("both.fly", "terrain:16");
    g_autoptr(TestWindow) one = test_window_open(studio, "both.fly" SMALL);
    g_autoptr(TestWindow) other = test_window_open(studio, "both.fly" SMALL);
    g_autoptr(TestWindow) viewer = test_window_open(studio, "both.fly" SMALL);
    dig(one);
    size_t ones = dig(one), others = dig(other);
    press(one, "Ctrl+S");
    press(other, "Ctrl+S");
    assert_notice(other, "Saved .*both-2.fly instead, because");
    ones = dig(one);
    press(one, "Ctrl+S");
    let_files_be_noticed(other);
    let_files_be_noticed(one);
    let_files_be_noticed(viewer);
    assert_can_undo(one, ones);
    assert_can_undo(other, others);
    g_assert_cmpuint(cells_shown(viewer), ==, ones);
    g_assert_cmpuint(cells_in("both.fly"), ==, ones);
    g_assert_cmpuint(cells_in("both-2.fly"), ==, others);

    // This window has read the file, but does not show it yet, when the first window saves again.
    g_autoptr(TestWindow) late = test_window_start(studio, "both.fly" SMALL);
    while (!late->app->loader.done)
        app_wait(late->app);
    ones = dig(one);
    press(one, "Ctrl+S");
    run_frame(late);
    press(late, "Ctrl+S");
    g_assert_cmpuint(cells_in("both.fly"), ==, ones);
}

static void test_a_touched_file_is_still_ours(Studio *studio, G_GNUC_UNUSED const void *data) {
    write_fly("touched.fly", "terrain:16");
    g_autoptr(TestWindow) window = test_window_open(studio, "touched.fly" SMALL);
    for (int round = 0; round < 2; round++) {
        size_t cells = dig(window);
        g_autoptr(GBytes) same = files_read_output("touched.fly", INT32_MAX, NULL);
        g_assert_true(g_file_set_contents("touched.fly", g_bytes_get_data(same, NULL),
                                          g_bytes_get_size(same), NULL));
        if (round == 1)
            let_files_be_noticed(window);
        press(window, "Ctrl+S");
        g_assert_cmpuint(cells_in("touched.fly"), ==, cells);
    }
    g_assert_cmpint(files_size("touched-2.fly"), <, 0);
}

static void test_leaving_keeps_the_history(Studio *studio, G_GNUC_UNUSED const void *data) {
    write_vox("park.vox", 6);
    write_fly("home.fly", "terrain:16");
    g_autoptr(TestWindow) window = test_window_open(studio, "terrain:16" SMALL);
    size_t cells = dig(window);
    press(window, "Plus");
    assert_title(window, ".* - terrain:32$");
    click(window, "Restore");
    assert_can_undo(window, cells);

    drop(window, "home.fly");
    size_t home_cells = dig(window);
    drop(window, "park.vox");
    press(window, "Ctrl+R");
    assert_can_undo(window, home_cells);
    press(window, "Ctrl+S");
    g_assert_cmpuint(cells_in("home.fly"), ==, home_cells);
    press(window, "F2");
    let_notice_end(window);
    let_notice_end(window);
    let_notice_end(window);
    click(window, "Restore"); // the offer is not hidden in this scene
    assert_can_undo(window, cells);
}

static void test_the_tour_keeps_work(Studio *studio, G_GNUC_UNUSED const void *data) {
    write_vox("tiny.vox", 4);
    g_autoptr(TestWindow) window = test_window_open(studio, "tiny.vox" SMALL);
    size_t cells = dig(window);
    press(window, "Ctrl+S T");
    assert_notice(window, "The tour cannot run: .* holds your work");
    assert_can_undo(window, cells);
    g_autoptr(TestWindow) recorded = test_window_open(studio, "cubes:10 --record game.fly" SMALL);
    press(recorded, "T");
    g_assert_true(app_snapshot(recorded->app).recording);
}

static size_t edit_and_quit(Studio *studio) {
    g_autoptr(TestWindow) window = test_window_open(studio, "castle.vox" SMALL);
    size_t cells = dig(window);
    press(window, "Ctrl+Q");
    g_assert_true(window->app->closing);
    return cells;
}

static void test_restore(Studio *studio, G_GNUC_UNUSED const void *data) {
    write_vox("castle.vox", 6);
    size_t cells = edit_and_quit(studio);
    TestWindow *window = test_window_open(studio, "cubes:10" SMALL);
    press(window, "Ctrl+R");
    assert_title(window, ".* - castle.vox \\*$");
    press(window, "M");
    click(window, "1,000 spinning cubes");
    click(window, "Later");
    g_assert_null(find_label(window->labels, "Restore"));
    press(window, "Ctrl+R");
    assert_title(window, ".* - castle.vox \\*$");
    test_window_close(window);
    window = test_window_open(studio, "cubes:10" SMALL);
    press(window, "Ctrl+R");
    press(window, "Ctrl+S");
    assert_title(window, ".* - castle.fly$");
    test_window_close(window);
    g_assert_cmpuint(autosaves(), ==, 0);
    g_assert_cmpuint(cells_in("castle.fly"), ==, cells);
    g_assert_cmpuint(cells_in("castle.vox"), ==, 216);
}

static void test_discard(Studio *studio, G_GNUC_UNUSED const void *data) {
    write_vox("castle.vox", 6);
    edit_and_quit(studio);
    size_t cells = edit_and_quit(studio);
    g_autoptr(TestWindow) window = test_window_open(studio, "cubes:10" SMALL);
    click(window, "Discard");
    press(window, "MouseLeft"); // a double click does not discard the next offer too
    assert_notice(window, "Discarded");
    g_assert_cmpuint(autosaves(), ==, 1);
    drop(window, "flyweight/discarded.fly");
    g_assert_cmpuint(cells_shown(window), ==, cells);
    assert_title(window, ".* - castle.vox \\*$"); // the next discard would replace that file
    g_assert_cmpuint(autosaves(), ==, 2);
    drop(window, "castle.vox");
    click(window, "Discard"); // these edits are still in memory
    g_assert_cmpuint(autosaves(), ==, 1);
    g_assert_cmpuint(cells_in("flyweight/discarded.fly"), ==, cells);
}

static void test_no_autosave_folder(Studio *studio, G_GNUC_UNUSED const void *data) {
    write_file("flyweight", "a file in the way", -1);
    g_autoptr(TestWindow) window = test_window_open(studio, "terrain:16" SMALL);
    size_t cells = dig(window);
    assert_notice(window, "would not survive a crash");
    press(window, "Plus");
    press(window, "Ctrl+Q");
    assert_notice(window, "That would lose your edits");
    g_assert_false(window->app->closing);
    press(window, "Ctrl+R");
    assert_can_undo(window, cells);
}

static void test_a_measurement_does_not_block_saving(Studio *studio,
                                                     G_GNUC_UNUSED const void *data) {
    g_autoptr(TestWindow) window = test_window_open(studio, "terrain:16" SMALL);
    size_t cells = dig(window);
    queue_keys(window, "F5");
    run_frame(window);
    queue_keys(window, "Ctrl+S");
    run_frame(window);
    g_assert_true(app_snapshot(window->app).measuring);
    g_assert_cmpuint(cells_in("terrain-16.fly"), ==, cells);
}

static void test_a_recording_replaces_nothing(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(TestWindow) window = test_window_start(studio, "terrain:16 --record game.fly" SMALL);
    write_fly("game.fly", "terrain:8");
    g_autoptr(GError) error = NULL;
    while (app_frame(window->app, &window->input, window->target, 1, &(bool){0}, &error)) {
        g_assert_null(window->app->document);
        app_wait(window->app);
    }
    assert_failed(error, BAD_INPUT, "game.fly");
    g_assert_cmpuint(cells_in("game.fly"), ==, cells_in("terrain:8"));
}

#ifdef G_OS_UNIX
// Returns the file descriptor through which this process has the file open.
static int descriptor_of(const char *path) {
    struct stat wanted, found;
    g_assert_cmpint(stat(path, &wanted), ==, 0);
    for (int file = 3; file < 1024; file++)
        if (fstat(file, &found) == 0 && found.st_dev == wanted.st_dev &&
            found.st_ino == wanted.st_ino)
            return file;
    g_error("%s is not open", path);
}

static void test_a_failing_recording(Studio *studio, G_GNUC_UNUSED const void *data) {
    TestWindow *window = test_window_open(studio, "terrain:16 --record game.fly" SMALL);
    size_t start = cells_shown(window);
    int recording = descriptor_of("game.fly");
    int writable = dup(recording), read_only = open("game.fly", O_RDONLY);
    dup2(read_only, recording); // from now on, every write to the recording fails
    dig(window);
    assert_notice(window, "The recording is behind");
    size_t cells = dig(window); // the recording is now waiting to try again
    g_assert_cmpuint(cells_in(window->app->document->autosave.path), ==, cells);
    g_assert_cmpuint(cells_in("game.fly"), ==, start);

    dup2(writable, recording);
    close(writable);
    close(read_only);
    test_window_close(window);
    g_assert_cmpuint(cells_in("game.fly"), ==, cells);
}
#endif

static void test_names_are_reserved(G_GNUC_UNUSED Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autofree char *first = files_reserve_name("shot", ".png"),
                    *second = files_reserve_name("shot", ".png");
    g_assert_cmpstr(first, ==, "shot.png");
    g_assert_cmpstr(second, ==, "shot-2.png");
}

static void test_a_drop_says_what_it_left_out(Studio *studio, G_GNUC_UNUSED const void *data) {
    write_vox("park.vox", 3);
    g_autoptr(TestWindow) window = test_window_open(studio, "terrain:16 --height 9 --seed 4" SMALL);
    drop(window, "park.vox other.vox");
    assert_title(window, ".* - park.vox$");
    assert_notice(window, "--height does not apply.*--seed does not apply.*first of the 2 files");
    drop(window, "notes.txt");
    assert_notice(window, "notes.txt");
    assert_title(window, ".* - park.vox$");
}

static void test_a_cancelled_load_leaves_no_note(Studio *studio, G_GNUC_UNUSED const void *data) {
    write_vox("park.vox", 3);
    g_autoptr(TestWindow) window = test_window_open(studio, "terrain:16 --seed 4" SMALL);
    g_autoptr(GArray) commands = commands_new();
    commands_push(commands, (Command){CMD_OPEN_WORLD, .text = "park.vox"});
    commands_push(commands, (Command){CMD_OPEN_WORLD, .text = "terrain:8"});
    app_execute(window->app, commands);
    settle(window);
    assert_title(window, ".* - terrain:8$");
    assert_notice(window, "^$");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    test_window_add("/files/editing-and-replay", test_editing_and_replay);
    test_window_add("/files/reload", test_reload);
    test_window_add("/files/source-changes-after-a-save", test_source_changes_after_a_save);
    test_window_add("/files/an-edit-during-a-reload", test_an_edit_during_a_reload);
    test_window_add("/files/two-windows", test_two_windows);
    test_window_add("/files/touched", test_a_touched_file_is_still_ours);
    test_window_add("/files/leaving-keeps-the-history", test_leaving_keeps_the_history);
    test_window_add("/files/the-tour-keeps-work", test_the_tour_keeps_work);
    test_window_add("/files/restore", test_restore);
    test_window_add("/files/discard", test_discard);
    test_window_add("/files/no-autosave-folder", test_no_autosave_folder);
    test_window_add("/files/saving-during-a-measurement", test_a_measurement_does_not_block_saving);
    test_window_add("/files/a-recording-replaces-nothing", test_a_recording_replaces_nothing);
#ifdef G_OS_UNIX
    test_window_add("/files/a-failing-recording-does-not-delay-the-autosave",
                    test_a_failing_recording);
#endif
    test_window_add("/files/names-are-reserved", test_names_are_reserved);
    test_window_add("/files/a-drop-says-what-it-left-out", test_a_drop_says_what_it_left_out);
    test_window_add("/files/a-cancelled-load-leaves-no-note", test_a_cancelled_load_leaves_no_note);
    return g_test_run();
}
