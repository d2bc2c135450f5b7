// Preloaded into the window, it writes a line to the file that STOPWATCH_TO names whenever a key or
// a button arrives, a frame is shown, or the title changes: the word, and milliseconds since 1970.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define REAL(name) (__extension__(__typeof__(&(name))) dlsym(RTLD_NEXT, #name))

static void mark(const char *word) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const char *path = getenv("STOPWATCH_TO");
    FILE *file = path ? fopen(path, "a") : NULL;
    if (!file)
        return;
    fprintf(file, "%s %.2f\n", word, (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6);
    fclose(file);
}

static GLFWkeyfun on_key;
static GLFWmousebuttonfun on_button;

static void hear_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    if (action == GLFW_PRESS)
        mark("input");
    on_key(window, key, scancode, action, modifiers);
}

static void hear_button(GLFWwindow *window, int button, int action, int modifiers) {
    if (action == GLFW_RELEASE)
        mark("input");
    on_button(window, button, action, modifiers);
}

GLFWkeyfun glfwSetKeyCallback(GLFWwindow *window, GLFWkeyfun callback) {
    on_key = callback;
    return REAL(glfwSetKeyCallback)(window, hear_key);
}

GLFWmousebuttonfun glfwSetMouseButtonCallback(GLFWwindow *window, GLFWmousebuttonfun callback) {
    on_button = callback;
    return REAL(glfwSetMouseButtonCallback)(window, hear_button);
}

void glfwSwapBuffers(GLFWwindow *window) {
    REAL(glfwSwapBuffers)(window);
    mark("frame");
}

void glfwSetWindowTitle(GLFWwindow *window, const char *title) {
    REAL(glfwSetWindowTitle)(window, title);
    mark("title");
}
