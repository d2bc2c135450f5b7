#include "cli/cli.h"

#include "base/files.h"
#include "base/inputs.h"
#include "io/image.h"
#include "world/spin.h"

#include <zlib.h>

// Every release has written its pictures in the same unusual way: as 8-bit RGB, in one data chunk
// with no other chunks around it, and with PNG's "Sub" filter on every row.
static bool is_earlier_render(const char *path) {
    enum { WIDTH_AT = 16, FORMAT_AT = 24, DATA_AT = 41, TAIL_BYTES = 16, SUB_FILTER = 1 };
    g_autoptr(GBytes) bytes = files_read_output(path, IMAGE_MAX_BYTES, NULL);
    gsize size = 0;
    const uint8_t *png = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    if (size < DATA_AT + TAIL_BYTES || memcmp(png + FORMAT_AT, "\x08\x02\0\0\0", 5) != 0 ||
        memcmp(png + DATA_AT - 4, "IDAT\x78\x5e", 6) != 0)
        return false;
    size_t row_bytes = 1 + 3 * (size_t)(png[WIDTH_AT + 2] << 8 | png[WIDTH_AT + 3]);
    uLongf length = (uLong)row_bytes * (uLong)(png[WIDTH_AT + 6] << 8 | png[WIDTH_AT + 7]);
    g_autofree uint8_t *rows = g_try_malloc(length);
    bool ours = rows && uncompress(rows, &length, png + DATA_AT,
                                   (uLong)size - DATA_AT - TAIL_BYTES) == Z_OK;
    for (size_t at = 0; ours && at < length; at += row_bytes)
        ours = rows[at] == SUB_FILTER;
    return ours;
}

bool command_render(const Options *options, GError **error) {
    const char *path = options->out;
    if (!path || !files_has_extension(path, ".png"))
        return fail(error, BAD_INPUT, "render needs -o and a file name that ends in .png");
    g_auto(Session) session = {0};
    if (!session_open(&session, options, false, error) || !inputs_check_output(path, error))
        return false;
    if (!options->force && g_file_test(path, G_FILE_TEST_IS_REGULAR) && files_size(path) > 0 &&
        !is_earlier_render(path))
        return fail(error, BAD_INPUT,
                    "%s already exists, and flyweight did not draw it: choose another name, or add "
                    "--force",
                    path);
    g_autoptr(Renderer) renderer = renderer_create(options->mode, &session.setup, error);
    if (!renderer)
        return false;
    Camera camera = session_camera(&session, options);
    spin_props(session.setup.world, camera.seconds);
    renderer_draw(renderer, &session.target, &camera);
    g_auto(Picture) picture = {0};
    return target_read(&session.target, &picture, error) &&
           image_write_png(path, picture.colours, picture.width, picture.height, error);
}
