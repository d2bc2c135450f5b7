#include "cli/cli.h"

#include "base/text.h"
#include "gfx/trace.h"
#include "world/spin.h"

#include <stdio.h>

// A group is one draw call and the calls before it. If a group calls the same functions as the
// group before it, it is counted and not printed.
typedef struct {
    bool print_all;
    GString *lines;              // the text of the current group
    GString *names, *last_names; // the functions that this group and the last group called
    size_t repeats, group_calls;
    GTree *totals; // the number of calls to each function
} Printer;

static void end_repeats(Printer *printer) {
    if (printer->repeats > 0)
        printf("... the last %zu call%s %s more time%s, with other arguments\n",
               printer->group_calls, printer->group_calls == 1 ? "" : "s",
               text_count(printer->repeats).text, printer->repeats == 1 ? "" : "s");
    printer->repeats = 0;
}

static void end_group(Printer *printer) {
    if (!printer->print_all && g_string_equal(printer->names, printer->last_names)) {
        printer->repeats++;
    } else {
        end_repeats(printer);
        fputs(printer->lines->str, stdout);
        printer->group_calls = printer->names->len / sizeof(char *);
    }
    g_string_append_len(g_string_truncate(printer->last_names, 0), printer->names->str,
                        (gssize)printer->names->len);
    g_string_truncate(printer->lines, 0);
    g_string_truncate(printer->names, 0);
}

G_GNUC_PRINTF(4, 0)
static void on_call(void *context, const char *name, bool draws, const char *format,
                    va_list arguments) {
    Printer *printer = context;
    size_t total = GPOINTER_TO_SIZE(g_tree_lookup(printer->totals, name));
    g_tree_insert(printer->totals, (void *)name, GSIZE_TO_POINTER(total + 1));
    g_string_append_len(printer->names, (const char *)&name, sizeof name);
    char line[192];
    trace_format(name, format, arguments, line, sizeof line);
    g_string_append_c(g_string_append(printer->lines, line), '\n');
    if (draws)
        end_group(printer);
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
    g_autoptr(GString) lines = g_string_new(NULL), names = g_string_new(NULL),
                       last_names = g_string_new(NULL);
    g_autoptr(GTree) totals = g_tree_new((GCompareFunc)g_strcmp0);
    Printer printer = {options->unfolded, lines, names, last_names, 0, 0, totals};
    Camera camera = session_camera(&session, options);
    spin_props(session.setup.world, camera.seconds);
    printf("One frame of %s in %s\n\n", options->source.name, options->mode->name);
    trace_start(on_call, &printer);
    CallCounts counts = renderer_draw(renderer, &session.target, &camera).calls;
    trace_stop();
    end_repeats(&printer);
    printf("%s\nTotals\n", lines->str);
    size_t sum = 0;
    g_tree_foreach(totals, print_total, &sum);
    printf("%12s  GL calls, of which %s draw: %s triangles, and %s uploaded\n",
           text_count(sum).text, text_count(counts.draw_calls).text,
           text_count(counts.triangles).text, text_bytes(counts.upload_bytes).text);
    return driver_check(error);
}
