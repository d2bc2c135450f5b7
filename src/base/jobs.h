// A parallel for-loop.
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

enum { JOBS_MAX_THREADS = 256 };

typedef bool (*Job)(void *context, size_t index);

// Calls `job` once for each index below `count` on up to `threads` threads, the caller's among
// them (0: one a core), and waits. False if a job returned false; later ones may not have run.
bool jobs_run(int threads, size_t count, Job job, void *context);

// The number of threads that `threads` stands for.
int jobs_threads(int threads);

// pthread_create, with as large a stack as a main thread has: meshers keep chunks on theirs.
bool jobs_start_thread(pthread_t *thread, void *(*run)(void *), void *argument);
