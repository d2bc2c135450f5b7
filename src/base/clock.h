// The program reads the clock only through these functions.
#pragma once

// Returns milliseconds since an arbitrary start. This clock never runs backwards.
double clock_ms(void);

// Returns the CPU time used by all threads of the process, including the GL driver's threads.
double clock_cpu_ms(void);

// Returns the local time for use in a file name: "2031-05-17-093000". The caller frees the text.
char *clock_stamp(void);
