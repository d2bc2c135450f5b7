// Listens in on the GL calls that a frame makes. While it is on, the loader's function pointers
// lead here first. While it is off they do not, so it costs nothing.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    bool draws;
    const char *format; // of its arguments, for vprintf
} TracedCall;

typedef void (*TraceListener)(void *context, const TracedCall *call, va_list arguments);

// As it would be written in C. An array is cut short.
void trace_format(const TracedCall *call, va_list arguments, char *text, size_t room);

void trace_start(TraceListener listener, void *context);
void trace_stop(void);
