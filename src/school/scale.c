#include "school/scale.h"

#include <ctype.h>
#include <stdlib.h>

#define USUAL_SCALE "2:0,3:50,4:70,5:85"

// band: MARK ":" PERCENT
static bool read_band(Arena *arena, const char **next, Scale *scale) {
    size_t length = strcspn(*next, ":,");
    if (length == 0 || (*next)[length] != ':' || !isdigit((unsigned char)(*next)[length + 1]))
        return false;
    char *end;
    Band band = {arena_string(arena, *next, length), strtoul(*next + length + 1, &end, 10)};
    *next = end;
    bool rises =
        scale->count ? band.percent > scale->items[scale->count - 1].percent : band.percent == 0;
    if (!rises)
        return false;
    if (band.percent > 100)
        return false;
    return LIST_PUSH(arena->job, scale, band);
}

bool scale_read(Arena *arena, const Request *request, Scale *scale) {
    Job *job = arena->job;
    const char *text = request_text(request, "scale", USUAL_SCALE);
    for (const char *next = text; read_band(arena, &next, scale); next++) {
        if (!*next)
            return true;
        if (*next != ',')
            break;
    }
    fail(job, STATUS_BAD_INPUT, tr(job, "“%s” is not a scale of marks"), text);
    return advise(job, tr(job, "Give each mark with its least percentage, rising from 0: %s."),
                  USUAL_SCALE);
}

const Band *scale_band(const Scale *scale, size_t points, size_t most) {
    const Band *band = &scale->items[scale->count - 1];
    while (points * 100 < band->percent * most)
        band--;
    return band;
}
