// Writes a benchmark in the formats of other tools: MangoHud, Google Benchmark and Perfetto.
#pragma once

#include "report/run.h"

// Calls folder_check_file for each file that the run could export.
bool exports_check(const RunInfo *run, GError **error);

// Adds the exported files to a table from folder_files_new.
void exports_add(const RunInfo *run, const BenchResult *result, GHashTable *files);

bool exports_owns_name(const char *name);
