#include "topics/trace/steps/course.h"

// Short circuits could make exponentially many.
enum { COURSES_PER_TERM = 8 };

Course *course_new(Arena *arena, const TraceFormula *formula) {
    Course *root = arena_alloc(arena, sizeof *root);
    if (root)
        root->room = COURSES_PER_TERM * formula->count;
    return root;
}

static Course *add_child(Arena *arena, Course *root, Course *parent, size_t term, Rank rank) {
    Course *child = root->room > 0 ? arena_alloc(arena, sizeof *child) : NULL;
    if (!child)
        return NULL;
    *child = (Course){.reading.rank = (uint8_t)rank, .term = term, .sibling = parent->first_child};
    parent->first_child = child;
    root->room--;
    return child;
}

Course *course_extend(Arena *arena, Course *root, Course *course, size_t term, Rank rank) {
    Course *child = course->first_child;
    while (child && (child->term != term || child->reading.rank != rank))
        child = child->sibling;
    course->next = child ? child : add_child(arena, root, course, term, rank);
    return course->next;
}
