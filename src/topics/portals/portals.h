// The portals as a topic: what is asked, and the parts that answer it.
#pragma once

#include "topics/editorial.h"
#include "topics/portals/map.h"
#include "topics/topic.h"

enum { PORTALS_MOST_DRAWN = 8 };

typedef struct {
    Map map;
    bool upper, names_conflict, unfolds;
} PortalsTask;

extern const Topic PORTALS_TOPIC;
extern const Form PORTALS_FORM;
extern const DrawKind PORTALS_KINDS[];
extern const Editorial PORTALS_EDITORIAL;
extern const Problem PORTALS_PROBLEM;

// Keeps what is needed to picture a fault.
void *portals_read(Job *job, const Given *given);

void portals_explain(const PortalsTask *task, const Answer *answer, Working *working);
// Shows the conflict, or why there is none.
void portals_give_reason(Working *working, const Map *map);
// Draws a small map whole, and of a large one only its conflict, if it has one.
void portals_picture(Working *working, const Map *map);
