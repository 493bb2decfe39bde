#include "topics/hourglass/hourglass.h"

#include "topics/hourglass/beam.h"
#include "topics/hourglass/construction.h"
#include "topics/hourglass/picture.h"
#include "topics/intake.h"

static bool check_options(Job *job, const Given *given, int size) {
    bool replays = given_has(given, "replay"), hints = given_has(given, "hint");
    bool counts = given_has(given, "count"), searches = given_has(given, "short");
    if (searches + counts + hints > 1 || (searches && replays)) {
        fail(job, STATUS_BAD_INPUT, tr(job, "these options ask different questions"));
        return advise(job, tr(job, "Give one of --short, --count and --hint. Only the last two go "
                                   "with --replay."));
    }
    if (given_has(given, "jumps") && (!replays || counts || hints))
        return fail(job, STATUS_BAD_INPUT, tr(job, "--%s needs --%s"), "jumps", "replay");
    int most = searches ? BEAM_MOST_SIZE : SURVEY_MOST_SIZE;
    if ((searches || counts || hints) && size > most) {
        const char *survey = counts ? "count" : "hint";
        fail(job, STATUS_LIMIT, tr(job, "--%s is limited to sizes up to %d"),
             searches ? "short" : survey, most);
        return advise(job, tr(job, "A larger board has too many positions. Without this option, "
                                   "razbor still gives a solution."));
    }
    return true;
}

static bool replay(Job *job, HourglassGame *game, Input *moves) {
    Intake intake;
    Finding finding = {0};
    bool legal = game_replay(game, intake_open(&intake, job, moves), &finding);
    intake_close(&intake);
    if (legal)
        return !job_failed(job);
    Status status = finding.verdict == VERDICT_WRONG ? STATUS_WRONG : STATUS_BAD_INPUT;
    fail_with_finding(job, status, "--replay", &finding);
    return advise(job, tr(job, "Replay the moves before it to see the position."));
}

// Replays the moves, and keeps them as small Latin letters for the working to play again.
static bool read_replay(Job *job, HourglassTask *task, const char *written) {
    Input input = input_from_text(NULL, written, strlen(written)), again = input;
    if (!replay(job, &task->game, &input))
        return false;
    Intake intake;
    Scanner *scanner = intake_open(&intake, job, &again);
    Text moves = {.job = job};
    for (; scanner_peek(scanner) != SCANNER_END; scanner_advance(scanner)) {
        if (!scanner_at_space(scanner))
            text_add_character(&moves, (uint32_t)scanner_peek_letter(scanner));
    }
    intake_close(&intake);
    task->replay = text_string(&moves);
    return !job_failed(job);
}

void *hourglass_read(Job *job, const Given *given) {
    HourglassTask *task = job_alloc(job, sizeof *task);
    if (!task)
        return NULL;
    if (!intake_exercise(job, given, &HOURGLASS_REFEREE, &task->game,
                         tr(job, "Give the size alone, a whole number such as 3.")))
        return NULL;
    if (!check_options(job, given, task->game.size))
        return NULL;
    task->hints = given_has(given, "hint");
    task->unfolds = given->unfolds;
    task->question = ASKS_SOLUTION;
    if (given_has(given, "count"))
        task->question = ASKS_COUNT;
    else if (task->hints || given_has(given, "replay"))
        task->question = ASKS_POSITION;
    bool is_small = task->game.size <= SURVEY_MOST_SIZE;
    task->is_surveyed = is_small && (task->question != ASKS_POSITION || task->hints);
    task->is_searched = !is_small && given_has(given, "short");
    task->found = (Text){.job = job};
    bool needs_board = is_small || task->question == ASKS_POSITION;
    if (needs_board && !read_replay(job, task, given_text(given, "replay", "")))
        return NULL;
    return task;
}

static bool write_moves(void *answer, const char *moves, size_t count) {
    output_bytes(answer, moves, count);
    return !job_failed(((Output *)answer)->job);
}

static void write_solution(const HourglassTask *task, Output *answer) {
    if (task->is_surveyed)
        output_string(answer, task->survey.shortest);
    else if (task->found.length > 0)
        output_string(answer, task->found.bytes);
    else
        construct(task->game.size, 0, PHASE_COUNT - 1, write_moves, answer);
    output_string(answer, "\n");
}

