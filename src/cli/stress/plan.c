#include "cli/stress/plan.h"

#include <stdlib.h>

#include "judge/generate.h"
#include "judge/judged.h"

enum {
    DEFAULT_MEMORY_MEGABYTES = 256,
    DEFAULT_OUTPUT_MEGABYTES = 16,
    DEFAULT_RANDOM_TESTS = 150,
    DEFAULT_OWN_SIZE = 100,
    MOST_SECONDS = 3600,
};

typedef LIST(const char *) Words;

// word = (plain character | '…' | "…")+
// That is all: nothing is expanded, since there is no shell.
static const char *read_word(const char *next, Text *word) {
    char quote = '\0';
    text_extend(word, 0);
    for (; *next && (quote || !strchr(" \t", *next)); next++) {
        if (*next == quote)
            quote = '\0';
        else if (!quote && strchr("'\"", *next))
            quote = *next;
        else
            text_add_bytes(word, next, 1);
    }
    return quote ? NULL : next;
}

// NULL if the option is not given.
static const char *const *read_command(Job *job, const Request *request, const char *name) {
    const char *next = request_text(request, name, NULL);
    if (!next)
        return NULL;
    Words words = {0};
    next += strspn(next, " \t");
    while (next && *next) {
        Text word = {.job = job};
        next = read_word(next, &word);
        (void)LIST_PUSH(job, &words, text_string(&word));
        if (next)
            next += strspn(next, " \t");
    }
    if (next && words.count > 0)
        return LIST_PUSH(job, &words, NULL) ? words.items : NULL;
    fail(job, STATUS_BAD_INPUT, tr(job, "--%s is empty, or has an unclosed quote"), name);
    advise(job, tr(job, "Give a program and its arguments, such as 'python3 gen.py'."));
    return NULL;
}

static bool read_limits(Job *job, const Request *request, Limits *limits) {
    const char *text = request_text(request, "time-limit", "2");
    char *end;
    double seconds = strtod(text, &end);
    if (*end || !(seconds >= 0.001 && seconds <= MOST_SECONDS)) {
        fail(job, STATUS_BAD_INPUT, tr(job, "%s cannot be “%s”"), "--time-limit", text);
        return advise(job, tr(job, "Give seconds, such as 2 or 0.5, and at most %d."),
                      MOST_SECONDS);
    }
    *limits = (Limits){(int64_t)(seconds * 1000 + 0.001),
                       request_number(request, "memory-limit", DEFAULT_MEMORY_MEGABYTES) << 20,
                       request_number(request, "output-limit", DEFAULT_OUTPUT_MEGABYTES) << 20};
    return true;
}

static bool read_topic(Job *job, const Request *request, StressPlan *plan) {
    plan->topic = judged_topic(job, request);
    if (!plan->topic)
        return false;
    const Problem *problem = plan->topic->problem;
    plan->largest_size = (int)request_number(request, "size", problem->judged_size);
    if (!request_has(request, "size"))
        return true;
    return test_size_check(job, plan->topic, problem->kinds, plan->largest_size);
}

bool plan_read(Job *job, const Request *request, StressPlan *plan) {
    Words program = {0};
    FOR_EACH_SETTING(word, request, "command")
        (void)LIST_PUSH(job, &program, word->value);
    (void)LIST_PUSH(job, &program, NULL);
    *plan = (StressPlan){
        .program = program.items,
        .random_tests = (int)request_number(request, "tests", DEFAULT_RANDOM_TESTS),
        .largest_size = (int)request_number(request, "size", DEFAULT_OWN_SIZE),
        .seed = (uint64_t)request_number(request, "seed", 1),
    };
    plan->generator = read_command(job, request, "generator");
    plan->reference = read_command(job, request, "reference");
    plan->checker = read_command(job, request, "checker");
    if (job_failed(job) || !read_limits(job, request, &plan->limits))
        return false;
    bool has_topic = request_has(request, TOPIC);
    if (has_topic && !plan->generator && !plan->reference && !plan->checker)
        return read_topic(job, request, plan);
    if (!has_topic && plan->generator && plan->reference)
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "it is not clear which problem the program solves"));
    return advise(job, tr(job, "Give either TOPIC, or --generator and --reference."));
}
