#include "window/bindings.h"

#include "base/files.h"
#include "modes/modes.h"
#include "render/debug_view.h"
#include "sim/tools.h"

// A name that ends in '-' stands for a family of commands, such as mode-naive and mode-shared.
static const KeyCommand key_commands[] = {
    {"flip", "Flip between N draw calls and one", .kind = CMD_FLIP},
    {"mode-", "Draw with the mode", .kind = CMD_PICK_MODE},
    {"side-by-side", "Show two modes side by side", CMD_TOGGLE_SCENE, .argument = SCENE_SPLIT},
    {"tour", "Take the guided tour", CMD_TOGGLE_SCENE, .argument = SCENE_TOUR},
    {"benchmark", "Time every mode", CMD_TOGGLE_SCENE, .argument = SCENE_BENCHMARK},
    {"menu", "Open the menu", CMD_TOGGLE_SCENE, .argument = SCENE_MENU},
    {"pane-", "Open or close the pane:", .kind = CMD_TOGGLE_PANE},
    {"view-", "Show the debug view:", .kind = CMD_VIEW},
    {"next-view", "Show the next debug view", .kind = CMD_NEXT_VIEW},
    {"freeze", "Freeze the camera that culls", .kind = CMD_TOGGLE_FREEZE},
    {"grow", "Double the size of the world", CMD_SCALE_WORLD, .argument = 1},
    {"shrink", "Halve the size of the world", CMD_SCALE_WORLD, .argument = -1},
    {"next", "Step forward: tour, calls or replay", CMD_STEP, 1, .repeats = true},
    {"previous", "Step back: tour, calls or replay", CMD_STEP, -1, .repeats = true},
    {"jump", "Jump, or play and pause", CMD_PLAY, .hold = HOLD_UP},
    {"use", "Drag to orbit; click to inspect or edit", .hold = HOLD_USE},
    {"orbit", "Drag to orbit", .hold = HOLD_ORBIT},
    {"look", "Drag to look around", .hold = HOLD_LOOK},
    {"pan", "Drag to move sideways", .hold = HOLD_PAN},
    {"zoom-in", "Zoom in", .hold = HOLD_ZOOM_IN},
    {"zoom-out", "Zoom out", .hold = HOLD_ZOOM_OUT},
    {"forward", "Move forward", .hold = HOLD_FORWARD},
    {"back", "Move back", .hold = HOLD_BACK},
    {"left", "Move left", .hold = HOLD_LEFT},
    {"right", "Move right", .hold = HOLD_RIGHT},
    {"up", "Fly up", .hold = HOLD_UP},
    {"down", "Fly down, or duck", .hold = HOLD_DOWN},
    {"fast", "Move faster, or orbit while editing", .hold = HOLD_FAST},
    {"walk", "Walk on the ground, or fly again", CMD_ACTION, .argument = ACTION_TOGGLE_WALK},
    {"home", "Reset the camera", .kind = CMD_HOME},
    {"tool-", "Edit with the tool:", .kind = CMD_PICK_TOOL},
    {"next-type", "Place and paint with the next type", CMD_NEXT_TYPE, 1, .repeats = true},
    {"previous-type", "Place and paint with the previous type", CMD_NEXT_TYPE, -1, .repeats = true},
    {"undo", "Undo", CMD_ACTION, ACTION_UNDO, .repeats = true},
    {"redo", "Redo", CMD_ACTION, ACTION_REDO, .repeats = true},
    {"autopilot", "Let the autopilot move and build", CMD_ACTION,
     .argument = ACTION_TOGGLE_AUTOPILOT},
    {"save", "Save the world", .kind = CMD_SAVE},
    {"restore", "Restore unsaved edits", CMD_ANSWER, .argument = OFFER_RESTORE},
    {"log", "Start or stop a log of frame times", .kind = CMD_LOG},
    {"screenshot", "Save a screenshot", .kind = CMD_SCREENSHOT},
    {"vsync", "Turn vsync on or off", .kind = CMD_VSYNC},
    {"overlay", "Hide or show the overlay", .kind = CMD_OVERLAY},
    {"close", "Close the pane or the screen, or quit", .kind = CMD_CLOSE},
    {"quit", "Quit", .kind = CMD_QUIT},
};

// Returns NULL after the family's last member.
static const char *member_name(CommandKind family, int index) {
    static const char *const pane_names[PANES + 1] = {"ladder", "views", "calls", "inspect",
                                                      "shader", "edit",  "keys"};
    if (family == CMD_PICK_MODE)
        return all_modes[index] ? all_modes[index]->name : NULL;
    if (family == CMD_VIEW)
        return index < DEBUG_VIEWS ? debug_views[index].name : NULL;
    if (family == CMD_PICK_TOOL)
        return index < TOOLS ? tools[index].name : NULL;
    return pane_names[index];
}

