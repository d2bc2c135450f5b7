// Listens in on the GL calls that a frame makes. While it is on, the loader's function pointers
// lead here first. While it is off they do not, so it costs nothing.
#pragma once

#include <glib.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

// The last two are for trace_format.
typedef void (*TraceListener)(void *context, const char *name, bool draws, const char *format,
                              va_list arguments);

// As it would be written in C. An array is cut short.
G_GNUC_PRINTF(2, 0)
void trace_format(const char *name, const char *format, va_list arguments, char *text, size_t room);

void trace_start(TraceListener listener, void *context);
void trace_stop(void);
