#include "topics/chess/chess.h"

#include "core/limits.h"
#include "core/unicode.h"
#include "topics/intake.h"

// As options and in the bare answer.
static const char *const PIECE_NAMES[CHESSMAN_COUNT] = {"knight", "rook", "bishop"};

static int read_side(const char **next) {
    int side = 0;
    for (; **next >= '0' && **next <= '9'; ++*next)
        side = side > LIMIT_BOARD_SIDE ? side : side * 10 + **next - '0';
    return side;
}

// board = number ("x" | "×") number
static bool read_board(Job *job, const char *text, Placement *placement) {
    const char *next = text, *end = text + strlen(text);
    placement->files = read_side(&next);
    uint32_t cross = next < end ? unicode_lower(unicode_latin_twin(utf8_next(&next, end))) : 0;
    placement->ranks = read_side(&next);
    if ((cross != 'x' && cross != U'×') || *next || !placement->files || !placement->ranks) {
        fail(job, STATUS_BAD_INPUT, tr(job, "%s cannot be “%s”"), "--board", text);
        return advise(job, tr(job, "Give the numbers of files and of ranks, such as 10x6."));
    }
    if (placement->files > LIMIT_BOARD_SIDE || placement->ranks > LIMIT_BOARD_SIDE)
        return fail(job, STATUS_LIMIT, tr(job, "the board is over the limit of %dx%d"),
                    LIMIT_BOARD_SIDE, LIMIT_BOARD_SIDE);
    return true;
}

static bool read_piece(Job *job, const Given *given, Chessman piece, Placement *placement) {
    Input *input = given_input(job, given, PIECE_NAMES[piece]);
    if (!input)
        return true;
    Intake intake;
    Finding finding = {0};
    Scanner *scanner = intake_open(&intake, job, input);
    bool read = placement_read(placement, piece, scanner, &finding);
    if (read)
        read = scanner_end_text(scanner, &finding);
    intake_close(&intake);
    if (read)
        return true;
    fail_with_finding(job, STATUS_BAD_INPUT, piece == ROOK ? "--rook" : "--bishop", &finding);
    return advise(job, tr(job, "Give a free square of the board, such as d1."));
}

void *chess_read(Job *job, const Given *given) {
    bool lists = given_has(given, "every"), counts = given_has(given, "count");
    bool tries = given_has(given, "rook") || given_has(given, "bishop");
    if (lists + counts + tries > 1) {
        fail(job, STATUS_BAD_INPUT, tr(job, "these options ask different questions"));
        advise(job, tr(job, "Give --every, or --count, or the pieces with --rook and --bishop."));
        return NULL;
    }
    ChessTask *task = job_alloc(job, sizeof *task);
    const char *board = given_text(given, "board", NULL);
    if (!task)
        return NULL;
    if (board && !read_board(job, board, &task->placement))
        return NULL;
    if (!intake_exercise(job, given, &CHESS_REFEREE, &task->placement,
                         tr(job, "Give the knight's square alone, such as e5.")))
        return NULL;
    if (!read_piece(job, given, ROOK, &task->placement))
        return NULL;
    if (!read_piece(job, given, BISHOP, &task->placement))
        return NULL;
    task->question = ASKS_PLACEMENT;
    if (lists)
        task->question = ASKS_EVERY;
    else if (counts)
        task->question = ASKS_HOW_MANY;
    else if (tries)
        task->question = ASKS_ATTACKS;
    task->unfolds = given->unfolds;
    return task;
}

bool chess_fail_to_place(Job *job, const Placement *placement) {
    char knight[SQUARE_NAME_SIZE];
    return fail(
        job, STATUS_WRONG, tr(job, "there is no placement for a knight on %s of a %dx%d board"),
        square_name(placement->squares[KNIGHT], knight), placement->files, placement->ranks);
}

static void add_pair(const Placement *placement, AnswerGap gap, Answer *answer) {
    char name[SQUARE_NAME_SIZE];
    answer_end_line(answer);
    answer_word(answer, square_name(placement->squares[ROOK], name));
    answer_add(answer, (AnswerPart){ANSWER_WORD, square_name(placement->squares[BISHOP], name),
                                    .gap = gap});
}

