#include "gfx/gpu_timer.h"

#include <glib.h>
#include <math.h>

#ifdef FLYWEIGHT_GLES
GpuTimer gpu_timer_create(G_GNUC_UNUSED size_t frames) {
    return (GpuTimer){0};
}

void gpu_timer_destroy(G_GNUC_UNUSED GpuTimer *timer) {
}
void gpu_timer_begin(G_GNUC_UNUSED const GpuTimer *timer, G_GNUC_UNUSED size_t frame) {
}
void gpu_timer_end(G_GNUC_UNUSED const GpuTimer *timer) {
}

double gpu_timer_ms(G_GNUC_UNUSED const GpuTimer *timer, G_GNUC_UNUSED size_t frame) {
    return NAN;
}
#else
GpuTimer gpu_timer_create(size_t frames) {
    GpuTimer timer = {g_new0(GLuint, frames), frames};
    glGenQueries((GLsizei)frames, timer.queries);
    return timer;
}

void gpu_timer_destroy(GpuTimer *timer) {
    glDeleteQueries((GLsizei)timer->frames, timer->queries);
    g_free(timer->queries);
}

void gpu_timer_begin(const GpuTimer *timer, size_t frame) {
    if (timer->frames > 0)
        glBeginQuery(GL_TIME_ELAPSED, timer->queries[frame]);
}

void gpu_timer_end(const GpuTimer *timer) {
    if (timer->frames > 0)
        glEndQuery(GL_TIME_ELAPSED);
}

double gpu_timer_ms(const GpuTimer *timer, size_t frame) {
    if (timer->frames == 0)
        return NAN;
    GLuint64 nanoseconds = 0;
    glGetQueryObjectui64v(timer->queries[frame], GL_QUERY_RESULT, &nanoseconds);
    return (double)nanoseconds / 1e6;
}
#endif
