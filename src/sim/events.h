// This is an event queue with observers. Code that changes the world posts an event, and does not
// know who listens. Renderers, the overlay and the logs subscribe as listeners. They all receive
// the waiting events at one point in each frame.
#pragma once

#include "io/recording.h"

typedef enum { EVENT_CHANGED, EVENT_PROPS_MOVED, EVENT_CAMERA_MOVED } EventKind;

typedef struct {
    EventKind kind;
    union {
        Change change;
        Keyframe keyframe;
    };
} Event;

typedef void (*Listener)(void *context, const Event *event);

typedef struct Events Events;

Events *events_new(void);
void events_free(Events *events);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Events, events_free)

// A listener may call these three functions. An event that it posts joins the current delivery.
void events_subscribe(Events *events, Listener listener, void *context);
void events_unsubscribe(Events *events, const void *context);
void events_post(Events *events, Event event);

// Calls every listener for every waiting event, starting with the oldest event.
void events_deliver(Events *events);

// Applies a change to the world. If the world is now different, also posts an event.
bool events_apply(Events *events, World *world, Change *change, GError **error);
