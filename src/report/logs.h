// Results, printed and written out. docs/logs.md describes each file.
#pragma once

#include "bench/sweep.h"
#include "report/run.h"

#define FRAMES_FILE "frames.csv"
#define SUMMARY_FILE "summary.json"
#define FRAMES_HEADER                                                                              \
    "mode,round,frame,frame_ms,submit_ms,gpu_ms,draw_calls,instances,triangles,upload_bytes"

// Each `prepare` is folder_prepare for the files that its `write` makes.
bool bench_prepare(const RunInfo *run, GError **error);
bool bench_write(const RunInfo *run, const BenchResult *result, GError **error);
void bench_print(const RunInfo *run, const BenchResult *result);

bool sweep_prepare(const RunInfo *run, const Variable *variable, GError **error);
bool sweep_write(const RunInfo *run, const Sweep *sweep, GError **error);
void sweep_print(const RunInfo *run, const Sweep *sweep);

// "sweep-count.json". The caller frees it.
char *sweep_file_name(const Variable *variable, const char *extension);

// Other tools' formats: the names of those that the run asks for, and then the files.
void exports_name(const RunInfo *run, GPtrArray *names);
bool exports_could_be(const char *name);
void exports_add(const RunInfo *run, const BenchResult *result, GHashTable *files);
