// This module plays a recording forwards or backwards. The world at a given tick is always the
// same, in whichever direction the tick was reached.
#pragma once

#include "sim/debris.h"
#include "sim/events.h"

typedef struct {
    const Recording *recording;
    size_t applied; // This many changes of the recording are applied to the world.
    uint32_t tick;
} Replayer;

bool replayer_seek(Replayer *replayer, uint32_t tick, Events *events, Debris *debris,
                   GError **error);
