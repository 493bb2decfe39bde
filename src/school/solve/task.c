// One task with what may follow it: answers to choose from, or somebody's solution.
#include "core/hash.h"
#include "school/solve/offers.h"
#include "school/solve/paste.h"

enum {
    FEWEST_OFFERS = 3,
    MOST_UNMARKED_LINES = 30,
    ATTEMPT_SLOTS = 1 << 12,
};

// Splitting tries the same stretch many times.
struct Attempt {
    uint32_t from, to;
    bool has_lead, is_read;
    PastedTask task;
    Attempt *next;
};

// With the blanks that start its first line: they may be a table's cell or a listing's indent.
static Passage passage_of(const Paste *paste, uint32_t from, uint32_t to, const char *lead) {
    Span span = tokens_span(&paste->tokens, from, to);
    while (paste->tokens.items[from].starts_line && span.start > 0 &&
           paste->source.text[span.start - 1] != '\n')
        span.start--;
    while (paste->source.text[span.end] == '\t')
        span.end++;
    return (Passage){&paste->source, span, lead};
}

static bool read_plainly(Paste *paste, uint32_t from, uint32_t to, const char *lead,
                         PastedTask *task) {
    Context context = paste_context(paste);
    *task = (PastedTask){"", passage_of(paste, from, to, lead)};
    return from < to && understand(&paste->arena, task->passage, &context,
                                   (Supplement){paste_complete, paste}, &task->understanding);
}

static bool is_one_exercise(const PastedTask *task) {
    return task->understanding.senses.count > 0 &&
           task->understanding.senses.items[0].reading->drafts.count == 1;
}

// Answers on offer look just like the items of a list. Unless they are marked as offers, they are
// taken for such only if razbor's own answer is one of them, or if the task is about a program.
static bool read_with_offers(Paste *paste, uint32_t from, uint32_t to, const char *lead,
                             PastedTask *task) {
    Offers offers;
    if (!offers_find(&paste->tokens, from, to, &offers) ||
        !read_plainly(paste, from, offers.start, lead, task) || !is_one_exercise(task))
        return false;
    Understanding *understanding = &task->understanding;
    bool is_sure = offers.are_marked;
    for (size_t i = 0; i < understanding->senses.count; i++) {
        Sense sense = understanding->senses.items[i];
        Answer answer = {.arena = &paste->arena};
        if (!form_try(sense.givens, &answer, NULL) || answer.count == 0)
            continue;
        bool is_output = answer.parts[0].tag == ANSWER_OUTPUT;
        is_sure |= is_output && offers.count >= FEWEST_OFFERS;
        task->offer = offers_pick(&paste->tokens, &offers, sense.givens, &answer);
        if (task->offer && (offers.count >= FEWEST_OFFERS || is_output || offers.are_marked)) {
            understanding->senses.items[0] = sense;
            understanding->senses.count = 1;
            return true;
        }
    }
    task->offer = "";
    return is_sure;
}

static bool read_question(Paste *paste, uint32_t from, uint32_t to, const char *lead,
                          PastedTask *task) {
    return read_with_offers(paste, from, to, lead, task) ||
           read_plainly(paste, from, to, lead, task);
}

// «Решение.» or «Ответ: 22», but not «Ответ запишите…» nor a blank to be filled in.
static bool opens_solution(const Tokens *tokens, uint32_t at, uint32_t to, const char *words) {
    const TextToken *token = &tokens->items[at];
    if (!token->starts_line && !token->starts_sentence)
        return false;
    token += token_is_among(token, " правильный верный correct ") && token[1].kind == ATOM_WORD;
    if (!token_is_among(token, words))
        return false;
    token += token_is_among(token + 1, " is ");
    at = (uint32_t)(token - tokens->items);
    bool is_marked = token_is_sign(token + 1, ":.-=") || token[1].starts_line;
    uint32_t body = at + 1 + !token[1].starts_line;
    bool heads_offers =
        body < to && tokens->items[body].starts_line && offers_have_bullet(tokens, body);
    return is_marked && body < to && !heads_offers &&
           !(token->asks && tokens->items[body].kind == ATOM_WORD);
}

