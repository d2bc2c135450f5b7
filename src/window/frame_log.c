#include "window/frame_log.h"

#include "timing/warnings.h"

FrameLog *frame_log_new(size_t edits) {
    FrameLog *log = g_new(FrameLog, 1);
    *log = (FrameLog){bench_result_new(), .edits_before = edits};
    return log;
}

void frame_log_free(FrameLog *log) {
    if (log)
        bench_result_clear(&log->result);
    g_free(log);
}

bool frame_log_add(FrameLog *log, const Renderer *renderer, FrameRecord frame, bool altered) {
    if (log->full)
        return true;
    BenchResult *result = &log->result;
    ModeResult *row = result->modes;
    while (row < result->modes + result->mode_count && row->mode != renderer->mode)
        row++;
    if (row == result->modes + result->mode_count)
        bench_result_add(result, renderer->mode);
    result->rounds += row != log->last_row;
    frame.round = result->rounds - 1;
    log->last_row = row;
    log->altered |= altered;
    bench_result_set_memory(row, renderer);
    log->full = row->frames.count == BENCH_MAX_FRAMES || !vector_append(&row->frames, &frame);
    return !log->full;
}

const BenchResult *frame_log_result(FrameLog *log, size_t edits, const Driver *driver) {
    GPtrArray *warnings = log->result.warnings;
    g_ptr_array_set_size(warnings, 0);
    text_add_sentence(warnings,
                      "This is a log of the window, in which the user made %zu changes. The modes "
                      "did not draw the same views, so they are not ranked.",
                      edits - log->edits_before);
    if (log->altered)
        text_add_sentence(warnings,
                          "Some frames were drawn with vsync, a debug view or a frozen camera.");
    warn_about_machine(warnings, driver);
    return &log->result;
}
