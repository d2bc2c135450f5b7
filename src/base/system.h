// These functions read a field from a system file of "name: value" lines, such as /proc/cpuinfo.
#pragma once

// Returns the value, or NULL if the file or the name does not exist. The caller frees the value.
char *system_field(const char *path, const char *name);

// Returns the value as a number, or NAN if the file or the name does not exist.
double system_field_number(const char *path, const char *name);