static void add_family(GArray *commands, const KeyCommand *family) {
    const char *name;
    for (KeyCommand member = *family; (name = member_name(family->kind, member.argument));
         member.argument++) {
        g_snprintf(member.name, sizeof member.name, "%s%s", family->name, name);
        g_snprintf(member.help, sizeof member.help, "%s %s", family->help, name);
        g_array_append_val(commands, member);
    }
}

static const KeyCommand *find_by_name(const GArray *commands, const char *name) {
    for (guint i = 0; i < commands->len; i++)
        if (g_ascii_strcasecmp(g_array_index(commands, KeyCommand, i).name, name) == 0)
            return &g_array_index(commands, KeyCommand, i);
    return NULL;
}

static bool read_line(Bindings *bindings, char *line, GError **error) {
    line[strcspn(line, "#")] = '\0';
    g_auto(GStrv) sides = g_strsplit(g_strstrip(line), "=", 2);
    if (!sides[0])
        return true;
    if (!sides[1])
        return fail(error, BAD_INPUT, "expected 'key = command', not '%s'", line);
    Chord chord = chord_named(sides[0]);
    const KeyCommand *command = find_by_name(bindings->commands, g_strstrip(sides[1]));
    if (!chord.key)
        return fail(error, BAD_INPUT, "there is no key '%s'", g_strstrip(sides[0]));
    if (!command && g_ascii_strcasecmp(sides[1], "none") != 0)
        return fail(error, BAD_INPUT, "there is no command '%s'", sides[1]);
    if (command && command->hold && (chord.ctrl || chord.shift))
        return fail(error, BAD_INPUT,
                    "'%s' lasts while a key is held, so it cannot be bound with Ctrl or Shift",
                    command->name);
    bindings->bound[chord.key][chord.ctrl][chord.shift] = command;
    return true;
}

static void read_file(Bindings *bindings, const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = files_read_text(path, 1 << 20, &error);
    if (!bytes) {
        g_string_append_printf(bindings->errors, " %s.", error->message);
        return;
    }
    g_auto(GStrv) lines =
        g_regex_split_simple("\r\n|\r|\n", files_skip_bom(g_bytes_get_data(bytes, NULL)), 0, 0);
    for (int i = 0; lines[i]; i++) {
        if (!read_line(bindings, lines[i], &error))
            g_string_append_printf(bindings->errors, " %s:%d: %s.", path, i + 1, error->message);
        g_clear_error(&error);
    }
}

void bindings_load(Bindings *bindings, const char *path) {
    *bindings = (Bindings){.commands = g_array_new(false, false, sizeof(KeyCommand)),
                           .path = g_strdup(path),
                           .errors = g_string_new(NULL)};
    for (size_t i = 0; i < G_N_ELEMENTS(key_commands); i++)
        if (g_str_has_suffix(key_commands[i].name, "-"))
            add_family(bindings->commands, &key_commands[i]);
        else
            g_array_append_vals(bindings->commands, &key_commands[i], 1);
    read_file(bindings, BUILTIN "assets/bindings.txt");
    for (const Mode *const *mode = all_modes; *mode; mode++) {
        g_autofree char *name = g_strconcat("mode-", (*mode)->name, NULL);
        bindings->bound[(int)(*mode)->key][0][0] = find_by_name(bindings->commands, name);
    }
    if (files_size(bindings->path) > 0)
        read_file(bindings, bindings->path);
}

void bindings_clear(Bindings *bindings) {
    g_array_unref(bindings->commands);
    g_free(bindings->path);
    g_string_free(bindings->errors, true);
}

const KeyCommand *bindings_find(const Bindings *bindings, Chord chord) {
    const KeyCommand *const *bound = bindings->bound[chord.key][chord.ctrl];
    return bound[chord.shift] ? bound[chord.shift] : bound[0];
}

void bindings_describe(const Bindings *bindings, const KeyCommand *command, char *text,
                       size_t room) {
    *text = '\0';
    for (int i = 0; i < 4 * KEYS; i++) {
        Chord chord = {i % KEYS, i / KEYS / 2, i / KEYS % 2};
        if (bindings->bound[chord.key][chord.ctrl][chord.shift] != command)
            continue;
        g_strlcat(text, *text ? ", " : "", room);
        g_strlcat(text, chord_name(chord).text, room);
    }
}
