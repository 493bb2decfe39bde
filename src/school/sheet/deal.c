// Each task has a stream of random numbers of its own. Its first draws are only measured, and their
// commonest hardness becomes the task's. Every variant then takes the next draw that is so hard,
// new, and not degenerate. Saved recipes depend on all of this, and on the constants.
#include "school/sheet/deal.h"

#include <ctype.h>
#include <string.h>

#include "core/hash.h"
#include "school/sheet/own_tasks.h"

enum { PILOTS = 16, PATIENCE = 600, SHORTEST_TELLING = 3 };

typedef struct {
    Arena *arena;
    Arena scratch;
    const Recipe *recipe;
    Deal *deal;
    uint64_t *prints; // fingerprints, laid out like the tasks
    size_t task;
    uint64_t shape;
    Random data;
    OwnTasks own;
    size_t own_dealt;
} Dealer;

static bool pose(const Dealer *dealer, Arena *arena, Random *data, Posed *task) {
    const Recipe *recipe = dealer->recipe;
    Draw draw = {
        .arena = arena,
        .job = arena->job,
        .shape = {dealer->shape},
        .data = data,
        .level = (int)recipe->level,
        .version = recipe->version,
        .syntax = recipe->syntax,
        .own = &recipe->own,
        .task = {.answer = {arena}},
        .words = recipe->words,
    };
    bool is_sound = recipe->kinds.items[dealer->task]->pose(&draw);
    *task = draw.task;
    return is_sound && !job_failed(arena->job);
}

// A task whose answer is zero or nothing is degenerate.
static bool settle_answer(Posed *task) {
    if (task->answer.count == 0 && !form_try(&task->given, &task->answer, NULL))
        return false;
    return !answer_is_trivial(&task->answer);
}

static uint64_t fingerprint(const Given *given) {
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < given->count; i++)
        hash = hash_bytes(hash, given->values[i].text, strlen(given->values[i].text) + 1);
    return hash;
}

static bool choose_hardness(Dealer *dealer, int64_t *hardness) {
    int64_t measures[PILOTS];
    size_t count = 0, most = 0;
    for (int i = 0; i < PATIENCE && count < PILOTS && !job_failed(dealer->arena->job); i++) {
        Posed task;
        arena_reset(&dealer->scratch);
        if (pose(dealer, &dealer->scratch, &dealer->data, &task) && settle_answer(&task))
            measures[count++] = task.hardness;
    }
    for (size_t i = 0; i < count; i++) {
        size_t same = 0;
        for (size_t j = 0; j < count; j++)
            same += measures[j] == measures[i];
        if (same > most) {
            *hardness = measures[i];
            most = same;
        }
    }
    return count > 0;
}

// Neither another variant in this place nor this variant in another may have it.
static bool is_new(const Dealer *dealer, size_t variant, uint64_t print) {
    size_t tasks = dealer->deal->tasks;
    for (size_t other = 0; other < variant; other++)
        if (dealer->prints[other * tasks + dealer->task] == print)
            return false;
    for (size_t other = 0; other < dealer->task; other++)
        if (dealer->prints[variant * tasks + other] == print)
            return false;
    return true;
}

static bool is_in_word(char character) {
    return isalnum((unsigned char)character) || (unsigned char)character >= 0x80;
}

// Whether the answer of one task stands in the other. A short number may be there by chance.
static bool gives_away(Arena *arena, const Posed *giver, const Posed *task) {
    const char *key = answer_spell(arena, &task->answer, SPELL_FOR_KEY, 0);
    size_t length = strlen(key);
    if (length < SHORTEST_TELLING || task->answer.parts[0].tag == ANSWER_VERDICT)
        return false;
    if (strcmp(key, answer_spell(arena, &giver->answer, SPELL_FOR_KEY, 0)) == 0)
        return true;
    for (size_t i = 0; i < giver->given.count; i++) {
        const char *text = giver->given.values[i].text;
        for (const char *at = strstr(text, key); at; at = strstr(at + 1, key))
            if ((at == text || !is_in_word(at[-1])) && !is_in_word(at[length]))
                return true;
    }
    return false;
}

// "25 to binary" beside "11001₂ to octal" is one task and a half.
static bool stands_apart(Dealer *dealer, size_t variant, const Posed *task) {
    for (size_t other = 0; other < dealer->task && dealer->recipe->version >= 2; other++) {
        const Posed *earlier = deal_task(dealer->deal, variant, other);
        if (gives_away(&dealer->scratch, earlier, task) ||
            gives_away(&dealer->scratch, task, earlier))
            return false;
    }
    return true;
}

static bool deal_one(Dealer *dealer, size_t variant, int64_t hardness) {
    size_t place = variant * dealer->deal->tasks + dealer->task;
    Posed *task = &dealer->deal->dealt[place];
    for (int i = 0; i < PATIENCE && !job_failed(dealer->arena->job); i++) {
        Random before = dealer->data;
        arena_reset(&dealer->scratch);
        if (!pose(dealer, &dealer->scratch, &dealer->data, task) || task->hardness != hardness)
            continue;
        dealer->prints[place] = fingerprint(&task->given);
        if (!is_new(dealer, variant, dealer->prints[place]) || !settle_answer(task))
            continue;
        if (!stands_apart(dealer, variant, task))
            continue;
        // The same draw again, in memory that lasts.
        if (!pose(dealer, dealer->arena, &before, task))
            return false;
        return settle_answer(task);
    }
    return false;
}

