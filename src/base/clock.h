// The one place that reads the clock.
#pragma once

// Milliseconds on a steady clock, to a microsecond, from an arbitrary start.
double clock_ms(void);
