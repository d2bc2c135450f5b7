#include "cli/cli.h"

#include "base/files.h"
#include "io/image.h"
#include "session/session.h"
#include "world/spin.h"

bool command_render(const Options *options, GError **error) {
    if (!options->out || !files_has_extension(options->out, ".png"))
        return fail(error, BAD_INPUT, "render needs -o and a file name that ends in .png");
    g_auto(Session) session = {0};
    if (!session_open(&session, options, false, error))
        return false;
    g_autoptr(Renderer) renderer = renderer_create(options->mode, &session.setup, error);
    if (!renderer)
        return false;
    Camera camera = session_camera(&session, options);
    spin_props(session.setup.world, camera.seconds);
    renderer_draw(renderer, &session.target, &camera);
    g_auto(Picture) picture = {0};
    return target_read(&session.target, &picture, error) &&
           image_write_png(options->out, picture.colours, picture.width, picture.height, error);
}
