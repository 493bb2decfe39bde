// A game and its questions in razbor's own words, which game.grammar reads back.
#include "math/formula/print.h"
#include "topics/game/question.h"

const char *player_name(const Job *job, bool is_second) {
    return is_second ? tr(job, "Vanya") : tr(job, "Petya");
}

const char *position_text(Arena *arena, const Situation *position, size_t heaps) {
    const char *text = "";
    size_t unknowns = 0;
    for (size_t i = 0; i < heaps; i++)
        unknowns += position->heaps[i] == UNKNOWN_HEAP;
    for (size_t i = 0; i < heaps; i++) {
        const char *heap = arena_format(arena, "%lld", (long long)position->heaps[i]);
        if (position->heaps[i] == UNKNOWN_HEAP)
            heap = --unknowns ? "K" : "S";
        text = arena_format(arena, "%s%s%s", text, i ? ", " : "", heap);
    }
    return heaps > 1 ? arena_format(arena, "(%s)", text) : text;
}

static const char *stones(Arena *arena, int64_t count) {
    return arena_format(arena, tr_plural(arena->job, (uint64_t)count, "%lld stone", "%lld stones"),
                        (long long)count);
}

static const char *action_words(Arena *arena, const Move *action) {
    Job *job = arena->job;
    const char *factor =
        arena_format(arena, tr_plural(job, (uint64_t)action->operand, "by %lld", "by %lld"),
                     (long long)action->operand);
    switch (action->kind) {
    case MOVE_ADD: return arena_format(arena, tr(job, "add %s"), stones(arena, action->operand));
    case MOVE_SUBTRACT:
        return arena_format(arena, tr(job, "remove %s"), stones(arena, action->operand));
    case MOVE_MULTIPLY:
        return arena_format(arena, tr(job, "multiply the number of stones %s"), factor);
    case MOVE_DIVIDE:
        return arena_format(arena, tr(job, "divide the number of stones %s, if it divides exactly"),
                            factor);
    case MOVE_DIVIDE_DOWN:
        return arena_format(arena, tr(job, "divide the number of stones %s, rounding down"),
                            factor);
    case MOVE_DIVIDE_UP:
        return arena_format(arena, tr(job, "divide the number of stones %s, rounding up"), factor);
    case MOVE_FORMULA:
        return arena_format(arena, tr(job, "replace the number of stones x by %s"),
                            formula_phrase(arena, action->formula, PRINT_WORDS));
    default:
        return move_wording(arena, &(Move){action->kind, action->operand, .base = action->base});
    }
}

static const char *effect_words(Arena *arena, const GameMove *move) {
    Job *job = arena->job;
    const Move *action = &move->action;
    if (move->effect == BY_OTHER_HEAP)
        return tr(job, "add as many stones as the other heap has");
    if (move->effect == BY_ANY_AMOUNT)
        return tr(job, "add from one stone to as many as this heap has");
    const char *words = action_words(arena, action);
    if (action->condition)
        words = arena_format(arena, tr(job, "if the number of stones x is such that %s, %s"),
                             formula_phrase(arena, action->condition, PRINT_WORDS), words);
    if (action->otherwise)
        words = arena_format(arena, tr(job, "%s, otherwise %s"), words,
                             action_words(arena, action->otherwise));
    return words;
}

static const char *move_words(Arena *arena, const GameMove *move) {
    static const char *const TARGETS[] = {NULL, TRANSLATABLE("in the smaller heap"),
                                          TRANSLATABLE("in the larger heap"),
                                          TRANSLATABLE("in each heap at once")};
    static const char *const USES[] = {NULL, TRANSLATABLE("once in a game"),
                                       TRANSLATABLE("once in a game for each player")};
    const char *words = effect_words(arena, move);
    if (move->target != HEAP_ANY)
        words = arena_format(arena, "%s (%s)", words, tr(arena->job, TARGETS[move->target]));
    if (move->use != USE_FREELY)
        words = arena_format(arena, "%s (%s)", words, tr(arena->job, USES[move->use]));
    return words;
}

