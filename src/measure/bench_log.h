// A benchmark's results, written out. docs/measuring.md describes each column and key.
#pragma once

#include "io/source.h"
#include "measure/bench.h"

typedef struct {
    const WorldSource *source;
    const char *camera; // as the user wrote it
    const BenchPlan *plan;
    const BenchResult *result;
} BenchLog;

void bench_log_print(const BenchLog *log);

// Makes the folder, and checks that it can be written, before any time is spent. Without `replace`
// it must hold no earlier results.
bool bench_log_prepare(const char *folder, bool replace, GError **error);

// Writes frames.csv and summary.json.
bool bench_log_write(const BenchLog *log, const char *folder, GError **error);
