// The folder that receives a run's files. Either all the files are written, or none of them.
#pragma once

#include "base/error.h"

#include <unistd.h>

// While one run holds a folder's lock, no other run can take it. The operating system releases the
// lock when the process ends, even if the process is killed.
typedef int FolderLock; // a file descriptor, or -1
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(FolderLock, close, -1)

// Creates the folder, checks that it can be written, and locks it. A NULL folder needs no lock.
bool folder_lock(const char *folder, FolderLock *lock, GError **error);

// Fails if writing the file `name` would destroy an input, or, unless `replace` is set, any file.
bool folder_check_file(const char *folder, const char *name, bool replace, GError **error);

// Returns an empty table of files to write. It maps a name to a GString, and it owns both.
GHashTable *folder_files_new(void);

bool folder_write(const char *folder, GHashTable *files, GError **error);
