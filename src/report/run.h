// Describes a run: what was measured, on which machine, and how to repeat it. Every result file
// starts with this description. People publish these files, so it never names a user's folder.
#pragma once

#include "bench/bench.h"
#include "io/source.h"
#include "report/json_values.h"

enum { RESULTS_FORMAT = 1 };

// The bits are in the same order as the choices of --export.
typedef enum { EXPORT_MANGOHUD = 1, EXPORT_GBENCH = 2, EXPORT_TRACE = 4 } Export;

typedef struct {
    const WorldSource *source;
    const char *camera; // as the user wrote it
    // Such as "flyweight bench --size 64x64". It must hold no path: run_command adds the world,
    // the world's options, --shaders, --frames and --rounds.
    const char *command_start;
    const BenchPlan *plan;
    uint64_t fingerprint; // a checksum of the world's contents
    const char *folder;   // NULL if no files are written
    bool replace;         // the run may replace earlier results
    unsigned exports;
} RunInfo;

// Appends a space and one word to a shell command. The word is quoted if the shell needs that.
void command_add_word(GString *command, const char *word);

// Returns the shell command that repeats the run. The caller frees it.
char *run_command(const RunInfo *run, int frames, int rounds);

// Returns a JSON object with the keys `format`, `command`, `machine`, `settings` and `warnings`.
cJSON *run_document(const RunInfo *run, int frames, int rounds, const GPtrArray *warnings);

// Returns the name of the first setting that makes the work of two runs different, or NULL.
const char *run_difference(const cJSON *document, const cJSON *other);

void run_print_heading(const RunInfo *run);

// Prints an empty line, and then each sentence on a line of its own.
void print_sentences(const GPtrArray *sentences);
