#include "platform/window.h"

#include "platform/gl.h"

#include <GLFW/glfw3.h>

// Callbacks keep the window's state here, because each query would wait for the X11 server.
struct Window {
    GLFWwindow *handle;
    InputQueue input;
    WindowShape shape;
    int height_in_units; // GLFW gives the pointer in screen units, which need not be pixels
    bool minimised, vsync;
    char *title;
};

static Window *window_of(GLFWwindow *handle) {
    return glfwGetWindowUserPointer(handle);
}

static void add_event(GLFWwindow *handle, InputEvent event) {
    g_array_append_val(window_of(handle)->input.events, event);
}

static void add_key(GLFWwindow *handle, Chord chord, int action) {
    add_event(handle, (InputEvent){action == GLFW_PRESS    ? INPUT_PRESS
                                   : action == GLFW_REPEAT ? INPUT_REPEAT
                                                           : INPUT_RELEASE,
                                   .chord = chord});
}

// GLFW releases every key when the window loses the focus, so the focus needs no handling here.
static void on_key(GLFWwindow *handle, int glfw_key, int scancode, int action, int modifiers) {
#ifdef __APPLE__
    const int ctrl = GLFW_MOD_CONTROL | GLFW_MOD_SUPER, for_desktop = GLFW_MOD_ALT;
#else
    const int ctrl = GLFW_MOD_CONTROL, for_desktop = GLFW_MOD_ALT | GLFW_MOD_SUPER;
#endif
    Chord chord = {key_from_glfw(glfw_key), modifiers & ctrl, modifiers & GLFW_MOD_SHIFT};
    const char *typed =
        chord.ctrl && action != GLFW_RELEASE ? glfwGetKeyName(glfw_key, scancode) : NULL;
    if (typed && g_ascii_isalpha(*typed))
        chord.key = (unsigned char)g_ascii_toupper(*typed);
    if (chord.key && (action == GLFW_RELEASE || !(modifiers & for_desktop)))
        add_key(handle, chord, action);
}

// Keyboard layouts put plus and minus in different places, so they are recognised by character.
static void on_character(GLFWwindow *handle, unsigned character) {
    Chord chord = {.key = character == '-' ? '-' : '+'};
    if (character != '+' && character != '=' && character != '-')
        return;
    add_key(handle, chord, GLFW_PRESS);
    add_key(handle, chord, GLFW_RELEASE);
}

static void on_cursor(GLFWwindow *handle, double x, double y) {
    const Window *window = window_of(handle);
    double scale = (double)window->shape.height / MAX(1, window->height_in_units);
    add_event(handle,
              (InputEvent){INPUT_MOVE, .pointer = {{(float)(x * scale), (float)(y * scale)}}});
}

static void on_button(GLFWwindow *handle, int button, int action, G_GNUC_UNUSED int modifiers) {
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
        add_key(handle, (Chord){.key = KEY_MOUSE_LEFT + button}, action);
}

static void on_scroll(GLFWwindow *handle, G_GNUC_UNUSED double across, double up) {
    Chord chord = {.key = up > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN};
    if (up != 0)
        add_event(handle, (InputEvent){INPUT_PRESS, chord, .scroll = (float)up});
}

static void on_drop(GLFWwindow *handle, int count, const char **paths) {
    InputQueue *input = &window_of(handle)->input;
    g_strfreev(input->dropped);
    input->dropped = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++)
        input->dropped[i] = g_strdup(paths[i]);
}

static void on_close(GLFWwindow *handle) {
    window_of(handle)->input.closing = true;
}

static void on_size(GLFWwindow *handle, G_GNUC_UNUSED int width, int height) {
    window_of(handle)->height_in_units = height;
}

static void on_framebuffer_size(GLFWwindow *handle, int width, int height) {
    window_of(handle)->shape.width = width;
    window_of(handle)->shape.height = height;
}

static void on_scale(GLFWwindow *handle, float across, G_GNUC_UNUSED float up) {
    window_of(handle)->shape.scale = across;
}

