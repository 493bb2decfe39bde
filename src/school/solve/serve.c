// Solves the tasks of a paste in turn. One that fails gets a ? or a note, the rest are still
// solved, and the run then ends with the first failure.
#include "core/unicode.h"
#include "school/solve/paste.h"

enum { LONGEST_OMISSION = 70, MOST_OMISSIONS = 12 };

typedef struct {
    Paste *paste;
    Job *job;
    Working *working;
    bool explains;
    bool is_lone; // the paste is one exercise
    Diagnostic first_failure;
} Server;

// On one line, and with no control character that could act as a phrase's markup.
static void add_quote(Text *phrase, const char *text, size_t length, size_t longest) {
    const char *end = text + length;
    bool is_after_space = false;
    for (size_t shown = 0; text < end; shown++) {
        uint32_t character = utf8_next(&text, end);
        bool is_space = character == '\n' || unicode_is_blank(character);
        if (is_space && shown > longest) {
            text_add(phrase, "…");
            return;
        }
        if (!is_space || !is_after_space)
            text_add_character(phrase, is_space ? ' ' : unicode_visible(character));
        is_after_space = is_space;
    }
}

static const char *quoted(Server *server, const char *text) {
    Text phrase = {.job = server->job};
    add_quote(&phrase, text, strlen(text), SIZE_MAX);
    return text_string(&phrase);
}

static void remark(Server *server, const char *text) {
    if (server->explains)
        working_say(server->working, "%s", quoted(server, text));
    else
        job_warn(server->job, "%s", text);
}

// Whether only punctuation and a short word or two stand between the spans.
static bool adjoins(const char *text, Span first, Span second) {
    enum { WIDEST_GAP = 8 };
    return second.start >= first.end && second.start - first.end <= WIDEST_GAP &&
           strcspn(text + first.end, "0123456789") >= second.start - first.end;
}

static void list_omissions(Server *server, const char *text, const Reading *reading) {
    Text list = {.job = server->job};
    size_t shown = 0;
    for (size_t i = 0; i < reading->omissions.count && shown <= MOST_OMISSIONS; shown++) {
        Span span = reading->omissions.items[i++].span;
        while (i < reading->omissions.count &&
               adjoins(text, span, reading->omissions.items[i].span))
            span.end = reading->omissions.items[i++].span.end;
        text_add(&list, shown ? "; " : "");
        if (shown == MOST_OMISSIONS)
            text_add(&list, "…");
        else
            add_quote(&list, text + span.start, span.end - span.start, LONGEST_OMISSION);
    }
    if (shown)
        working_say(server->working, tr(server->job, "This is passed over: %s"),
                    text_string(&list));
    text_free(&list);
}

static void settle(Server *server) {
    Job *job = server->job;
    if (!job_failed(job) || job->failure.status == STATUS_SYSTEM || server->is_lone)
        return;
    Diagnostic failure = job_recover(job);
    if (server->explains)
        working_warn(server->working, "%s", quoted(server, failure.cause));
    else
        output_string(&server->working->bare, "?\n");
    if (server->first_failure.status)
        job_warn_with(job, &failure);
    else
        server->first_failure = failure;
}

static void tell_command(Server *server, const Given *given) {
    Working *working = server->working;
    const char *command = given_command(given->arena, given);
    FilledForm filled = given_filled(given);
    const char *text = working_phrase(working, tr(server->job, "The same as a command: %s"),
                                      working_code(working, command, strlen(command)));
    working_emit(working, &(Step){STEP_PROSE, .text = text, .given = &filled});
}

// `is_whole` is for a text that asks nothing in particular: it gets what its topic would print.
static void answer_exercise(Server *server, const Given *given, bool is_whole) {
    Output *output = &server->working->bare;
    if (is_whole && server->is_lone) {
        given_serve(server->job, given, false, server->working);
        return;
    }
    Answer answer = {given->arena};
    if (!form_solve(server->job, given, &answer, NULL))
        return;
    const char *text = answer_spell(given->arena, &answer, SPELL_FOR_EXAM, 0);
    // A program's lines share the line of their item.
    bool joins = !server->is_lone && answer.count && answer.parts[0].tag == ANSWER_OUTPUT;
    for (; joins && *text; text++)
        output_bytes(output, *text == '\n' ? " " : text, 1);
    output_format(output, "%s\n", text);
}

// The а) or 2. that an item starts with; or NULL.
static const char *item_label(Arena *arena, const char *text, const Draft *draft) {
    enum { LONGEST_LABEL = 4 };
    const char *start = text + draft->span.start;
    size_t length = strcspn(start, "). \n");
    bool is_label = start[length] == ')' || (start[length] == '.' && start[length + 1] == ' ');
    if (draft->span.end <= draft->span.start + length + 1 || length > LONGEST_LABEL || !is_label)
        return NULL;
    return arena_string(arena, start, length + 1);
}

// One exercise of a reading.
typedef struct {
    Server *server;
    const char *text;
    const Reading *reading;
    const Given *given;
    bool is_first;
} Served;

// What follows the restated task: the repairs, the omissions and the command.
static void tell_how_it_is_read(const void *context) {
    const Served *served = context;
    Server *server = served->server;
    const Reading *reading = served->reading;
    for (size_t i = 0; served->is_first && i < reading->notes.count; i++)
        remark(server, reading->notes.items[i]);
    if (!server->explains)
        return;
    if (served->is_first)
        list_omissions(server, served->text, reading);
    tell_command(server, served->given);
}

