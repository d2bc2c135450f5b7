#include "base/jobs.h"

#include <glib.h>
#include <stdatomic.h>

typedef struct {
    Job job;
    void *context;
    size_t count;
    atomic_size_t next;
    atomic_bool failed;
} Queue;

static void *work(void *argument) {
    Queue *queue = argument;
    for (size_t index = queue->next++; index < queue->count && !queue->failed;
         index = queue->next++)
        if (!queue->job(queue->context, index))
            queue->failed = true;
    return NULL;
}

bool jobs_start_thread(pthread_t *thread, void *(*run)(void *), void *argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 8 << 20);
    bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

int jobs_threads(int threads) {
    return MIN(threads > 0 ? threads : (int)g_get_num_processors(), JOBS_MAX_THREADS);
}

bool jobs_run(int threads, size_t count, Job job, void *context) {
    Queue queue = {.job = job, .context = context, .count = count};
    pthread_t others[JOBS_MAX_THREADS];
    size_t wanted = MIN((size_t)jobs_threads(threads), count);
    size_t started = 0;
    // If a thread cannot start, the other threads do its part of the work.
    while (started + 1 < wanted && jobs_start_thread(&others[started], work, &queue))
        started++;
    work(&queue);
    for (size_t i = 0; i < started; i++)
        pthread_join(others[i], NULL);
    return !queue.failed;
}
