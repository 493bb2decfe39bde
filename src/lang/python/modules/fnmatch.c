// The module fnmatch: masks with ?, * and [sets]. Case matters, as it does on Linux.
#include "lang/python/library/exception.h"

// The place of the ] that closes the set opened at `start`, or 0 if the [ stands for itself.
static size_t set_end(const String *mask, size_t start) {
    size_t next = start + 1;
    next += next < mask->count && mask->chars[next] == '!';
    next += next < mask->count && mask->chars[next] == ']';
    while (next < mask->count && mask->chars[next] != ']')
        next++;
    return next < mask->count ? next : 0;
}

// Tests a character against the part of the mask at *place, and moves past that part.
static bool accepts(const String *mask, size_t *place, uint32_t code) {
    const uint32_t *chars = mask->chars;
    size_t next = (*place)++;
    size_t end = chars[next] == '[' ? set_end(mask, next) : 0;
    if (end == 0)
        return chars[next] == '?' || chars[next] == code;
    *place = end + 1;
    bool is_negated = chars[++next] == '!', is_member = false;
    for (next += is_negated; next < end; next++) {
        uint32_t first = chars[next];
        if (next + 2 < end && chars[next + 1] == '-')
            next += 2;
        is_member |= code >= first && code <= chars[next];
    }
    return is_member != is_negated;
}

// On a mismatch only the latest star need take one more character.
static bool matches(Machine *machine, Value name, Value pattern, bool *result) {
    const String *text = python_text(machine, name);
    if (!text)
        return false;
    const String *mask = python_text(machine, pattern);
    if (!mask)
        return false;
    size_t next = 0, place = 0, after_star = 0, taken = 0;
    *result = false;
    while (next < text->count) {
        if (place < mask->count && mask->chars[place] == '*') {
            after_star = ++place;
            taken = next;
        } else if (place < mask->count && accepts(mask, &place, text->chars[next])) {
            next++;
        } else if (after_star == 0) {
            return true;
        } else {
            if (!python_scanned(machine, place - after_star))
                return false;
            place = after_star;
            next = ++taken;
        }
    }
    while (place < mask->count && mask->chars[place] == '*')
        place++;
    *result = place == mask->count;
    return python_scanned(machine, text->count + place);
}

static bool match(Call *call) {
    bool result;
    if (!matches(call->machine, call->arguments[0], call->arguments[1], &result))
        return false;
    return native_return(call, value_bool(result));
}

static bool filter(Call *call) {
    const Array *names = python_items(call->machine, call->arguments[0]);
    Array *kept = names ? array_new(call->machine, &array_class, 0) : NULL;
    for (size_t i = 0; kept && i < names->count; i++) {
        bool is_kept;
        if (!matches(call->machine, names->items[i], call->arguments[1], &is_kept))
            return false;
        if (is_kept && !array_push(call->machine, kept, names->items[i]))
            return false;
    }
    return native_return_object(call, kept);
}

static const Native MEMBERS[] = {
    BUILTIN("fnmatch", match, 2, 2, NATIVE_PLAIN),
    BUILTIN("fnmatchcase", match, 2, 2, NATIVE_PLAIN),
    BUILTIN("filter", filter, 2, 2, NATIVE_DRAINS),
    {0},
};

const Module python_fnmatch = {MEMBERS, "translate"};
