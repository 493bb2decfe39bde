// The methods that take a string apart, join strings, and trim or pad one.
#include <string.h>

#include "lang/python/library/character.h"
#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/library/text.h"

static bool add_piece(Machine *machine, Array *pieces, String *text, size_t start, size_t stop) {
    String *piece = python_substring(machine, text, start, stop);
    if (!piece)
        return false;
    return array_push(machine, pieces, value_object(piece));
}

static bool split_words(Machine *machine, String *text, uint64_t most, Array *pieces) {
    for (size_t next = 0;;) {
        while (next < text->count && python_is_space(text->chars[next]))
            next++;
        if (next == text->count)
            return true;
        size_t start = next;
        while (next < text->count && (pieces->count == most || !python_is_space(text->chars[next])))
            next++;
        if (!add_piece(machine, pieces, text, start, next))
            return false;
    }
}

// Without a separator, any run of blanks separates.
static bool split_forwards(Machine *machine, String *text, const String *separator, uint64_t most,
                           Array *pieces) {
    if (!separator)
        return split_words(machine, text, most, pieces);
    size_t start = 0;
    while (pieces->count < most) {
        size_t found = string_find(text, separator->chars, separator->count, start);
        if (found == STRING_NOT_FOUND)
            break;
        if (!add_piece(machine, pieces, text, start, found))
            return false;
        start = found + separator->count;
    }
    return add_piece(machine, pieces, text, start, text->count);
}

static String *mirrored(Machine *machine, const String *text) {
    String *mirror = string_new(machine, text->count);
    for (; mirror && mirror->count < text->count; mirror->count++)
        mirror->chars[mirror->count] = text->chars[text->count - 1 - mirror->count];
    return mirror;
}

// Splitting from the right is splitting in a mirror.
static bool split_backwards(Machine *machine, String *text, const String *separator, uint64_t most,
                            Array *pieces) {
    String *mirror = mirrored(machine, text);
    if (!mirror)
        return false;
    if (separator) {
        separator = mirrored(machine, separator);
        if (!separator)
            return false;
    }
    if (!split_forwards(machine, mirror, separator, most, pieces))
        return false;
    values_reverse(pieces->items, pieces->count);
    for (size_t i = 0; i < pieces->count; i++)
        if (!python_give(mirrored(machine, as_string(pieces->items[i])), &pieces->items[i]))
            return false;
    return true;
}

static const String *separator_of(Machine *machine, Value given) {
    const String *separator = python_text(machine, given);
    if (!separator || separator->count > 0)
        return separator;
    fault(machine, FAULT_VALUE, tr(machine_job(machine), "the separator is empty"));
    fault_advise(machine,
                 tr(machine_job(machine),
                    "split() divides a string at its blanks, and list(…) into its characters."));
    python_wording(machine, ERROR_VALUE, "empty separator");
    return NULL;
}

bool python_split(Call *call) {
    Machine *machine = call->machine;
    String *text = python_receiver(call);
    Value given = python_argument(call, 1, "sep");
    const String *separator = python_is_given(given) ? separator_of(machine, given) : NULL;
    int64_t most = -1;
    if ((python_is_given(given) && !separator) ||
        !python_optional_integer(machine, python_argument(call, 2, "maxsplit"), &most))
        return false;
    Array *pieces = array_new(machine, &array_class, 0);
    if (!native_return_object(call, pieces))
        return false;
    bool is_split = call->native->variant == SIDE_LEFT
                        ? split_forwards(machine, text, separator, (uint64_t)most, pieces)
                        : split_backwards(machine, text, separator, (uint64_t)most, pieces);
    if (!is_split)
        return false;
    return machine_charge(machine, pieces->count + text->count / 16);
}

static bool breaks_line(uint32_t code) {
    return (code >= '\n' && code <= '\r') || (code >= 0x1C && code <= 0x1E) || code == 0x85 ||
           code == 0x2028 || code == 0x2029;
}

bool python_split_lines(Call *call) {
    String *text = python_receiver(call);
    bool keeps_ends = python_flag(python_argument(call, 1, "keepends"));
    Array *lines = array_new(call->machine, &array_class, 0);
    for (size_t start = 0, next = 0; lines && start < text->count; start = next) {
        while (next < text->count && !breaks_line(text->chars[next]))
            next++;
        size_t stop = next;
        bool is_pair =
            next + 1 < text->count && text->chars[next] == '\r' && text->chars[next + 1] == '\n';
        next += is_pair ? 2 : next < text->count;
        if (!add_piece(call->machine, lines, text, start, keeps_ends ? next : stop))
            return false;
    }
    if (!native_return_object(call, lines))
        return false;
    return machine_charge(call->machine, lines->count + text->count / 16);
}

bool python_partition(Call *call) {
    Machine *machine = call->machine;
    String *text = python_receiver(call);
    const String *separator = separator_of(machine, call->arguments[1]);
    if (!separator)
        return false;
    bool is_backward = call->native->variant == SIDE_RIGHT;
    size_t start = is_backward
                       ? string_find_last(text, separator->chars, separator->count, text->count)
                       : string_find(text, separator->chars, separator->count, 0);
    size_t stop = start + separator->count;
    if (start == STRING_NOT_FOUND)
        start = stop = is_backward ? 0 : text->count;
    Array *parts = array_new(machine, &tuple_class, 0);
    if (!native_return_object(call, parts))
        return false;
    if (!python_scanned(machine, text->count))
        return false;
    if (!add_piece(machine, parts, text, 0, start))
        return false;
    if (!add_piece(machine, parts, text, start, stop))
        return false;
    return add_piece(machine, parts, text, stop, text->count);
}

