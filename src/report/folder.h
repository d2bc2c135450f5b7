// The folder that a run's files go into. They arrive together or not at all.
#pragma once

#include "report/run.h"

// Makes the folder, and checks that it can be written, before any time is spent. Unless the run may
// `replace` them, it must hold none of these files, nor a report on other work. The list ends with
// NULL.
bool folder_prepare(const RunInfo *run, const char *const *names, GError **error);

// Files on their way there: a GString for each name. It owns both.
GHashTable *folder_files_new(void);

bool folder_write(const char *folder, GHashTable *files, GError **error);
