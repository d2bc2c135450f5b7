#include "render/renderer.h"

#include "base/text.h"

static const char PROP_SHADER[] = "instanced.vert";

static ModeSetup setup_for_mode(const RenderSetup *setup) {
    return (ModeSetup){.world = setup->world,
                       .counts = setup->counts,
                       .prop_count = setup->world->props.count,
                       .driver = setup->driver,
                       .settings = setup->settings};
}

bool renderer_fits(const Mode *mode, const RenderSetup *setup, GError **error) {
    const char *missing = mode->missing_extension ? mode->missing_extension(setup->driver) : NULL;
    if (missing)
        return fail(error, MACHINE_LIMIT, "%s needs %s, which this driver lacks", mode->name,
                    missing);
    const World *world = setup->world;
    ModeSetup for_mode = setup_for_mode(setup);
    uint64_t bytes = mode->estimate_bytes(&for_mode);
    if (mode->shares)
        bytes += 2 * flyweights_bytes(&world->flyweights);
    if (mode->uses_prop_renderer && !mode->culls) // a mode that culls counts the props itself
        bytes += world->props.count * sizeof(Object) * (world->spins.count > 0 ? RING_LENGTH : 1);
    return bytes <= setup->settings.budget ||
           fail(error, MACHINE_LIMIT, "%s would need about %s, over the memory budget of %s",
                mode->name, text_bytes(bytes).text, text_bytes(setup->settings.budget).text);
}

static const ModeProgram *prop_program(const Renderer *renderer) {
    return &renderer->programs[renderer->programs[1].vertex_shader != NULL];
}

bool renderer_relink(Renderer *renderer, DebugView debug_view, GError **error) {
    ModeProgram fresh[2] = {renderer->programs[0], renderer->programs[1]};
    fresh[0].id = fresh[1].id = 0;
    bool ok = true;
    for (int i = 0; ok && i < 2 && fresh[i].vertex_shader; i++)
        ok = mode_program_link(&fresh[i], &renderer->setup, debug_view, error);
    for (int i = 0; i < 2; i++)
        glDeleteProgram(ok ? renderer->programs[i].id : fresh[i].id);
    if (!ok)
        return false;
    memcpy(renderer->programs, fresh, sizeof fresh);
    renderer->debug_view = debug_view;
    if (renderer->mode->find_uniforms)
        renderer->mode->find_uniforms(renderer->state, fresh[0].id);
    return true;
}

const char *renderer_vertex_shader(const Renderer *renderer) {
    bool has_cells = renderer->setup.world->chunks.count > 0;
    return (has_cells ? &renderer->programs[0] : prop_program(renderer))->vertex_shader;
}

GPtrArray *renderer_shader_files(const Renderer *renderer) {
    const World *world = renderer->setup.world;
    GPtrArray *files = g_ptr_array_new();
    for (int props = world->chunks.count == 0; props <= (world->props.count > 0); props++) {
        const char *names[MODE_PROGRAM_FILES];
        mode_program_files(props ? prop_program(renderer) : &renderer->programs[0],
                           &renderer->setup, renderer->debug_view, names);
        for (const char **name = names; *name; name++)
            if (!g_ptr_array_find_with_equal_func(files, *name, g_str_equal, NULL))
                g_ptr_array_add(files, (void *)*name);
    }
    return files;
}

Renderer *renderer_begin(const Mode *mode, const RenderSetup *setup, GError **error) {
    if (!renderer_fits(mode, setup, error))
        return NULL;
    g_autoptr(Renderer) renderer = g_new(Renderer, 1);
    *renderer =
        (Renderer){.mode = mode,
                   .setup = setup_for_mode(setup),
                   .programs = {{mode->vertex_shader, .helper_shader = mode->helper_shader}},
                   .order = setup->order,
                   .progress = setup->progress,
                   .record_counts = VECTOR_OF(uint32_t, NULL),
                   .events = setup->events,
                   .dirty = {setup->world, .slots = g_hash_table_new(NULL, NULL),
                             .materials = g_hash_table_new(NULL, NULL)},
                   .max_calls = UINT64_MAX};
    ModeSetup *for_mode = &renderer->setup;
    for_mode->program = &renderer->programs[0];
    for_mode->shared_bytes = &renderer->shared_bytes;
    for_mode->instance_bytes = &renderer->instance_bytes;
    if (setup->events)
        events_subscribe(setup->events, dirty_flags_on_event, &renderer->dirty);
    if (mode->shares) {
        for_mode->flyweights = &renderer->flyweights;
        renderer->shared_bytes.cpu += flyweights_bytes(&setup->world->flyweights);
        if (!gpu_flyweights_create(&renderer->flyweights, &setup->world->flyweights,
                                   &renderer->shared_bytes, error))
            return NULL;
    }
    if (mode->uses_prop_renderer) {
        if (strcmp(mode->vertex_shader, PROP_SHADER) != 0)
            renderer->programs[1].vertex_shader = PROP_SHADER;
        renderer->props = prop_renderer_create(for_mode, prop_program(renderer));
        for_mode->props = &renderer->props;
    }
    renderer->state = memory_allocate(&renderer->shared_bytes, mode->state_size);
    if (!check_memory(renderer->state, error))
        return NULL;
    mode->create(renderer->state, for_mode);
    bool ok = renderer_relink(renderer, DEBUG_VIEW_NONE, error) && driver_check(error);
    return ok ? g_steal_pointer(&renderer) : NULL;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer)
        return;
    if (renderer->events)
        events_unsubscribe(renderer->events, &renderer->dirty);
    meshing_job_free(renderer->job);
    g_hash_table_unref(renderer->dirty.slots);
    g_hash_table_unref(renderer->dirty.materials);
    vector_free(&renderer->record_counts);
    if (renderer->state)
        renderer->mode->destroy(renderer->state);
    memory_free(&renderer->shared_bytes, renderer->state, renderer->mode->state_size);
    prop_renderer_destroy(&renderer->props);
    gpu_flyweights_destroy(&renderer->flyweights);
    glDeleteProgram(renderer->programs[0].id);
    glDeleteProgram(renderer->programs[1].id);
    g_free(renderer);
}

MemoryCounter renderer_bytes(const Renderer *renderer) {
    return (MemoryCounter){renderer->shared_bytes.cpu + renderer->instance_bytes.cpu,
                           renderer->shared_bytes.gpu + renderer->instance_bytes.gpu};
}
