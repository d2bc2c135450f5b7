#include "cli/cli.h"

#include "base/text.h"
#include "gfx/trace.h"
#include "world/spin.h"

#include <stdio.h>

// A stanza is a draw call and the calls that lead up to it. One that makes the same calls as the
// last is only counted.
typedef struct {
    bool unfolded;
    GString *lines, *shape, *last_shape;
    size_t repeats, stanza_calls;
    GTree *totals; // by name
} Folder;

static void end_repeats(Folder *folder) {
    if (folder->repeats > 0)
        printf("... the last %zu call%s %s more time%s, with other arguments\n",
               folder->stanza_calls, folder->stanza_calls == 1 ? "" : "s",
               text_count(folder->repeats).text, folder->repeats == 1 ? "" : "s");
    folder->repeats = 0;
}

static void end_stanza(Folder *folder) {
    if (!folder->unfolded && g_string_equal(folder->shape, folder->last_shape)) {
        folder->repeats++;
    } else {
        end_repeats(folder);
        fputs(folder->lines->str, stdout);
        folder->stanza_calls = folder->shape->len / sizeof(char *);
    }
    g_string_append_len(g_string_truncate(folder->last_shape, 0), folder->shape->str,
                        (gssize)folder->shape->len);
    g_string_truncate(folder->lines, 0);
    g_string_truncate(folder->shape, 0);
}

G_GNUC_PRINTF(4, 0)
static void hear(void *context, const char *name, bool draws, const char *format,
                 va_list arguments) {
    Folder *folder = context;
    size_t total = GPOINTER_TO_SIZE(g_tree_lookup(folder->totals, name));
    g_tree_insert(folder->totals, (void *)name, GSIZE_TO_POINTER(total + 1));
    g_string_append_len(folder->shape, (const char *)&name, sizeof name);
    char line[192];
    trace_format(name, format, arguments, line, sizeof line);
    g_string_append_c(g_string_append(folder->lines, line), '\n');
    if (draws)
        end_stanza(folder);
}

static gboolean print_total(void *name, void *count, void *sum) {
    printf("%12s  %s\n", text_count(GPOINTER_TO_SIZE(count)).text, (const char *)name);
    *(size_t *)sum += GPOINTER_TO_SIZE(count);
    return false;
}

bool command_trace(const Options *options, GError **error) {
    g_auto(Session) session = {0};
    if (!session_open(&session, options, false, error))
        return false;
    g_autoptr(Renderer) renderer = renderer_create(options->mode, &session.setup, error);
    if (!renderer)
        return false;
    g_autoptr(GString) lines = g_string_new(NULL), shape = g_string_new(NULL),
                       last_shape = g_string_new(NULL);
    g_autoptr(GTree) totals = g_tree_new((GCompareFunc)g_strcmp0);
    Folder folder = {options->unfolded, lines, shape, last_shape, 0, 0, totals};
    Camera camera = session_camera(&session, options);
    spin_props(session.setup.world, camera.seconds);
    printf("One frame of %s in %s\n\n", options->source.name, options->mode->name);
    trace_start(hear, &folder);
    CallCounts counts = renderer_draw(renderer, &session.target, &camera).calls;
    trace_stop();
    end_repeats(&folder);
    printf("%s\nTotals\n", lines->str);
    size_t sum = 0;
    g_tree_foreach(totals, print_total, &sum);
    printf("%12s  GL calls, of which %s draw: %s triangles, and %s uploaded\n",
           text_count(sum).text, text_count(counts.draw_calls).text,
           text_count(counts.triangles).text, text_bytes(counts.upload_bytes).text);
    return driver_check(error);
}
