// A file that was read cannot be replaced, except by saving a world from the window.
#include "base/inputs.h"
#include "base/files.h"
#include "io/fly/fly.h"
#include "support/worlds.h"

static void test_only_saving_replaces_an_input(void) {
    g_autofree char *path = scratch_file("world.fly", "x", 1);
    g_autoptr(LoadedWorld) original = load_world("terrain:8", 1);
    g_assert_true(fly_save(original, path, FLY_CONVERTED, NULL));
    for (int opened = 0; opened < 2; opened++) {
        g_autoptr(LoadedWorld) loaded = load_world(path, 0);
        g_autoptr(GError) written = NULL, converted = NULL, recorded = NULL;
        g_assert_false(files_write(path, "x", 1, &written));
        assert_failed(written, BAD_INPUT, "would destroy the input");
        g_assert_false(fly_save(loaded, path, FLY_CONVERTED, &converted));
        assert_failed(converted, BAD_INPUT, "would destroy the input");
        FlyStream stream;
        g_assert_false(fly_stream_start(&stream, loaded, "", path, &recorded));
        fly_stream_clear(&stream);
        assert_failed(recorded, BAD_INPUT, "would destroy the input");
        g_assert_true(fly_save(loaded, path, FLY_SAVED, NULL));
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    inputs_start();
    g_test_add_func("/inputs/only-saving-replaces-an-input", test_only_saving_replaces_an_input);
    return g_test_run();
}
