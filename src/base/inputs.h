// The list of the files that this process has read. files_read adds each file to the list, and
// files_write refuses to replace a file that is on it, so a command never destroys its own input.
#pragma once

#include "base/error.h"

// Starts the list. Until this is called, no file is protected.
void inputs_start(void);

void inputs_add(const char *path);

// Takes a file off the list, so that it can be replaced on purpose.
void inputs_remove(const char *path);

// Fails if `path` leads to a file on the list, under any name and through any link.
bool inputs_check_output(const char *path, GError **error);
