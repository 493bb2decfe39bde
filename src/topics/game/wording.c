// What game.grammar needs in C to read the rules: players' names, formulas, and the notes on moves.
#include <stdlib.h>
#include <string.h>

#include "core/affixes.h"
#include "core/text.h"
#include "core/unicode.h"
#include "exercise/words.h"
#include "math/formula/parse.h"
#include "topics/game/rules.h"
#include "topics/game/wording.h"

enum { NAME_STEM = 3, FURTHEST = 1500 };

const char *player_stem(Arena *arena, const char *name) {
    Text stem = {.job = arena->job};
    const char *end = name + strlen(name);
    for (size_t i = 0; i < NAME_STEM && name < end; i++) {
        uint32_t letter = unicode_lower(utf8_next(&name, end));
        text_add_character(&stem, letter == U'ё' ? U'е' : letter);
    }
    return arena_keep(arena, &stem);
}

const char *next_note(Arena *arena, const char **list) {
    size_t length = strcspn(*list, (char[]){LIST_SEPARATOR, 0});
    const char *note = arena_string(arena, *list, length);
    *list += length + ((*list)[length] != '\0');
    return note;
}

static bool looks_like_name(const Scan *scan, const TextToken *token) {
    const char *next = scan->tokens->text + token->span.start,
               *end = scan->tokens->text + token->span.end;
    if (token->kind != ATOM_WORD || token->is_capitals ||
        utf8_count(next, (size_t)(end - next)) < NAME_STEM)
        return false;
    uint32_t first = utf8_next(&next, end);
    return unicode_lower(first) != first;
}

// A capital tells a name only after another word of its sentence.
static bool is_inside_sentence(const TextToken *token) {
    if (token->starts_sentence || token->starts_line)
        return false;
    return token[-1].kind == ATOM_WORD || token_is_sign(token - 1, ",");
}

static bool is_name(const Scan *scan) {
    const TextToken *first = scan->tokens->items, *end = first + scan->tokens->count;
    if (!looks_like_name(scan, scan->token))
        return false;
    const char *stem = player_stem(scan->arena, scan->token->lexeme->folded);
    if (strstr("пет ван pet van", stem))
        return true;
    if (scan->token - first > FURTHEST)
        first = scan->token - FURTHEST;
    for (const TextToken *token = first; token < end && token - scan->token < FURTHEST; token++)
        if (string_starts(token->lexeme->folded, stem) && looks_like_name(scan, token) &&
            is_inside_sentence(token))
            return true;
    return false;
}

// Петя, Пети, Винни-Пух.
SCANNER(game_player) {
    const TextToken *last = scan->token;
    if (!is_name(scan) || (last->is_glued && token_is_sign(last - 1, "-") && last[-1].is_glued))
        return;
    if (token_is_sign(last + 1, "-") && last[1].is_glued && last[2].is_glued)
        last += 2;
    scan_offer(scan, scan_length_to(scan, last), NULL);
}

// Nothing, if the next word goes on with the same item of a list.
SCANNER(game_inline) {
    const TextToken *token = scan->token;
    while (token_is_sign(token, ",("))
        token++;
    if (token->kind == ATOM_WORD && !token->starts_sentence)
        scan_offer(scan, 0, NULL);
}

static void offer_formula(Scan *scan, FormulaRole role) {
    Source source = {NULL, scan->text, strcspn(scan->text, ",;.\n")};
    uint32_t end =
        formula_extent(scan->arena->job, &source, (Span){0, (uint32_t)source.length}, role);
    if (end > 0)
        scan_offer(scan, end, NULL);
}

SCANNER(game_condition) {
    offer_formula(scan, FORMULA_AS_CONDITION);
}

SCANNER(game_formula) {
    offer_formula(scan, FORMULA_AS_NUMBER);
}

// game_bound(">", "33") is ">=34", so that two wordings of one bound agree.
FUNCTION(game_bound) {
    const char *sign = arguments->texts[0];
    int64_t number;
    if ((*sign != '<' && *sign != '>') ||
        !words_number(&(const char *){arguments->texts[1]}, &number))
        return NULL;
    if (!sign[1])
        number += *sign == '>' ? 1 : -1;
    return arena_format(arguments->arena, "%c=%lld", *sign, (long long)number);
}

FUNCTION(game_span) {
    const char *bound = arguments->texts[0];
    return arena_format(arguments->arena, *bound == '>' ? "%s.." : "1..%s", bound + strlen(">="));
}

// game_ending(">=15", "some") is "larger>=15". The measure may be said several times, or not at
// all.
FUNCTION(game_ending) {
    const char *bound = arguments->texts[0], *list = arguments->lists[1], *measure = "";
    while (*list) {
        const char *said = next_note(arguments->arena, &list);
        if (strcmp(said, "some") == 0 || strcmp(said, "every") == 0)
            said = (*said == 's') == (*bound == '>') ? "larger" : "smaller";
        if (strcmp(said, "sum") == 0)
            continue;
        if (*measure && strcmp(said, measure) != 0)
            return NULL;
        measure = said;
    }
    return arena_format(arguments->arena, "%s%s", measure, bound);
}

