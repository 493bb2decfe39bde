// Matching a regular expression by backtracking, with the choices still open on a stack.
#include "core/unicode.h"
#include "lang/runtime/pattern.h"

typedef enum {
    UNDO,    // register `index` had the value `position`
    RESUME,  // at piece `index`
    STRETCH, // the set at piece `index` may end anywhere from `position` to `limit`
    REPEAT,  // the lazy loop at piece `index` may go round once more
} ChoiceKind;

typedef struct {
    ChoiceKind kind;
    int32_t index, position, limit;
} Choice;

typedef struct {
    Machine *machine;
    PatternSearch *search;
    const PatternPiece *pieces;
    const uint32_t *chars;
    int32_t length;
    Choice *choices;
    size_t count, capacity;
    uint64_t moves; // not yet charged
    bool is_stopped;
} Matcher;

typedef struct {
    int32_t index, position;
} Cursor;

enum { MOVES_PER_STEP = 8, MOVES_PER_CHARGE = 1 << 16 };

static void push(Matcher *matcher, Choice choice) {
    if (matcher->count == matcher->capacity) {
        size_t capacity = matcher->capacity * 2 + 16;
        Choice *grown = heap_resize(matcher->machine, matcher->choices,
                                    matcher->capacity * sizeof choice, capacity * sizeof choice);
        matcher->is_stopped |= !grown;
        if (!grown)
            return;
        matcher->choices = grown;
        matcher->capacity = capacity;
    }
    matcher->choices[matcher->count++] = choice;
}

static void store(Matcher *matcher, int32_t index, int32_t value) {
    push(matcher, (Choice){UNDO, index, matcher->search->registers[index]});
    matcher->search->registers[index] = value;
}

static bool is_of_class(uint32_t code, uint32_t letter) {
    bool is_digit = code - '0' < 10;
    bool is_member;
    switch (letter | 0x20) {
    case 'd': is_member = is_digit; break;
    case 'w':
        is_member = is_digit || code == '_' || (code != 0xD7 && unicode_is_letter(code));
        break;
    default: is_member = code == ' ' || code == 0xA0 || code - '\t' < 5; break;
    }
    return is_member == ((letter & 0x20) != 0);
}

static bool set_takes(const Matcher *matcher, const PatternPiece *set, int32_t position) {
    const Pattern *pattern = matcher->search->pattern;
    uint32_t code = matcher->chars[position], twin = code;
    if (pattern->flags & PATTERN_IGNORES_CASE)
        twin = unicode_lower(code) != code ? unicode_lower(code) : unicode_upper(code);
    for (int32_t i = 0; i < set->count; i++) {
        PatternInterval interval = pattern->intervals[set->operand + i];
        uint32_t width = interval.last - interval.first;
        bool is_member = code - interval.first <= width || twin - interval.first <= width;
        if (interval.first == PATTERN_CLASS)
            is_member = is_of_class(code, interval.last);
        if (is_member)
            return !set->is_negated;
    }
    return set->is_negated;
}

static bool pass_set(Matcher *matcher, const PatternPiece *set, Cursor *at) {
    int32_t left = matcher->length - at->position, taken = 0;
    int32_t most = set->most < left ? set->most : left;
    while (taken < most && (!set->is_lazy || taken < set->least) &&
           set_takes(matcher, set, at->position + taken))
        taken++;
    matcher->moves += (uint64_t)taken * (1 + (uint64_t)set->count / 8);
    int32_t limit = at->position + (set->is_lazy ? most : set->least);
    at->position += taken;
    if (taken >= set->least && limit != at->position)
        push(matcher, (Choice){STRETCH, at->index - 1, at->position, limit});
    return taken >= set->least;
}

static bool pass_same(Matcher *matcher, int32_t group, Cursor *at) {
    const int32_t *span = matcher->search->registers + 2 * (ptrdiff_t)group;
    bool ignores_case = matcher->search->pattern->flags & PATTERN_IGNORES_CASE;
    if (span[0] < 0 || span[1] < span[0] || span[1] - span[0] > matcher->length - at->position)
        return false;
    for (int32_t i = span[0]; i < span[1]; i++, matcher->moves++) {
        uint32_t wanted = matcher->chars[i], found = matcher->chars[at->position++];
        if (ignores_case ? unicode_lower(wanted) != unicode_lower(found) : wanted != found)
            return false;
    }
    return true;
}

static bool is_at_anchor(const Matcher *matcher, int32_t letter, int32_t position) {
    bool has_lines = matcher->search->pattern->flags & PATTERN_MULTILINE;
    uint32_t before = position > 0 ? matcher->chars[position - 1] : ' ',
             after = position < matcher->length ? matcher->chars[position] : ' ';
    switch (letter) {
    case 'A': return position == 0;
    case '^': return position == 0 || (has_lines && before == '\n');
    case '$':
        return position == matcher->length ||
               (after == '\n' && (has_lines || position + 1 == matcher->length));
    default:
        return matcher->length > 0 &&
               (is_of_class(before, 'w') != is_of_class(after, 'w')) == (letter == 'b');
    }
}

// A loop's registers are its count, and where its latest optional round began.
static void go_round(Matcher *matcher, Cursor *at) {
    const PatternPiece *loop = &matcher->pieces[at->index];
    int32_t rounds = matcher->search->registers[loop->count];
    if (rounds >= loop->least)
        store(matcher, loop->count + 1, at->position);
    store(matcher, loop->count, rounds + 1);
    at->index -= loop->operand;
}

