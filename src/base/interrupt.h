// Turns the first Ctrl-C into a request to stop, so that finished work can be kept. A second one
// ends the program at once.
#pragma once

#include <stdbool.h>

void interrupt_catch(void);
bool interrupt_came(void);

// Ends the program as the signal would have, if one came, so that a shell's loop stops too.
void interrupt_pass_on(void);
