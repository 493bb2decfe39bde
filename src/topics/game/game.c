#include "topics/game/game.h"

#include <string.h>

#include "core/joining.h"
#include "core/limits.h"
#include "exercise/words.h"
#include "topics/game/analysis.h"

typedef struct {
    Hit extremes[2];
    const Hit *hits;
    size_t count;
} Picked;

// Whether the moves from the heap give all the results, and no others.
static bool moves_give(const Game *game, int64_t heap, const int64_t *results, size_t count) {
    uint64_t met = 0;
    for (Turn turn = {0}; game_next_turn(game, &(Situation){{heap}}, &turn);) {
        uint64_t matches = 0;
        for (size_t i = 0; i < count; i++)
            if (results[i] == turn.after.heaps[0])
                matches |= UINT64_C(1) << i;
        if (!matches)
            return false;
        met |= matches;
    }
    return met + 1 == UINT64_C(1) << count;
}

static bool example_agrees(const Game *game, const char *example) {
    int64_t heap, results[MOST_MOVES];
    size_t count = 0;
    if (game->heaps != 1 || !words_number(&example, &heap) || !words_take(&example, ":"))
        return false;
    while (count < MOST_MOVES && words_number(&example, &results[count]))
        count++;
    return words_end(example) && moves_give(game, heap, results, count);
}

// An example in a task's text, "20: 18 15 6", is a free check of how its moves were read.
static bool check_example(const Game *game, const char *example) {
    Job *job = game->job;
    if (example_agrees(game, example))
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "the moves do not give the task's example, “%s”"), example);
    return advise(job, tr(job, "Check the moves. If the slip is in the example, leave it out."));
}

static bool pick_hits(Job *job, const Question *question, const GameSearch *search,
                      Picked *picked) {
    const Hit *hits = search->hits.items;
    size_t found = search->hits.count;
    *picked = (Picked){.hits = hits, .count = found};
    if (question->pick == PICK_COUNT)
        return true;
    if (found == 0)
        return fail(job, STATUS_WRONG, tr(job, "no S fits the question"));
    if (found < question->wanted)
        return fail(job, STATUS_WRONG,
                    tr(job, "%zu values of S are asked for, but the number that fit is %zu"),
                    question->wanted, found);
    if (question->pick == PICK_EXTREMES)
        *picked = (Picked){{hits[0], hits[found - 1]}, picked->extremes, 2};
    else if (question->pick != PICK_ALL && question->pick != PICK_SUM)
        picked->count = question->wanted;
    if (question->pick == PICK_GREATEST)
        picked->hits += found - picked->count;
    return true;
}

// Adds the question's line to the answer, and returns its text.
static const char *add_values(const Question *question, const Picked *picked, Answer *answer) {
    Text line = {.job = answer->arena->job};
    bool is_total = question->pick == PICK_COUNT || question->pick == PICK_SUM;
    int64_t total = 0;
    for (size_t i = 0; i < picked->count; i++) {
        int64_t value = picked->hits[question->descends ? picked->count - 1 - i : i].value;
        total += question->pick == PICK_SUM ? value : 1;
        if (!is_total)
            text_format(&line, "%s%lld", i && !question->is_joined ? " " : "", (long long)value);
        if (!is_total && !question->is_joined)
            answer_integer(answer, value);
    }
    if (is_total)
        text_add_integer(&line, total);
    if (is_total || question->is_joined)
        answer_add(answer, (AnswerPart){ANSWER_NUMBER, text_string(&line)});
    answer_end_line(answer);
    return arena_keep(answer->arena, &line);
}

