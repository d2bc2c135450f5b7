#include "sim/events.h"

typedef struct {
    Listener listener; // This is NULL after the listener has unsubscribed.
    void *context;
} Subscriber;

struct Events {
    GArray *waiting, *subscribers;
};

Events *events_new(void) {
    Events *events = g_new(Events, 1);
    events->waiting = g_array_new(false, false, sizeof(Event));
    events->subscribers = g_array_new(false, false, sizeof(Subscriber));
    return events;
}

void events_free(Events *events) {
    if (!events)
        return;
    g_array_unref(events->waiting);
    g_array_unref(events->subscribers);
    g_free(events);
}

void events_subscribe(Events *events, Listener listener, void *context) {
    g_array_append_vals(events->subscribers, &(Subscriber){listener, context}, 1);
}

// The entry is only cleared here, because events_deliver() may be in a loop over the subscribers.
void events_unsubscribe(Events *events, const void *context) {
    for (guint i = 0; i < events->subscribers->len; i++)
        if (g_array_index(events->subscribers, Subscriber, i).context == context)
            g_array_index(events->subscribers, Subscriber, i) = (Subscriber){0};
}

void events_post(Events *events, Event event) {
    g_array_append_val(events->waiting, event);
}

void events_deliver(Events *events) {
    for (guint next = 0; next < events->waiting->len; next++) {
        // The event is copied, because a listener that posts an event can move the array.
        Event event = g_array_index(events->waiting, Event, next);
        for (guint i = 0; i < events->subscribers->len; i++) {
            Subscriber subscriber = g_array_index(events->subscribers, Subscriber, i);
            if (subscriber.listener)
                subscriber.listener(subscriber.context, &event);
        }
    }
    g_array_set_size(events->waiting, 0);
    for (guint i = events->subscribers->len; i-- > 0;)
        if (!g_array_index(events->subscribers, Subscriber, i).listener)
            g_array_remove_index(events->subscribers, i);
}

bool events_apply(Events *events, World *world, Change *change, GError **error) {
    if (!change_apply(world, change, error))
        return false;
    if (change->before != change->after)
        events_post(events, (Event){EVENT_CHANGED, .change = *change});
    return true;
}
