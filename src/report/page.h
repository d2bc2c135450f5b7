// Makes report.html, a single file that needs no network and no script. The page is made from the
// result files in a folder, so a benchmark and the sweeps of the same work share one page.
#pragma once

#include "report/run.h"

// Fails if the run must not replace the folder's page, because that page shows other work.
bool page_check(const RunInfo *run, GError **error);

// Adds the page to a table from folder_files_new that already holds the run's other files.
bool page_add(const RunInfo *run, GHashTable *files, GError **error);
