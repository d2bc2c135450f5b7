#include "window/loader.h"

#include "base/jobs.h"

static void *load(void *argument) {
    Loader *loader = argument;
    document_load(loader->loading, &loader->progress, &loader->error);
    loader->done = true;
    return NULL;
}

static void start_thread(Loader *loader, Document *document) {
    *loader = (Loader){.loading = document};
    pthread_t thread;
    if (jobs_start_thread(&thread, load, loader))
        pthread_detach(thread);
    else
        load(loader);
}

void loader_start(Loader *loader, WorldSource source) {
    Document *document = document_new(source); // this comes first, because `next` may own the name
    if (!loader->loading) {
        start_thread(loader, document);
        return;
    }
    document_free(loader->next);
    loader->next = document;
    loader->progress.cancelled = true;
}

Document *loader_poll(Loader *loader, GError **error) {
    if (!loader->loading || !loader->done)
        return NULL;
    g_autoptr(Document) document = g_steal_pointer(&loader->loading);
    g_autoptr(GError) failure = g_steal_pointer(&loader->error);
    if (loader->next)
        start_thread(loader, loader->next);
    else if (failure)
        g_propagate_error(error, g_steal_pointer(&failure));
    else
        return g_steal_pointer(&document);
    return NULL;
}

void loader_clear(Loader *loader) {
    loader->progress.cancelled = true;
    g_clear_pointer(&loader->next, document_free);
    while (loader->loading && !loader->done)
        g_usleep(1000);
    document_free(loader_poll(loader, NULL));
}
