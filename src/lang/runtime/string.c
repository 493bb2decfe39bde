#include "lang/runtime/string.h"

#include <string.h>

#include "core/unicode.h"
#include "lang/runtime/allocation.h"

const ObjectClass string_class = {.name = "string", .layout = LAYOUT_STRING};

enum { MOST_INSIDE = 96, LEAST_LENT = 64 };

static bool charge_for_chars(Machine *machine, size_t count) {
    return count < 16 || machine_charge(machine, count / 16);
}

static void copy_chars(uint32_t *to, const uint32_t *from, size_t count) {
    if (count == 1)
        *to = *from;
    else if (count > 0)
        memcpy(to, from, count * sizeof *to);
}

bool string_reserve(Machine *machine, String *string, size_t capacity) {
    if (capacity <= string->capacity)
        return true;
    capacity = capacity > string->count ? capacity : string->count;
    bool is_owned = string->object.owns_more;
    if (!heap_expect(machine, capacity - (is_owned ? string->capacity : 0), sizeof(uint32_t)))
        return false;
    uint32_t *chars = heap_resize(machine, is_owned ? string->chars : NULL,
                                  string->capacity * sizeof *chars, capacity * sizeof *chars);
    if (!chars)
        return false;
    if (!is_owned)
        copy_chars(chars, string->chars, string->count);
    string->object.owns_more = true;
    string->chars = chars;
    string->capacity = capacity;
    string->lender = NULL;
    return true;
}

static bool make_room(Machine *machine, String *string, size_t count) {
    size_t ample = string->count + string->count / 2 + 12;
    return count <= string->capacity ||
           string_reserve(machine, string, count > ample ? count : ample);
}

ALWAYS_INLINE String *make_string(Machine *machine, size_t capacity) {
    size_t room = capacity <= MOST_INSIDE ? capacity : 0;
    String *string = object_new(machine, &string_class, sizeof *string + room * sizeof(uint32_t));
    if (!string)
        return NULL;
    string->chars = (uint32_t *)(string + 1);
    string->count = 0;
    string->capacity = room;
    string->lender = NULL;
    return room == capacity || string_reserve(machine, string, capacity) ? string : NULL;
}

String *string_new(Machine *machine, size_t capacity) {
    return make_string(machine, capacity);
}

String *string_joined(Machine *machine, const uint32_t *left, size_t left_count,
                      const uint32_t *chars, size_t count) {
    String *string = make_string(machine, left_count + count);
    if (!string || !charge_for_chars(machine, left_count + count))
        return NULL;
    copy_chars(string->chars, left, left_count);
    copy_chars(string->chars + left_count, chars, count);
    string->count = left_count + count;
    return string;
}

String *string_grown(Machine *machine, const String *left, const uint32_t *chars, size_t count) {
    if (left->count < LEAST_LENT || count > left->count)
        return string_joined(machine, left->chars, left->count, chars, count);
    // The lender is hidden from the program, and its chars never move.
    String *lender = (String *)left->lender;
    size_t total = left->count + count;
    if (!lender || lender->count != left->count || total > lender->capacity) {
        lender = string_new(machine, 2 * total);
        if (!lender || !string_append(machine, lender, left->chars, left->count))
            return NULL;
    }
    String *string = make_string(machine, 0);
    if (!string || !string_append(machine, lender, chars, count))
        return NULL;
    string->lender = &lender->object;
    string->chars = lender->chars;
    string->count = total;
    return string;
}

String *string_from_chars(Machine *machine, const uint32_t *chars, size_t count) {
    return string_joined(machine, chars, count, NULL, 0);
}

String *string_from_utf8(Machine *machine, const char *text, size_t length) {
    String *string = string_new(machine, length);
    return string && string_append_utf8(machine, string, text, length) ? string : NULL;
}

String *string_of_char(Machine *machine, uint32_t code) {
    if (code >= SHARED_CHARS)
        return string_from_chars(machine, &code, 1);
    String **shared = &machine->run.chars[code];
    if (!*shared)
        *shared = string_from_chars(machine, &code, 1);
    return *shared;
}

bool string_take_text(Machine *machine, Text *text, Value *result) {
    String *string = job_failed(machine->job)
                         ? NULL
                         : string_from_utf8(machine, text_string(text), text->length);
    text_free(text);
    if (string)
        *result = value_object(string);
    return string != NULL;
}

bool string_push(Machine *machine, String *string, uint32_t code) {
    if (!make_room(machine, string, string->count + 1))
        return false;
    string->chars[string->count++] = code;
    return true;
}

bool string_append(Machine *machine, String *string, const uint32_t *chars, size_t count) {
    if (string->count + count > string->capacity)
        return string_splice(machine, string, string->count, 0, chars, count);
    copy_chars(string->chars + string->count, chars, count);
    string->count += count;
    return charge_for_chars(machine, count);
}

bool string_append_utf8(Machine *machine, String *string, const char *text, size_t length) {
    if (length == 0)
        return true;
    if (!make_room(machine, string, string->count + length))
        return false;
    for (const char *end = text + length; text < end;)
        string->chars[string->count++] =
            (unsigned char)*text < 0x80 ? (uint32_t)*text++ : utf8_next(&text, end);
    return machine_charge(machine, length / 16);
}

