// A list in words, built an item at a time: list = list_more(arena, list, ", ", item).
#pragma once

#include "core/arena.h"

// The separator goes between items, so an empty list gets none.
static inline const char *list_more(Arena *arena, const char *list, const char *separator,
                                    const char *item) {
    return arena_format(arena, "%s%s%s", list, *list ? separator : "", item);
}
