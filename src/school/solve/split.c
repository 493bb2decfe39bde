// Finds the tasks of a paste.
//
// A cut is only a guess: an algorithm's steps are numbered too, and a task has paragraphs. So a
// text is cut where the pieces then read, each of them asking something. Only when no way of
// cutting reads it all are some pieces given up, and only those that surely are tasks of their own.
#include "core/limits.h"
#include "core/unicode.h"
#include "school/solve/cuts.h"
#include "school/solve/paste.h"

enum {
    LONGEST_RUN = 24,           // of pieces in one task
    SHORTEST_SHARING_PIECE = 8, // in tokens; a shorter one is an item or an answer on offer
};

typedef enum {
    MODE_SINGLY,  // each piece is a task
    MODE_RUNS,    // a task may take several pieces
    MODE_SHARING, // what stands before the first label is the instruction of every piece
    MODE_LOSSY,   // like runs, but some tasks may be left unread
} Mode;

typedef struct {
    Paste *paste;
    uint32_t from, to;
    CutKind kind;
    Mode mode;
    Cuts cuts; // and one more at `to`
    const char *lead;
    bool is_list; // of tasks, as most of its pieces ask something; the rest then need not
} Split;

typedef struct {
    size_t tasks, readings;
} Checkpoint;

static bool split_any_way(Paste *paste, uint32_t from, uint32_t to, CutKind first, bool is_lossy);

static Checkpoint checkpoint(const Paste *paste) {
    return (Checkpoint){paste->tasks.count, paste->readings.count};
}

static void go_back(Paste *paste, Checkpoint point) {
    paste->tasks.count = point.tasks;
    paste->readings.count = point.readings;
}

// By a word or a mark of its own: an item of a list does not ask because its instruction does.
static bool asks(const Paste *paste, uint32_t from, uint32_t to) {
    for (uint32_t at = from; at < to; at++) {
        const TextToken *token = &paste->tokens.items[at];
        if (token->is_order || token_is_sign(token, "?"))
            return true;
    }
    return false;
}

static bool has_words(const Paste *paste, uint32_t from, uint32_t to) {
    enum { SHORTEST_WORD = 4 }; // mod, xor and ff are parts of formulas
    for (uint32_t at = from; at < to; at++) {
        const TextToken *token = &paste->tokens.items[at];
        const char *word = token->lexeme->folded;
        bool is_word = token->kind == ATOM_WORD && !token->is_capitals;
        if (token->is_order || (is_word && utf8_count(word, strlen(word)) >= SHORTEST_WORD))
            return true;
    }
    return false;
}

// A bare sum after a task that was not read may be an item under that task's instruction.
static bool may_be_torn(const Paste *paste, uint32_t from, uint32_t to) {
    size_t count = paste->tasks.count;
    return count > 0 && !paste->tasks.items[count - 1].understanding.text &&
           !has_words(paste, from, to);
}

static bool is_labelled(const Split *split) {
    return split->kind <= CUT_NUMBER;
}

// Whether the label can be that of the task after the one at `earlier`.
static bool follows(const Split *split, size_t later, size_t earlier) {
    const Cut *first = &split->cuts.items[earlier], *second = &split->cuts.items[later];
    if (split->kind != CUT_NUMBER || later + 1 == split->cuts.count || first->body == first->start)
        return true;
    return second->style == first->style && second->number > first->number;
}

static void label_tasks(const Split *split, size_t piece, Checkpoint since) {
    Paste *paste = split->paste;
    const Cut *cut = &split->cuts.items[piece];
    const char *label = tokens_text(&paste->arena, &paste->tokens, cut->start, cut->body);
    for (size_t i = since.tasks; i < paste->tasks.count && *label; i++) {
        PastedTask *task = &paste->tasks.items[i];
        task->label =
            arena_format(&paste->arena, "%s%s%s", label, *task->label ? " " : "", task->label);
    }
}

static bool read_stretch(const Split *split, uint32_t from, uint32_t to) {
    Paste *paste = split->paste;
    if (split->lead) {
        bool is_task = to - from >= SHORTEST_SHARING_PIECE || asks(paste, from, to);
        return is_task && paste_read_task(paste, from, to, split->lead);
    }
    if (may_be_torn(paste, from, to))
        return false;
    if (split->kind == CUT_TITLE)
        return split_any_way(paste, from, to, CUT_NUMBER, false);
    bool is_task = split->is_list || asks(paste, from, to);
    return is_task && paste_read_task(paste, from, to, NULL);
}

// Reads the pieces [first, end) as a task, or under a title as several.
static bool read_run(const Split *split, size_t first, size_t end) {
    Checkpoint start = checkpoint(split->paste);
    if (!read_stretch(split, split->cuts.items[first].body, split->cuts.items[end].start))
        return false;
    label_tasks(split, first, start);
    return true;
}

