#include "platform/window.h"

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <string.h>

struct Window {
    GLFWwindow *handle;
    Input input;
    bool down[KEYS];
    double cursor[2];
    char *dropped;
};

// 0 for a key that has no use here.
static int key_of(int glfw_key) {
    static const int named[][2] = {
        {GLFW_KEY_TAB, KEY_TAB},
        {GLFW_KEY_ESCAPE, KEY_ESCAPE},
        {GLFW_KEY_F1, KEY_F1},
        {GLFW_KEY_SPACE, ' '},
        {GLFW_KEY_LEFT_SHIFT, KEY_SHIFT},
        {GLFW_KEY_RIGHT_SHIFT, KEY_SHIFT},
        {GLFW_KEY_UP, KEY_UP},
        {GLFW_KEY_DOWN, KEY_DOWN},
        {GLFW_KEY_LEFT, KEY_LEFT},
        {GLFW_KEY_RIGHT, KEY_RIGHT},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++)
        if (named[i][0] == glfw_key)
            return named[i][1];
    if (glfw_key >= GLFW_KEY_KP_0 && glfw_key <= GLFW_KEY_KP_9)
        return '0' + glfw_key - GLFW_KEY_KP_0;
    return glfw_key > 0 && glfw_key < 128 && g_ascii_isalnum(glfw_key) ? glfw_key : 0;
}

static void press(Input *input, int key) {
    if (input->pressed_count < (int)G_N_ELEMENTS(input->pressed))
        input->pressed[input->pressed_count++] = key;
    input->held[key] = true;
}

static void on_key(GLFWwindow *handle, int glfw_key, G_GNUC_UNUSED int scancode, int action,
                   int modifiers) {
    Window *window = glfwGetWindowUserPointer(handle);
    int key = key_of(glfw_key);
    if (!key || action == GLFW_REPEAT)
        return;
    // Alt-Tab and the like belong to the desktop.
    window->down[key] = action == GLFW_PRESS && !(modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER));
    if (window->down[key])
        press(&window->input, key);
}

// Plus and minus move about from layout to layout, so they go by what they type.
static void on_character(GLFWwindow *handle, unsigned character) {
    Window *window = glfwGetWindowUserPointer(handle);
    if (character == '+' || character == '=' || character == '-')
        press(&window->input, character == '-' ? '-' : '+');
}

static void on_cursor(GLFWwindow *handle, double x, double y) {
    Window *window = glfwGetWindowUserPointer(handle);
    int height = 0;
    glfwGetWindowSize(handle, NULL, &height);
    for (int button = 0; button < BUTTONS && height > 0; button++)
        if (glfwGetMouseButton(handle, GLFW_MOUSE_BUTTON_1 + button) == GLFW_PRESS) {
            window->input.drag[button][0] += (float)((x - window->cursor[0]) / height);
            window->input.drag[button][1] += (float)((y - window->cursor[1]) / height);
        }
    window->cursor[0] = x;
    window->cursor[1] = y;
}

static void on_scroll(GLFWwindow *handle, G_GNUC_UNUSED double across, double up) {
    Window *window = glfwGetWindowUserPointer(handle);
    window->input.scroll += (float)up;
}

static void on_drop(GLFWwindow *handle, int count, const char **paths) {
    Window *window = glfwGetWindowUserPointer(handle);
    g_free(window->dropped);
    window->input.dropped = window->dropped = count > 0 ? g_strdup(paths[0]) : NULL;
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
        return fail(error, MACHINE_CANNOT, "there is no display (%s)", glfw_reason());
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, visible);
    window->handle = glfwCreateWindow(width, height, "flyweight", NULL, NULL);
    if (!window->handle)
        return fail(error, MACHINE_CANNOT, "cannot open a window with OpenGL 3.3 (%s)",
                    glfw_reason());
    glfwMakeContextCurrent(window->handle);
    return gladLoadGL(glfwGetProcAddress) || fail(error, MACHINE_CANNOT, "cannot load OpenGL 3.3");
}

Window *window_open(int width, int height, bool visible, GError **error) {
    g_autoptr(Window) window = g_new0(Window, 1);
    if (!create(window, width, height, visible, error))
        return NULL;
    glfwSwapInterval(0);
    glfwSetWindowUserPointer(window->handle, window);
    glfwSetKeyCallback(window->handle, on_key);
    glfwSetCharCallback(window->handle, on_character);
    glfwSetCursorPosCallback(window->handle, on_cursor);
    glfwSetScrollCallback(window->handle, on_scroll);
    glfwSetDropCallback(window->handle, on_drop);
    glfwGetCursorPos(window->handle, &window->cursor[0], &window->cursor[1]);
    return g_steal_pointer(&window);
}

void window_close(Window *window) {
    glfwTerminate();
    g_free(window->dropped);
    g_free(window);
}

Input window_poll(Window *window, bool wait) {
    if (wait)
        glfwWaitEvents();
    else
        glfwPollEvents();
    Input input = window->input;
    for (int key = 0; key < KEYS; key++)
        input.held[key] |= window->down[key];
    input.closing = glfwWindowShouldClose(window->handle);
    window->input = (Input){0};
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
