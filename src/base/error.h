// A function that can fail returns false or NULL, and describes the problem in a GError. The
// error's code is the exit status of the program. Only main() ends the program.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    CHECK_FAILED = 1,  // The program ran a check, and the check found a fault.
    BAD_INPUT = 2,     // A file, an option or a shader is wrong.
    MACHINE_LIMIT = 3, // The machine lacks OpenGL 3.3, or has too little memory.
} Failure;

#define ERROR_DOMAIN g_quark_from_static_string("flyweight")

#define error_set(error, failure, ...) g_set_error(error, ERROR_DOMAIN, failure, __VA_ARGS__)

// Sets the error and evaluates to false. Use it like this: `return fail(error, BAD_INPUT, "...")`.
#define fail(error, failure, ...) (error_set(error, failure, __VA_ARGS__), false)

// This is the same as fail(), for a function that returns a pointer.
#define fail_null(error, failure, ...) (error_set(error, failure, __VA_ARGS__), NULL)

// Puts formatted text before the message of an error that is already set, and evaluates to false.
#define fail_at(error, ...) (g_prefix_error(error, __VA_ARGS__), false)

// Returns `ok`. If `ok` is false, this function also sets the error to "out of memory".
static inline bool check_memory(bool ok, GError **error) {
    return ok || fail(error, MACHINE_LIMIT, "out of memory");
}

// Returns the exit status for an error. GLib's own errors are about files or options.
static inline int error_status(const GError *error) {
    return error->domain == ERROR_DOMAIN ? error->code : BAD_INPUT;
}
