// The program that a pupil would write in the exam.
#include <ctype.h>
#include <string.h>

#include "math/formula/print.h"
#include "topics/game/analysis.h"

typedef struct {
    Arena arena;
    const Game *game;
    const char *heaps; // "a, b"
    bool slips;        // f takes the function that joins the loser's moves
    Text text;
} Program;

static const char *const NAMES[] = {"a", "b", "c"};

// The expression with `value` in place of x.
static const char *renamed(Program *program, const char *expression, const char *value) {
    const char *result = "";
    for (const char *next = expression; *next; next++) {
        bool is_name = *next == 'x' && (next == expression || !isalpha((unsigned char)next[-1])) &&
                       !isalpha((unsigned char)next[1]);
        result = arena_format(&program->arena, "%s%.*s", result, is_name ? (int)strlen(value) : 1,
                              is_name ? value : next);
    }
    return result;
}

static const char *joined(Program *program, const char *const *items, const char *separator) {
    const char *list = items[0];
    for (size_t i = 1; i < program->game->heaps; i++)
        list = arena_format(&program->arena, "%s%s%s", list, separator, items[i]);
    return list;
}

static const char *measured(Program *program, GameMeasure measure) {
    if (program->game->heaps == 1 || measure <= MEASURE_PRODUCT)
        return joined(program, NAMES, measure == MEASURE_SUM ? " + " : " * ");
    return arena_format(&program->arena, "%s(%s)", measure == MEASURE_LARGER ? "max" : "min",
                        program->heaps);
}

static const char *both(Program *program, const char *first, const char *second) {
    if (!first || !second)
        return first ? first : second;
    return arena_format(&program->arena, strstr(second, " or ") ? "%s and (%s)" : "%s and %s",
                        first, second);
}

// Whether a heap of a game that goes on may have fewer stones than the move takes.
static bool may_overdraw(const Game *game, const Move *action) {
    const Ending *ending = game->endings;
    if (action->otherwise && may_overdraw(game, action->otherwise))
        return true;
    if (action->kind != MOVE_SUBTRACT)
        return action->kind == MOVE_FORMULA;
    return game->heaps > 1 || ending->is_upward || action->operand > ending->bound + 1;
}

static const char *history_after(Program *program, size_t move) {
    Repeat repeat = program->game->repeat;
    const char *format = repeat == REPEAT_NOT_OWN ? ", %zu, last" : ", %zu";
    return repeat == REPEAT_FREELY ? "" : arena_format(&program->arena, format, move + 1);
}

static bool add_move(Program *program, size_t index, size_t heap) {
    const Game *game = program->game;
    const GameMove *move = &game->moves[index];
    Arena *arena = &program->arena;
    const char *after[] = {NAMES[0], NAMES[1], NAMES[2]};
    const char *result = "a + b", *allowed = NULL, *test = NULL;
    if (move->use != USE_FREELY || move->effect == BY_ANY_AMOUNT)
        return false;
    if (move->effect == BY_ACTION && !move_python(arena, &move->action, &result, &allowed))
        return false;
    if (allowed && strstr(allowed, " or "))
        allowed = arena_format(arena, "(%s)", allowed);
    if (game->repeat != REPEAT_FREELY)
        test = arena_format(arena, "%s != %zu", game->repeat == REPEAT_NOT_OWN ? "own" : "last",
                            index + 1);
    if (move->target == HEAP_SMALLER || move->target == HEAP_LARGER)
        test = both(program, test,
                    arena_format(arena, "%s == %s", NAMES[heap],
                                 measured(program, move->target == HEAP_SMALLER ? MEASURE_SMALLER
                                                                                : MEASURE_LARGER)));
    for (size_t i = heap; i < (move->target == HEAP_EACH ? game->heaps : heap + 1); i++) {
        after[i] = renamed(program, result, NAMES[i]);
        if (allowed)
            test = both(program, test, renamed(program, allowed, NAMES[i]));
        if (may_overdraw(game, &move->action))
            test = both(
                program, test,
                arena_format(arena, move->action.otherwise ? "(%s) >= 0" : "%s >= 0", after[i]));
    }
    if (test)
        text_format(&program->text, "    if %s:\n    ", test);
    text_format(&program->text, "    h.append(f(%s, m - 1%s%s))\n", joined(program, after, ", "),
                program->slips ? ", loser" : "", history_after(program, index));
    return true;
}

