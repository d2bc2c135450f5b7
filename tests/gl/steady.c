// No mode allocates in a steady frame. The linker routes our own calls to GLib's allocators
// through the counters here. What the driver does is its own affair.
#include "modes/modes.h"
#include "support/studio.h"

static int allocations;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,bugprone-macro-parentheses)
#define COUNTED(name, parameters, arguments)                                                       \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        __atomic_add_fetch(&allocations, 1, __ATOMIC_RELAXED);                                     \
        return __real_##name arguments;                                                            \
    }

COUNTED(g_malloc, (gsize a), (a))
COUNTED(g_malloc0, (gsize a), (a))
COUNTED(g_malloc_n, (gsize a, gsize b), (a, b))
COUNTED(g_malloc0_n, (gsize a, gsize b), (a, b))
COUNTED(g_try_malloc0, (gsize a), (a))
COUNTED(g_try_malloc_n, (gsize a, gsize b), (a, b))
COUNTED(g_try_realloc_n, (void *block, gsize a, gsize b), (block, a, b))
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,bugprone-macro-parentheses)

static void test_steady_frames(Studio *studio, G_GNUC_UNUSED const void *data) {
    static const char *const worlds[] = {"terrain:48", "tiles:24", "cubes:200"};
    for (size_t i = 0; i < G_N_ELEMENTS(worlds); i++)
        for (const Mode *const *mode = all_modes; *mode; mode++) {
            g_autoptr(World) world = open_world(worlds[i], 1);
            RenderSetup setup = studio_setup(studio, world, SHADING_PLAIN);
            allocations = 0;
            g_autoptr(Renderer) renderer = studio_load(*mode, &setup);
            g_assert_cmpint(allocations, >, 0);
            allocations = 0;
            for (int frame = 0; frame < 8; frame++) {
                CameraPath path = {.kind = frame % 2 ? PATH_OVERVIEW : PATH_GROUND};
                Camera camera = camera_create(path_pose(&path, world, 1.8f, frame / 8.f), world,
                                              480, 270, frame);
                renderer_draw(renderer, &studio->target, &camera);
            }
            g_assert_cmpint(allocations, ==, 0);
        }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    studio_add("/steady/frames-do-not-allocate", test_steady_frames, NULL);
    return g_test_run();
}
