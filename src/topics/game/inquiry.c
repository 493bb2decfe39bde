// Turns the grammar's notes on what is claimed and asked into questions in their notation.
//
// A question is complete when it asks for something and claims something. Whatever opens a question
// after that starts the next: a heading, «известно», a starting position or another «найдите».
#include <string.h>

#include "core/affixes.h"
#include "core/characters.h"
#include "core/text.h"
#include "exercise/words.h"
#include "topics/game/question.h"
#include "topics/game/wording.h"

typedef enum { SAID_CAN, SAID_MAY, SAID_DID, SAID_NOT } Mood;

typedef struct {
    Mood mood;
    GameClaim claim;
} Said;

typedef struct {
    const char *pick; // or NULL
    Said claims[2 * MOST_CLAIMS];
    size_t count;
    bool is_known, is_sure, slips, descends, has_order, is_joined, asks_who;
} Pending;

typedef struct {
    Arena *arena;
    const char *first, *second;            // stems of the players' names
    const char *start, *range;             // as they stand now
    const char *usual_start, *usual_range; // as the slots have them
    Pending pending;
    const char *questions;
    bool is_second_last_named, has_asked;
} Inquiry;

static bool is_complete(const Pending *pending) {
    return pending->asks_who || (pending->pick && pending->count > 0);
}

// False for a third name.
static bool identify(Inquiry *inquiry, const char *name, bool *is_second) {
    const char *stem = player_stem(inquiry->arena, name);
    if (!*name || *name == '=')
        *is_second = inquiry->is_second_last_named;
    else if (strstr("пер fir вто sec", stem))
        *is_second = strstr("вто sec", stem) != NULL;
    else if (*inquiry->first)
        *is_second = strcmp(stem, inquiry->first) != 0;
    else if (strstr("пет pet ван van", stem))
        *is_second = strstr("ван van", stem) != NULL;
    else
        return false;
    inquiry->is_second_last_named = *is_second;
    if (!*is_second || !*name || *name == '=' || strstr("вто sec", stem))
        return true;
    inquiry->second = inquiry->second ? inquiry->second : stem;
    return strcmp(inquiry->second, stem) == 0;
}

static bool add_claim(Inquiry *inquiry, Mood mood, const char *note) {
    static const char *const KINDS[] = {"in", "within", "may", "wins", NULL};
    Pending *pending = &inquiry->pending;
    Said said = {mood, {mood == SAID_NOT}};
    int kind = words_choose(&note, KINDS);
    int64_t moves;
    if (kind < 0)
        return false;
    if (!words_number(&note, &moves))
        return false;
    if (moves > INT16_MAX)
        return false;
    if (pending->count == COUNT_OF(pending->claims))
        return false;
    if (!identify(inquiry, note + strspn(note, " "), &said.claim.is_about_second))
        return false;
    said.claim.kind = mood == SAID_NOT ? WINS_WITHIN : (GameClaimKind)kind;
    said.claim.moves = (int)moves;
    pending->claims[pending->count++] = said;
    return true;
}

// Whether a bad move is meant. Of Vanya's first move, a bare «может выиграть» does not say.
static bool settle_kinds(Pending *pending) {
    Said *last = NULL;
    for (Said *said = pending->claims; said < pending->claims + pending->count; said++) {
        GameClaim *claim = &said->claim;
        if (said->mood == SAID_NOT || claim->kind == WINS_EVER || claim_plies(claim) == 1)
            continue;
        last = said;
        if (said->mood == SAID_DID && !pending->is_sure && !pending->is_known && !pending->slips)
            return false;
        if (said->mood == SAID_DID && !pending->is_sure)
            claim->kind = WINS_MAY;
        if (said->mood == SAID_MAY && claim_plies(claim) == 2 && !pending->is_sure &&
            !pending->slips)
            return false;
    }
    if (!pending->slips)
        return true;
    if (!last || last->claim.kind == WINS_WITHIN)
        return false;
    last->claim.kind = WINS_MAY;
    return true;
}

// Makes `claim` say what `other` says too, if it can.
static bool absorb(GameClaim *claim, const GameClaim *other) {
    bool is_same_player = claim->is_about_second == other->is_about_second;
    if (claim->is_denied || claim->kind == WINS_MAY || claim->kind == WINS_EVER)
        return false;
    if (!other->is_denied)
        return is_same_player && other->kind == WINS_EVER;
    if (!is_same_player)
        return true;
    if (other->moves == claim->moves - 1)
        claim->kind = WINS_IN;
    return claim->kind == WINS_IN && other->moves < claim->moves;
}

