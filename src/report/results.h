// Results, read back: from this release or from any before it.
#pragma once

#include "report/run.h"

typedef struct {
    const char *name;
    const cJSON *summary; // its object in summary.json
    Vector frames;        // FrameRecords with only `frame_ms` and `round`; none if it was skipped
} Series;

typedef struct {
    cJSON *summary;
    size_t count;
    Series modes[MODES_MAX];
} Results;

// In both, a file in `fresh`, which may be NULL, stands in for the folder's own (see folder.h).
cJSON *results_read_document(const char *folder, GHashTable *fresh, const char *name,
                             GError **error);

// Clear them afterwards even if this fails.
bool results_read(Results *results, const char *folder, GHashTable *fresh, GError **error);
void results_clear(Results *results);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Results, results_clear)

// NULL if there is none of that name.
const Series *results_find(const Results *results, const char *name);
