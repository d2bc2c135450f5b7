#include "base/files.h"
#include "support/worlds.h"
#include "window/panes/panes.h"

static const char *command_of(const Bindings *bindings, const char *key) {
    const KeyCommand *command = bindings_find(bindings, chord_named(key));
    return command ? command->name : "";
}

static void test_the_users_file(void) {
    g_autofree char *path = scratch_file(
        "bindings.txt",
        "\xef\xbb\xbf# mine\r\nJ = Flip\r\n\r\n  ctrl + shift + f9=mode-lod # far\r\ntab = none\r\n"
        "K = flop\r\nHyper+K = flip\r\nwords\r\nCtrl+K = forward\r\nO = mode-",
        -1);
    g_autofree Bindings *bindings = g_new(Bindings, 1);
    bindings_load(bindings, "no such file");
    g_assert_cmpstr(bindings->errors->str, ==, "");
    bindings_clear(bindings);
    bindings_load(bindings, path);
    static const char *const said[] = {":6: there is no command 'flop'",
                                       ":7: there is no key 'Hyper+K'", ":8: expected",
                                       ":9: 'forward' lasts", ":10: there is no command"};
    g_auto(GStrv) errors = g_strsplit(bindings->errors->str, path, -1);
    g_assert_cmpuint(g_strv_length(errors), ==, 1 + G_N_ELEMENTS(said));
    for (size_t i = 0; i < G_N_ELEMENTS(said); i++)
        g_assert_true(g_str_has_prefix(errors[i + 1], said[i]));
    g_assert_cmpstr(command_of(bindings, "Shift+J"), ==, "flip");
    g_assert_cmpstr(command_of(bindings, "Tab"), ==, "");
    g_assert_cmpstr(command_of(bindings, "Ctrl+Shift+Z"), ==, "redo");
    char keys[64];
    bindings_describe(bindings, bindings_find(bindings, chord_named("9")), keys, sizeof keys);
    g_assert_cmpstr(keys, ==, "9, Ctrl+Shift+F9");
    bindings_clear(bindings);
}

static void test_the_manual_names_every_command(void) {
    g_autoptr(GBytes) manual = files_read(TEST_DATA "/../../docs/keys.md", 1 << 20, NULL);
    g_autofree Bindings *bindings = g_new(Bindings, 1);
    bindings_load(bindings, "no such file");
    for (guint i = 0; i < bindings->commands->len; i++) {
        g_autofree char *name =
            g_strconcat("`", g_array_index(bindings->commands, KeyCommand, i).name, "`", NULL);
        if (!strstr(g_bytes_get_data(manual, NULL), name))
            g_error("docs/keys.md does not have %s", name);
    }
    bindings_clear(bindings);
}

static void test_marked_shader_lines(void) {
    char *lines[] = {"// Shared.",
                     "in vec3 at;",
                     "",
                     "// One for each object.",
                     "in mat4 place; // a;",
                     "uniform int own[4];",
                     "",
                     "// One for each frame.",
                     "uniform mat4 eye;",
                     "void f(mat4 place);",
                     "    x = place * at;",
                     "    y = placed; // place",
                     "    z = own[0];",
                     NULL};
    g_autofree bool *marks = shader_marks(lines);
    for (int i = 0; lines[i]; i++)
        g_assert_cmpint(marks[i], ==, "0001110000101"[i] - '0');
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bindings/users-file", test_the_users_file);
    g_test_add_func("/bindings/manual", test_the_manual_names_every_command);
    g_test_add_func("/shader/marks", test_marked_shader_lines);
    return g_test_run();
}
