// This module runs the iterations of a for-loop in parallel, on several threads.
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

enum { JOBS_MAX_THREADS = 256 };

typedef bool (*Job)(void *context, size_t index);

// Calls `job` once for each index below `count`, and waits for all the calls. It uses up to
// `threads` threads, including the caller's. If a job returns false, the remaining jobs may be
// skipped and the result is false.
bool jobs_run(int threads, size_t count, Job job, void *context);

// Returns how many threads jobs_run() may use. A `threads` of 0 means one for each processor core.
int jobs_threads(int threads);

// Starts a thread with an 8 MB stack, because the meshers keep whole chunks on the stack.
bool jobs_start_thread(pthread_t *thread, void *(*run)(void *), void *argument);
