// A document is an open world with all that belongs to it: the simulation with its undo history,
// the file that it is saved in, its autosave and its recording. A document needs no GL.
#pragma once

#include "io/source.h"
#include "mesher/objects.h"
#include "sim/autosave.h"
#include "sim/sim.h"

typedef struct {
    WorldSource source; // the document owns the name
    Recording replay;   // `source` points to this while a recording is replayed
    LoadedWorld *loaded;
    WorldCounts counts;
    size_t counted_at; // the value of `cell_edits` when `counts` was made
    Events *events;
    Sim *sim;
    size_t edits, cell_edits; // the number of all changes, and of changes to cells

    char *name;                        // the saved file, or else the world's original source
    char *save_path;                   // NULL until the world has a .fly file of its own
    uint64_t save_stamp;               // that file's stamp when this document last read or wrote it
    GBytes *saved_bytes;               // its contents at that time; may be NULL
    bool saved_here;                   // the user has saved it, so its source files no longer apply
    bool file_changed, source_changed; // document_watch saw any file, or a source, change

    Autosave autosave;
    Recorder *recorder; // for --record, or NULL
    double autosave_retry_ms, recorder_retry_ms;
} Document;

// Returns a document with no world yet. It keeps its own copy of the source.
Document *document_new(WorldSource source);

// Reads or generates the world, on any thread.
bool document_load(Document *document, Progress *progress, GError **error);

// Starts the simulation of a loaded world.
bool document_start(Document *document, CameraPose camera, GError **error);

// Unsaved edits stay in the autosave file. Accepts NULL.
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

// Counts the objects again if the cells have changed.
WorldCounts document_counts(Document *document);

// Returns true if replacing the world would lose edits, undo history or a running recording.
bool document_has_work(const Document *document);

// Delivers the waiting events, and writes new edits to the autosave file.
bool document_autosave(Document *document, GError **error);

// Writes new edits to the autosave file and the recording. A failed write is tried again later.
bool document_update(Document *document, double now_ms, GError **error);

// Finishes the recording, if there is one.
bool document_end_recording(Document *document, GError **error);

// A new file goes in `folder`, or beside the source if `folder` is NULL. The function adds a
// sentence to `message` that says where the world went.
bool document_save(Document *document, const char *folder, GString *message, GError **error);

typedef enum { FILES_SAME, FILES_RELOAD, FILES_CONFLICT } FileChange;

// Looks at the world's files. A change is reported once, after the files have stopped changing. It
// is a conflict if a reload would lose work.
FileChange document_watch(Document *document);

// Returns the source that loads this world again. After a save, that is the saved file.
WorldSource document_source(const Document *document);
