// Implements window.h with a web page's canvas and WebGL 2. The page decides the canvas's size.
#include "platform/window.h"

#include "base/page.h"
#include "platform/gl.h"

#include <cJSON.h>
#include <emscripten/html5.h>

struct Window {
    InputQueue input;
    WindowShape shape;
    char *title;
};

// WebGL's own glFinish does not wait, because another process does the drawing. But a pixel cannot
// be read until everything before it has been drawn.
static void finish(void) {
    uint8_t pixel[4];
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
}

static GLADapiproc find_function(const char *name) {
    return G_GNUC_EXTENSION(GLADapiproc) emscripten_webgl_get_proc_address(name);
}

// WebGL gives the driver's real name only through an extension.
static const GLubyte *get_string(GLenum name) {
    enum { UNMASKED_VENDOR = 0x9245, UNMASKED_RENDERER = 0x9246 };
    if ((name == GL_VENDOR || name == GL_RENDERER) &&
        emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                          "WEBGL_debug_renderer_info"))
        name = name == GL_VENDOR ? UNMASKED_VENDOR : UNMASKED_RENDERER;
    return ((PFNGLGETSTRINGPROC)find_function("glGetString"))(name);
}

void glMultiDrawArraysWEBGL(GLenum primitive, const GLint *firsts, const GLsizei *counts,
                            GLsizei draws);

static bool create_context(GError **error) {
    // The page has already made the context, with its own attributes. This call finds that context.
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
        emscripten_webgl_create_context("#canvas", &attributes);
    if (!context || emscripten_webgl_make_context_current(context) != EMSCRIPTEN_RESULT_SUCCESS ||
        !gl_load(find_function))
        return fail(error, MACHINE_LIMIT, "this browser cannot draw with WebGL 2");
    glFinish = finish;
    glGetString = get_string;
    glMultiDrawArrays = glMultiDrawArraysWEBGL;
    GL_HAS_MULTI_DRAW = emscripten_webgl_enable_WEBGL_multi_draw(context);
    return true;
}

bool window_can_open(void) {
    return true;
}

Window *window_open(G_GNUC_UNUSED int width, G_GNUC_UNUSED int height, bool visible,
                    GError **error) {
    if (!create_context(error))
        return NULL;
    Window *window = g_new0(Window, 1);
    window->input.events = g_array_new(false, false, sizeof(InputEvent));
    if (visible)
        window_poll(window, false);
    return window;
}

void window_close(Window *window) {
    g_array_unref(window->input.events);
    g_strfreev(window->input.dropped);
    g_free(window->title);
    g_free(window);
}

static float number_in(const cJSON *event, const char *name) {
    const cJSON *number = cJSON_GetObjectItem(event, name);
    return number ? (float)number->valuedouble : 0;
}

// web/input.js describes the events. A key has the name that it has in bindings.txt.
static void add_event(InputQueue *input, const cJSON *event) {
    const char *kind = cJSON_GetStringValue(cJSON_GetObjectItem(event, "kind"));
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(event, "name"));
    if (strcmp(kind, "open") == 0) {
        g_strfreev(input->dropped);
        input->dropped = g_strdupv((char *[]){(char *)name, NULL});
        return;
    }
    InputEvent added = {strcmp(kind, "move") == 0     ? INPUT_MOVE
                        : strcmp(kind, "press") == 0  ? INPUT_PRESS
                        : strcmp(kind, "repeat") == 0 ? INPUT_REPEAT
                                                      : INPUT_RELEASE,
                        name ? chord_named(name) : (Chord){0},
                        number_in(event, "scroll"),
                        {{number_in(event, "x"), number_in(event, "y")}}};
    if (added.chord.key || added.kind == INPUT_MOVE)
        g_array_append_val(input->events, added);
}

InputQueue *window_poll(Window *window, G_GNUC_UNUSED bool wait) {
    window->shape.scale = page_fit_canvas(&window->shape.width, &window->shape.height);
    for (char *text; (text = page_next_event()); free(text)) {
        cJSON *event = cJSON_Parse(text);
        add_event(&window->input, event);
        cJSON_Delete(event);
    }
    return &window->input;
}

WindowShape window_shape(const Window *window) {
    return window->shape;
}

void window_set_title(Window *window, const char *title) {
    if (g_strcmp0(title, window->title) == 0)
        return;
    g_free(window->title);
    window->title = g_utf8_make_valid(title, -1);
    page_set_title(window->title);
}

// A page always waits for the display.
void window_set_vsync(G_GNUC_UNUSED Window *window, G_GNUC_UNUSED bool on) {
}

void window_swap(G_GNUC_UNUSED Window *window) {
    page_wait_for_display();
}
