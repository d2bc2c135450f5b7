// Lists the vertex shader of the active mode, and marks the data that differs for each instance.
#include "window/panes/panes.h"

#include "base/files.h"
#include "gfx/program.h"

typedef struct {
    const char *file; // the file that is listed, or NULL
    uint64_t stamp;   // the shader folder's stamp when the file was read
    GStrv lines;
    bool *marks;
} Listing;

// A shader's inputs are in groups, and a comment above each group says how often they change.
static bool starts_own_inputs(const char *line) {
    return g_str_has_prefix(line, "// One for each") && !strstr(line, "each frame");
}

bool *shader_marks(char **lines) {
    bool *marks = g_new0(bool, g_strv_length(lines) + 1), in_group = false;
    g_autoptr(GString) names = g_string_new("(?!)");
    for (size_t i = 0; lines[i]; i++) {
        in_group = starts_own_inputs(lines[i]) || (in_group && *lines[i]);
        g_auto(GStrv) parts =
            in_group ? g_regex_split_simple("(\\w+)(?:\\[\\d+\\])?;", lines[i], 0, 0) : NULL;
        if (parts && parts[0] && parts[1])
            g_string_append_printf(names, "|%s", parts[1]);
        // A use of an input counts if it is in a function's body and not in a comment.
        g_autofree char *use = g_strdup_printf("^\\s(?:(?!//).)*\\b(?:%s)\\b", names->str);
        marks[i] = in_group || g_regex_match_simple(use, lines[i], 0, 0);
    }
    return marks;
}

static void forget(void *state) {
    Listing *listing = state;
    g_strfreev(listing->lines);
    g_free(listing->marks);
    *listing = (Listing){0};
}

static void read_listing(Listing *listing, const Snapshot *now, const char *file) {
    g_autoptr(GBytes) bytes = program_read(now->options->render.shader_folder, file, NULL);
    g_autoptr(GString) text =
        g_string_new(bytes ? files_skip_bom(g_bytes_get_data(bytes, NULL)) : "");
    g_string_replace(text, "\r", "", 0);
    g_string_replace(text, "\t", "    ", 0);
    forget(listing);
    GStrv lines = g_strsplit(g_strchomp(text->str), "\n", -1);
    *listing = (Listing){file, now->shader_stamp, lines, shader_marks(lines)};
}

static void lay_out(void *state, const Snapshot *now, Ui *ui, G_GNUC_UNUSED Commands *out) {
    Listing *listing = state;
    const char *file = renderer_vertex_shader(viewport_renderer(now->view));
    if (file != listing->file || now->shader_stamp != listing->stamp)
        read_listing(listing, now, file);
    ui_heading(ui, file);
    for (size_t i = 0; listing->lines[i]; i++)
        ui_code(ui, g_str_has_prefix(listing->lines[i], "//") ? DIM : BRIGHT,
                faded(ORANGE, listing->marks[i] ? 56 : 0), listing->lines[i]);
    ui->y += GAP;
    ui_paragraph(ui, TEXT_SMALL, CAUTION, "The marked lines hold each object's own data.");
    ui_paragraph(ui, TEXT_SMALL, CAUTION,
                 now->options->render.shader_folder
                     ? "When you save the file, the window reloads it."
                     : "To edit this shader live on the desktop, run 'flyweight shaders mine' and "
                       "then 'flyweight --shaders mine'.");
}

const Component shader_pane = {"Shader", 700, sizeof(Listing), .lay_out = lay_out,
                               .forget_world = forget};
