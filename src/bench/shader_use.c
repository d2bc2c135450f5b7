#include "bench/shader_use.h"

#include "base/text.h"
#include "gfx/program.h"

// Appends the name of each edited file that the mode uses to `edited`, and raises `best` to the
// origin of each file that the mode uses.
static bool find_files(const Mode *mode, const RenderSetup *setup, GString *edited,
                       ShaderOrigin *best, GError **error) {
    g_autoptr(Renderer) renderer = renderer_begin(mode, setup, error);
    if (!renderer)
        return false;
    g_autoptr(GPtrArray) names = renderer_shader_files(renderer);
    for (guint i = 0; i < names->len; i++) {
        ShaderOrigin origin = program_file_origin(setup->settings.shader_folder, names->pdata[i]);
        g_autofree char *item = g_strconcat(", ", names->pdata[i], NULL);
        *best = MAX(*best, origin);
        if (origin == SHADER_EDITED && !strstr(edited->str, item))
            g_string_append(edited, item);
    }
    return true;
}

bool shader_use_describe(RenderSetup setup, const Mode *const *modes, bool every_shading,
                         GPtrArray *sentences, GError **error) {
    bool any_fits = false;
    ShaderOrigin best = SHADER_BUILT_IN;
    for (const Mode *const *mode = modes; setup.settings.shader_folder && *mode; mode++) {
        if (!renderer_fits(*mode, &setup, NULL))
            continue;
        any_fits = true;
        g_autoptr(GString) edited = g_string_new(NULL);
        for (int i = 0; i < (every_shading ? SHADINGS : 1); i++) {
            setup.settings.shading = every_shading ? (Shading)i : setup.settings.shading;
            if (!find_files(*mode, &setup, edited, &best, error))
                return false;
        }
        if (edited->len > 0)
            text_add_sentence(sentences, "%s uses these edited shaders: %s.", (*mode)->name,
                              edited->str + strlen(", "));
        else
            text_add_sentence(sentences, "%s uses no edited shader.", (*mode)->name);
    }
    // If the user has edited shaders, then a run that uses none of those edits checks nothing.
    for (const BuiltinFile *const *file = builtin_files; best == SHADER_COPY && *file; file++) {
        const char *name = program_replaceable_name(*file);
        if (name && program_file_origin(setup.settings.shader_folder, name) == SHADER_EDITED)
            return fail(error, BAD_INPUT,
                        "--shaders %s: %s is edited, but these modes use no edited file for this "
                        "world and shading",
                        setup.settings.shader_folder, name);
    }
    return best != SHADER_BUILT_IN || !any_fits ||
           fail(error, BAD_INPUT,
                "--shaders %s: these modes use no file in that folder for this world and shading",
                setup.settings.shader_folder);
}
