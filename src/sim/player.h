// Plays a journal, forwards or backwards. The world at a tick is the same however it was reached.
#pragma once

#include "sim/debris.h"
#include "sim/events.h"

typedef struct {
    const Recording *recording;
    size_t applied; // how many of its changes the world has
    uint32_t tick;
} Player;

bool player_seek(Player *player, uint32_t tick, Events *events, Debris *debris, GError **error);
