// From the text of a regular expression to its pieces.
#include "lang/runtime/pattern.h"

#include "core/characters.h"
#include "core/limits.h"
#include "lang/runtime/wording.h"

enum { LONGEST_PATTERN = 5000, PIECES_PER_CHAR = 2, STATIC_PATTERN = MACHINE_STATICS - 1 };

typedef struct {
    Pattern *pattern;
    const uint32_t *next, *end;
    int32_t pieces, intervals, loops;
    int nesting;
    bool is_stuck;
} Reader;

// How many characters a part matches, if that is always the same.
enum { VARIES = -1 };

static uint32_t peek(const Reader *reader, ptrdiff_t distance) {
    return reader->end - reader->next > distance ? reader->next[distance] : 0;
}

static bool accept(Reader *reader, const char *text) {
    ptrdiff_t length = 0;
    for (; text[length]; length++)
        if (peek(reader, length) != (uint32_t)text[length])
            return false;
    reader->next += length;
    return true;
}

static void insert(Reader *reader, int32_t place, PatternPiece piece) {
    PatternPiece *pieces = reader->pattern->pieces + place;
    memmove(pieces + 1, pieces, (size_t)(reader->pieces++ - place) * sizeof piece);
    *pieces = piece;
}

static void append(Reader *reader, PatternPiece piece) {
    insert(reader, reader->pieces, piece);
}

// member: CHAR | "\" CHAR
static PatternInterval member(Reader *reader) {
    bool is_escaped = accept(reader, "\\");
    reader->is_stuck |= reader->next == reader->end;
    uint32_t code = reader->is_stuck ? 0 : *reader->next++;
    if (is_escaped && ascii_in(code, "dDsSwW")) {
        reader->pattern->asks_about_letters = true;
        return (PatternInterval){PATTERN_CLASS, code};
    }
    if (is_escaped && code == 'n')
        code = '\n';
    else if (is_escaped && code == 't')
        code = '\t';
    else if (is_escaped && code == 'r')
        code = '\r';
    else if (is_escaped)
        reader->is_stuck |= code - '0' < 10 || (code | 0x20) - 'a' < 26;
    return (PatternInterval){code, code};
}

// set: "[" "^"? (member ("-" member)?)+ "]" | "." | member
static void set(Reader *reader) {
    PatternInterval *intervals = reader->pattern->intervals;
    PatternPiece piece = {PIECE_OF_SET, .operand = reader->intervals, .least = 1, .most = 1};
    if (accept(reader, ".")) {
        piece.is_negated = true;
        if (!(reader->pattern->flags & PATTERN_DOT_ALL))
            intervals[reader->intervals++] = (PatternInterval){'\n', '\n'};
    } else if (accept(reader, "[")) {
        piece.is_negated = accept(reader, "^");
        do {
            PatternInterval interval = member(reader);
            if (peek(reader, 1) != ']' && accept(reader, "-")) {
                reader->is_stuck |= peek(reader, 0) == '['; // .NET subtracts a set so
                uint32_t last = member(reader).first;
                reader->is_stuck |= last < interval.first || last == PATTERN_CLASS;
                interval.last = last;
            }
            intervals[reader->intervals++] = interval;
        } while (!reader->is_stuck && !accept(reader, "]"));
    } else {
        intervals[reader->intervals++] = member(reader);
    }
    piece.count = reader->intervals - piece.operand;
    append(reader, piece);
}

static int32_t alternatives(Reader *reader);

// group: "(" ("?:" | "?=" | "?!" | "?<=" | "?<!")? alternatives ")"
static int32_t group(Reader *reader) {
    int32_t start = reader->pieces, number = 0;
    bool looks_back = accept(reader, "?<=") || accept(reader, "?<!");
    bool looks = looks_back || accept(reader, "?=") || accept(reader, "?!");
    bool is_negated = reader->next[-1] == '!';
    if (!looks && !accept(reader, "?:"))
        number = (int32_t)++reader->pattern->groups;
    reader->is_stuck |= number == PATTERN_MOST_GROUPS || ++reader->nesting == LIMIT_NESTING;
    int32_t width = reader->is_stuck ? 0 : alternatives(reader);
    reader->nesting--;
    reader->is_stuck = reader->is_stuck || (looks_back && width == VARIES) || !accept(reader, ")");
    if (looks) {
        append(reader, (PatternPiece){PIECE_SUCCEEDED});
        insert(reader, start,
               (PatternPiece){PIECE_LOOK, is_negated, .operand = reader->pieces - start,
                              .count = looks_back ? width : 0});
    } else if (number) {
        insert(reader, start, (PatternPiece){PIECE_MARK, .operand = 2 * number});
        append(reader, (PatternPiece){PIECE_MARK, .operand = 2 * number + 1});
    }
    return looks ? 0 : width;
}

