// Everything that the program does differently on different operating systems, apart from the
// window. system_windows.c is for Windows, and system_posix.c is for all other systems.
#pragma once

#include "base/error.h"

#include <stdint.h>

// Whether the name "tree.obj" usually also opens a file that is called "Tree.obj".
#if defined _WIN32 || defined __APPLE__
#define SYSTEM_IGNORES_CASE true
#else
#define SYSTEM_IGNORES_CASE false
#endif

// Prepares the standard streams, and returns the program's arguments in the form that GLib needs.
char **system_start(char **argv);

// Tells the user why the program ends. Windows shows a dialog if there is no terminal.
void system_report_failure(const char *message);

// Ends the process as this signal would, so that a calling script also stops.
void system_exit_by_signal(int number);

// These two return NULL if the system does not say. The caller frees the text.
char *system_cpu_name(void);
char *system_kernel_version(void);

// The bytes of RAM that the computer has, and that this process uses. Either may be NAN.
double system_memory_total(void);
double system_memory_resident(void);

// All the names of one file give the same device and number. All is 0 if there is no such file.
typedef struct {
    uint64_t device, number;
    uint64_t size, changed_ns;
} SystemFile;

SystemFile system_file(const char *path);

// These two return false only if another process holds the lock. Some file systems have no locks.
// A lock ends when its file descriptor is closed, which also happens if the process is killed.
// Other processes can still read a locked file.
bool system_lock_file(int file);
bool system_lock_folder(const char *folder, int *file);

// Starts this program again, with one more environment variable. Returns a file descriptor that
// reads the child's standard output, or -1. Close it, and then call system_child_wait.
int system_child_start(const char *variable, const char *value, GPid *child, GError **error);
void system_child_wait(GPid child);

// The child calls this first. Its output is then binary, and a crash leaves no core file or dialog.
void system_child_prepare(void);
