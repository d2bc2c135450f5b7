#include "bench/choice.h"

#include "base/text.h"
#include "bench/verdict.h"

static Interval ratio_of(const Contender *one, const Contender *other) {
    return frames_ratio(one->frames, other->frames);
}

// NULL if all are left out.
static const Contender *fastest(const Contender *all, size_t count, const Contender *except,
                                bool only_exact) {
    const Contender *best = NULL;
    for (const Contender *one = all; one < all + count; one++)
        if (one != except && !(only_exact && one->mode->approximate) &&
            (!best || ratio_of(one, best).value < 1))
            best = one;
    return best;
}

// Of those that cannot be told from `best`, the lowest on the ladder, `naive` aside.
static const Contender *simplest(const Contender *all, size_t count, const Contender *best) {
    static const double NEAR_ENOUGH = 1.1;
    const Contender *choice = best;
    for (size_t i = count; i-- > 0;) {
        Interval ratio = ratio_of(&all[i], best);
        if (ratio.low <= 1 && ratio.value < NEAR_ENOUGH && all[i].mode->shares &&
            (all[i].mode->key <= choice->mode->key || !choice->mode->shares))
            choice = &all[i];
    }
    return choice;
}

const Contender *choice_explain(GString *text, const Contender *contenders, size_t count) {
    const Contender *best = fastest(contenders, count, NULL, false),
                    *exact = fastest(contenders, count, NULL, true);
    g_assert(best);
    // A changed picture is worth having only for a gain that can be measured.
    const Contender *choice =
        simplest(contenders, count, exact && ratio_of(exact, best).low <= 1 ? exact : best);
    Interval ms = frames_typical(choice->frames);
    if (count == 1 || isnan(ms.low)) {
        g_string_append_printf(text, "%s takes %s ms a frame%s.", choice->name,
                               text_figure(ms.value).text,
                               count > 1 ? ", the least in this one round" : "");
        return choice;
    }
    const Contender *rival = fastest(contenders, count, choice, false);
    g_string_append_printf(text, "Use %s: %s ms a frame. ", choice->name,
                           text_figure(ms.value).text);
    phrase_speed(text, "It", rival->name, ratio_of(choice, rival));
    g_string_append(text, choice == best || choice->mode == rival->mode ? ", the next best."
                          : rival->mode->approximate ? ", and draws the exact picture."
                                                     : ", and is simpler.");
    if (choice->mode->approximate && exact)
        g_string_append_printf(text, " For the exact picture, use %s.", exact->name);
    return choice;
}