// Tells why no draw was sound: a teacher's program may simply fail.
static bool refuse_task(Dealer *dealer) {
    Job *job = dealer->arena->job;
    Diagnostic failure = {0};
    Posed task;
    pose(dealer, dealer->arena, &dealer->data, &task);
    if (task.given.form && !job_failed(job) &&
        !form_try(&task.given, &(Answer){dealer->arena}, &failure))
        return fail_with(job, &failure);
    fail(job, STATUS_BAD_INPUT,
         tr(job,
            "task %zu keeps coming out with a loop that never runs, or an answer of 0 or nothing"),
         dealer->task + 1);
    return advise(job, tr(job, "Choose other ranges with --vary, or another question with --ask."));
}

static bool deal_task_to_all(Dealer *dealer) {
    Job *job = dealer->arena->job;
    Deal *deal = dealer->deal;
    int64_t hardness = 0;
    size_t different = 0;
    if (choose_hardness(dealer, &hardness))
        while (different < deal->variants && deal_one(dealer, different, hardness))
            different++;
    if (different == 0)
        return refuse_task(dealer);
    if (different < deal->variants && !job_failed(job))
        job_warn(
            job,
            tr(job,
               "task %zu (%s) has too few equally hard forms (%zu), so some variants share it"),
            dealer->task + 1, dealer->recipe->kinds.items[dealer->task]->name, different);
    for (size_t variant = different; variant < deal->variants; variant++) {
        size_t lender = random_below(&dealer->data, different);
        for (size_t i = 1;
             i < different && !stands_apart(dealer, variant, deal_task(deal, lender, dealer->task));
             i++)
            lender = (lender + 1) % different;
        size_t from = lender * deal->tasks + dealer->task,
               to = variant * deal->tasks + dealer->task;
        deal->dealt[to] = deal->dealt[from];
        dealer->prints[to] = dealer->prints[from];
    }
    return !job_failed(job);
}

static bool deal_own_task(Dealer *dealer) {
    Job *job = dealer->arena->job;
    Deal *deal = dealer->deal;
    Source source = source_from_string(NULL, dealer->recipe->own_text);
    if (dealer->own_dealt == 0 && !own_tasks_read(dealer->arena, &source, &dealer->own))
        return false;
    if (dealer->own_dealt == dealer->own.places)
        return fail(job, STATUS_BAD_INPUT, tr(job, "the recipe is damaged at “%s”"), "task=text");
    for (size_t variant = 0; variant < deal->variants; variant++) {
        size_t place = variant * deal->tasks + dealer->task;
        deal->dealt[place] = *own_task(&dealer->own, dealer->own_dealt, variant);
        dealer->prints[place] = fingerprint(&deal->dealt[place].given);
    }
    dealer->own_dealt++;
    return true;
}

static bool check_variants_differ(const Dealer *dealer) {
    Job *job = dealer->arena->job;
    size_t tasks = dealer->deal->tasks;
    for (size_t variant = 1; variant < dealer->deal->variants; variant++) {
        for (size_t other = 0; other < variant; other++) {
            if (memcmp(&dealer->prints[variant * tasks], &dealer->prints[other * tasks],
                       tasks * sizeof *dealer->prints) != 0)
                continue;
            fail(job, STATUS_BAD_INPUT,
                 tr(job,
                    "there are too few different tasks: variants %zu and %zu would be the same"),
                 other + 1, variant + 1);
            return advise(
                job,
                tr(job,
                   "Ask for no more than --variants %zu, or for more tasks or a higher level."),
                variant);
        }
    }
    return true;
}

bool deal_tasks(Arena *arena, const Recipe *recipe, Deal *deal) {
    size_t count = (size_t)recipe->variants * recipe->kinds.count;
    *deal = (Deal){recipe, (size_t)recipe->variants, recipe->kinds.count,
                   arena_alloc_array(arena, count, sizeof(Posed))};
    Dealer dealer = {arena,
                     {.job = arena->job},
                     recipe,
                     deal,
                     arena_alloc_array(arena, count, sizeof(uint64_t))};
    Random seeds = {(uint64_t)recipe->seed};
    for (; dealer.task < deal->tasks && !job_failed(arena->job); dealer.task++) {
        dealer.shape = random_next(&seeds);
        dealer.data = (Random){random_next(&seeds)};
        bool is_own = recipe->kinds.items[dealer.task] == &OWN_TASK_KIND;
        bool is_dealt = is_own ? deal_own_task(&dealer) : deal_task_to_all(&dealer);
        if (is_dealt)
            job_progress(arena->job, dealer.task + 1, deal->tasks);
    }
    arena_free(&dealer.scratch);
    if (job_failed(arena->job))
        return false;
    return check_variants_differ(&dealer);
}
