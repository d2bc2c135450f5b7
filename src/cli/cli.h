// The program's commands. cli.c has their table, and each command has a file of its own.
#pragma once

#include "cli/options.h"
#include "session/session.h"

// Runs the command line. `argv` ends with NULL.
bool cli_run(char **argv, GError **error);

bool command_window(const Options *options, GError **error);
bool command_bench(const Options *options, GError **error);
bool command_sweep(const Options *options, GError **error);
bool command_compare(const Options *options, GError **error);
bool command_verify(const Options *options, GError **error);
bool command_render(const Options *options, GError **error);
bool command_info(const Options *options, GError **error);
bool command_trace(const Options *options, GError **error);
bool command_convert(const Options *options, GError **error);
bool command_shaders(const Options *options, GError **error);

// Runs `bench` in a session that is already open. The measuring takes about `seconds`.
bool bench_for(Session *session, const Options *options, double seconds, GError **error);