static void on_minimise(GLFWwindow *handle, int minimised) {
    window_of(handle)->minimised = minimised;
}

static const char *glfw_reason(void) {
    const char *reason = NULL;
    glfwGetError(&reason);
    return reason ? reason : "GLFW gave no reason";
}

bool window_can_open(void) {
#ifdef GLFW_PLATFORM_X11 // GLFW 3.4 would try Wayland first, which prints errors if it is absent
    if (!g_getenv("WAYLAND_DISPLAY") && glfwPlatformSupported(GLFW_PLATFORM_X11))
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
    return glfwInit();
}

static bool create(Window *window, int width, int height, bool visible, GError **error) {
    if (!window_can_open())
        return fail(error, MACHINE_LIMIT, "there is no display (%s)", glfw_reason());
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
#ifdef FLYWEIGHT_GLES
    glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
#else
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
#endif
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 24);
    glfwWindowHint(GLFW_STENCIL_BITS, 8); // with 0 here, GLFW may choose only 16 bits of depth
    glfwWindowHint(GLFW_VISIBLE, visible);
    window->handle = glfwCreateWindow(width, height, "flyweight", NULL, NULL);
    if (!window->handle)
        return fail(error, MACHINE_LIMIT, "cannot open a window with " GL_API_NAME " (%s)",
                    glfw_reason());
    glfwMakeContextCurrent(window->handle);
    return gl_load(glfwGetProcAddress) || fail(error, MACHINE_LIMIT, "cannot load " GL_API_NAME);
}

Window *window_open(int width, int height, bool visible, GError **error) {
    g_autoptr(Window) window = g_new0(Window, 1);
    window->input.events = g_array_new(false, false, sizeof(InputEvent));
    if (!create(window, width, height, visible, error))
        return NULL;
    GLFWwindow *handle = window->handle;
    glfwSwapInterval(0);
    glfwSetWindowUserPointer(handle, window);
    glfwSetKeyCallback(handle, on_key);
    glfwSetCharCallback(handle, on_character);
    glfwSetCursorPosCallback(handle, on_cursor);
    glfwSetScrollCallback(handle, on_scroll);
    glfwSetDropCallback(handle, on_drop);
    glfwSetMouseButtonCallback(handle, on_button);
    glfwSetWindowCloseCallback(handle, on_close);
    glfwSetWindowSizeCallback(handle, on_size);
    glfwSetFramebufferSizeCallback(handle, on_framebuffer_size);
    glfwSetWindowContentScaleCallback(handle, on_scale);
    glfwSetWindowIconifyCallback(handle, on_minimise);
    glfwGetWindowSize(handle, NULL, &window->height_in_units);
    glfwGetFramebufferSize(handle, &window->shape.width, &window->shape.height);
    glfwGetWindowContentScale(handle, &window->shape.scale, NULL);
    double x = 0, y = 0;
    glfwGetCursorPos(handle, &x, &y);
    on_cursor(handle, x, y);
    return g_steal_pointer(&window);
}

void window_close(Window *window) {
    glfwTerminate();
    g_array_unref(window->input.events);
    g_strfreev(window->input.dropped);
    g_free(window->title);
    g_free(window);
}

InputQueue *window_poll(Window *window, bool wait) {
    if (wait)
        glfwWaitEventsTimeout(0.25); // the time limit lets the caller notice Ctrl-C
    else
        glfwPollEvents();
    return &window->input;
}

WindowShape window_shape(const Window *window) {
    return window->minimised ? (WindowShape){.scale = window->shape.scale} : window->shape;
}

void window_set_title(Window *window, const char *title) {
    if (g_strcmp0(title, window->title) == 0)
        return;
    g_free(window->title);
    window->title = g_strdup(title);
    g_autofree char *valid = g_utf8_make_valid(title, -1);
    glfwSetWindowTitle(window->handle, valid);
}

void window_set_vsync(Window *window, bool on) {
    if (on != window->vsync)
        glfwSwapInterval(on);
    window->vsync = on;
}

void window_swap(Window *window) {
    glfwSwapBuffers(window->handle);
}