static bool add_function(Program *program) {
    static const char *const HISTORIES[] = {", last=0", ", last=0, own=0", ""};
    const Game *game = program->game;
    Text *text = &program->text;
    text_format(text, "def f(%s, m%s%s):\n", program->heaps, program->slips ? ", loser=all" : "",
                HISTORIES[game->repeat]);
    for (const Ending *ending = game->endings; ending < game->endings + game->ending_count;
         ending++) {
        const char *measure = measured(program, ending->measure);
        text_format(text, "    if %s %s %lld:\n", measure,
                    ending->is_upward ? ">=" : "<=", (long long)ending->bound);
        if (game->wins_if) {
            const char *condition = formula_phrase(&program->arena, game->wins_if, PRINT_PYTHON);
            const char *value =
                game->heaps > 1 ? arena_format(&program->arena, "(%s)", measure) : measure;
            text_format(text, "        return m %% 2 == (0 if %s else 1)\n",
                        renamed(program, condition, value));
        } else {
            text_format(text, "        return m %% 2 == %d\n", game->last_loses);
        }
    }
    // The move that loses is not among the m.
    text_format(text, "    if m %s 0:\n        return False\n    h = []\n",
                game->last_loses ? "<" : "==");
    for (size_t move = 0; move < game->move_count; move++)
        for (size_t heap = 0; heap < (game->moves[move].target == HEAP_EACH ? 1 : game->heaps);
             heap++)
            if (!add_move(program, move, heap))
                return false;
    text_format(text, "    return any(h) if m %% 2 == 1 else %s(h)\n",
                program->slips ? "loser" : "all");
    return !game->wins_if || formula_fits_python(game->wins_if);
}

static const char *claim_test(Program *program, const GameClaim *claim, const char *heaps) {
    Arena *arena = &program->arena;
    int plies = claim_plies(claim);
    const char *test =
        arena_format(arena, "f(%s, %d%s)", heaps, plies, claim->kind == WINS_MAY ? ", any" : "");
    bool may_be_sooner = plies > (program->game->last_loses ? 1 : 2);
    if (claim->kind != WINS_IN || !may_be_sooner)
        return arena_format(arena, "%s%s", claim->is_denied ? "not " : "", test);
    test = arena_format(arena, "%s and not f(%s, %d)", test, heaps, plies - 2);
    return claim->is_denied ? arena_format(arena, "not (%s)", test) : test;
}

static const char *picking(Program *program, const Question *question) {
    Arena *arena = &program->arena;
    static const char *const WHOLE[] = {[PICK_EXTREMES] = "[s[0], s[-1]]",
                                        [PICK_ALL] = "s",
                                        [PICK_COUNT] = "len(s)",
                                        [PICK_SUM] = "sum(s)"};
    bool is_one =
        question->wanted == 1 && question->pick != PICK_EXTREMES && question->pick != PICK_ALL;
    const char *values = question->pick < PICK_SOME ? WHOLE[question->pick] : NULL;
    if (is_one && !values)
        return question->pick == PICK_GREATEST ? "max(s)" : "min(s)";
    if (is_one)
        return values;
    if (!values)
        values = arena_format(arena, question->pick == PICK_GREATEST ? "s[-%zu:]" : "s[:%zu]",
                              question->wanted);
    return arena_format(arena, "*%s%s%s", values, question->descends ? "[::-1]" : "",
                        question->is_joined ? ", sep=''" : "");
}

static bool goes_on_from(const Game *game, const Start *start, int64_t value) {
    Situation position = start_with(start, value, 0);
    return game_standing(game, &position) == GAME_GOES_ON;
}

// The starts are those of a game that goes on.
static IntegerRange live_range(const Game *game, const Start *start, IntegerRange range) {
    while (range.low < range.high && !goes_on_from(game, start, range.low))
        range.low++;
    while (range.low < range.high && !goes_on_from(game, start, range.high))
        range.high--;
    return range;
}

static bool add_question(Program *program, const Question *question, const GameSearch *search) {
    enum { DEEPEST = 8 };
    const char *heaps[MOST_HEAPS] = {0}, *test = NULL;
    if (question->start.unknowns != 1 || question_plies(question) > DEEPEST)
        return false;
    for (size_t i = 0; i < program->game->heaps; i++) {
        int64_t heap = question->start.position.heaps[i];
        heaps[i] =
            heap == UNKNOWN_HEAP ? "x" : arena_format(&program->arena, "%lld", (long long)heap);
    }
    for (const GameClaim *claim = question->claims;
         claim < question->claims + question->claim_count; claim++) {
        if (claim->kind == WINS_MAY && (claim->moves > 1 || program->game->last_loses))
            return false;
        test = both(program, test, claim_test(program, claim, joined(program, heaps, ", ")));
    }
    IntegerRange range = live_range(program->game, &question->start, search->searched);
    text_format(&program->text, "\ns = [x for x in range(%lld, %lld) if %s]\nprint(%s)",
                (long long)range.low, (long long)range.high + 1, test, picking(program, question));
    return true;
}

void show_program(const GameTask *task, const GameSearch *searches, Working *working) {
    Job *job = working->job;
    Program program = {{.job = job}, &task->game, .text = {.job = job}};
    program.heaps = joined(&program, NAMES, ", ");
    for (const Question *question = task->questions; question < task->questions + task->count;
         question++)
        for (size_t i = 0; i < question->claim_count; i++)
            program.slips |= question->claims[i].kind == WINS_MAY;
    bool is_short = add_function(&program);
    for (size_t i = 0; i < task->count && is_short; i++)
        is_short = add_question(&program, &task->questions[i], &searches[i]);
    if (is_short) {
        working_say(
            working,
            tr(job,
               "The same by a program. f tells whether the game is won within m moves: by Petya if m is odd, by Vanya if it is even."));
        working_listing(working, text_string(&program.text));
    }
    text_free(&program.text);
    arena_free(&program.arena);
}
