// Builds .vox files chunk by chunk. A dictionary is a list of keys and values that ends with NULL.
#pragma once

#include <glib.h>
#include <stdint.h>

#define DICT(...) ((const char *const[]){__VA_ARGS__, NULL})

// The header and an empty MAIN chunk, which grows with each call below.
GByteArray *vox_begin(void);

void vox_chunk(GByteArray *file, const char *id, const void *content, size_t size);

// `voxels` holds x, y, z and colour for each.
void vox_model(GByteArray *file, int x, int y, int z, const uint8_t *voxels, size_t count);

void vox_transform(GByteArray *file, int id, const char *const *attributes, int child, int layer,
                   const char *const *frame);
void vox_group(GByteArray *file, int id, const int *children, int count);
void vox_shape(GByteArray *file, int id, int model);

// A LAYR or MATL chunk.
void vox_described(GByteArray *file, const char *chunk, int id, const char *const *attributes);
