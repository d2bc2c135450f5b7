#include "gfx/target.h"

#include "gfx/data_texture.h"
#include "gfx/driver.h"
#include "gfx/program.h"

static void create_colour_buffer(Target *target) {
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glGenRenderbuffers(1, &target->colour);
    glBindRenderbuffer(GL_RENDERBUFFER, target->colour);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, target->width, target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                              target->colour);
}

bool target_create(Target *target, int width, int height, GError **error) {
    *target = (Target){.width = width, .height = height};
    GLint largest = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &largest);
    if (MAX(width, height) > largest)
        return fail(error, MACHINE_LIMIT, "this driver can draw at most %d pixels on each side",
                    largest);
    create_colour_buffer(target);
    target->depth = texture_create_unfiltered(GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT,
                                              GL_UNSIGNED_INT, width, height);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, target->depth, 0);
    glBindTexture(GL_TEXTURE_2D, 0);
    target->depth_reader = program_build(
        NULL, (const char *const[]){"read_depth.vert", "read_depth.frag", NULL}, error);
    return target->depth_reader && driver_check(error) &&
           (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
            fail(error, MACHINE_LIMIT, "this driver cannot draw at %dx%d", width, height));
}

void target_destroy(Target *target) {
    if (!target->framebuffer)
        return;
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(1, &target->colour);
    glDeleteTextures(1, &target->depth);
    glDeleteProgram(target->depth_reader);
    *target = (Target){0};
}

void target_bind(const Target *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}

void target_clear(const Target *target, Colour colour) {
    vec4s unit = colour_to_unit(colour);
    target_bind(target);
    glClearColor(unit.x, unit.y, unit.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void target_copy_columns(const Target *to, const Target *from, int left, int right) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    glBlitFramebuffer(left, 0, right, to->height, left, 0, right, to->height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

// Returns four bytes for each pixel, or NULL when memory runs out.
static void *read_pixels(const Target *target) {
    size_t width = target->width;
    uint32_t *pixels = g_try_new0(uint32_t, width * target->height);
    if (!pixels)
        return NULL;
    target_bind(target);
    glReadPixels(0, 0, target->width, target->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    // GL gives the bottom row first, so the rows are swapped.
    for (size_t upper = 0, lower = target->height - 1; upper < lower; upper++, lower--)
        for (size_t x = 0; x < width; x++) {
            uint32_t pixel = pixels[upper * width + x];
            pixels[upper * width + x] = pixels[lower * width + x];
            pixels[lower * width + x] = pixel;
        }
    return pixels;
}

// OpenGL ES cannot read depth, so a shader first draws the bytes of each depth as a colour.
static float *read_depths(const Target *target) {
    g_auto(Target) bytes = {.width = target->width, .height = target->height};
    create_colour_buffer(&bytes);
    target_bind(&bytes);
    glDisable(GL_BLEND);
    glDisable(GL_DITHER);
    glUseProgram(target->depth_reader);
    glBindTexture(GL_TEXTURE_2D, target->depth);
    GLuint vertex_array = 0;
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDeleteVertexArrays(1, &vertex_array);
    glBindTexture(GL_TEXTURE_2D, 0);
    return read_pixels(&bytes);
}

bool target_read_colours(const Target *target, Picture *picture, GError **error) {
    *picture = (Picture){target->width, target->height, read_pixels(target), NULL};
    return check_memory(picture->colours, error) && driver_check(error);
}

bool target_read(const Target *target, Picture *picture, GError **error) {
    if (!target_read_colours(target, picture, error))
        return false;
    picture->depths = read_depths(target);
    return check_memory(picture->depths, error) && driver_check(error);
}

void picture_clear(Picture *picture) {
    g_free(picture->colours);
    g_free(picture->depths);
    *picture = (Picture){0};
}

// A depth of 0 means that the driver did not even clear the buffer.
bool picture_is_empty(const Picture *picture) {
    for (size_t i = 0; i < (size_t)picture->width * picture->height; i++)
        if (picture->depths[i] > 0 && picture->depths[i] < 1)
            return false;
    return true;
}