// For a form whose working opens with the task.
static void explain_with_own_statement(const Served *served, Answer *answer) {
    Job *job = served->server->job;
    Working *working = served->server->working;
    working->after_task = tell_how_it_is_read;
    working->after_task_context = served;
    form_explain(job, served->given, answer, working);
    // A task that fails before it is stated still shows how it was read.
    Diagnostic failure = job_recover(job);
    working_end_task(working);
    if (failure.status)
        fail_with(job, &failure);
}

static void explain_exercise(const Served *served) {
    const Given *given = served->given;
    Working *working = served->server->working;
    Answer answer = {.arena = given->arena};
    if (given->form->ends_task) {
        explain_with_own_statement(served, &answer);
        return;
    }
    if (given->form->state)
        given->form->state(given, working);
    else if (given->form->present)
        given->form->present(given, working);
    tell_how_it_is_read(served);
    form_explain(served->server->job, given, &answer, working);
}

static void serve_sense(Server *server, const Understanding *understanding, const Sense *sense) {
    const Reading *reading = sense->reading;
    for (size_t i = 0; i < reading->drafts.count && !job_failed(server->job); i++) {
        const Draft *draft = &reading->drafts.items[i];
        Arena arena = {.job = server->job};
        Given given = given_copy(&arena, &sense->givens[i]);
        Served served = {server, understanding->text, reading, &given, i == 0};
        paste_complete(server->paste, &given);
        if (server->explains) {
            const char *label = item_label(&arena, understanding->text, draft);
            if (label && reading->drafts.count > 1)
                working_heading(server->working, "%s", quoted(server, label));
            explain_exercise(&served);
        } else {
            tell_how_it_is_read(&served);
            answer_exercise(server, &given, draft_value(draft, "_whole"));
        }
        arena_free(&arena);
        settle(server);
    }
}

// None of the readings is called the answer.
static void serve_rivals(Server *server, const PastedTask *task) {
    Job *job = server->job;
    const Understanding *understanding = &task->understanding;
    size_t count = understanding->senses.count;
    for (size_t i = 0; i < count && server->explains && !job_failed(job); i++) {
        Server rival = {server->paste, job, server->working, true};
        working_heading(server->working, tr(job, "Reading %zu"), i + 1);
        server->working->answer_format = tr(job, "By this reading: %s");
        serve_sense(&rival, understanding, &understanding->senses.items[i]);
        server->working->answer_format = NULL;
    }
    if (!server->first_failure.status)
        server->working->dilemma.readings = count;
    fail_at(job, STATUS_BAD_INPUT, task->passage.source, task->passage.span,
            tr(job, "the task can be read in ways that give different answers"));
    advise(job,
           tr(job, "Without --answer each is shown. Choose one with --reading N, from 1 to %zu."),
           count);
}

static void refuse_task(Server *server, const PastedTask *task) {
    Arena *arena = &server->paste->arena;
    Context context = paste_context(server->paste);
    Given nearest = {0};
    refuse_passage(arena, task->passage, &context, &nearest);
    if (!nearest.form || server->first_failure.status)
        return;
    server->working->dilemma.nearest = given_filled(&nearest);
}

static void serve_chosen(Server *server, const PastedTask *task, const Sense *sense) {
    Job *job = server->job;
    serve_sense(server, &task->understanding, sense);
    if (task->offer && !*task->offer && !job_failed(job))
        remark(server, tr(job, "None of the answers on offer is spelt like this one."));
    else if (task->offer && !job_failed(job))
        remark(server, arena_format(&server->paste->arena,
                                    tr(job, "Of the answers on offer, %s is right."), task->offer));
    if (task->solution.end && sense->reading->drafts.count == 1 && !job_failed(job))
        solution_check(server->paste, task, sense->givens,
                       server->explains ? server->working : NULL);
}

static void serve_task(Server *server, const PastedTask *task) {
    Paste *paste = server->paste;
    const Understanding *understanding = &task->understanding;
    size_t count = understanding->senses.count;
    size_t chosen = count == 1 ? 1 : (size_t)request_number(paste->request, "reading", 0);
    if (server->explains && *task->label)
        working_heading(server->working, "%s", quoted(server, task->label));
    for (size_t i = 0; i < understanding->remarks.count; i++)
        remark(server, understanding->remarks.items[i]);
    if (understanding->failure)
        fail_with(server->job, understanding->failure);
    else if (count == 0)
        refuse_task(server, task);
    else if (chosen == 0 || chosen > count)
        serve_rivals(server, task);
    else
        serve_chosen(server, task, &understanding->senses.items[chosen - 1]);
    settle(server);
}

void paste_serve(Paste *paste, Working *working) {
    const Request *request = paste->request;
    const Understanding *first = &paste->tasks.items[0].understanding;
    Server server = {paste, paste->job, working,
                     !request_has(request, "answer") || request_has(request, "explain")};
    server.is_lone = paste->tasks.count == 1;
    for (size_t i = 0; i < first->senses.count; i++)
        if (first->senses.count == 1 || (size_t)request_number(request, "reading", 0) == i + 1)
            server.is_lone &= first->senses.items[i].reading->drafts.count == 1;
    for (size_t i = 0; i < paste->remarks.count; i++)
        remark(&server, paste->remarks.items[i]);
    for (size_t i = 0; i < paste->tasks.count && !job_failed(paste->job); i++)
        serve_task(&server, &paste->tasks.items[i]);
    if (server.first_failure.status)
        fail_with(paste->job, &server.first_failure);
}