// The end of the shortest run from `first` that reads and ends past `after`; or 0.
static size_t read_shortest_run(const Split *split, size_t first, size_t after, size_t most) {
    for (size_t end = after + 1; end < split->cuts.count && end <= after + most; end++)
        if (follows(split, end, first) && read_run(split, first, end))
            return end;
    return 0;
}

// An instruction such as «Ответ запишите…» belongs to the task before it.
static bool is_instruction(const Split *split, size_t piece) {
    const Cut *cut = &split->cuts.items[piece];
    const TextToken *first = &split->paste->tokens.items[cut->body];
    first += token_is_among(first, " в in the ") && first[1].kind == ATOM_WORD;
    return token_is_among(first, " ответ ответе ответы результат если запишите укажите качестве"
                                 " затем потом полученное полученный примечание считайте учтите"
                                 " округлите answer give write round then note if ");
}

// The piece that starts the task after this one's.
static size_t next_task(const Split *split, size_t piece) {
    const Cut *cuts = split->cuts.items;
    size_t end = piece + 1, last = split->cuts.count - 1;
    for (size_t next = end; split->kind == CUT_NUMBER && next < last && next <= piece + LONGEST_RUN;
         next++)
        if (follows(split, next, piece) && cuts[next].number == cuts[piece].number + 1)
            return next;
    while (!follows(split, end, piece) || (split->kind == CUT_PARAGRAPH && end < last &&
                                           !asks(split->paste, cuts[piece].body, cuts[end].start)))
        end++;
    return end;
}

// Gives up the task that starts with the piece, and returns its end; or 0 if it may be no task.
static size_t give_up(const Split *split, size_t piece) {
    Paste *paste = split->paste;
    const Cut *cut = &split->cuts.items[piece];
    bool is_blank = is_labelled(split) ? cut->body == cut[1].start
                                       : paste_is_idle(paste, cut->body, cut[1].start);
    if (is_blank)
        return piece + 1;
    size_t end = next_task(split, piece);
    uint32_t from = cut->body, to = split->cuts.items[end].start;
    Checkpoint start = checkpoint(paste);
    bool is_task =
        split->kind == CUT_TITLE || split->is_list ||
        (asks(paste, from, to) && (split->kind == CUT_NUMBER || !is_instruction(split, piece)));
    if (!is_task)
        return 0;
    bool may_split = split->kind == CUT_TITLE && !may_be_torn(paste, from, to);
    if (!may_split || !split_any_way(paste, from, to, CUT_NUMBER, true))
        paste_add_unread(paste, from, to);
    label_tasks(split, piece, start);
    return end;
}

// Reads the last task again with more pieces, and returns its new end; or 0.
static size_t lengthen(const Split *split, size_t first, size_t end, size_t most,
                       Checkpoint start) {
    go_back(split->paste, start);
    size_t longer = read_shortest_run(split, first, end, most);
    if (!longer)
        read_run(split, first, end);
    return longer;
}

static bool read_pieces(const Split *split) {
    Paste *paste = split->paste;
    bool has_runs = split->mode == MODE_RUNS || split->mode == MODE_LOSSY, has_last = false;
    size_t most = has_runs ? LONGEST_RUN : 1, last = 0;
    Checkpoint last_start = checkpoint(paste);
    if (split->mode == MODE_LOSSY && split->kind == CUT_TITLE)
        most = 1;
    for (size_t piece = 0, end; piece + 1 < split->cuts.count; piece = end) {
        const Cut *cut = &split->cuts.items[piece];
        Checkpoint start = checkpoint(paste);
        bool may_lengthen = has_last && most > 1;
        if (job_failed(paste->job) || paste->tasks.count > LIMIT_PASTED_TASKS)
            return true;
        end = read_shortest_run(split, piece, piece, 1);
        if (!end && may_lengthen && !is_labelled(split) && asks(paste, cut->body, cut[1].start)) {
            end = lengthen(split, last, piece, 1, last_start);
            if (end)
                continue;
        }
        if (!end)
            end = read_shortest_run(split, piece, piece + 1, most - 1);
        if (end) {
            has_last = true;
            last = piece;
            last_start = start;
            continue;
        }
        end = may_lengthen ? lengthen(split, last, piece, most, last_start) : 0;
        has_last = end != 0;
        if (!end && split->mode == MODE_LOSSY)
            end = give_up(split, piece);
        if (!end && split->mode == MODE_LOSSY && may_lengthen && split->kind == CUT_PARAGRAPH) {
            go_back(paste, last_start);
            paste_add_unread(paste, split->cuts.items[last].body, cut[1].start);
            end = piece + 1;
        }
        if (!end)
            return false;
    }
    return true;
}

