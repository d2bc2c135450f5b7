// The part of renderer.h that draws a frame.
#include "render/renderer.h"

#include "base/clock.h"

// A flat map is drawn in order, and ignores depth. Blending leaves the target's alpha at 1.
static void set_state(const World *world) {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(world->flat ? GL_ALWAYS : GL_LESS);
    (world->two_sided ? glDisable : glEnable)(GL_CULL_FACE);
    (world->flat ? glEnable : glDisable)(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

static void use_additive_blending(void) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
}

// Tells the debug views the number of each draw call, and skips the calls after `max_calls`.
static DrawAmount number_call(void *context) {
    Renderer *renderer = context;
    if (renderer->debug_view != DEBUG_VIEW_NONE)
        glVertexAttribI4ui(DEBUG_VIEW_DRAW_NUMBER, (GLuint)renderer->calls_made, 0, 0, 0);
    return renderer->calls_made++ < renderer->max_calls ? DRAW_ALL : DRAW_NOTHING;
}

static void draw_mode(Renderer *renderer, const Camera *camera) {
    const Mode *mode = renderer->mode;
    size_t batch = mode->instance_buffer ? renderer->setup.settings.batch : 0;
    if (batch > 0)
        prop_renderer_draw_cubes(&renderer->props, camera, mode->instance_buffer(renderer->state),
                                 batch);
    else
        mode->draw(renderer->state, camera);
    if (!mode->update_props)
        prop_renderer_draw(&renderer->props, camera, batch);
}

FrameCost renderer_draw(Renderer *renderer, const Target *target, const Camera *camera) {
    const World *world = renderer->setup.world;
    bool moved = world->spins.count > 0 && renderer->loaded;
    calls_reset();
    double start = clock_ms();
    // Props that have only moved need no more memory on the CPU, so this cannot fail.
    if (moved)
        renderer_upload_props(renderer);
    target_clear(target,
                 renderer->debug_view == DEBUG_VIEW_NONE ? world->sky : DEBUG_VIEW_BACKDROP);
    set_state(world);
    if (renderer->debug_view == DEBUG_VIEW_OVERDRAW)
        use_additive_blending();
    bool filtered = renderer->debug_view != DEBUG_VIEW_NONE || renderer->max_calls < UINT64_MAX;
    renderer->calls_made = 0;
    if (filtered)
        calls_filter(number_call, renderer);
    draw_mode(renderer, camera);
    if (filtered)
        calls_filter(NULL, NULL);
    return (FrameCost){.submit_ms = clock_ms() - start, .calls = calls_reset()};
}
