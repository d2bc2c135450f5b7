#include "sim/replayer.h"

// Applies or undoes changes until the world is at `tick`. If `debris` is NULL, none is spawned.
static bool move_to(Replayer *replayer, uint32_t tick, Events *events, World *world, Debris *debris,
                    GError **error) {
    const Change *changes = replayer->recording->changes.items;
    for (; replayer->applied > 0 && changes[replayer->applied - 1].tick > tick;
         replayer->applied--) {
        Change change = change_inverse(changes[replayer->applied - 1]);
        if (!events_apply(events, world, &change, error))
            return false;
    }
    for (; replayer->applied < replayer->recording->changes.count &&
           changes[replayer->applied].tick <= tick;
         replayer->applied++) {
        Change change = changes[replayer->applied];
        if (!events_apply(events, world, &change, error))
            return false;
        if (debris && change.before != TYPE_AIR)
            debris_spawn(debris, &change);
    }
    replayer->tick = tick;
    return true;
}

bool replayer_seek(Replayer *replayer, uint32_t tick, Events *events, Debris *debris,
                   GError **error) {
    // Debris cannot be simulated backwards. So a jump goes to an earlier tick and plays forwards.
    uint32_t start = tick - MIN(tick, DEBRIS_MAX_TICKS);
    bool ok = true;
    if (tick < replayer->tick || replayer->tick < start) {
        debris_clear(debris);
        ok = move_to(replayer, start, events, debris->world, NULL, error);
    }
    while (ok && replayer->tick < tick) {
        ok = move_to(replayer, replayer->tick + 1, events, debris->world, debris, error);
        debris_tick(debris);
    }
    if (tick == replayer->recording->ticks) // Debris would otherwise stay frozen in the air.
        debris_clear(debris);
    return ok;
}
