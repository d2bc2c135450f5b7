// Reads the results that this release or an earlier release wrote.
#pragma once

#include "report/run.h"

#define SUMMARY_FILE "summary.json"
#define SWEEP_FILE "sweep-%s.%s" // the name of the variable, and the extension
#define FRAMES_FILE "frames.csv"
#define FRAMES_HEADER                                                                              \
    "mode,round,frame,frame_ms,submit_ms,gpu_ms,draw_calls,instances,triangles,upload_bytes"

// The results of one mode.
typedef struct {
    const char *name;
    const cJSON *summary; // the mode's object in summary.json
    Vector frames;        // FrameRecords with only `frame_ms` and `round`; empty if it was skipped
} Series;

typedef struct {
    cJSON *summary;
    size_t count;
    Series modes[MODES_MAX];
} Results;

// `unwritten` is NULL, or a table from folder_files_new. A file in that table is read instead of
// the file of the same name in the folder.
cJSON *results_read_document(const char *folder, GHashTable *unwritten, const char *name,
                             GError **error);

// Clear the results afterwards, even if this function fails.
bool results_read(Results *results, const char *folder, GHashTable *unwritten, GError **error);
void results_clear(Results *results);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Results, results_clear)

// Returns NULL if no mode has that name.
const Series *results_find(const Results *results, const char *name);
