// The functions of bench.h that build and search a BenchResult.
#include "bench/bench.h"

BenchResult bench_result_new(void) {
    return (BenchResult){.warnings = g_ptr_array_new_with_free_func(g_free)};
}

void bench_result_clear(BenchResult *result) {
    for (size_t i = 0; i < result->mode_count; i++) {
        g_free(result->modes[i].skipped);
        vector_free(&result->modes[i].frames);
    }
    vector_free(&result->fixed);
    vector_free(&result->empty);
    g_clear_pointer(&result->warnings, g_ptr_array_unref);
    *result = (BenchResult){0};
}

ModeResult *bench_result_add(BenchResult *result, const Mode *mode) {
    int copy = 1;
    for (size_t i = 0; i < result->mode_count; i++)
        copy += result->modes[i].mode == mode;
    ModeResult *row = &result->modes[result->mode_count++];
    *row = (ModeResult){.mode = mode, .frames = VECTOR_OF(FrameRecord, NULL), .driver_bytes = NAN};
    if (copy == 1)
        g_strlcpy(row->name, mode->name, sizeof row->name);
    else
        g_snprintf(row->name, sizeof row->name, "%s-%d", mode->name, copy);
    return row;
}

void bench_result_set_memory(ModeResult *row, const Renderer *renderer) {
    row->shared_bytes = renderer->shared_bytes;
    row->instance_bytes = renderer->instance_bytes;
    row->mesh_ms = renderer->setup.world->chunks.count > 0 ? renderer->mesh_ms : NAN;
    row->upload_ms = renderer->upload_ms;
}

const ModeResult *bench_result_find(const BenchResult *result, const Mode *mode) {
    for (const ModeResult *row = result->modes; row < result->modes + result->mode_count; row++)
        if (row->frames.count > 0 && (!mode || row->mode == mode))
            return row;
    return NULL;
}