static bool name_winner(Analysis *analysis, const Question *question, Answer *answer,
                        Working *working) {
    Job *job = analysis->game->job;
    Hit start = {0, question->start.position};
    if (game_standing(analysis->game, &start.position) != GAME_GOES_ON)
        return fail(job, STATUS_BAD_INPUT, tr(job, "the game is over before it starts"));
    int length = analysis_length(analysis, &start.position, question_plies(question));
    if (length == UNDECIDED)
        return fail(job, STATUS_LIMIT, tr(job, "neither player can force a win in %d moves"),
                    LIMIT_GAME_MOVES);
    answer_add(answer, (AnswerPart){ANSWER_WORD, length % 2 ? "first" : "second"});
    answer_add(answer,
               (AnswerPart){ANSWER_NUMBER, arena_format(answer->arena, "%d", (length + 1) / 2),
                            "moves", .gap = AFTER_COMMA, .is_aside = true});
    if (working) {
        explain_counting(analysis->game, working);
        explain_hits(analysis, question, NULL, &start, 1, working);
        const char *winner = player_name(job, length % 2 == 0);
        if (length == 0)
            working_answer(working, answer_printed(answer), tr(job, "%s wins without a move"),
                           winner);
        else
            working_answer(working, answer_printed(answer),
                           tr(job, "%s wins, by his move %d at the latest"), winner,
                           (length + 1) / 2);
    }
    return !job_failed(job);
}

// The questions from `first` on that share its start have one table: that of the deepest.
static void show_table(Analysis *analysis, const GameTask *task, const GameSearch *searches,
                       size_t first, Working *working) {
    const Question *questions = task->questions;
    const Start *start = &questions[first].start;
    size_t widest = first;
    int plies = 0;
    if (first > 0 && memcmp(start, &questions[first - 1].start, sizeof *start) == 0)
        return;
    for (size_t i = first;
         i < task->count && memcmp(start, &questions[i].start, sizeof *start) == 0; i++) {
        if (question_plies(&questions[i]) > plies)
            plies = question_plies(&questions[i]);
        if (searches[i].searched.high > searches[widest].searched.high)
            widest = i;
    }
    explain_table(analysis, start, &searches[widest], plies, working);
}

static void note_rivals(Job *job, const GameSearch *search, Working *working) {
    const char *format =
        tr(job, "More values fit than the task expects: %zu. The least are given.");
    if (working)
        working_warn(working, format, search->hits.count);
    else
        job_warn(job, format, search->hits.count);
}

// "Find a value of S", or two of them, has other right answers if more fit.
static void add_rivals(const Question *question, const GameSearch *search, Answer *answer) {
    enum { MOST_HITS = 30 };
    const Hit *hits = search->hits.items;
    size_t count = search->hits.count < MOST_HITS ? search->hits.count : MOST_HITS;
    for (size_t last = question->wanted; last < count && question->wanted <= 2; last++) {
        for (size_t first = 0; first < (question->wanted == 2 ? last : 1); first++) {
            Hit pair[] = {hits[first], hits[last]};
            answer_or(answer);
            add_values(question,
                       &(Picked){.hits = pair + 2 - question->wanted, .count = question->wanted},
                       answer);
        }
    }
}

static bool answer_questions(Analysis *analysis, const GameTask *task, Answer *answer,
                             Working *working) {
    Job *job = task->game.job;
    GameSearch searches[MOST_QUESTIONS] = {0};
    Picked picked[MOST_QUESTIONS];
    const char *lines = "";
    for (size_t i = 0; i < task->count; i++) {
        if (!search_starts(analysis, &task->questions[i], &searches[i]))
            return false;
        if (!pick_hits(job, &task->questions[i], &searches[i], &picked[i]))
            return false;
    }
    if (working)
        explain_method(task, working);
    if (working && analysis->has_met_dead_end)
        working_say(working, tr(job, "A player who has no move loses."));
    for (size_t i = 0; i < task->count; i++) {
        const Question *question = &task->questions[i];
        const char *line = add_values(question, &picked[i], answer);
        if (task->count > 1)
            line = arena_format(answer->arena, "%zu) %s", i + 1, line);
        lines = list_more(answer->arena, lines, "; ", line);
        if (working) {
            analysis->work = 0;
            show_table(analysis, task, searches, i, working);
            if (task->count > 1)
                working_heading(working, tr(job, "Question %zu"), i + 1);
            explain_hits(analysis, question, &searches[i], picked[i].hits, picked[i].count,
                         working);
        }
        if (question->pick == PICK_SOME && searches[i].hits.count > question->wanted)
            note_rivals(job, &searches[i], working);
    }
    if (working && !analysis->has_met_dead_end)
        show_program(task, searches, working);
    if (working)
        working_answer(working, answer_printed(answer), "%s", lines);
    if (task->count == 1 && task->questions->pick == PICK_SOME)
        add_rivals(task->questions, searches, answer);
    for (size_t i = 0; i < task->count; i++)
        job_free(job, searches[i].hits.items);
    return !job_failed(job);
}