// What stands before the first label is a title, an instruction for all, or a task without a label.
static bool read_preamble(Split *split) {
    Paste *paste = split->paste;
    uint32_t end = split->cuts.items[0].start;
    if (split->mode == MODE_SHARING) {
        split->lead = arena_format(&paste->arena, "%s\n",
                                   tokens_text(&paste->arena, &paste->tokens, split->from, end));
        return end > split->from;
    }
    if (paste_is_idle(paste, split->from, end))
        return true;
    if (asks(paste, split->from, end))
        return split->kind == CUT_TITLE && paste_read_task(paste, split->from, end, NULL);
    // It sets the scene for the first task, and the rest may refer to that.
    split->cuts.items[0].start = split->cuts.items[0].body = split->from;
    return split->kind == CUT_TITLE;
}

static bool is_worth_keeping(const Split *split, Checkpoint start) {
    const Paste *paste = split->paste;
    size_t tasks = paste->tasks.count - start.tasks, read = paste->readings.count - start.readings;
    if (split->mode != MODE_LOSSY || split->kind == CUT_TITLE)
        return tasks > 1;
    return tasks > 1 && read >= (split->kind == CUT_NUMBER ? 1 : 2);
}

static bool is_list_of_tasks(const Split *split) {
    enum { FEWEST_ASKING = 3 };
    size_t tasks = 0, asking = 0;
    for (size_t piece = 0, end; piece + 1 < split->cuts.count; piece = end, tasks++) {
        end = next_task(split, piece);
        asking += asks(split->paste, split->cuts.items[piece].body, split->cuts.items[end].start);
    }
    return asking >= FEWEST_ASKING && 2 * asking > tasks;
}

static bool read_split(Split *split, Checkpoint start) {
    Paste *paste = split->paste;
    cuts_find(paste->job, &paste->tokens, split->from, split->to, split->kind, &split->cuts);
    size_t pieces = split->cuts.count;
    if (split->kind == CUT_TITLE && pieces > 0 && split->cuts.items[0].start > split->from)
        pieces++; // the one before the first title
    if (pieces < 2 || !LIST_PUSH(paste->job, &split->cuts, (Cut){split->to, split->to}))
        return false;
    split->is_list = split->kind == CUT_NUMBER && is_list_of_tasks(split);
    if (is_labelled(split) && !read_preamble(split))
        return false;
    return read_pieces(split) && is_worth_keeping(split, start);
}

static bool split_at(Paste *paste, uint32_t from, uint32_t to, CutKind kind, Mode mode) {
    Split split = {paste, from, to, kind, mode};
    Checkpoint start = checkpoint(paste);
    bool is_split = read_split(&split, start);
    if (!is_split)
        go_back(paste, start);
    job_free(paste->job, split.cuts.items);
    return is_split;
}

static bool split_any_way(Paste *paste, uint32_t from, uint32_t to, CutKind first, bool is_lossy) {
    enum { WHOLE = -1 };
    static const struct {
        int kind;
        Mode mode;
    } WAYS[] = {
        {CUT_TITLE, MODE_SINGLY},    {CUT_NUMBER, MODE_RUNS},   {CUT_LINE, MODE_SINGLY},
        {WHOLE, MODE_SINGLY},        {CUT_TITLE, MODE_SHARING}, {CUT_NUMBER, MODE_SHARING},
        {CUT_TITLE, MODE_RUNS},      {CUT_TITLE, MODE_LOSSY},   {CUT_NUMBER, MODE_LOSSY},
        {CUT_PARAGRAPH, MODE_RUNS},  {CUT_LINE, MODE_RUNS},     {CUT_SENTENCE, MODE_RUNS},
        {CUT_PARAGRAPH, MODE_LOSSY}, {CUT_LINE, MODE_LOSSY},
    };
    for (size_t i = 0; i < COUNT_OF(WAYS) && from < to && !job_failed(paste->job); i++) {
        if (WAYS[i].kind == WHOLE && paste_read_task(paste, from, to, NULL))
            return true;
        if (WAYS[i].kind >= (int)first && (is_lossy || WAYS[i].mode != MODE_LOSSY) &&
            split_at(paste, from, to, WAYS[i].kind, WAYS[i].mode))
            return true;
    }
    return false;
}

bool paste_split(Paste *paste) {
    Job *job = paste->job;
    if (!tokens_read(&paste->arena, paste->source.text, &paste->tokens))
        return false;
    if (!split_any_way(paste, 0, paste->tokens.count, CUT_TITLE, true))
        paste_add_unread(paste, 0, paste->tokens.count);
    if (paste->tasks.count <= LIMIT_PASTED_TASKS)
        return !job_failed(job);
    fail(job, STATUS_LIMIT, tr(job, "a paste may hold at most %d tasks"), LIMIT_PASTED_TASKS);
    return advise(job, tr(job, "Paste them in parts."));
}
