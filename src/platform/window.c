#include "platform/window.h"

#include "platform/gl.h"

#include <GLFW/glfw3.h>
#include <string.h>

typedef struct {
    enum { HAPPENED_KEY, HAPPENED_MOTION, HAPPENED_SCROLL } kind;
    Chord chord;
    int action; // GLFW's
    float x, y;
} Happening;

struct Window {
    GLFWwindow *handle;
    GArray *waiting; // Happening
    bool down[KEYS];
    float pointer[2], pressed_at[2];
    char *dropped;
    bool just_dropped;
};

static void note(GLFWwindow *handle, Happening happening) {
    Window *window = glfwGetWindowUserPointer(handle);
    g_array_append_val(window->waiting, happening);
}

static void on_key(GLFWwindow *handle, int glfw_key, int scancode, int action, int modifiers) {
#ifdef __APPLE__
    const int ctrl = GLFW_MOD_CONTROL | GLFW_MOD_SUPER, the_desktops = GLFW_MOD_ALT;
#else
    const int ctrl = GLFW_MOD_CONTROL, the_desktops = GLFW_MOD_ALT | GLFW_MOD_SUPER;
#endif
    Chord chord = {key_from_glfw(glfw_key), modifiers & ctrl, modifiers & GLFW_MOD_SHIFT};
    const char *typed =
        chord.ctrl && action != GLFW_RELEASE ? glfwGetKeyName(glfw_key, scancode) : NULL;
    if (typed && g_ascii_isalpha(*typed))
        chord.key = (unsigned char)g_ascii_toupper(*typed);
    if (chord.key && (action == GLFW_RELEASE || !(modifiers & the_desktops)))
        note(handle, (Happening){HAPPENED_KEY, chord, .action = action});
}

// Plus and minus move about from layout to layout, so they go by what they type.
static void on_character(GLFWwindow *handle, unsigned character) {
    Chord chord = {.key = character == '-' ? '-' : '+'};
    if (character != '+' && character != '=' && character != '-')
        return;
    note(handle, (Happening){HAPPENED_KEY, chord, .action = GLFW_PRESS});
    note(handle, (Happening){HAPPENED_KEY, chord, .action = GLFW_RELEASE});
}

// GLFW gives the pointer in the window's units, which need not be pixels.
static void on_cursor(GLFWwindow *handle, double x, double y) {
    int units = 0, pixels = 0;
    glfwGetWindowSize(handle, NULL, &units);
    glfwGetFramebufferSize(handle, NULL, &pixels);
    double scale = (double)pixels / MAX(1, units);
    note(handle, (Happening){HAPPENED_MOTION, .x = (float)(x * scale), .y = (float)(y * scale)});
}

static void on_button(GLFWwindow *handle, int button, int action, G_GNUC_UNUSED int modifiers) {
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
        note(handle, (Happening){HAPPENED_KEY, {.key = KEY_MOUSE_LEFT + button}, .action = action});
}

static void on_scroll(GLFWwindow *handle, G_GNUC_UNUSED double across, double up) {
    if (up != 0)
        note(handle, (Happening){HAPPENED_SCROLL,
                                 {.key = up > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN},
                                 GLFW_PRESS,
                                 .y = (float)up});
}

static void on_drop(GLFWwindow *handle, int count, const char **paths) {
    Window *window = glfwGetWindowUserPointer(handle);
    g_free(window->dropped);
    window->dropped = count > 0 ? g_strdup(paths[0]) : NULL;
    window->just_dropped = true;
}

static void take_key(Window *window, const Happening *happening, Input *input) {
    int key = happening->chord.key;
    if (happening->action == GLFW_RELEASE) {
        input->keys[key].released = window->down[key];
        window->down[key] = false;
        return;
    }
    if (input->press_count < (int)G_N_ELEMENTS(input->presses)) {
        input->presses[input->press_count].chord = happening->chord;
        input->presses[input->press_count++].repeated = happening->action == GLFW_REPEAT;
    }
    if (happening->action == GLFW_REPEAT || happening->chord.ctrl) // Ctrl+S is no step backwards
        return;
    input->keys[key].held = input->keys[key].pressed = true;
    window->down[key] = happening->kind == HAPPENED_KEY;
    input->scroll += happening->y;
    if (key == KEY_MOUSE_LEFT)
        memcpy(window->pressed_at, window->pointer, sizeof window->pointer);
}