// A round that took nothing is the last.
static void decide_round(Matcher *matcher, const PatternPiece *loop, Cursor *at) {
    const int32_t *registers = matcher->search->registers + loop->count;
    bool is_owed = registers[0] < loop->least;
    if (!is_owed && (registers[0] == loop->most || registers[1] == at->position))
        return;
    if (!is_owed)
        push(matcher,
             (Choice){loop->is_lazy ? REPEAT : RESUME, at->index - loop->is_lazy, at->position});
    if (is_owed || !loop->is_lazy) {
        at->index--;
        go_round(matcher, at);
    }
}

// Goes back to the latest choice above `floor`.
static bool backtrack(Matcher *matcher, size_t floor, Cursor *at) {
    while (matcher->count > floor) {
        Choice choice = matcher->choices[--matcher->count];
        *at = (Cursor){choice.index, choice.position};
        if (choice.kind == UNDO) {
            matcher->search->registers[choice.index] = choice.position;
            continue;
        }
        if (choice.kind == REPEAT)
            go_round(matcher, at);
        if (choice.kind != STRETCH)
            return true;
        const PatternPiece *set = &matcher->pieces[at->index++];
        if (set->is_lazy && !set_takes(matcher, set, choice.position))
            continue;
        choice.position += set->is_lazy ? 1 : -1;
        at->position = choice.position;
        if (choice.position != choice.limit)
            push(matcher, choice);
        return true;
    }
    return false;
}

static bool run(Matcher *matcher, Cursor *at, bool is_look);

// A look that has matched is not tried again another way, but its groups stand.
static bool pass_look(Matcher *matcher, const PatternPiece *look, Cursor *at) {
    size_t floor = matcher->count, kept = floor;
    Cursor inner = {at->index, at->position - look->count};
    bool is_matched = inner.position >= 0 && run(matcher, &inner, true);
    for (size_t i = floor; i < matcher->count; i++)
        if (matcher->choices[i].kind == UNDO)
            matcher->choices[kept++] = matcher->choices[i];
    matcher->count = kept;
    at->index += look->operand;
    return is_matched != look->is_negated;
}

static bool is_acceptable(const Matcher *matcher, int32_t end) {
    const PatternSearch *search = matcher->search;
    return (search->reach != PATTERN_WHOLE || end == matcher->length) &&
           !(search->was_empty && (size_t)end == search->from);
}

static bool pass(Matcher *matcher, const PatternPiece *piece, Cursor *at) {
    switch (piece->opcode) {
    case PIECE_OF_SET: return pass_set(matcher, piece, at);
    case PIECE_SAME: return pass_same(matcher, piece->operand, at);
    case PIECE_ANCHOR: return is_at_anchor(matcher, piece->operand, at->position);
    case PIECE_LOOK: return pass_look(matcher, piece, at);
    case PIECE_SUCCEEDED: return false;
    case PIECE_MARK: store(matcher, piece->operand, at->position); break;
    case PIECE_AGAIN: decide_round(matcher, piece, at); break;
    case PIECE_JUMP: at->index += piece->operand - 1; break;
    case PIECE_FORK:
        push(matcher, (Choice){RESUME, at->index + piece->operand - 1, at->position});
        break;
    case PIECE_LOOP:
        store(matcher, piece->count, 0);
        store(matcher, piece->count + 1, -1);
        at->index += piece->operand - 1;
        break;
    }
    return true;
}

static bool run(Matcher *matcher, Cursor *at, bool is_look) {
    for (size_t floor = matcher->count; !matcher->is_stopped;) {
        const PatternPiece *piece = &matcher->pieces[at->index++];
        if (++matcher->moves >= MOVES_PER_CHARGE) {
            matcher->is_stopped =
                !machine_charge(matcher->machine, matcher->moves / MOVES_PER_STEP);
            matcher->moves = 0;
        }
        if (piece->opcode == PIECE_SUCCEEDED && (is_look || is_acceptable(matcher, at->position)))
            return true;
        if (!pass(matcher, piece, at) && !backtrack(matcher, floor, at))
            break;
    }
    return false;
}

bool pattern_next(Machine *machine, PatternSearch *search) {
    Matcher matcher = {machine, search, search->pattern->pieces, search->text->chars,
                       (int32_t)search->text->count};
    size_t last = search->reach == PATTERN_ANYWHERE ? search->text->count : 0;
    memset(search->registers, -1, sizeof search->registers);
    search->is_found = false;
    for (size_t start = search->from; start <= last && !search->is_found && !matcher.is_stopped;
         start++) {
        Cursor at = {0, (int32_t)start};
        search->is_found = run(&matcher, &at, false);
        search->registers[0] = (int32_t)start;
        search->registers[1] = at.position;
    }
    search->from = search->is_found ? (size_t)search->registers[1] : last + 1;
    search->was_empty = search->registers[0] == search->registers[1];
    heap_release(machine, matcher.choices, matcher.capacity * sizeof(Choice));
    return !matcher.is_stopped && machine_charge(machine, 1 + matcher.moves / MOVES_PER_STEP);
}

bool pattern_group(Machine *machine, const PatternSearch *search, size_t group, Value *result) {
    int32_t start = search->registers[2 * group], end = search->registers[2 * group + 1];
    *result = value_none();
    if (start < 0 || end < start)
        return true;
    *result = value_object(string_from_chars(
        machine, end > start ? search->text->chars + start : NULL, (size_t)(end - start)));
    return result->object && machine_charge(machine, (uint64_t)(end - start) / 16);
}
