// Facts from the "name: value" files that some systems keep about themselves.
#pragma once

// NULL where there is no such file or name. The caller frees it.
char *system_fact(const char *path, const char *name);

// Likewise, or NAN.
double system_fact_number(const char *path, const char *name);
