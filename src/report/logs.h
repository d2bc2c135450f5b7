// Prints results, and writes them to files. docs/logs.md describes each file.
#pragma once

#include "bench/sweep.h"
#include "report/folder.h"
#include "report/run.h"

// To write results, take the folder's lock (folder.h), and call `prepare` before measuring. It
// fails if `write` would replace a file that must be kept.
bool bench_prepare(const RunInfo *run, GError **error);
bool bench_write(const RunInfo *run, const BenchResult *result, GError **error);
void bench_print(const RunInfo *run, const BenchResult *result);

// Locks, prepares and writes in one step, for results that already exist.
bool bench_save(const RunInfo *run, const BenchResult *result, GError **error);

bool sweep_prepare(const RunInfo *run, const SweepVariable *variable, GError **error);
bool sweep_write(const RunInfo *run, const Sweep *sweep, GError **error);
void sweep_print(const RunInfo *run, const Sweep *sweep);
