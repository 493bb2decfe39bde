#include "topics/understanding.h"

#include <ctype.h>
#include <string.h>

#include "core/affixes.h"

enum { MOST_SENSES = 12 };

typedef struct {
    Arena *arena;
    Supplement supplement;
    LIST(Sense) senses; // likeliest first
    const Diagnostic *failure;
} Weighing;

const char *passage_text(Arena *arena, Passage passage) {
    return arena_format(arena, "%s%.*s", passage.lead ? passage.lead : "",
                        (int)(passage.span.end - passage.span.start),
                        passage.source->text + passage.span.start);
}

bool draft_pose(const Draft *draft, Given *given) {
    for (const Fill *fill = draft->fills; fill < draft->fills + draft->count; fill++) {
        const Slot *slot = form_slot(given->form, fill->slot);
        bool is_flag = slot && slot->kind == OPTION_FLAG;
        if (*fill->slot == '_' || (is_flag && strcmp(fill->text, "no") == 0))
            continue;
        if (!given_set(given, fill->slot, is_flag ? "" : fill->text))
            return false;
    }
    return true;
}

// Takes the job's failure, keeping the first as the reason why the task cannot be set.
static void set_aside(Weighing *weighing) {
    Job *job = weighing->arena->job;
    if (job->failure.status == STATUS_SYSTEM)
        return;
    Diagnostic failure = job_recover(job);
    if (!weighing->failure)
        weighing->failure = arena_copy(weighing->arena, &failure, sizeof failure);
}

static bool are_alike(const Sense *first, const Sense *second) {
    size_t count = first->reading->drafts.count;
    bool is_alike = count == second->reading->drafts.count;
    for (size_t i = 0; i < count && is_alike; i++)
        is_alike = given_equals(&first->givens[i], &second->givens[i]);
    return is_alike;
}

static void admit(Weighing *weighing, const Reading *reading) {
    Arena *arena = weighing->arena;
    const Form *form = form_named(reading->form);
    Sense sense = {reading, arena_alloc_array(arena, reading->drafts.count, sizeof(Given))};
    if (!form)
        return;
    for (size_t i = 0; i < reading->drafts.count && !job_failed(arena->job); i++) {
        sense.givens[i] = given_new(arena, form);
        if (draft_pose(&reading->drafts.items[i], &sense.givens[i]))
            given_check(arena->job, &sense.givens[i]);
    }
    if (job_failed(arena->job)) {
        set_aside(weighing);
        return;
    }
    for (size_t i = 0; i < weighing->senses.count; i++)
        if (are_alike(&weighing->senses.items[i], &sense))
            return;
    (void)LIST_PUSH(arena->job, &weighing->senses, sense);
}

typedef struct {
    const char *answers; // all of them, as one text
    Status status;       // of the first exercise that fails
} Result;

// One language prints 5.0 where another prints 5.
static void add_without_idle_fractions(Text *all, const char *answer) {
    for (const char *next = answer; *next; next++) {
        if (next > answer && isdigit((unsigned char)next[-1]) && string_starts(next, ".0") &&
            strchr(" \n", next[2]))
            next++;
        else
            text_add_bytes(all, next, 1);
    }
    text_add(all, "\n");
}

static Result result_of(Weighing *weighing, const Sense *sense) {
    Job *job = weighing->arena->job;
    Text all = {.job = job};
    Status status = STATUS_OK;
    for (size_t i = 0; i < sense->reading->drafts.count && !job_failed(job); i++) {
        Arena scratch = {.job = job};
        Answer answer = {.arena = &scratch};
        Given given = given_copy(&scratch, &sense->givens[i]);
        Diagnostic failure;
        if (weighing->supplement.complete)
            weighing->supplement.complete(weighing->supplement.context, &given);
        bool is_solved = form_try(&given, &answer, &failure);
        add_without_idle_fractions(
            &all, is_solved ? answer_spell(&scratch, &answer, SPELL_FOR_EXAM, 0) : "?");
        if (status == STATUS_OK)
            status = failure.status;
        arena_free(&scratch);
    }
    return (Result){text_string(&all), status};
}

// Keeps a sense for each answer that the equally likely ones [first, end) give. A task has an
// answer, so a sense that fails is no rival, unless it only ran into a limit. Returns the first
// sense that fails though the solver finds no fault with it; or NULL.
static const Sense *keep_distinct(Weighing *weighing, const Sense *first, const Sense *end,
                                  Understanding *understanding) {
    const char *answers[MOST_SENSES];
    const Sense *unsolved = NULL;
    for (const Sense *sense = first; sense < end; sense++) {
        Result result = result_of(weighing, sense);
        bool is_new = result.status == STATUS_OK || result.status == STATUS_LIMIT;
        if (!is_new && !unsolved && result.status != STATUS_BAD_INPUT)
            unsolved = sense;
        for (size_t i = 0; i < understanding->senses.count && is_new; i++)
            is_new = strcmp(answers[i], result.answers) != 0;
        if (!is_new)
            continue;
        answers[understanding->senses.count] = result.answers;
        (void)LIST_PUSH(weighing->arena->job, &understanding->senses, *sense);
    }
    return unsolved;
}

// Less likely senses are tried only while the solver finds fault with the likelier. If it does with
// all, the likeliest is kept, to be blamed in its words.
static void choose(Weighing *weighing, Understanding *understanding) {
    const Sense *senses = weighing->senses.items, *end = senses + weighing->senses.count;
    const Sense *unsolved = weighing->senses.count == 1 ? senses : NULL;
    for (const Sense *first = senses, *last = first; first < end && !unsolved; first = last) {
        while (last < end && last->reading->cost == first->reading->cost)
            last++;
        unsolved = keep_distinct(weighing, first, last, understanding);
        if (understanding->senses.count)
            return;
    }
    if (senses < end)
        (void)LIST_PUSH(weighing->arena->job, &understanding->senses,
                        *(unsolved ? unsolved : senses));
}

static void weigh(Weighing *weighing, const Readings *readings) {
    Job *job = weighing->arena->job;
    for (size_t i = 0; i < readings->count && weighing->senses.count < MOST_SENSES; i++) {
        const Reading *reading = &readings->items[i];
        if (!reading->refusal) {
            admit(weighing, reading);
            continue;
        }
        // A reading that is less likely than a known variation would misread it.
        while (weighing->senses.count &&
               weighing->senses.items[weighing->senses.count - 1].reading->cost == reading->cost)
            weighing->senses.count--;
        weighing->failure = NULL;
        fail(job, STATUS_UNSUPPORTED, "%s", reading->refusal);
        set_aside(weighing);
        return;
    }
}

bool understand(Arena *arena, Passage passage, const Context *context, Supplement supplement,
                Understanding *understanding) {
    Arena scratch = {.job = arena->job};
    Weighing weighing = {arena, supplement};
    Readings readings = {0};
    Tokens tokens;
    *understanding = (Understanding){0};
    const char *text =
        plain_doubles(&scratch, passage_text(&scratch, passage), &understanding->remarks);
    if (tokens_read(&scratch, text, &tokens))
        reading_find(arena, &tokens, context, &readings);
    if (readings.count)
        understanding->text = arena_text(arena, text);
    arena_free(&scratch);
    if (readings.count == 0 || job_failed(arena->job))
        return false;
    weigh(&weighing, &readings);
    choose(&weighing, understanding);
    job_free(arena->job, weighing.senses.items);
    if (!understanding->senses.count)
        understanding->failure = weighing.failure;
    return (understanding->senses.count || understanding->failure) && !job_failed(arena->job);
}
