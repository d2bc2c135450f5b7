// report.html: one file that needs no network and no script. It is made from the result files in a
// folder, so a benchmark and any sweeps of the same work share one page.
#pragma once

#include "report/results.h"

#define PAGE_FILE "report.html"

// Whether all that the folder's page shows would be on it still after this run.
bool page_can_grow(const RunInfo *run);

// Adds the page to a run's files (folder.h).
bool page_add(const RunInfo *run, GHashTable *files, GError **error);

// Its sections.
void page_bench(GString *page, const Results *results);
void page_sweep(GString *page, const cJSON *sweep);
void page_call_costs(GString *page, const cJSON *sweep);
void page_sentences(GString *page, const cJSON *document, const char *key);
