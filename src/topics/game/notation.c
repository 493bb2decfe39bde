// Reads a game from its slots.
#include <stdlib.h>
#include <string.h>

#include "exercise/words.h"
#include "math/formula/parse.h"
#include "topics/game/rules.h"

// moves = move (";" move)*
// move  = ("smaller" | "larger" | "each")? (("+" | "-") N ".." N | "+other" | "+1..x" | ACTION)
//         ("once" "each"?)?
static const char *const TARGETS[] = {"any", "smaller", "larger", "each", NULL};

static bool add_move(Game *game, GameMove move) {
    if (game->move_count == MOST_MOVES)
        return fail(game->job, STATUS_LIMIT, tr(game->job, "a game is limited to %d moves"),
                    MOST_MOVES);
    game->moves[game->move_count++] = move;
    return true;
}

static bool cut_ending(char *text, const char *ending) {
    size_t length = strlen(text), cut = strlen(ending);
    if (length < cut || strcmp(text + length - cut, ending) != 0)
        return false;
    text[length - cut] = '\0';
    return true;
}

static bool add_span_of_moves(Game *game, GameMove move, char sign, IntegerRange amounts) {
    for (int64_t amount = amounts.low; amount <= amounts.high; amount++) {
        move.action = (Move){sign == '+' ? MOVE_ADD : MOVE_SUBTRACT, amount};
        if (!add_move(game, move))
            return false;
    }
    return true;
}

static bool read_move(Arena *arena, char *written, Game *game) {
    GameMove move = {0};
    if (cut_ending(written, " once each"))
        move.use = USE_ONCE_EACH;
    else if (cut_ending(written, " once"))
        move.use = USE_ONCE;
    const char *text = written;
    int target = words_choose(&text, TARGETS);
    move.target = target < 0 ? HEAP_ANY : (Target)target;
    text += strspn(text, " ");
    IntegerRange amounts;
    if (strcmp(text, "+other") == 0)
        move.effect = BY_OTHER_HEAP;
    else if (strcmp(text, "+1..x") == 0)
        move.effect = BY_ANY_AMOUNT;
    else if ((*text == '+' || *text == '-') && parse_range(text + 1, &amounts) && amounts.low > 0)
        return add_span_of_moves(game, move, *text, amounts);
    else if (!move_parse(arena, text, 10, &move.action))
        return false;
    const Move *otherwise = move.action.otherwise;
    bool has_unknown = move.action.unknown || (otherwise && otherwise->unknown);
    if (has_unknown || (move.target == HEAP_EACH && move.effect != BY_ACTION)) {
        fail(game->job, STATUS_BAD_INPUT, tr(game->job, "“%s” is not a move of a game"), written);
        return advise(game->job,
                      tr(game->job, "Write a move as +1, *2, -1..3, //2 or '/3 if x > 9'."));
    }
    return add_move(game, move);
}

// Adds what the text holds, or fails the job.
static bool game_add_moves(Arena *arena, const char *text, Game *game) {
    do {
        char *move = words_piece(arena, &text);
        if (!move || !read_move(arena, move, game))
            return false;
    } while (*text);
    return true;
}

// ending = ("sum" | "product" | "larger" | "smaller")? (">=" | ">" | "<=" | "<") N
static bool read_ending(const char **text, Ending *ending) {
    static const char *const MEASURES[] = {"sum", "product", "larger", "smaller", NULL};
    static const char *const SIGNS[] = {">=", "≥", ">", "<=", "≤", "<", NULL};
    static const int SHIFTS[] = {0, 0, 1, 0, 0, -1};
    int measure = words_choose(text, MEASURES), sign = words_choose(text, SIGNS);
    int64_t bound;
    if (sign < 0 || !words_number(text, &bound))
        return false;
    *ending =
        (Ending){measure < 0 ? MEASURE_SUM : (GameMeasure)measure, sign < 3, bound + SHIFTS[sign]};
    return true;
}

// endings = ending ("or" ending)*
static bool read_endings(const char *text, Game *game) {
    do {
        if (game->ending_count == COUNT_OF(game->endings))
            return false;
        if (!read_ending(&text, &game->endings[game->ending_count++]))
            return false;
    } while (words_take(&text, "or"));
    return words_end(text);
}

static bool game_add_endings(Job *job, const char *text, Game *game) {
    if (read_endings(text, game))
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "“%s” does not say when the game ends"), text);
    return advise(
        job, tr(job, "Write it as '>=77', '<=19', 'product>=541' or 'larger>=15 or sum>=25'."));
}

// heaps = "("? (N | letter) (","? (N | letter))* ")"?
bool start_read_heaps(Job *job, const char *text, Start *start) {
    const char *next = text + strspn(text, "( ");
    *start = (Start){.range = start->range};
    while (*next && start->heaps < MOST_HEAPS) {
        int64_t *heap = &start->position.heaps[start->heaps];
        if (strchr("SsKk", *next)) {
            next++;
            *heap = UNKNOWN_HEAP;
            start->unknowns++;
        } else if (!words_number(&next, heap)) {
            break;
        }
        start->heaps++;
        next += strspn(next, ",;) ");
    }
    if (!*next && start->heaps > 0 && start->unknowns <= 2)
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "“%s” is not a position of one to three heaps"), text);
    return advise(job, tr(job, "Write it as S, 7,S or 7,31."));
}

// range = N ".." N?
bool start_read_range(Job *job, const char *text, Start *start) {
    const char *next = text;
    IntegerRange range = {0, INT64_MAX};
    bool is_sound = words_number(&next, &range.low) && words_take(&next, "..");
    words_number(&next, &range.high);
    start->range = range;
    if (is_sound && words_end(next) && range.low <= range.high)
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "“%s” is not a range of sizes of a heap"), text);
    return advise(job, tr(job, "Write it as 1..69, or as 20.. if it has no end."));
}

static bool suits_heaps(const Game *game) {
    for (size_t i = 0; i < game->move_count; i++)
        if (game->moves[i].effect == BY_OTHER_HEAP && game->heaps != 2)
            return fail(game->job, STATUS_BAD_INPUT,
                        tr(game->job, "the move +other needs two heaps"));
    return true;
}

bool game_read(Arena *arena, const Given *given, Game *game, Start *start) {
    Job *job = arena->job;
    *game = (Game){job, .last_loses = given_has(given, "last-loses"),
                   .repeat = (Repeat)given_choice(given, "no-repeat", REPEAT_FREELY)};
    *start = (Start){.range = {1, INT64_MAX}};
    FOR_EACH_VALUE(move, given, "move")
        if (!game_add_moves(arena, move->text, game))
            return false;
    if (!game_add_endings(job, given_text(given, "end", ""), game))
        return false;
    if (!start_read_heaps(job, given_text(given, "start", "S"), start))
        return false;
    if (!start_read_range(job, given_text(given, "range", "1.."), start))
        return false;
    game->heaps = start->heaps;
    for (size_t i = 0; i < game->move_count && game->heaps == 1; i++)
        game->moves[i].target = HEAP_ANY;
    if (given_has(given, "wins-if")) {
        if (game->last_loses)
            return fail(job, STATUS_BAD_INPUT,
                        tr(job, "--wins-if and --last-loses do not go together"));
        game->wins_if =
            formula_parse_of_x(arena, given_text(given, "wins-if", ""), FORMULA_AS_CONDITION);
    }
    if (job_failed(job))
        return false;
    return suits_heaps(game);
}
