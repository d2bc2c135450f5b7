// The running mode's vertex shader, with what belongs to each instance marked.
#include "window/panes/panes.h"

#include "base/files.h"
#include "gfx/program.h"

// Inputs stand in groups under a comment that says how often they change.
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
        // A use is in a function's body, and before any comment.
        g_autofree char *use = g_strdup_printf("^\\s(?:(?!//).)*\\b(?:%s)\\b", names->str);
        marks[i] = in_group || g_regex_match_simple(use, lines[i], 0, 0);
    }
    return marks;
}

static void read_listing(App *app, const char *file) {
    Shaders *shaders = &app->shaders;
    g_autoptr(GBytes) bytes = program_read(app->options->render.shader_folder, file, NULL);
    g_autoptr(GString) text =
        g_string_new(bytes ? files_skip_bom(g_bytes_get_data(bytes, NULL)) : "");
    g_string_replace(text, "\r", "", 0);
    g_string_replace(text, "\t", "    ", 0);
    shader_forget(app);
    shaders->file = file;
    shaders->lines = g_strsplit(g_strchomp(text->str), "\n", -1);
    shaders->marks = shader_marks(shaders->lines);
}

void shader_forget(App *app) {
    app->shaders.file = NULL;
    g_clear_pointer(&app->shaders.lines, g_strfreev);
    g_clear_pointer(&app->shaders.marks, g_free);
}

void shader_lay_out(App *app, Ui *ui) {
    const char *file = renderer_vertex_shader(app_renderer(app));
    if (file != app->shaders.file)
        read_listing(app, file);
    ui_heading(ui, file);
    for (size_t i = 0; app->shaders.lines[i]; i++) {
        const char *line = app->shaders.lines[i];
        ui_code(ui, g_str_has_prefix(line, "//") ? DIM : BRIGHT,
                faded(ORANGE, app->shaders.marks[i] ? 56 : 0), line);
    }
    ui->y += GAP;
    ui_paragraph(ui, TEXT_SMALL, CAUTION,
                 app->options->render.shader_folder
                     ? "Marked: what each object has of its own. Save the file, and it reloads."
                     : "Marked: what each object has of its own. To change it live: flyweight "
                       "shaders mine, then flyweight --shaders mine");
}
