// Reads and writes whole files. A path that starts with "builtin:" names a file that the build put
// inside the program, so that the program can run from any folder.
#pragma once

#include "base/error.h"

#include <stdint.h>

#define BUILTIN "builtin:"

// Returns the file's bytes, followed by a NUL that is not counted. If the file is missing, empty or
// larger than `limit` bytes, it returns NULL and sets an error that names the file.
GBytes *files_read(const char *path, size_t limit, GError **error);

// Like files_read, but for an earlier output of this program, which files_write may replace later.
GBytes *files_read_output(const char *path, size_t limit, GError **error);

// Like files_read, but the file must be UTF-8 text.
GBytes *files_read_text(const char *path, size_t limit, GError **error);

// Returns -1 if there is no such file.
int64_t files_size(const char *path);

// Returns the path of the file that the file `from` names as `relative`. The name may come from
// Windows, so backslashes separate folders, and letter case is ignored. The caller frees the path.
char *files_beside(const char *from, const char *relative);

// Returns a key for the file: its absolute path, with "." and ".." resolved but not links, and in
// lower case where the system ignores case. The caller frees the key.
char *files_identity(const char *path);

// Returns a number that changes whenever the file is saved.
uint64_t files_stamp(const char *path);

// Skips the UTF-8 byte order mark that some editors put at the start of a file.
static inline const char *files_skip_bom(const char *text) {
    return g_str_has_prefix(text, "\xef\xbb\xbf") ? text + 3 : text;
}

// Replaces the whole file, or leaves it unchanged. It follows a link and keeps the permissions.
// It refuses to replace a file that this process has read (see inputs.h).
bool files_write(const char *path, const void *data, size_t size, GError **error);

// Sets a "cannot write" error with the reason in errno, and returns false.
bool files_fail_to_write(const char *path, GError **error);

// Returns a world's name without its folder and extension, for naming a file. The caller frees it.
char *files_stem(const char *name);

// Joins `stem` and `extension`, and adds a number if that file exists. The caller frees the name.
char *files_unused_name(const char *stem, const char *extension);

// Like files_unused_name, but it also makes an empty file there, so that no other process can pick
// the same name. Remove that file if the write fails.
char *files_reserve_name(const char *stem, const char *extension);

// Tells whether the name ends in one of the `extensions` (".jpg .jpeg"), in any letter case.
bool files_has_extension(const char *path, const char *extensions);

// The build generates the table of built-in files. The table ends with NULL.
typedef struct {
    const char *name;
    const unsigned char *data;
    size_t size;
} BuiltinFile;

extern const BuiltinFile *const builtin_files[];