static void write_attacks(const Placement *placement, Output *answer) {
    char name[SQUARE_NAME_SIZE];
    for (Chessman piece = 0; piece < CHESSMAN_COUNT; piece++) {
        output_string(answer, PIECE_NAMES[piece]);
        for (Square square = {1, 1}; square.file <= placement->files; square.file++) {
            for (square.rank = 1; square.rank <= placement->ranks; square.rank++) {
                if (placement_attacks(placement, piece, square))
                    output_format(answer, " %s", square_name(square, name));
            }
        }
        output_string(answer, "\n");
    }
    bool valid = true;
    for (const ChessCondition *condition = CONDITIONS; condition < CONDITIONS + CONDITION_COUNT;
         condition++) {
        bool applies = placement_has_both(placement, condition);
        bool met = applies && placement_meets(placement, condition);
        const char *verdict = met ? "yes" : "no";
        output_format(answer, "%s-%s-%s %s\n", PIECE_NAMES[condition->attacker],
                      condition->must_attack ? "attacks" : "spares", PIECE_NAMES[condition->target],
                      applies ? verdict : "-");
        valid &= met;
    }
    output_format(answer, "valid %s\n", valid ? "yes" : "no");
}

// Leaves the answer empty if there is no placement.
static void find_answer(const ChessTask *task, Answer *answer) {
    Placement placement = task->placement, other = placement;
    int count = 0;
    switch (task->question) {
    case ASKS_PLACEMENT:
        if (!place_pieces(&placement))
            break;
        add_pair(&placement, AFTER_LINE, answer);
        // The other placements matter only to a caller that marks.
        while (!answer->stream && place_next(&other)) {
            answer_or(answer);
            add_pair(&other, AFTER_LINE, answer);
        }
        break;
    case ASKS_EVERY:
        while (place_next(&placement))
            add_pair(&placement, AFTER_SPACE, answer);
        break;
    case ASKS_HOW_MANY:
        while (place_next(&placement))
            count++;
        answer_integer(answer, count);
        break;
    case ASKS_ATTACKS: write_attacks(&placement, answer_output(answer)); break;
    }
    answer_close(answer);
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    const ChessTask *task = chess_read(job, given);
    if (!task)
        return false;
    find_answer(task, answer);
    if (working)
        return chess_explain(task, answer, working);
    if (answer->count == 0 && task->question != ASKS_ATTACKS)
        return chess_fail_to_place(job, &task->placement);
    return !job_failed(job);
}

static const Slot OPERANDS[] = {
    {EXERCISE, OPTION_INLINE, "SQUARE", TRANSLATABLE("where the knight stands"), .streams = true},
    {0},
};

static const Slot SLOTS[] = {
    {"board", OPTION_TEXT, "WxH", TRANSLATABLE("files and ranks, up to 26x26; 8x8 if not given")},
    {"every", OPTION_FLAG, NULL, TRANSLATABLE("list all the placements")},
    {"count", OPTION_FLAG, NULL, TRANSLATABLE("count the placements")},
    {"rook", OPTION_TEXT, "SQUARE", TRANSLATABLE("try the rook here, and show the attacks")},
    {"bishop", OPTION_TEXT, "SQUARE", TRANSLATABLE("try the bishop here, and show the attacks")},
    {0},
};

const Form CHESS_FORM = {
    .name = "chess",
    .title = TRANSLATABLE("A rook and a bishop against a knight"),
    .method = TRANSLATABLE(
        "The rook needs the knight's rank or file, and the bishop one of its diagonals. Then see that the two do not attack each other."),
    .operand = OPERANDS,
    .slots = SLOTS,
    .solve = solve,
};

static const Form *const FORMS[] = {&CHESS_FORM, NULL};

static const char *const EXAMPLES[] = {
    "chess e5 --explain",
    "chess b2 --board 10x6 --every",
    "chess a1 --rook c1 --bishop b2 --explain",
    NULL,
};

static const DrawKind *const KINDS[] = {CHESS_KINDS, NULL};

const Topic CHESS_TOPIC = {
    .usage = {"chess", TRANSLATABLE("place a rook and a bishop to attack a knight"), OPERANDS, NULL,
              EXAMPLES, FORMS},
    .kinds = KINDS,
    .problem = &CHESS_PROBLEM,
};
