// What was run, on what, and how to run it again: the part that every result file has in common.
#pragma once

#include "bench/bench.h"
#include "io/json.h"
#include "io/source.h"

enum { RESULTS_FORMAT = 1 };

// Bits, in the order of `export_names`.
typedef enum { EXPORT_MANGOHUD = 1, EXPORT_GBENCH = 2, EXPORT_TRACE = 4 } Export;

extern const char *const export_names[]; // ends with NULL

typedef struct {
    const WorldSource *source;
    const char *camera;  // as the user wrote it
    const char *command; // less --frames and --rounds
    const BenchPlan *plan;
    uint64_t fingerprint; // of its world
    const char *folder;   // NULL if nothing is to be written
    bool replace;
    unsigned exports;
} RunInfo;

// An object with `format`, `command`, `machine`, `settings` and `warnings`.
cJSON *run_document(const RunInfo *run, int frames, int rounds, const GPtrArray *warnings);

// The first setting that makes two documents' work different, or NULL.
const char *run_difference(const cJSON *document, const cJSON *other);

void run_print_heading(const RunInfo *run);

// A line each, with a blank one before them.
void print_sentences(const GPtrArray *sentences);

// NAN and NULL are written as null.
void json_add_figure(cJSON *parent, const char *key, double value);
void json_add_text(cJSON *parent, const char *key, const char *text);
void json_add_interval(cJSON *parent, const char *key, Interval interval);
void json_add_sentences(cJSON *parent, const char *key, const GPtrArray *sentences);

// NAN where there is no such number.
double json_figure(const cJSON *object, const char *key);
Interval json_interval(const cJSON *object);

// Frees the tree. The caller frees the text.
GString *json_finish(cJSON *root);
