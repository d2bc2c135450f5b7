// Failures travel up as a GError whose code is the exit status that they earn. Only main exits.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    CHECK_FAILED = 1,  // the program ran, and what it checked is wrong
    BAD_INPUT = 2,     // a file, an option or a shader is at fault
    MACHINE_LIMIT = 3, // no GL 3.3, or too little memory
} Failure;

#define ERROR_DOMAIN g_quark_from_static_string("flyweight")

#define error_set(error, failure, ...) g_set_error(error, ERROR_DOMAIN, failure, __VA_ARGS__)

// Sets the error and yields false: `return fail(error, BAD_INPUT, "...")`.
#define fail(error, failure, ...) (error_set(error, failure, __VA_ARGS__), false)

// Passes `ok` on, and blames memory when it is false.
static inline bool check_memory(bool ok, GError **error) {
    return ok || fail(error, MACHINE_LIMIT, "out of memory");
}

// Errors from other domains are GLib's own, about files and options.
static inline int error_status(const GError *error) {
    return error->domain == ERROR_DOMAIN ? error->code : BAD_INPUT;
}
