// Reports each GL call of a frame to a listener. While tracing is on, glad's function pointers
// point to functions in trace.c. While it is off, they point to the driver, so tracing costs
// nothing.
#pragma once

#include <glib.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

// `draws` is true for a draw call. The listener can pass `format` and `arguments` to trace_format.
typedef void (*TraceListener)(void *context, const char *name, bool draws, const char *format,
                              va_list arguments);

// Prints a call as it would be written in C. Only the start of an array is printed.
G_GNUC_PRINTF(2, 0)
void trace_format(const char *name, const char *format, va_list arguments, char *text, size_t room);

void trace_start(TraceListener listener, void *context);
void trace_stop(void);