static void add_moves(Arena *arena, const Game *game, Text *text) {
    static const char *const HEAPS[] = {
        TRANSLATABLE("There is a heap of stones. In one move a player may"),
        TRANSLATABLE("There are two heaps of stones. In one move a player may choose a heap and"),
        TRANSLATABLE("There are three heaps of stones. In one move a player may choose a heap and"),
    };
    Job *job = arena->job;
    bool is_plain = true;
    for (const GameMove *move = game->moves; move < game->moves + game->move_count; move++)
        is_plain &= !move->action.condition && move->action.kind != MOVE_DIVIDE;
    text_format(text, " %s", tr(job, HEAPS[game->heaps - 1]));
    for (size_t i = 0; i < game->move_count; i++) {
        if (i > 0 && !is_plain)
            text_add(text, ";");
        if (i > 0 && i + 1 == game->move_count)
            text_format(text, " %s", tr_in(job, "moves", "or"));
        else if (i > 0 && is_plain)
            text_add(text, ",");
        text_format(text, " %s", move_words(arena, &game->moves[i]));
    }
    text_add(text, ". ");
    if (game->repeat == REPEAT_NOT_OPPONENTS)
        text_format(text, "%s ", tr(job, "A player may not repeat the opponent's last move."));
    if (game->repeat == REPEAT_NOT_OWN)
        text_format(text, "%s ", tr(job, "A player may not repeat his own last move."));
}

static void add_ending(Arena *arena, const Game *game, Text *text) {
    static const char *const MEASURES[] = {
        TRANSLATABLE("the total number of stones"),
        TRANSLATABLE("the product of the numbers of stones"),
        TRANSLATABLE("the number of stones in the largest heap"),
        TRANSLATABLE("the number of stones in the smallest heap"),
    };
    Job *job = arena->job;
    text_add(text, tr(job, "The game ends when"));
    for (size_t i = 0; i < game->ending_count; i++) {
        const Ending *ending = &game->endings[i];
        const char *measure =
            game->heaps == 1 ? tr(job, "the number of stones") : tr(job, MEASURES[ending->measure]);
        if (i > 0)
            text_format(text, " %s", tr_in(job, "moves", "or"));
        text_format(text,
                    ending->is_upward ? tr(job, " %s becomes at least %lld")
                                      : tr(job, " %s becomes at most %lld"),
                    measure, (long long)ending->bound);
    }
    text_add(text, ". ");
    if (game->wins_if)
        text_format(
            text,
            tr(job,
               "If this number x is such that %s, the player who made the last move wins; otherwise his opponent does."),
            formula_phrase(arena, game->wins_if, PRINT_WORDS));
    else if (game->last_loses)
        text_add(text, tr(job, "The player who made the last move loses."));
    else
        text_add(text, tr(job, "The player who made the last move wins."));
}

static void add_start(Arena *arena, const Start *start, Text *text) {
    Job *job = arena->job;
    const char *position = position_text(arena, &start->position, start->heaps);
    long long low = start->range.low, high = start->range.high;
    if (start->heaps == 1)
        text_format(text, tr(job, "At the start the heap has %s"),
                    start->unknowns ? tr(job, "S stones")
                                    : stones(arena, start->position.heaps[0]));
    else
        text_format(text, tr(job, "The starting position is %s"), position);
    for (size_t i = start->unknowns; i > 0; i--) {
        if (high != INT64_MAX)
            text_format(text, ", %lld ≤ %s ≤ %lld", low, i == 2 ? "K" : "S", high);
        else if (low != 1)
            text_format(text, ", %s ≥ %lld", i == 2 ? "K" : "S", low);
    }
    text_add(text, ".");
}

static const char *in_at_most(Arena *arena, int moves) {
    return arena_format(
        arena, tr_plural(arena->job, (uint64_t)moves, "in at most %d move", "in at most %d moves"),
        moves);
}

static const char *soon(Arena *arena, int moves) {
    if (moves == 1)
        return tr(arena->job, "on his first move");
    return moves == 2 ? tr(arena->job, "on his first or second move") : in_at_most(arena, moves);
}

