// Reads whole files. A path that starts with "builtin:" names one that the build put inside the
// program, so that it runs from any directory.
#pragma once

#include "base/error.h"

#include <stdint.h>

#define BUILTIN "builtin:"

// The bytes, followed by a NUL that is not counted. NULL, with an error that names the file, if
// it is missing, empty or over `limit` bytes.
GBytes *files_read(const char *path, size_t limit, GError **error);

// The same, and it must be UTF-8.
GBytes *files_read_text(const char *path, size_t limit, GError **error);

// -1 if there is no such file.
int64_t files_size(const char *path);

// The path that `relative` means when the file at `from` names it. As on Windows, where it may have
// been written, backslashes divide it and letter case does not matter. The caller frees it.
char *files_beside(const char *from, const char *relative);

// The same text for any two paths to one file, links aside. The caller frees it.
char *files_identity(const char *path);

// A number that changes when the file is saved.
uint64_t files_stamp(const char *path);

// Past the UTF-8 byte order mark that some editors put first.
static inline const char *files_skip_bom(const char *text) {
    return g_str_has_prefix(text, "\xef\xbb\xbf") ? text + 3 : text;
}

// Replaces the file whole, or leaves it as it was. A link is followed, and permissions are kept.
bool files_write(const char *path, const void *data, size_t size, GError **error);

// Fails, for the reason in errno.
bool files_fail_to_write(const char *path, GError **error);

// A world's name with no folder and no extension, fit to name a new file. The caller frees it.
char *files_stem(const char *name);

// `stem` and `extension`, with a number between them if that is taken. The caller frees it.
char *files_unused_name(const char *stem, const char *extension);

// Whether the name ends in `extension` (".vox"), in any letter case.
bool files_has_extension(const char *path, const char *extension);

// The table that the build writes. It ends with NULL.
typedef struct {
    const char *name;
    const unsigned char *data;
    size_t size;
} BuiltinFile;

extern const BuiltinFile *const builtin_files[];
