// A child process edits and saves without a pause. The test kills it at a random time, or lets it
// run out of disk space, and then checks that its files still open.
#include "base/files.h"
#include "sim/autosave.h"
#include "support/play.h"
#include "support/worlds.h"
#include "world/fingerprint.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// The child records its state in shared memory before and after each write.
typedef struct {
    uint64_t saved, saving, kept, keeping;
} Promises;

static void edit_for_ever(LoadedWorld *loaded, const char *path, guint32 seed,
                          volatile Promises *promises) {
    GRand *random = g_rand_new_with_seed(seed);
    Events *events = events_new();
    Sim *sim = sim_over(loaded->world, events, NULL);
    Autosave autosave = {0};
    for (int step = 1;; step++) {
        random_action(sim, loaded->world, random);
        sim_advance(sim, 0.02, NULL);
        events_deliver(events);
        promises->keeping = world_fingerprint(loaded->world);
        g_assert_true(autosave_update(&autosave, loaded, events, path, sim_status(sim).unsaved,
                                      sim_status(sim).tick, NULL));
        promises->kept = promises->keeping;
        if (step % 8 != 0)
            continue;
        promises->saving = promises->kept;
        g_assert_true(fly_save(loaded, path, FLY_SAVED, NULL));
        promises->saved = promises->saving;
        sim_set_saved(sim, true);
        autosave_end(&autosave, false);
    }
}

static uint64_t fingerprint_of(const char *path) {
    g_autoptr(World) world = open_world(path, 0);
    return world_fingerprint(world);
}

static void empty_folder(const char *folder) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
}

static void test_kills(void) {
    g_autofree char *path = scratch_file("world.fly", "", 0);
    g_autofree char *unsaved =
        g_build_filename(g_getenv("XDG_STATE_HOME"), "flyweight", "unsaved", NULL);
    Promises *promises =
        mmap(NULL, sizeof *promises, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    g_autoptr(LoadedWorld) loaded = load_world("terrain:48", 1);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int in_saves = 0, restored = 0;
    for (guint32 kill_number = 0; kill_number < 200; kill_number++) {
        empty_folder(unsaved);
        empty_folder(scratch_folder());
        g_assert_true(fly_save(loaded, path, FLY_SAVED, NULL));
        uint64_t start = world_fingerprint(loaded->world);
        *promises = (Promises){start, start, start, 0};
        pid_t child = fork();
        if (child == 0)
            edit_for_ever(loaded, path, kill_number, promises);
        while (((volatile Promises *)promises)->keeping == 0)
            g_usleep(100);
        g_usleep(g_rand_int_range(random, 0, 40000));
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        g_assert_cmpint(WTERMSIG(status), ==, SIGKILL);

        uint64_t on_disk = fingerprint_of(path);
        g_assert_true(on_disk == promises->saved || on_disk == promises->saving);
        g_autoptr(GPtrArray) offers = autosave_list();
        uint64_t newest = offers->len > 0 ? fingerprint_of(offers->pdata[0]) : on_disk;
        g_assert_true(newest == promises->kept || newest == promises->keeping);
        in_saves += promises->saved != promises->saving;
        restored += newest != on_disk;
    }
    g_test_message("%d kills came during a save, and after %d there were edits to restore",
                   in_saves, restored);
    g_assert_true(in_saves > 0 && restored > 0);
}

static void test_a_disk_that_fills_and_is_cleared(void) {
    g_autofree char *path = scratch_file("full.fly", "", 0),
                    *recording = scratch_file("recording.fly", "", 0);
    g_autoptr(LoadedWorld) loaded = load_world("terrain:48", 1);
    g_autoptr(Events) events = events_new();
    g_autoptr(Sim) sim = sim_over(loaded->world, events, NULL);
    g_autoptr(Recorder) recorder = recorder_start(loaded, events, NULL, recording, NULL);
    g_assert_true(fly_save(loaded, path, FLY_SAVED, NULL));
    uint64_t before = world_fingerprint(loaded->world);
    use_tool_at(sim, "blast", 24, 24);
    events_deliver(events);

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){files_size(recording) + 30, usual.rlim_max});
    bool recorded = recorder_flush(recorder, 1, NULL);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max});
    bool saved = fly_save(loaded, path, FLY_SAVED, NULL);
    setrlimit(RLIMIT_FSIZE, &usual);
    g_assert_false(recorded || saved);
    g_assert_true(fingerprint_of(path) == before && fingerprint_of(recording) == before);
    g_assert_true(fly_is_in_use(recording) && recorder_flush(recorder, 2, NULL));
    g_assert_true(fingerprint_of(recording) == world_fingerprint(loaded->world));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_autofree char *state = g_build_filename(scratch_folder(), "state", NULL);
    g_setenv("XDG_STATE_HOME", state, true); // GLib's own isolation leaks
    g_test_add_func("/kills/two-hundred", test_kills);
    g_test_add_func("/kills/full-disk", test_a_disk_that_fills_and_is_cleared);
    return g_test_run();
}
