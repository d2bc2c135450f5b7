#include "gfx/target.h"

#include "gfx/driver.h"

static GLuint attach(const Target *target, GLenum attachment, GLenum format) {
    GLuint renderbuffer = 0;
    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, target->width, target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    return renderbuffer;
}

bool target_create(Target *target, int width, int height, GError **error) {
    *target = (Target){.width = width, .height = height};
    GLint largest = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &largest);
    if (MAX(width, height) > largest)
        return fail(error, MACHINE_LIMIT, "this driver draws at most %d pixels a side", largest);
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    target->colour = attach(target, GL_COLOR_ATTACHMENT0, GL_RGBA8);
    target->depth = attach(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    return driver_check(error) &&
           (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
            fail(error, MACHINE_LIMIT, "this driver cannot draw at %dx%d", width, height));
}

void target_destroy(Target *target) {
    if (!target->framebuffer)
        return;
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(1, &target->colour);
    glDeleteRenderbuffers(1, &target->depth);
    *target = (Target){0};
}

void target_bind(const Target *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}

void target_copy_columns(const Target *to, const Target *from, int left, int right) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    glBlitFramebuffer(left, 0, right, to->height, left, 0, right, to->height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

// GL's first row is the bottom one.
static void turn_over(Picture *picture) {
    size_t width = picture->width;
    for (size_t upper = 0, lower = picture->height - 1; upper < lower; upper++, lower--)
        for (size_t x = 0; x < width; x++) {
            size_t a = upper * width + x, b = lower * width + x;
            Colour colour = picture->colours[a];
            picture->colours[a] = picture->colours[b];
            picture->colours[b] = colour;
            float depth = picture->depths[a];
            picture->depths[a] = picture->depths[b];
            picture->depths[b] = depth;
        }
}

bool target_read(const Target *target, Picture *picture, GError **error) {
    size_t count = (size_t)target->width * target->height;
    *picture = (Picture){target->width, target->height, g_try_new0(Colour, count),
                         g_try_new0(float, count)};
    if (!check_memory(picture->colours && picture->depths, error))
        return false;
    target_bind(target);
    glReadPixels(0, 0, target->width, target->height, GL_RGBA, GL_UNSIGNED_BYTE, picture->colours);
    glReadPixels(0, 0, target->width, target->height, GL_DEPTH_COMPONENT, GL_FLOAT,
                 picture->depths);
    turn_over(picture);
    return driver_check(error);
}

void picture_clear(Picture *picture) {
    g_free(picture->colours);
    g_free(picture->depths);
    *picture = (Picture){0};
}

// A depth of 0 is a buffer that was never even cleared.
bool picture_is_empty(const Picture *picture) {
    for (size_t i = 0; i < (size_t)picture->width * picture->height; i++)
        if (picture->depths[i] > 0 && picture->depths[i] < 1)
            return false;
    return true;
}