static bool close_question(Inquiry *inquiry) {
    static const char *const KINDS[] = {"in", "within", "may", "wins"};
    Arena *arena = inquiry->arena;
    Pending pending = inquiry->pending;
    inquiry->pending = (Pending){0};
    if (!is_complete(&pending))
        return !pending.pick && pending.count == 0 && !pending.slips;
    inquiry->has_asked = true;
    if (pending.asks_who)
        return pending.count == 0 && !strchr(inquiry->start, 'S');
    if (!settle_kinds(&pending))
        return false;
    bool is_absorbed[COUNT_OF(pending.claims)] = {0};
    for (size_t i = 0; i < pending.count; i++)
        for (size_t j = 0; j < pending.count; j++)
            is_absorbed[j] |= i != j && absorb(&pending.claims[i].claim, &pending.claims[j].claim);
    const char *text = pending.pick, *link = "";
    for (size_t i = 0; i < pending.count; i++) {
        const GameClaim *claim = &pending.claims[i].claim;
        if (is_absorbed[i])
            continue;
        text = arena_format(arena, "%s%s %s%s %s", text, link, claim->is_denied ? "not " : "",
                            claim->is_about_second ? "second" : "first", KINDS[claim->kind]);
        if (claim->kind != WINS_EVER)
            text = arena_format(arena, "%s %d", text, claim->moves);
        link = " and";
    }
    bool has_own_start = strcmp(inquiry->start, inquiry->usual_start) != 0;
    if (has_own_start)
        text = arena_format(arena, "%s from %s", text, inquiry->start);
    if (*inquiry->range && (has_own_start || strcmp(inquiry->range, inquiry->usual_range) != 0))
        text = arena_format(arena, "%s for %s", text, inquiry->range);
    inquiry->questions =
        arena_format(arena, "%s%s%s%s%s", inquiry->questions, *inquiry->questions ? "; " : "", text,
                     pending.descends ? " descending" : "", pending.is_joined ? " joined" : "");
    return true;
}

// "7 S" as 7,S.
static const char *heaps_of(Arena *arena, const char *note) {
    char *heaps = words_piece(arena, &note);
    ascii_replace(heaps, ' ', ',');
    return heaps ? heaps : "";
}

static size_t count_heaps(const char *start) {
    size_t count = 1;
    for (; *start; start++)
        count += *start == ',';
    return count;
}

static void move_start(Inquiry *inquiry, const char *start) {
    if (strcmp(start, inquiry->start) != 0)
        inquiry->range = "";
    inquiry->start = start;
}

// «Если таких значений несколько, запишите наименьшее» narrows a question that was left open.
static bool refine(Pending *pending, const char *pick) {
    bool is_open =
        pending->pick && (strcmp(pending->pick, "1") == 0 || strcmp(pending->pick, "all") == 0);
    bool adds_nothing = strcmp(pick, "1") == 0 || strcmp(pick, "all") == 0;
    if (is_open && !adds_nothing)
        pending->pick = pick;
    return pending->pick && (adds_nothing || string_starts(pending->pick, pick));
}

// The first words of notes, after those of the moods.
enum {
    NEW = SAID_NOT + 1,
    KNOWN,
    FROM,
    FOR,
    ASK,
    TOTAL,
    WHO,
    REFINE,
    SURE,
    SLIP,
    NAMED,
    ASCENDING,
    DESCENDING,
    JOINED
};

static bool take_note(Inquiry *inquiry, const char *note) {
    static const char *const HEADS[] = {"can",       "may",        "did",    "not",  "new",
                                        "known",     "from",       "for",    "ask",  "total",
                                        "who",       "refine",     "sure",   "slip", "named",
                                        "ascending", "descending", "joined", NULL};
    Pending *pending = &inquiry->pending;
    int head = words_choose(&note, HEADS);
    note += strspn(note, " ");
    bool opens = head == NEW || (head > NEW && head <= WHO && is_complete(pending));
    if (head < 0 || (opens && !close_question(inquiry)))
        return false;
    switch (head) {
    case NEW: break;
    case KNOWN: pending->is_known = true; break;
    case FROM: move_start(inquiry, heaps_of(inquiry->arena, note)); break;
    case FOR: inquiry->range = note; break;
    case TOTAL:
    case ASK:
        if (pending->pick)
            return false;
        pending->pick = note;
        if (head == TOTAL)
            move_start(inquiry, "K,S");
        break;
    case WHO: pending->asks_who = true; break;
    case REFINE: return refine(pending, note);
    case SURE: pending->is_sure = true; break;
    case SLIP: pending->slips = true; break;
    case NAMED: pending->descends |= !pending->has_order; break;
    case ASCENDING:
    case DESCENDING:
        pending->descends = head == DESCENDING;
        pending->has_order = true;
        break;
    case JOINED: pending->is_joined = true; break;
    default: return add_claim(inquiry, (Mood)head, note);
    }
    return true;
}

// The rest of the first note that starts with `head`, if no question is asked before it; or "".
static const char *first_note(Arena *arena, const char *list, const char *head) {
    for (int asked = 0; *list && asked < 2;) {
        const char *note = next_note(arena, &list);
        if (words_take(&note, head))
            return note + 1;
        asked += words_take(&note, "ask") || words_take(&note, "total");
    }
    return "";
}

FUNCTION(game_start) {
    const char *start = first_note(arguments->arena, arguments->lists[0], "from");
    if (*start)
        return heaps_of(arguments->arena, start);
    return strcmp(arguments->texts[1], "2") == 0 ? "K,S" : "S";
}

FUNCTION(game_range) {
    return first_note(arguments->arena, arguments->lists[0], "for");
}

// game_questions(notes, who starts, the start, its range, the number of heaps)
FUNCTION(game_questions) {
    const char *const *texts = arguments->texts;
    const char *start = *texts[2] ? texts[2] : "S";
    Inquiry inquiry = {
        .arena = arguments->arena,
        .first = player_stem(arguments->arena, texts[1]),
        .start = start,
        .range = texts[3],
        .usual_start = start,
        .usual_range = texts[3],
        .questions = "",
    };
    for (const char *list = arguments->lists[0]; *list;)
        if (!take_note(&inquiry, next_note(inquiry.arena, &list)))
            return NULL;
    if (*texts[4] && (size_t)(*texts[4] - '0') != count_heaps(start))
        return NULL;
    if (!close_question(&inquiry))
        return NULL;
    if (!inquiry.has_asked)
        return NULL;
    return inquiry.questions;
}
