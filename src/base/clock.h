// The one place that reads the clock.
#pragma once

// Milliseconds on a steady clock, to a microsecond, from an arbitrary start.
double clock_ms(void);

// The CPU time that all of the process's threads have had, a driver's among them.
double clock_cpu_ms(void);

// The local date and time, fit for a file's name: "2031-05-17-093000". The caller frees it.
char *clock_stamp(void);