static bool is_stripped(const String *unwanted, uint32_t code) {
    return unwanted ? string_find(unwanted, &code, 1, 0) != STRING_NOT_FOUND
                    : python_is_space(code);
}

bool python_strip(Call *call) {
    String *text = python_receiver(call);
    Value given = python_argument(call, 1, NULL);
    if (python_is_given(given) && !python_text(call->machine, given))
        return false;
    const String *unwanted = python_is_given(given) ? as_string(given) : NULL;
    if (!python_scanned(call->machine,
                        (uint64_t)text->count * (unwanted ? unwanted->count / 16 + 1 : 1)))
        return false;
    size_t start = 0, stop = text->count;
    while ((call->native->variant & SIDE_LEFT) && start < stop &&
           is_stripped(unwanted, text->chars[start]))
        start++;
    while ((call->native->variant & SIDE_RIGHT) && start < stop &&
           is_stripped(unwanted, text->chars[stop - 1]))
        stop--;
    return native_return_object(call, python_substring(call->machine, text, start, stop));
}

static bool not_joinable(Machine *machine, Value item, size_t index) {
    python_wrong_type(machine, item, "str");
    fault_advise(machine, tr(machine_job(machine),
                             "join takes only strings. Convert the items first: map(str, …)."));
    return python_wording(machine, ERROR_TYPE, "sequence item %zu: expected str instance, %s found",
                          index, python_type_name(item));
}

static uint32_t *put(uint32_t *end, const String *part) {
    size_t count = part->count;
    if (count == 1)
        *end = part->chars[0];
    else if (count > 0)
        memcpy(end, part->chars, count * sizeof *end);
    return end + count;
}

// The usual join in exam programs takes one pass. False if an item is not a single letter.
static bool spell_word(const Array *letters, String *word) {
    const Value *items = letters->items;
    uint32_t *chars = word->chars;
    for (size_t i = 0; i < letters->count; i++) {
        if (UNLIKELY(!value_is_letter(items[i])))
            return false;
        chars[i] = as_string(items[i])->chars[0];
    }
    word->count = letters->count;
    return true;
}

static bool join_texts(Call *call, const Array *list) {
    Machine *machine = call->machine;
    const String *separator = python_receiver(call);
    const Value *items = list->items;
    size_t count = list->count;
    uint64_t length = count > 0 ? (uint64_t)(count - 1) * separator->count : 0;
    for (size_t i = 0; i < count; i++) {
        if (UNLIKELY(!value_is_string(items[i])))
            return not_joinable(machine, items[i], i);
        length += as_string(items[i])->count;
    }
    if (!heap_expect(machine, length, sizeof(uint32_t)) || !python_scanned(machine, length))
        return false;
    String *out = string_new(machine, (size_t)length);
    if (!out)
        return false;
    out->count = (size_t)length;
    uint32_t *end = out->chars;
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            end = put(end, separator);
        end = put(end, as_string(items[i]));
    }
    return native_return_object(call, out);
}

bool python_join(Call *call) {
    const Array *list = python_items(call->machine, call->arguments[1]);
    if (!list)
        return false;
    if (python_receiver(call)->count > 0 || list->count == 0 || !value_is_letter(list->items[0]))
        return join_texts(call, list);
    String *word = string_new(call->machine, list->count);
    if (!word)
        return false;
    if (!spell_word(list, word))
        return join_texts(call, list);
    if (!python_scanned(call->machine, word->count))
        return false;
    return native_return_object(call, word);
}

// `kept` characters stay in front of the padding.
static bool pad(Call *call, size_t kept, uint32_t fill, int64_t before, int64_t after) {
    Machine *machine = call->machine;
    const String *text = python_receiver(call);
    if (!python_scanned(machine, text->count))
        return false;
    String *out = string_from_chars(machine, text->chars, kept);
    if (!native_return_object(call, out))
        return false;
    if (!python_pad(machine, out, fill, before))
        return false;
    if (kept != text->count && !string_append(machine, out, text->chars + kept, text->count - kept))
        return false;
    return python_pad(machine, out, fill, after);
}

static bool room_for(const Call *call, int64_t *width, int64_t *room) {
    int64_t length = (int64_t)python_receiver(call)->count;
    if (!python_integer(call->machine, call->arguments[1], width))
        return false;
    *room = *width > length ? *width - length : 0;
    return true;
}

bool python_justify(Call *call) {
    int64_t width, room;
    if (!room_for(call, &width, &room))
        return false;
    if (call->count > 2 && !python_text(call->machine, call->arguments[2]))
        return false;
    const String *fill = call->count > 2 ? as_string(call->arguments[2]) : NULL;
    if (fill && fill->count != 1)
        return python_error(call->machine, ERROR_TYPE,
                            "The fill character must be exactly one character long");
    int side = call->native->variant;
    int64_t before;
    if (side == SIDE_LEFT)
        before = 0;
    else if (side == SIDE_RIGHT)
        before = room;
    else
        before = room / 2 + (room & width & 1);
    return pad(call, 0, fill ? fill->chars[0] : ' ', before, room - before);
}

bool python_zero_fill(Call *call) {
    const String *text = python_receiver(call);
    bool has_sign = text->count > 0 && (text->chars[0] == '-' || text->chars[0] == '+');
    int64_t width, room;
    if (!room_for(call, &width, &room))
        return false;
    return pad(call, has_sign, '0', room, 0);
}