static bool solve_heaps(Job *job, const Given *given, Answer *answer, Working *working) {
    Arena arena = {.job = job};
    const GameTask *task = game_task_read(&arena, given);
    if (!task)
        return false;
    if (given_has(given, "example") &&
        !check_example(&task->game, given_text(given, "example", "")))
        return false;
    Analysis analysis = {&task->game};
    bool is_solved = task->questions->claim_count == 0
                         ? name_winner(&analysis, task->questions, answer, working)
                         : answer_questions(&analysis, task, answer, working);
    analysis_free(&analysis);
    arena_free(&arena);
    return is_solved;
}

static const char *const REPEATS[] = {"opponent", "own", NULL};

static const Slot SLOTS[] = {
    {"move", OPTION_TEXT, "MOVE",
     TRANSLATABLE("a move: +1, *2, -1..3, //2, '/3 if x > 9', 'smaller +2'"), .repeats = true,
     .required = true},
    {"end", OPTION_TEXT, "BOUND",
     TRANSLATABLE("when the game ends: '>=77', '<=19', 'product>=541'"), .required = true},
    {"start", OPTION_TEXT, "HEAPS",
     TRANSLATABLE("the heaps at the start: 7,S or 7,31; S if not given")},
    {"range", OPTION_TEXT, "A..B", TRANSLATABLE("the values that S may have: 1..69 or 20..")},
    {"ask", OPTION_TEXT, "QUESTION",
     TRANSLATABLE("19, 20, 21, or a question such as 'least second may 1'; all three if not given"),
     .repeats = true},
    {"wins-if", OPTION_TEXT, "CONDITION",
     TRANSLATABLE("the last move wins only if the final total x is such: 'x <= 60'")},
    {"last-loses", OPTION_FLAG, NULL, TRANSLATABLE("whoever ends the game loses")},
    {"no-repeat", OPTION_CHOICE, "WHOSE", TRANSLATABLE("whose last move may not be repeated"),
     .choices = REPEATS},
    {"example", OPTION_TEXT, "MOVES",
     TRANSLATABLE("a heap and what one move makes of it, to check the moves: '20: 18 15 6'")},
    {0},
};

const Form HEAPS_FORM = {
    .name = "heaps",
    .title = TRANSLATABLE("a game with heaps of stones"),
    .exams = "ege19 ege20 ege21",
    .method = TRANSLATABLE(
        "Go back from the end of the game. First find the positions that one move wins, then those from which every move leads to such a position, and so on."),
    .slots = SLOTS,
    .state = game_state,
    .solve = solve_heaps,
};

static const Form *const FORMS[] = {&HEAPS_FORM, NULL};
static const DrawKind *const KINDS[] = {GAME_KINDS, NULL};

static const char *const EXAMPLES[] = {
    "game --move +1 --move '*2' --end '>=37'",
    "game --move +1 --move '*2' --end '>=77' --start 7,S --ask 'least second may 1'",
    "game --move=-2 --move=-5 --move //3 --end '<=19' --ask 20",
    NULL,
};

const Topic GAME_TOPIC = {
    .usage = {"game", TRANSLATABLE("games with heaps of stones: who wins, and how soon"),
              WORDED_OPERANDS, FORM_OPTIONS, EXAMPLES, FORMS},
    .explains = true,
    .kinds = KINDS,
};
