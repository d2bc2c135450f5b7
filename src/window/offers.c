#include "window/offers.h"

#include "base/files.h"

void offers_refresh(Offers *offers) {
    g_clear_pointer(&offers->files, g_ptr_array_unref);
    offers->files = autosave_list();
    offers->postponed = false;
}

char *offers_name(const Offers *offers) {
    if (offers->documents.head)
        return g_path_get_basename(((const Document *)offers->documents.head->data)->name);
    // The name of an autosave file is a time stamp, a space, and then the name of the world.
    g_autofree char *stem = offers->files->len > 0 ? files_stem(offers->files->pdata[0]) : NULL;
    const char *space = stem ? strchr(stem, ' ') : NULL;
    return space ? g_strdup_printf("%s, from %.10s", space + 1, stem) : g_steal_pointer(&stem);
}

char *offers_discard(Offers *offers, GError **error) {
    Document *document = g_queue_pop_head(&offers->documents);
    bool on_disk = !document || document_autosave(document, error);
    g_autofree char *path =
        document ? g_strdup(document->autosave.path) : g_ptr_array_steal_index(offers->files, 0);
    document_free(document);
    return on_disk ? autosave_discard(path, error) : NULL;
}

void offers_clear(Offers *offers) {
    g_queue_clear_full(&offers->documents, (GDestroyNotify)document_free);
    g_ptr_array_unref(offers->files);
}
