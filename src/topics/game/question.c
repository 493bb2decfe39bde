#include "topics/game/question.h"

#include <string.h>

#include "core/limits.h"
#include "exercise/words.h"

static const char *const EXAM_NUMBERS[] = {"19", "20", "21", NULL};
static const char *const EXAM_QUESTIONS[] = {"least second in 1", "2 least first in 2",
                                             "least second in 2"};

int claim_plies(const GameClaim *claim) {
    if (claim->kind == WINS_EVER)
        return 2 * LIMIT_GAME_MOVES - !claim->is_about_second;
    return 2 * claim->moves - !claim->is_about_second;
}

int question_plies(const Question *question) {
    int most = question->claim_count ? 0 : 2 * LIMIT_GAME_MOVES;
    for (size_t i = 0; i < question->claim_count; i++)
        if (claim_plies(&question->claims[i]) > most)
            most = claim_plies(&question->claims[i]);
    return most;
}

static bool read_pick(const char **text, Question *question) {
    static const char *const PICKS[] = {"least", "greatest", "extremes", "all",
                                        "count", "sum",      NULL};
    int64_t wanted = 1;
    bool is_counted = words_number(text, &wanted);
    int pick = words_choose(text, PICKS);
    question->wanted = (size_t)wanted;
    question->pick = is_counted ? PICK_SOME : PICK_ALL;
    if (pick >= 0)
        question->pick = (Pick)pick;
    return wanted >= 1 && wanted <= LIMIT_GAME_MOVES && (!is_counted || pick <= PICK_GREATEST);
}

static bool read_claim(const char **text, GameClaim *claim) {
    static const char *const PLAYERS[] = {"first", "second", NULL};
    static const char *const KINDS[] = {"in", "within", "may", "wins", NULL};
    bool is_denied = words_take(text, "not");
    int player = words_choose(text, PLAYERS), kind = words_choose(text, KINDS);
    int64_t moves = 1;
    if (player < 0 || kind < 0 || (kind != WINS_EVER && !words_number(text, &moves)))
        return false;
    *claim = (GameClaim){is_denied, player == 1, (GameClaimKind)kind, (int)moves};
    return moves >= 1 && moves <= LIMIT_GAME_MOVES;
}

static bool read_claims(const char **text, Question *question) {
    do {
        if (question->claim_count == MOST_CLAIMS)
            return false;
        if (!read_claim(text, &question->claims[question->claim_count++]))
            return false;
    } while (words_take(text, "and"));
    return true;
}

// Takes the next word of the text, if `keyword` stands before it.
static const char *argument_of(Arena *arena, const char **text, const char *keyword) {
    if (!words_take(text, keyword))
        return NULL;
    const char *start = *text + strspn(*text, " ");
    *text = start + strcspn(start, " ");
    return arena_string(arena, start, (size_t)(*text - start));
}

static bool read_question(Arena *arena, const char *text, Question *question) {
    Job *job = arena->job;
    int number = choice_index(EXAM_NUMBERS, text);
    const char *next = number < 0 ? text : EXAM_QUESTIONS[number];
    bool is_sound = read_pick(&next, question) && read_claims(&next, question);
    const char *heaps = argument_of(arena, &next, "from");
    const char *range = argument_of(arena, &next, "for");
    question->has_own_start = heaps || range;
    if (heaps) {
        question->start.range = (IntegerRange){1, INT64_MAX};
        start_read_heaps(job, heaps, &question->start);
    }
    if (range)
        start_read_range(job, range, &question->start);
    question->descends = words_take(&next, "descending");
    question->is_joined = words_take(&next, "joined");
    if (is_sound && words_end(next))
        return !job_failed(job);
    fail(job, STATUS_BAD_INPUT, tr(job, "“%s” is not a question about a game"), text);
    return advise(
        job,
        tr(job,
           "Write it as 19, 20, 21, 'least second may 1', '2 least first in 2' or 'count second in 2'."));
}

static bool check_start(Job *job, const GameTask *task, const Question *question) {
    bool is_of_total =
        question->pick == PICK_COUNT || (question->pick <= PICK_GREATEST && question->wanted == 1);
    if (question->start.heaps != task->game.heaps)
        return fail(job, STATUS_BAD_INPUT, tr(job, "the questions differ in the number of heaps"));
    if (question->start.unknowns == 0) {
        fail(job, STATUS_BAD_INPUT, tr(job, "the question is about S, but the start has no S"));
        return advise(job,
                      tr(job, "Write the start as S or 7,S, or ask nothing to learn who wins."));
    }
    if (question->start.unknowns == 2 && !is_of_total)
        return fail(
            job, STATUS_UNSUPPORTED,
            tr(job,
               "with two unknown heaps, only the number of starts and their least or greatest total are found"));
    return true;
}

static bool add_questions(Arena *arena, const char *text, GameTask *task) {
    Job *job = arena->job;
    do {
        if (task->count == MOST_QUESTIONS)
            return fail(job, STATUS_LIMIT, tr(job, "a game is limited to %d questions"),
                        MOST_QUESTIONS);
        Question *question = &task->questions[task->count++];
        const char *piece = words_piece(arena, &text);
        question->start = task->start;
        if (!piece)
            return false;
        if (!read_question(arena, piece, question))
            return false;
        if (!check_start(job, task, question))
            return false;
    } while (*text);
    return true;
}

const GameTask *game_task_read(Arena *arena, const Given *given) {
    GameTask *task = arena_alloc(arena, sizeof *task);
    if (!task || !game_read(arena, given, &task->game, &task->start))
        return NULL;
    FOR_EACH_VALUE(ask, given, "ask")
        if (!add_questions(arena, ask->text, task))
            return NULL;
    if (task->count == 0 && task->start.unknowns == 0)
        task->questions[task->count++].start = task->start;
    if (task->count == 0 && !add_questions(arena, "19; 20; 21", task))
        return NULL;
    return task;
}
