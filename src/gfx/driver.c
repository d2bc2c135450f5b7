#include "gfx/driver.h"

#include "gfx/calls.h"

#include "platform/gl.h"
#include <math.h>
#include <string.h>

// docs/measuring.md gives the method. A driver that was not measured gets the larger figure.
enum { LLVMPIPE_OBJECT_BYTES = 7000, OTHER_OBJECT_BYTES = 16000 };

static const char *gl_text(GLenum name) {
    const char *text = (const char *)glGetString(name);
    return text ? text : "unknown";
}

Driver driver_start(void) {
    static const char *const software[] = {"llvmpipe", "softpipe", "SwiftShader",
                                           "Software Renderer", "Basic Render Driver"};
    calls_watch();
    Driver driver = {.vendor = gl_text(GL_VENDOR),
                     .renderer = gl_text(GL_RENDERER),
                     .version = gl_text(GL_VERSION)};
    for (size_t i = 0; i < G_N_ELEMENTS(software); i++)
        driver.software |= strstr(driver.renderer, software[i]) != NULL;
    // The name of zink can contain "llvmpipe" too, but never at the start.
    bool llvmpipe = g_str_has_prefix(driver.renderer, "llvmpipe");
    GLint subpixel_bits = 0;
    glGetIntegerv(GL_SUBPIXEL_BITS, &subpixel_bits);
    driver.subpixel = ldexpf(1, -MIN(subpixel_bits, 8)); // floats have errors of their own
    driver.multi_draw = GL_HAS_MULTI_DRAW;
    driver.multi_draw_indirect = GL_HAS_INDIRECT;
    driver.timer_unreliable = llvmpipe;
    driver.object_bytes = llvmpipe ? LLVMPIPE_OBJECT_BYTES : OTHER_OBJECT_BYTES;
    return driver;
}

bool driver_check(GError **error) {
    GLenum first = glGetError();
    // GL may hold one flag for each kind of error.
    for (int kinds = 0; first != GL_NO_ERROR && kinds < 8; kinds++)
        glGetError();
    if (first == GL_OUT_OF_MEMORY)
        return fail(error, MACHINE_LIMIT, "the GL driver is out of memory");
    return first == GL_NO_ERROR ||
           fail(error, MACHINE_LIMIT, "the GL driver reported error 0x%04x", first);
}
