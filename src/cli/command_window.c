#include "cli/cli.h"

#include "base/files.h"
#include "window/desktop.h"

#include <stdio.h>

static bool check_options(const Options *options, GError **error) {
    const char *record = options->record;
    if (record && !files_has_extension(record, ".fly"))
        return fail(error, BAD_INPUT, "--record takes a name that ends in .fly");
    if (record && !options->force && g_file_test(record, G_FILE_TEST_EXISTS))
        return fail(error, BAD_INPUT, "%s already exists: name another file, or add --force",
                    record);
    return !options->out || g_mkdir_with_parents(options->out, 0777) == 0 ||
           fail(error, BAD_INPUT, "cannot make the folder %s", options->out);
}

static bool bench_instead(const Options *options, GError **error) {
    enum { SECONDS = 4 };
    g_auto(Session) session = {0};
    if (options->record || options->tour)
        return fail(error, MACHINE_LIMIT, "--%s needs a window, and there is no display",
                    options->record ? "record" : "tour");
    if (!session_open(&session, options, false, error))
        return false;
    fputs("flyweight: there is no display to open a window on, so here is a short benchmark\n",
          stderr);
    return bench_for(&session, options, SECONDS, error);
}

bool command_window(const Options *options, GError **error) {
    return check_options(options, error) &&
           (window_can_open() ? desktop_run : bench_instead)(options, error);
}
