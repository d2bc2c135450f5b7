#include "world/journal.h"

Journal journal_new(void) {
    return (Journal){.changes = VECTOR_OF(Change, NULL), .keyframes = VECTOR_OF(Keyframe, NULL)};
}

void journal_clear(Journal *journal) {
    vector_free(&journal->changes);
    vector_free(&journal->keyframes);
    journal->ticks = 0;
}

Journal *journal_boxed(void) {
    Journal journal = journal_new();
    return g_memdup2(&journal, sizeof journal);
}

void journal_free(Journal *journal) {
    if (journal)
        journal_clear(journal);
    g_free(journal);
}

bool journal_rewind(const Journal *journal, World *world, GError **error) {
    for (size_t i = journal->changes.count; i-- > 0;) {
        Change undone = change_inverse(VECTOR_AT(&journal->changes, Change, i));
        if (!change_apply(world, &undone, error))
            return false;
    }
    return true;
}

Camera journal_camera(const Journal *journal, uint32_t tick, Camera otherwise) {
    const Keyframe *keyframes = journal->keyframes.items;
    size_t low = 0, high = journal->keyframes.count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(keyframes[middle].tick <= tick ? &low : &high) = middle;
    }
    return high > 0 ? keyframes[low].camera : otherwise;
}
