#include "engine/event.h"

bool events_add(EventQueue *queue, Event event)
{
    if (queue->count == EVENT_CAPACITY) {
        return false;
    }
    queue->ring[(queue->oldest + queue->count++) % EVENT_CAPACITY] = event;
    return true;
}

bool events_next(EventQueue *queue, Event *event)
{
    if (queue->count == 0) {
        return false;
    }
    *event = queue->ring[queue->oldest];
    queue->oldest = (queue->oldest + 1) % EVENT_CAPACITY;
    queue->count--;
    return true;
}

void events_clear(EventQueue *queue)
{
    queue->count = 0;
}
