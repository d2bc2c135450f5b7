// Replaces the library functions that do not work in WebAssembly. The linker's option --wrap sends
// each call of `name` to `__wrap_name`; cmake/web.cmake lists the names.
#include "base/page.h"

#include <errno.h>
#include <glib.h>

#pragma GCC diagnostic ignored "-Wmissing-prototypes" // only the linker refers to these functions

// GLib casts some callbacks to a type that has one more argument. WebAssembly checks the type of
// each call through a pointer and stops the program, so these versions make no such cast.

static int compare_without_data(const void *a, const void *b, void *compare) {
    return (G_GNUC_EXTENSION(GCompareFunc) compare)(a, b);
}

void __wrap_g_array_sort(GArray *array, GCompareFunc compare) {
    g_array_sort_with_data(array, compare_without_data, G_GNUC_EXTENSION(void *) compare);
}

void __wrap_g_ptr_array_sort(GPtrArray *array, GCompareFunc compare) {
    g_ptr_array_sort_with_data(array, compare_without_data, G_GNUC_EXTENSION(void *) compare);
}

GTree *__wrap_g_tree_new(GCompareFunc compare) {
    return g_tree_new_with_data(compare_without_data, G_GNUC_EXTENSION(void *) compare);
}

void __wrap_g_list_free_full(GList *list, GDestroyNotify free_item) {
    for (GList *link = list; link; link = link->next)
        free_item(link->data);
    g_list_free(list);
}

void __wrap_g_slist_free_full(GSList *list, GDestroyNotify free_item) {
    for (GSList *link = list; link; link = link->next)
        free_item(link->data);
    g_slist_free(list);
}

// Emscripten's own flock always succeeds.
int __wrap_flock(int file, G_GNUC_UNUSED int operation) {
    errno = EWOULDBLOCK;
    return page_lock_file(file) ? 0 : -1;
}