// The ending, if the bound that the winner is said to reach is the same.
FUNCTION(game_end) {
    const char *ending = arguments->texts[0], *bound = arguments->texts[1];
    if (!*ending || !*bound)
        return *ending ? ending : bound;
    return strcmp(ending + strcspn(ending, "<>"), bound) == 0 ? ending : NULL;
}

typedef struct {
    const char *label, *target, *text;
} SaidMove;

typedef struct {
    Arena *arena;
    SaidMove moves[MOST_MOVES];
    size_t count;
    SaidMove next;            // what has been said of the move to come
    const char *usual_target; // or NULL
    const char *rounding;     // or NULL
} Rules;

// "+1,3 if x even" is two moves.
static bool add_moves(Rules *rules, const char *text) {
    size_t listed = *text && strchr("+-*/", *text) ? strspn(text + 1, "0123456789,") : 0;
    const char *rest = text + 1 + listed, *number = text + 1;
    do {
        size_t digits = listed ? strspn(number, "0123456789") : 0;
        if (rules->count == MOST_MOVES)
            return false;
        rules->next.text = arena_format(rules->arena, "%c%.*s%s", *text, (int)digits, number, rest);
        rules->moves[rules->count++] = rules->next;
        number += digits + 1;
    } while (number < rest);
    rules->next = (SaidMove){0};
    return true;
}

// `name` is a move, or "label" and its label.
static bool qualify(Rules *rules, const char *name, const char *addition) {
    bool is_labelled = words_take(&name, "label"), is_found = false;
    name += strspn(name, " ");
    for (SaidMove *move = rules->moves; move < rules->moves + rules->count; move++) {
        const char *known_as = is_labelled ? move->label : move->text;
        if (!known_as || strcmp(known_as, name) != 0)
            continue;
        move->text = arena_format(rules->arena, "%s %s", move->text, addition);
        is_found = true;
    }
    return is_found;
}

static bool take_note(Rules *rules, const char *note) {
    static const char *const HEADS[] = {"move", "label",     "at",   "all", "round",
                                        "only", "once each", "once", NULL};
    enum { MOVE, LABEL, AT, ALL, ROUND, ONLY };
    int head = words_choose(&note, HEADS);
    const char *rest = words_piece(rules->arena, &note), *colon = rest ? strchr(rest, ':') : NULL;
    if (!rest || head < 0)
        return false;
    switch (head) {
    case MOVE: return add_moves(rules, rest);
    case LABEL: rules->next.label = rest; return true;
    case AT:
        if (strcmp(rest, "same") == 0)
            rest = rules->count ? rules->moves[rules->count - 1].target : NULL;
        rules->next.target = rest ? rest : rules->next.target;
        return true;
    case ALL: rules->usual_target = rest; return true;
    case ROUND:
        if (rules->rounding && strcmp(rules->rounding, rest) != 0)
            return false;
        rules->rounding = rest;
        return true;
    case ONLY:

        if (!colon)
            return false;
        return qualify(rules, arena_string(rules->arena, rest, (size_t)(colon - rest)),
                       arena_format(rules->arena, "if%s", colon + 1));
    default: return qualify(rules, rest, HEADS[head]);
    }
}

// A division is noted as /2? and then <, > or = for its rounding: down, up, or none. If that is
// said nowhere, the division must be exact.
static void add_rounded(Text *text, const char *move, char usual) {
    for (; *move; move++) {
        size_t digits = strspn(move + 1, "0123456789");
        if (*move != '/' || move[digits + 1] != '?') {
            text_add_bytes(text, move, 1);
            continue;
        }
        char own = move[digits + 2], rounding = own && strchr("<>=", own) ? own : usual;
        text_format(text, "%s%.*s%s", rounding == '<' ? "//" : "/", (int)digits, move + 1,
                    rounding == '>' ? " up" : "");
        move += digits + 1 + (rounding == own);
    }
}

FUNCTION(game_moves) {
    Rules rules = {arguments->arena};
    for (const char *list = arguments->lists[0]; *list;)
        if (!take_note(&rules, next_note(rules.arena, &list)))
            return NULL;
    Text text = {.job = rules.arena->job};
    bool is_clear = true, divides = false, has_target = false;
    for (const SaidMove *move = rules.moves; move < rules.moves + rules.count; move++) {
        const char *target = move->target ? move->target : rules.usual_target;
        // After «в меньшую кучу», a bare «в куче» may mean that heap or any.
        is_clear &= target || !has_target;
        has_target = target && strcmp(target, "any") != 0;
        divides |= strchr(move->text, '?') != NULL;
        text_format(&text, "%s%s%s", text.length ? "; " : "", has_target ? target : "",
                    has_target ? " " : "");
        add_rounded(&text, move->text, rules.rounding ? *rules.rounding : '=');
    }
    const char *moves = arena_string(rules.arena, text_string(&text), text.length);
    text_free(&text);
    return is_clear && (divides || !rules.rounding) ? moves : NULL;
}
