// Every loader reads its files through this module. The loaded world lists each file that was read,
// so the window can reload a file that changes, and no command writes over its own input.
#pragma once

#include "base/files.h"
#include "io/loaded_world.h"

// Works like files_read, and adds the path to loaded->files.
GBytes *input_read(LoadedWorld *loaded, const char *path, size_t limit, GError **error);

// Returns the path of the file that the file `from` refers to as `name`. The caller frees the path.
// A name may come from another computer, such as C:/game/art/tiles.png. If no file has that name,
// this tries game/art/tiles.png, art/tiles.png and tiles.png beside `from`, and adds a note.
char *input_find(LoadedWorld *loaded, const char *from, const char *name);

// Adds a note for the user to loaded->notes, unless the same note is already there.
void input_note(LoadedWorld *loaded, const char *format, ...) G_GNUC_PRINTF(2, 3);

// If `present` is true, adds `feature` to the note that lists what the loader has left out.
void input_left_out(LoadedWorld *loaded, bool present, const char *feature);
