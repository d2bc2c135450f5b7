// The option table agrees with the manual, and with the enums that its choices stand for.
#include "cli/option_table.h"

static void append_commands(GString *row, unsigned commands) {
    static const char *const names[] = {"window", "bench",   "verify", "render",  "info",
                                        "sweep",  "compare", "trace",  "convert", "shaders"};
    if (commands == ~0U) {
        g_string_append(row, "all ");
        return;
    }
    for (size_t bit = 0; commands; bit++, commands >>= 1)
        if (commands & 1)
            g_string_append_printf(row, "%s%s ", names[bit], commands == 1 ? "" : ",");
}

static void test_manual(void) {
    g_autoptr(GString) table =
        g_string_new("| option | commands | meaning |\n| --- | --- | --- |\n");
    for (const Option *option = option_table; option->name; option++) {
        g_autoptr(GString) value = g_string_new(option->value);
        g_string_replace(value, "|", "\\|", 0);
        g_string_append(table, "| ");
        if (option->letter)
            g_string_append_printf(table, "`-%c`, ", option->letter);
        g_string_append_printf(table, "`--%s%s%s` | ", option->name, value->len ? " " : "",
                               value->str);
        append_commands(table, option->commands);
        g_autofree char *meaning = option_describe(option);
        g_string_append_printf(table, "| %s |\n", meaning);
    }
    g_string_append_c(table, '\n');
    g_autofree char *manual = NULL;
    g_assert_true(g_file_get_contents(TEST_DATA "/../../docs/usage.md", &manual, NULL, NULL));
    if (!strstr(manual, table->str))
        g_error("docs/usage.md must hold this table:\n%s", table->str);
}

static void test_one_row_for_each_command(void) {
    for (const Option *option = option_table; option->name; option++)
        for (const Option *later = option + 1; later->name; later++)
            g_assert_false(!strcmp(option->name, later->name) &&
                           option->commands & later->commands);
}

static Options parse(const char *option, const char *value) {
    static const Subcommand sweep = {.name = "sweep", .bit = COMMAND_SWEEP};
    Options options;
    char *argv[] = {"sweep", (char *)option, (char *)value, NULL};
    g_assert_true(options_parse(&options, &sweep, NULL, argv, NULL));
    return options;
}

static void test_choices(void) {
    for (int i = 0; i < SHADINGS; i++) {
        g_auto(Options) options = parse("--shading", shading_names[i]);
        g_assert_cmpint(options.render.shading, ==, i);
    }
    for (int i = 0; i < CULLINGS; i++) {
        g_auto(Options) options = parse("--culling", culling_names[i]);
        g_assert_cmpint(options.render.culling, ==, i);
    }
    for (int i = 0; i < 2; i++) {
        g_auto(Options) options = parse("--sync", sync_names[i]);
        g_assert_cmpint(options.sync, ==, i);
    }
    for (const SweepVariable *variable = sweep_variables; variable->name; variable++) {
        g_auto(Options) options = parse("--vary", variable->name);
        g_assert_true(options.variable == variable);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/options/manual", test_manual);
    g_test_add_func("/options/one-row-for-each-command", test_one_row_for_each_command);
    g_test_add_func("/options/choices", test_choices);
    return g_test_run();
}
