#include "window/bindings.h"

#include "base/files.h"
#include "modes/modes.h"
#include "render/mode.h"

char *bindings_path(void) {
    return g_build_filename(g_get_user_config_dir(), "flyweight", "bindings.txt", NULL);
}

static bool read_line(Bindings *bindings, char *line, GError **error) {
    line[strcspn(line, "#")] = '\0';
    g_auto(GStrv) sides = g_strsplit(g_strstrip(line), "=", 2);
    if (!sides[0])
        return true;
    if (!sides[1])
        return fail(error, BAD_INPUT, "expected 'key = command', not '%s'", line);
    g_autofree char *name = g_ascii_strdown(g_strstrip(sides[1]), -1);
    Chord chord = chord_named(sides[0]);
    Order order = order_named(name);
    if (!chord.key)
        return fail(error, BAD_INPUT, "there is no key '%s'", g_strstrip(sides[0]));
    if (!order.verb && strcmp(name, "none") != 0)
        return fail(error, BAD_INPUT, "there is no command '%s'", sides[1]);
    if (order.verb && order.verb->hold && (chord.ctrl || chord.shift))
        return fail(error, BAD_INPUT, "'%s' lasts while a key is held, and takes no Ctrl or Shift",
                    name);
    bindings->orders[chord.key][chord.ctrl][chord.shift] = order;
    return true;
}

static void read_file(Bindings *bindings, const char *path, GPtrArray *complaints) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = files_read_text(path, 1 << 20, &error);
    if (!bytes) {
        g_ptr_array_add(complaints, g_strdup(error->message));
        return;
    }
    g_auto(GStrv) lines =
        g_regex_split_simple("\r\n|\r|\n", files_skip_bom(g_bytes_get_data(bytes, NULL)), 0, 0);
    for (int i = 0; lines[i]; i++) {
        if (!read_line(bindings, lines[i], &error))
            g_ptr_array_add(complaints, g_strdup_printf("%s:%d: %s", path, i + 1, error->message));
        g_clear_error(&error);
    }
}

void bindings_load(Bindings *bindings, const char *path, GPtrArray *complaints) {
    *bindings = (Bindings){0};
    read_file(bindings, BUILTIN "assets/bindings.txt", complaints);
    for (const Mode *const *mode = all_modes; *mode; mode++) {
        g_autofree char *name = g_strconcat("mode-", (*mode)->name, NULL);
        bindings->orders[(int)(*mode)->key][0][0] = order_named(name);
    }
    if (files_size(path) > 0)
        read_file(bindings, path, complaints);
}

Order bindings_find(const Bindings *bindings, Chord chord) {
    const Order *orders = bindings->orders[chord.key][chord.ctrl];
    return orders[chord.shift].verb ? orders[chord.shift] : orders[0];
}

void bindings_describe(const Bindings *bindings, Order order, char *text, size_t room) {
    *text = '\0';
    for (int i = 0; i < 4 * KEYS; i++) {
        Chord chord = {i % KEYS, i / KEYS / 2, i / KEYS % 2};
        Order bound = bindings->orders[chord.key][chord.ctrl][chord.shift];
        if (bound.verb != order.verb || bound.argument != order.argument)
            continue;
        g_strlcat(text, *text ? ", " : "", room);
        g_strlcat(text, chord_name(chord).text, room);
    }
}