// atom: group | ANCHOR | "\" DIGIT | set
static int32_t atom(Reader *reader) {
    uint32_t escaped = peek(reader, 0) == '\\' ? peek(reader, 1) : 0;
    if (accept(reader, "("))
        return group(reader);
    if (ascii_in(peek(reader, 0), "^$") || ascii_in(escaped, "AbB")) {
        reader->next += escaped ? 2 : 1;
        reader->pattern->asks_about_letters |= escaped != 0;
        append(reader, (PatternPiece){PIECE_ANCHOR, .operand = (int32_t)reader->next[-1]});
        reader->is_stuck |= ascii_in(peek(reader, 0), "*+?{");
        return 0;
    }
    if (escaped - '1' < reader->pattern->groups && escaped <= '9' && peek(reader, 2) - '0' >= 10) {
        reader->next += 2;
        append(reader, (PatternPiece){PIECE_SAME, .operand = (int32_t)(escaped - '0')});
        return VARIES;
    }
    reader->is_stuck |= ascii_in(peek(reader, 0), "*+?{");
    set(reader);
    return 1;
}

static int32_t bound(Reader *reader) {
    int32_t number = 0;
    reader->is_stuck |= peek(reader, 0) - '0' >= 10;
    while (peek(reader, 0) - '0' < 10 && number < 100000000)
        number = number * 10 + (int32_t)(*reader->next++ - '0');
    return number;
}

// repeated: atom (("*" | "+" | "?" | "{" NUMBER ("," NUMBER?)? "}") "?"?)?
static int32_t repeated(Reader *reader) {
    int32_t start = reader->pieces, width = atom(reader);
    uint32_t sign = peek(reader, 0);
    if (reader->is_stuck || !ascii_in(sign, "*+?{"))
        return width;
    reader->next++;
    int32_t least = sign == '+', most = sign == '?' ? 1 : INT32_MAX;
    if (sign == '{') {
        least = bound(reader);
        if (!accept(reader, ","))
            most = least;
        else if (peek(reader, 0) != '}')
            most = bound(reader);
        reader->is_stuck |= most < least || !accept(reader, "}");
    }
    PatternPiece *last = &reader->pattern->pieces[start];
    if (reader->pieces != start + 1 || last->opcode != PIECE_OF_SET || last->least != 1 ||
        last->most != 1) {
        int32_t counter = 2 * (PATTERN_MOST_GROUPS + reader->loops++),
                length = reader->pieces - start;
        reader->is_stuck |= counter == PATTERN_REGISTERS;
        insert(reader, start, (PatternPiece){PIECE_LOOP, .operand = length + 1, .count = counter});
        append(reader, (PatternPiece){PIECE_AGAIN, .operand = length, .count = counter});
        last = &reader->pattern->pieces[reader->pieces - 1];
    }
    last->least = least;
    last->most = most;
    last->is_lazy = accept(reader, "?");
    if (width == VARIES || least != most || (int64_t)width * least > LONGEST_PATTERN)
        return VARIES;
    return width * least;
}

// alternatives: repeated* ("|" repeated*)*
static int32_t alternatives(Reader *reader) {
    int32_t start = reader->pieces, common = 0;
    for (bool is_first = true; !reader->is_stuck && (is_first || accept(reader, "|"));
         is_first = false) {
        int32_t jump = reader->pieces + 1, width = 0;
        if (!is_first) {
            insert(reader, start, (PatternPiece){PIECE_FORK, .operand = jump + 1 - start});
            append(reader, (PatternPiece){PIECE_JUMP});
        }
        while (!reader->is_stuck && reader->next < reader->end && !ascii_in(*reader->next, "|)")) {
            int32_t more = repeated(reader);
            width = width == VARIES || more == VARIES ? VARIES : width + more;
        }
        if (!is_first)
            reader->pattern->pieces[jump].operand = reader->pieces - jump;
        common = is_first || width == common ? width : VARIES;
    }
    return common;
}

static void trace_pattern(Machine *machine, Object *self) {
    if (((Pattern *)self)->source)
        heap_mark(machine, value_object(((Pattern *)self)->source));
}

static const ObjectClass PATTERN = {"pattern", .flags = CLASS_HIDDEN, .trace = trace_pattern};

Pattern *pattern_compile(Machine *machine, const String *source, unsigned flags) {
    Value *latest = &machine_statics(machine)[STATIC_PATTERN];
    Pattern *pattern = latest->tag == VALUE_OBJECT ? (Pattern *)latest->object : NULL;
    if (pattern && pattern->flags == flags && string_compare(pattern->source, source) == 0)
        return pattern;
    size_t length = source->count <= LONGEST_PATTERN ? source->count : 0,
           room = PIECES_PER_CHAR * (length + 2);
    pattern = heap_new(machine, &PATTERN,
                       sizeof *pattern + room * (sizeof(PatternPiece) + sizeof(PatternInterval)));
    if (!pattern)
        return NULL;
    pattern->source = string_from_chars(machine, source->chars, source->count);
    if (!pattern->source || !machine_charge(machine, length + length * length / 64))
        return NULL;
    pattern->flags = flags;
    pattern->asks_about_letters = flags & PATTERN_IGNORES_CASE;
    pattern->intervals = (PatternInterval *)(pattern->pieces + room);
    Reader reader = {pattern, source->chars, source->chars + length};
    alternatives(&reader);
    append(&reader, (PatternPiece){PIECE_SUCCEEDED});
    if (reader.is_stuck || reader.next < reader.end || length < source->count) {
        machine_stop(machine, STATUS_UNSUPPORTED,
                     tr(machine_job(machine),
                        "the regular expression %s is faulty or not supported near character %zu"),
                     show_value(machine, value_object(pattern->source)).text,
                     (size_t)(reader.next - source->chars));
        return NULL;
    }
    *latest = value_object(pattern);
    return pattern;
}
