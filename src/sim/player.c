#include "sim/player.h"

// `thrown` is where shattered cells go, or NULL.
static bool move_to(Player *player, uint32_t tick, Events *events, World *world, Debris *thrown,
                    GError **error) {
    const Change *changes = player->recording->changes.items;
    for (; player->applied > 0 && changes[player->applied - 1].tick > tick; player->applied--) {
        Change change = change_inverse(changes[player->applied - 1]);
        if (!events_apply(events, world, &change, error))
            return false;
    }
    for (; player->applied < player->recording->changes.count &&
           changes[player->applied].tick <= tick;
         player->applied++) {
        Change change = changes[player->applied];
        if (!events_apply(events, world, &change, error))
            return false;
        if (thrown && change.before != TYPE_AIR)
            debris_throw(thrown, &change);
    }
    player->tick = tick;
    return true;
}

bool player_seek(Player *player, uint32_t tick, Events *events, Debris *debris, GError **error) {
    // Debris cannot run backwards, so a jump lands early enough for it to be thrown again.
    uint32_t run_up = tick - MIN(tick, DEBRIS_LONGEST_TICKS);
    bool ok = true;
    if (tick < player->tick || player->tick < run_up) {
        debris_sweep(debris);
        ok = move_to(player, run_up, events, debris->world, NULL, error);
    }
    while (ok && player->tick < tick) {
        ok = move_to(player, player->tick + 1, events, debris->world, debris, error);
        debris_tick(debris);
    }
    if (tick == player->recording->ticks) // or it would hang in the air
        debris_sweep(debris);
    return ok;
}