static void write_position(const HourglassTask *task, Output *answer) {
    const Board *board = &task->game.board;
    output_string(answer, "position ");
    for (int row = -board->size; row <= board->size; row++) {
        for (int place = 0; place <= (row < 0 ? -row : row); place++) {
            Piece piece = board->cells[board_index_in_row(board, row, place)];
            output_bytes(answer, &PIECE_LETTERS[piece], 1);
        }
        output_string(answer, row < board->size ? "/" : "\n");
    }
    char legal[MOVE_COUNT + 1];
    board_legal_moves(board, legal);
    const char *state = legal[0] ? "playing" : "stuck";
    output_format(answer, "legal %s\nstate %s\n", legal[0] ? legal : "-",
                  board_is_won(board) ? "won" : state);
    if (task->hints)
        output_format(answer, "winnable %s\nhint %s\n", task->survey.solutions ? "yes" : "no",
                      task->survey.shortest[0] ? task->survey.shortest : "-");
}

static bool prepare(Job *job, HourglassTask *task) {
    if (task->is_searched)
        return beam_search(job, task->game.size, BEAM_WIDTH, &task->found);
    if (!task->is_surveyed)
        return true;
    return survey_from(&task->game.board, job_allocator(job), &task->survey);
}

static void find_answer(const HourglassTask *task, Answer *answer) {
    switch (task->question) {
    case ASKS_SOLUTION: write_solution(task, answer_output(answer)); break;
    case ASKS_POSITION: write_position(task, answer_output(answer)); break;
    case ASKS_COUNT: answer_integer(answer, (int64_t)task->survey.solutions); break;
    }
    answer_close(answer);
}

static bool count_jumps(const HourglassTask *task, Answer *answer, Working *working) {
    const char *moves = task->replay ? task->replay : "";
    int64_t rows = task->game.board.rows_travelled, count = (int64_t)strlen(moves);
    answer_integer(answer, rows - count);
    if (!working)
        return true;
    working_say(
        working,
        tr(working->job,
           "A step goes one row and a jump two. The moves are %lld and the rows gone %lld, so the jumps are %lld − %lld = %lld."),
        (long long)count, (long long)rows, (long long)rows, (long long)count,
        (long long)(rows - count));
    return !job_failed(working->job);
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    HourglassTask *task = hourglass_read(job, given);
    if (task && given_has(given, "jumps"))
        return count_jumps(task, answer, working);
    if (!task || !prepare(job, task))
        return false;
    // The working of a board too large to draw only counts its moves, which may be a billion.
    bool is_counted = task->question == ASKS_SOLUTION && task->game.size > PICTURE_MOST_SIZE &&
                      task->found.length == 0;
    if (!working || !is_counted)
        find_answer(task, answer);
    if (working)
        hourglass_explain(task, answer, working);
    return !job_failed(job);
}

static const Slot OPERANDS[] = {
    {EXERCISE, OPTION_INLINE, "N", TRANSLATABLE("the size, from 1 to 1000"), .streams = true},
    {0},
};

static const Slot SLOTS[] = {
    {"short", OPTION_FLAG, NULL, TRANSLATABLE("search for a short solution (sizes up to 12)")},
    {"count", OPTION_FLAG, NULL, TRANSLATABLE("count the solutions (sizes up to 3)")},
    {"replay", OPTION_TEXT, "MOVES", TRANSLATABLE("play these moves and show the position")},
    {"jumps", OPTION_FLAG, NULL, TRANSLATABLE("count the jumps among the moves of --replay")},
    {"hint", OPTION_FLAG, NULL, TRANSLATABLE("the shortest way on to a win (sizes up to 3)")},
    {0},
};

const Form HOURGLASS_FORM = {
    .name = "hourglass",
    .title = TRANSLATABLE("The hourglass"),
    .method = TRANSLATABLE(
        "Follow the empty cell. It climbs when sand comes down into it, and sinks when air goes up."),
    .operand = OPERANDS,
    .slots = SLOTS,
    .solve = solve,
};

static const Form *const FORMS[] = {&HOURGLASS_FORM, NULL};

static const char *const EXAMPLES[] = {
    "hourglass 2 --explain",
    "hourglass 10 --short",
    "hourglass 2 --replay bqbd --hint --explain",
    NULL,
};

static const DrawKind *const KINDS[] = {HOURGLASS_KINDS, NULL};

const Topic HOURGLASS_TOPIC = {
    .usage = {"hourglass", TRANSLATABLE("swap the sand and the air in an hourglass"), OPERANDS,
              NULL, EXAMPLES, FORMS},
    .kinds = KINDS,
    .problem = &HOURGLASS_PROBLEM,
};