static const char *claim_words(Arena *arena, const Game *game, const GameClaim *claim) {
    Job *job = arena->job;
    const char *name = player_name(job, claim->is_about_second), *words;
    if (claim->kind == WINS_EVER)
        return arena_format(arena,
                            claim->is_denied ? tr(job, "%s has no winning strategy")
                                             : tr(job, "%s has a winning strategy"),
                            name);
    bool is_denied = claim->is_denied;
    if (claim->kind == WINS_MAY) {
        const char *move = claim->moves == 1
                               ? soon(arena, 1)
                               : arena_format(arena, tr(job, "on his move %d"), claim->moves);
        words = arena_format(arena, tr(job, "%s can win %s after a bad move of his opponent"), name,
                             move);
    } else if (claim->kind == WINS_IN && claim->moves > 1) {
        words = arena_format(
            arena, tr(job, "%s wins %s whatever his opponent does, but cannot be sure to win %s"),
            name, soon(arena, claim->moves), soon(arena, claim->moves - 1));
    } else if (is_denied) {
        return arena_format(arena, tr(job, "%s cannot be sure to win %s"), name,
                            soon(arena, claim->moves));
    } else {
        bool may_need_no_move = game->last_loses && claim->kind == WINS_WITHIN;
        words = arena_format(arena, tr(job, "%s wins %s whatever his opponent does"), name,
                             may_need_no_move ? in_at_most(arena, claim->moves)
                                              : soon(arena, claim->moves));
    }
    return is_denied ? arena_format(arena, tr(job, "it is false that %s"), words) : words;
}

static const char *pick_words(Arena *arena, const Question *question) {
    static const char *const SINGLE[] = {
        TRANSLATABLE("Find the least S for which"),
        TRANSLATABLE("Find the greatest S for which"),
        TRANSLATABLE("Find the least and the greatest S for which"),
        TRANSLATABLE("Find all S for which"),
        TRANSLATABLE("Find the number of values of S for which"),
        TRANSLATABLE("Find the sum of the values of S for which"),
        TRANSLATABLE("Find a value of S for which"),
    };
    Job *job = arena->job;
    size_t wanted = question->wanted;
    if (question->start.unknowns == 2 && question->pick == PICK_COUNT)
        return tr(job, "Find the number of pairs (K, S) for which");
    if (question->start.unknowns == 2)
        return question->pick == PICK_LEAST ? tr(job, "Find the least total K + S for which")
                                            : tr(job, "Find the greatest total K + S for which");
    if (wanted == 1)
        return tr(job, SINGLE[question->pick]);
    const char *format =
        tr_plural(job, wanted, "Find %zu value of S for which", "Find %zu values of S for which");
    if (question->pick == PICK_LEAST)
        format = tr_plural(job, wanted, "Find the %zu least value of S for which",
                           "Find the %zu least values of S for which");
    if (question->pick == PICK_GREATEST)
        format = tr_plural(job, wanted, "Find the %zu greatest value of S for which",
                           "Find the %zu greatest values of S for which");
    return arena_format(arena, format, wanted);
}

static void add_question(Arena *arena, const Game *game, const Question *question, Text *text) {
    Job *job = arena->job;
    if (question->claim_count == 0) {
        text_add(text, tr(job, "Who wins if both play their best?"));
        return;
    }
    text_add(text, pick_words(arena, question));
    for (size_t i = 0; i < question->claim_count; i++)
        text_format(text, "%s %s", i ? ";" : "", claim_words(arena, game, &question->claims[i]));
    text_add(text, ".");
    if (question->wanted > 1 || question->pick == PICK_EXTREMES || question->pick == PICK_ALL)
        text_format(text, " %s%s.",
                    question->descends ? tr(job, "Write them in descending order")
                                       : tr(job, "Write them in ascending order"),
                    question->is_joined ? tr(job, ", without separators") : "");
}

void game_state(const Given *given, Working *working) {
    Job *job = working->job;
    Arena arena = {.job = job};
    Text text = {.job = job};
    const GameTask *task = game_task_read(&arena, given);
    if (!task)
        return;
    bool shares_start = true;
    for (size_t i = 0; i < task->count; i++)
        shares_start &= !task->questions[i].has_own_start;
    text_add(&text, tr(job, "Petya and Vanya move in turn, and Petya starts."));
    add_moves(&arena, &task->game, &text);
    add_ending(&arena, &task->game, &text);
    if (shares_start) {
        text_add(&text, " ");
        add_start(&arena, &task->start, &text);
    }
    working_say(working, "%s", text_string(&text));
    for (size_t i = 0; i < task->count; i++) {
        text_truncate(&text, 0);
        if (task->count > 1)
            text_format(&text, "%zu) ", i + 1);
        if (!shares_start) {
            add_start(&arena, &task->questions[i].start, &text);
            text_add(&text, " ");
        }
        add_question(&arena, &task->game, &task->questions[i], &text);
        working_say(working, "%s", text_string(&text));
    }
    text_free(&text);
    arena_free(&arena);
}
