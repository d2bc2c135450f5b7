// The bytes that are counted are bytes that the process really took.
#include "modes/modes.h"
#include "support/studio.h"

static void test_counted_bytes_are_resident(Studio *studio, G_GNUC_UNUSED const void *data) {
#ifdef FLYWEIGHT_SANITIZED
    bool measurable = false; // the sanitizer keeps what is freed
#else
    bool measurable = !isnan(memory_resident());
#endif
    if (!measurable) {
        g_test_skip("the process's size says nothing here");
        return;
    }
    g_autoptr(World) world = open_world("terrain:640", 1);
    RenderSetup setup = studio_setup(studio, world, SHADING_PLAIN);
    setup.settings.threads =
        1; // glibc cannot be made to give back the top of another thread's arena
    renderer_destroy(studio_load(&mode_shared, &setup)); // the driver's compiler starts
    double before = memory_resident();
    g_autoptr(Renderer) renderer = studio_load(&mode_shared, &setup);
    double counted = (double)renderer_bytes(renderer).cpu;
    g_assert_cmpfloat(counted, >, 20e6);
    g_assert_cmpfloat_with_epsilon((memory_resident() - before) / counted, 1, 0.05);
    g_assert_cmpuint(renderer->shared_bytes.cpu, <, 100000);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    studio_add("/bytes/counted-bytes-are-resident", test_counted_bytes_are_resident, NULL);
    return g_test_run();
}
