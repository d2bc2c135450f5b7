#include "support/studio.h"
#include "modes/modes.h"
#include "world/spin.h"

static void set_up(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(GError) error = NULL;
    studio->headless = headless_open(DEVICE_ANY, &error);
    g_assert_no_error(error);
    studio->driver = driver_start();
    g_assert_true(target_create(&studio->target, 480, 270, NULL));
}

static void tear_down(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_assert_true(driver_check(NULL));
    target_destroy(&studio->target);
    headless_close(studio->headless);
}

void studio_add(const char *name, StudioTest test, const void *data) {
    g_test_add(name, Studio, data, set_up, test, tear_down);
}

void studio_add_for_each_mode(const char *name, StudioTest test) {
    for (const Mode *const *mode = all_modes; *mode; mode++) {
        g_autofree char *path = g_strdup_printf("/%s/%s", (*mode)->name, name);
        studio_add(path, test, *mode);
    }
}

RenderSetup studio_setup(const Studio *studio, World *world, Shading shading) {
    return (RenderSetup){.world = world,
                         .counts = count_objects(world, 0),
                         .driver = &studio->driver,
                         .settings = {.shading = shading, .budget = 1000000000}};
}

Renderer *studio_load(const Mode *mode, const RenderSetup *setup) {
    g_autoptr(GError) error = NULL;
    Renderer *renderer = renderer_create(mode, setup, &error);
    g_assert_no_error(error);
    return renderer;
}

Camera studio_overview(const Studio *studio, const World *world, double seconds) {
    float aspect = target_aspect(&studio->target);
    CameraPose camera = path_pose(&(CameraPath){.kind = PATH_OVERVIEW}, world, aspect, 0);
    return camera_create(camera, world, studio->target.width, studio->target.height, seconds);
}

Picture studio_photograph(const Studio *studio, Renderer *renderer, const Camera *camera) {
    Picture picture;
    spin_props((World *)renderer->setup.world, camera->seconds);
    renderer_draw(renderer, &studio->target, camera);
    g_assert_true(target_read(&studio->target, &picture, NULL));
    return picture;
}