static bool has_sign(const Tokens *tokens, uint32_t from, uint32_t to, const char *signs) {
    while (from < to && !token_is_sign(&tokens->items[from], signs))
        from++;
    return from < to;
}

static bool read_with_solution(Paste *paste, uint32_t from, uint32_t to, const char *lead,
                               PastedTask *task) {
    const Tokens *tokens = &paste->tokens;
    uint32_t start = 0, answer = 0;
    for (uint32_t at = from + 1; at < to; at++) {
        if (!start && !answer &&
            opens_solution(tokens, at, to, " решение пояснение solution explanation "))
            start = at;
        if (opens_solution(tokens, at, to, " ответ answer ")) {
            if (answer)
                return false; // these are several tasks
            answer = at;
        }
    }
    for (uint32_t at = answer ? answer : to; at < to; at++)
        if (at > answer + 1 && tokens->items[at].asks)
            return false;
    if (!start && !answer)
        return false;
    bool is_marked = start != 0;
    start = start ? start : answer;
    // A working with no heading starts at a line that asks nothing, and has equalities.
    for (int lines = 0; !read_question(paste, from, start, lead, task); lines++) {
        do
            start--;
        while (start > from && !tokens->items[start].starts_line);
        if (is_marked || start == from || lines == MOST_UNMARKED_LINES ||
            tokens->items[start].asks || !has_sign(tokens, start, answer, "="))
            return false;
    }
    if (task->offer)
        return true; // its answer is a label, and the working names the right one
    task->solution = tokens_span(tokens, start, to);
    task->answer = answer ? tokens_span(tokens, answer, to) : (Span){0};
    return true;
}

bool paste_read_task(Paste *paste, uint32_t from, uint32_t to, const char *lead) {
    if (!paste->attempts)
        paste->attempts = arena_alloc_array(&paste->arena, ATTEMPT_SLOTS, sizeof(Attempt *));
    if (!paste->attempts || !job_progress(paste->job, from, paste->tokens.count))
        return false;
    uint32_t key[] = {from, to};
    Attempt **slot = &paste->attempts[hash_bytes(HASH_START, key, sizeof key) % ATTEMPT_SLOTS];
    Attempt *attempt = *slot;
    while (attempt && (attempt->from != from || attempt->to != to || attempt->has_lead != !!lead))
        attempt = attempt->next;
    if (!attempt) {
        Attempt fresh = {from, to, lead != NULL, .next = *slot};
        fresh.is_read = read_with_solution(paste, from, to, lead, &fresh.task) ||
                        read_question(paste, from, to, lead, &fresh.task);
        attempt = arena_copy(&paste->arena, &fresh, sizeof fresh);
        *slot = attempt;
    }
    if (!attempt || !attempt->is_read)
        return false;
    const Understanding *understanding = &attempt->task.understanding;
    if (understanding->senses.count)
        (void)LIST_PUSH(paste->job, &paste->readings, *understanding->senses.items->reading);
    return LIST_PUSH(paste->job, &paste->tasks, attempt->task);
}

void paste_add_unread(Paste *paste, uint32_t from, uint32_t to) {
    (void)LIST_PUSH(paste->job, &paste->tasks, (PastedTask){"", passage_of(paste, from, to, NULL)});
}

bool paste_is_idle(Paste *paste, uint32_t from, uint32_t to) {
    Arena scratch = {.job = paste->job};
    Tokens tokens;
    bool is_idle =
        tokens_read(&scratch, tokens_text(&scratch, &paste->tokens, from, to), &tokens) &&
        reading_is_idle(paste->job, &tokens);
    arena_free(&scratch);
    return is_idle;
}
