// An object pool. Pieces come and go by the hundred and nothing is allocated: the free ones are a
// list threaded through the array itself. The live ones are lent to the world as its last props,
// so whichever mode is running draws them.
#pragma once

#include "world/change.h"

enum { DEBRIS_PIECES = 256, DEBRIS_LONGEST_TICKS = 150 };

typedef struct Piece {
    int ticks_left; // 0 if it is free
    union {
        struct {
            vec3s place, velocity;
            TypeId type;
        };
        struct Piece *next_free;
    };
} Piece;

// It points into itself, so it stays where it is.
typedef struct {
    World *world;
    Box still_box; // of the world's own props
    Piece pieces[DEBRIS_PIECES], *first_free;
} Debris;

// False if the world's list of props cannot be given the room.
bool debris_init(Debris *debris, World *world);

// Frees every piece.
void debris_sweep(Debris *debris);

// Some shattered cells become pieces, for as long as there are free ones.
void debris_throw(Debris *debris, const Change *change);

void debris_tick(Debris *debris);

// Brings the world's props up to date. False if there was none to change.
bool debris_show(Debris *debris);
