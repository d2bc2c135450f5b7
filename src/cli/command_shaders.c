#include "cli/cli.h"

#include "base/files.h"
#include "gfx/program.h"

#include <errno.h>
#include <stdio.h>

bool command_shaders(const Options *options, GError **error) {
    const char *folder = options->arguments[0];
    if (!folder || options->arguments[1])
        return fail(error, BAD_INPUT, "shaders needs exactly one folder to copy the files into");
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return fail(error, BAD_INPUT, "cannot make %s: %s", folder, g_strerror(errno));
    if (!options->force && !program_check_folder(folder, error))
        return false;
    int copied = 0, kept = 0;
    for (const BuiltinFile *const *file = builtin_files; *file; file++) {
        const char *name = program_replaceable_name(*file);
        g_autofree char *path = name ? g_build_filename(folder, name, NULL) : NULL;
        bool keep = path && !options->force && g_file_test(path, G_FILE_TEST_EXISTS);
        if (path && !keep && !files_write(path, (*file)->data, (*file)->size, error))
            return false;
        copied += path && !keep;
        kept += keep;
    }
    if (!program_check_folder(folder, error))
        return false;
    g_autofree char *quoted = g_shell_quote(folder);
    printf("Copied %d shaders.", copied);
    if (kept > 0)
        printf(" %d files were there already and were kept. Add --force to replace them.", kept);
    printf("\nTo see each shader reload when you save it, run: flyweight --shaders %s\n", quoted);
    return true;
}
