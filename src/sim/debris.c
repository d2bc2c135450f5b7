#include "sim/debris.h"

#include "base/hash.h"
#include "io/recording.h"

static const float GRAVITY = 26, TICK = 1.f / TICKS_PER_SECOND, BOUNCE = -0.35f;

static void release(Debris *debris, Piece *piece) {
    *piece = (Piece){.next_free = debris->first_free};
    debris->first_free = piece;
}

void debris_sweep(Debris *debris) {
    debris->first_free = NULL;
    for (size_t i = DEBRIS_PIECES; i-- > 0;)
        release(debris, &debris->pieces[i]);
}

bool debris_init(Debris *debris, World *world) {
    debris->world = world;
    debris->still_box = world->prop_box;
    debris_sweep(debris);
    return world->chunks.count == 0 ||
           vector_reserve(&world->props, world->props.count + DEBRIS_PIECES);
}

void debris_throw(Debris *debris, const Change *change) {
    uint32_t dice = hash_at(change->cell.x, change->cell.y, change->cell.z);
    Piece *piece = debris->first_free;
    if (change->kind != CHANGE_SHATTER || dice % 3 != 0 || !piece)
        return;
    debris->first_free = piece->next_free;
    vec3s velocity = {{16 * hash_unit(dice, 0, 0) - 8, 9 + 15 * hash_unit(dice, 0, 1),
                       16 * hash_unit(dice, 0, 2) - 8}};
    *piece = (Piece){.ticks_left = DEBRIS_LONGEST_TICKS - (int)(dice / 3 % 50),
                     .place = box_centre(box_of_cell(change->cell)),
                     .velocity = velocity,
                     .type = (TypeId)change->before};
}

void debris_tick(Debris *debris) {
    const World *world = debris->world;
    for (Piece *piece = debris->pieces; piece < debris->pieces + DEBRIS_PIECES; piece++) {
        if (piece->ticks_left == 0)
            continue;
        piece->velocity.y -= GRAVITY * TICK;
        vec3s next = glms_vec3_muladds(piece->velocity, TICK, piece->place);
        if (world_type_at(world, next)->solid)
            piece->velocity = glms_vec3_scale(piece->velocity, BOUNCE);
        else
            piece->place = next;
        if (--piece->ticks_left == 0)
            release(debris, piece);
    }
}

bool debris_show(Debris *debris) {
    enum { SHRINKING_TICKS = 25 };
    World *world = debris->world;
    size_t before = world->debris;
    world->props.count -= world->debris;
    world->debris = 0;
    world->prop_box = debris->still_box;
    for (const Piece *piece = debris->pieces; piece < debris->pieces + DEBRIS_PIECES; piece++) {
        if (piece->ticks_left == 0 || world->props.count == world->props.capacity)
            continue;
        mat4s pose = glms_rotate(glms_translate_make(piece->place),
                                 0.12f * (float)piece->ticks_left, (vec3s){{0.6f, 0.5f, 0.62f}});
        float size = 0.7f * (float)MIN(piece->ticks_left, SHRINKING_TICKS) / SHRINKING_TICKS;
        VECTOR_AT(&world->props, Object, world->props.count++) =
            object_make(piece->type, glms_scale_uni(pose, size));
        world->debris++;
        world->prop_box = box_join(world->prop_box, box_about(piece->place, size));
    }
    return before + world->debris > 0;
}
