#include "io/recording.h"

Recording recording_new(void) {
    return (Recording){.changes = VECTOR_OF(Change, NULL), .keyframes = VECTOR_OF(Keyframe, NULL)};
}

void recording_clear(Recording *recording) {
    vector_free(&recording->changes);
    vector_free(&recording->keyframes);
    recording->ticks = 0;
}

bool recording_rewind(const Recording *recording, World *world, GError **error) {
    for (size_t i = recording->changes.count; i-- > 0;) {
        Change undone = change_inverse(VECTOR_AT(&recording->changes, Change, i));
        if (!change_apply(world, &undone, error))
            return false;
    }
    return true;
}

CameraPose recording_pose(const Recording *recording, uint32_t tick, CameraPose fallback) {
    const Keyframe *keyframes = recording->keyframes.items;
    size_t low = 0, high = recording->keyframes.count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(keyframes[middle].tick <= tick ? &low : &high) = middle;
    }
    return high > 0 ? keyframes[low].camera : fallback;
}