static void take_motion(Window *window, const Happening *happening, int height, Input *input) {
    for (int key = 0; key < KEYS; key++)
        if (window->down[key]) {
            input->keys[key].drag[0] += (happening->x - window->pointer[0]) / (float)height;
            input->keys[key].drag[1] += (happening->y - window->pointer[1]) / (float)height;
        }
    window->pointer[0] = happening->x;
    window->pointer[1] = happening->y;
}

// A click is kept apart from the keys before it too, as they may change what it lands on.
static Input take_input(Window *window) {
    Input input = {0};
    for (int key = 0; key < KEYS; key++)
        input.keys[key].held = window->down[key];
    int height = MAX(1, window_shape(window).height);
    guint taken = 0;
    for (; taken < window->waiting->len && !input.keys[KEY_MOUSE_LEFT].released; taken++) {
        const Happening *happening = &g_array_index(window->waiting, Happening, taken);
        bool clicks = happening->chord.key == KEY_MOUSE_LEFT && happening->action == GLFW_PRESS;
        if ((clicks && input.press_count > 0) || input.press_count == G_N_ELEMENTS(input.presses))
            break;
        if (happening->kind == HAPPENED_MOTION)
            take_motion(window, happening, height, &input);
        else
            take_key(window, happening, &input);
    }
    g_array_remove_range(window->waiting, 0, taken);
    memcpy(input.pointer, window->pointer, sizeof input.pointer);
    memcpy(input.pressed_at, window->pressed_at, sizeof input.pressed_at);
    return input;
}

static const char *glfw_reason(void) {
    const char *reason = NULL;
    glfwGetError(&reason);
    return reason ? reason : "no reason given";
}

bool window_can_open(void) {
    return glfwInit();
}

static bool create(Window *window, int width, int height, bool visible, GError **error) {
    if (!glfwInit())
        return fail(error, MACHINE_LIMIT, "there is no display (%s)", glfw_reason());
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, visible);
    window->handle = glfwCreateWindow(width, height, "flyweight", NULL, NULL);
    if (!window->handle)
        return fail(error, MACHINE_LIMIT, "cannot open a window with OpenGL 3.3 (%s)",
                    glfw_reason());
    glfwMakeContextCurrent(window->handle);
    return gladLoadGL(glfwGetProcAddress) || fail(error, MACHINE_LIMIT, "cannot load OpenGL 3.3");
}

Window *window_open(int width, int height, bool visible, GError **error) {
    g_autoptr(Window) window = g_new0(Window, 1);
    window->waiting = g_array_new(false, false, sizeof(Happening));
    if (!create(window, width, height, visible, error))
        return NULL;
    glfwSwapInterval(0);
    glfwSetWindowUserPointer(window->handle, window);
    glfwSetKeyCallback(window->handle, on_key);
    glfwSetCharCallback(window->handle, on_character);
    glfwSetCursorPosCallback(window->handle, on_cursor);
    glfwSetScrollCallback(window->handle, on_scroll);
    glfwSetDropCallback(window->handle, on_drop);
    glfwSetMouseButtonCallback(window->handle, on_button);
    double x = 0, y = 0;
    glfwGetCursorPos(window->handle, &x, &y);
    on_cursor(window->handle, x, y);
    return g_steal_pointer(&window);
}

void window_close(Window *window) {
    glfwTerminate();
    g_array_unref(window->waiting);
    g_free(window->dropped);
    g_free(window);
}

Input window_poll(Window *window, bool wait) {
    if (wait)
        glfwWaitEventsTimeout(0.25); // not for ever, so that a signal is noticed
    else
        glfwPollEvents();
    Input input = take_input(window);
    input.closing = glfwWindowShouldClose(window->handle);
    // A drop waits for the keys and clicks before it, which were meant for the old world.
    input.dropped = window->just_dropped && window->waiting->len == 0 ? window->dropped : NULL;
    glfwSetWindowShouldClose(window->handle, false); // it may be refused
    window->just_dropped &= !input.dropped;
    return input;
}

WindowShape window_shape(const Window *window) {
    WindowShape shape = {0};
    glfwGetWindowContentScale(window->handle, &shape.scale, NULL);
    if (!glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED))
        glfwGetFramebufferSize(window->handle, &shape.width, &shape.height);
    return shape;
}

void window_set_title(Window *window, const char *title) {
    glfwSetWindowTitle(window->handle, title);
}

void window_set_vsync(G_GNUC_UNUSED Window *window, bool on) {
    glfwSwapInterval(on);
}

void window_swap(Window *window) {
    glfwSwapBuffers(window->handle);
}