bool string_splice(Machine *machine, String *string, size_t start, size_t removed,
                   const uint32_t *chars, size_t count) {
    size_t tail = string->count - start - removed, total = start + count + tail;
    bool is_own = (uintptr_t)chars - (uintptr_t)string->chars < string->count * sizeof *chars;
    if (is_own && (tail + removed > 0 || total > string->capacity)) {
        const String *copy = string_from_chars(machine, chars, count);
        if (!copy)
            return false;
        chars = copy->chars;
    }
    if (!make_room(machine, string, total) || !machine_charge(machine, (tail + count) / 16))
        return false;
    if (tail > 0)
        memmove(string->chars + start + count, string->chars + start + removed,
                tail * sizeof *chars);
    copy_chars(string->chars + start, chars, count);
    string->count = total;
    return true;
}

static bool matches_at(const uint32_t *place, const uint32_t *chars, size_t count) {
    size_t i = 0;
    while (i < count && place[i] == chars[i])
        i++;
    return i == count;
}

size_t string_find(const String *string, const uint32_t *chars, size_t count, size_t from) {
    if (count > string->count)
        return STRING_NOT_FOUND;
    size_t last = string->count - count;
    if (count == 0)
        return from <= last ? from : STRING_NOT_FOUND;
    for (uint32_t first = chars[0]; from <= last; from++)
        if (string->chars[from] == first && matches_at(string->chars + from, chars, count))
            return from;
    return STRING_NOT_FOUND;
}

bool string_contains(Machine *machine, const String *string, const uint32_t *chars, size_t count,
                     bool *result) {
    size_t found = string_find(string, chars, count, 0);
    *result = found != STRING_NOT_FOUND;
    return charge_for_chars(machine, *result ? found : string->count);
}

size_t string_find_last(const String *string, const uint32_t *chars, size_t count, size_t from) {
    if (count > string->count)
        return STRING_NOT_FOUND;
    size_t last = string->count - count;
    for (size_t after = (from < last ? from : last) + 1; after > 0; after--)
        if (matches_at(string->chars + after - 1, chars, count))
            return after - 1;
    return STRING_NOT_FOUND;
}

// A count as narrow as the chars lets the compiler take four at a time.
static uint32_t count_char(const String *string, uint32_t code) {
    uint32_t count = 0;
    for (size_t i = 0; i < string->count; i++)
        count += string->chars[i] == code;
    return count;
}

size_t string_count(const String *string, const String *wanted, size_t most) {
    if (wanted->count == 0)
        return string->count < most ? string->count + 1 : most;
    if (wanted->count == 1 && most >= string->count && string->count <= UINT32_MAX)
        return count_char(string, wanted->chars[0]);
    size_t count = 0;

    for (size_t from = 0; count < most; from += wanted->count, count++) {
        from = string_find(string, wanted->chars, wanted->count, from);
        if (from == STRING_NOT_FOUND)
            break;
    }
    return count;
}

static void put(String *out, const String *source, size_t start, size_t stop) {
    if (stop > start)
        copy_chars(out->chars + out->count, source->chars + start, stop - start);
    out->count += stop - start;
}

String *string_replaced(Machine *machine, const String *string, size_t first, const String *old,
                        const String *fresh, uint64_t most) {
    // A single replacement, the usual one in exam tasks, needs no second search.
    size_t matches = first == STRING_NOT_FOUND ? 0 : 1;
    if (matches > 0 && most != 1)
        matches = string_count(string, old, most > string->count ? SIZE_MAX : (size_t)most);
    if (matches > 1 && !heap_expect(machine, matches, fresh->count * sizeof *fresh->chars))
        return NULL;
    String *out =
        string_new(machine, string->count - matches * old->count + matches * fresh->count);
    if (!out)
        return NULL;
    size_t done = 0;
    for (size_t found = first; matches > 0; matches--) {
        put(out, string, done, found);
        put(out, fresh, 0, fresh->count);
        done = found + old->count;
        if (matches > 1)
            found = string_find(string, old->chars, old->count, done + (old->count == 0));
    }
    put(out, string, done, string->count);
    return out;
}

int string_compare(const String *left, const String *right) {
    size_t common = left->count < right->count ? left->count : right->count;
    for (size_t i = 0; i < common; i++)
        if (left->chars[i] != right->chars[i])
            return left->chars[i] < right->chars[i] ? -1 : 1;
    return (left->count > right->count) - (left->count < right->count);
}

bool string_equals_ascii(const String *string, const char *text) {
    size_t i = 0;
    while (i < string->count && text[i] && string->chars[i] == (unsigned char)text[i])
        i++;
    return i == string->count && !text[i];
}

void string_to_text(const String *string, Text *text) {
    for (size_t i = 0; i < string->count;) {
        size_t run = 0;
        while (i + run < string->count && string->chars[i + run] < 0x80)
            run++;
        char *bytes = run > 0 ? text_extend(text, run) : NULL;
        for (size_t j = 0; bytes && j < run; j++)
            bytes[j] = (char)string->chars[i + j];
        i += run;
        if (i < string->count)
            text_add_character(text, string->chars[i++]);
    }
}
