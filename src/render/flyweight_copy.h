// A private copy of everything that a type id stands for. `naive` makes one for each object.
#pragma once

#include "gfx/buffer.h"
#include "render/gpu_materials.h"
#include "render/mode.h"

typedef struct {
    TerrainType type;
    Material material;
    Mesh *mesh;
    Texture **textures;         // one for each submesh
    MaterialRow *material_rows; // one for each submesh, in the form that the shader reads
    Atlas atlas;                // the textures again, on the GPU
} FlyweightCopy;

// Returns false when memory runs out. Destroy the copy afterwards, even if this fails.
bool flyweight_copy_create(FlyweightCopy *copy, const ModeSetup *setup, TypeId type);
void flyweight_copy_destroy(FlyweightCopy *copy, const ModeSetup *setup);

// Copies the material again if it is the one with this id, and adds that work to `cost`.
void flyweight_copy_update(FlyweightCopy *copy, const ModeSetup *setup, MaterialId id,
                           UpdateCost *cost);

// Returns the bytes that the copies of all the world's objects need: on the CPU, on the GPU and
// inside the driver.
uint64_t flyweight_copies_bytes(const ModeSetup *setup);
