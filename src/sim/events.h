// The event queue, and its observers. Whatever changes the world posts an event and knows no more.
// Renderers, the overlay and the logs subscribe, and all hear at one point in the frame.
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

// A listener may call any of these three. What it posts is delivered in the same round.
void events_subscribe(Events *events, Listener listener, void *context);
void events_unsubscribe(Events *events, const void *context);
void events_post(Events *events, Event event);

// Tells every listener of every waiting event, oldest first.
void events_deliver(Events *events);

// Applies a change, and posts it unless it changed nothing.
bool events_apply(Events *events, World *world, Change *change, GError **error);
