// Tries each value of a range, and keeps those with which the program prints what is wanted.
#include <string.h>

#include "core/limits.h"
#include "topics/trace/exam/exam.h"
#include "topics/trace/exam/search.h"

enum { MOST_LISTED = 30, MOST_HELD = 10000, SHORTEST_STRETCH = 4, VALUES_PER_REPORT = 1 << 12 };

// A run that lacks input is the asker's mistake, and one that was cut off leaves the answer
// unknown.
static bool can_go_on(Trial *trial, Outcome outcome) {
    if (outcome != RUN_FAULTED)
        return outcome == RUN_FINISHED;
    FaultKind kind = machine_fault(trial->machine)->kind;
    return kind != FAULT_INPUT_ENDED && kind != FAULT_INPUT_FORMAT && kind != FAULT_FILE;
}

bool search_try(Search *search, int64_t value, bool *fits) {
    Trial *trial = search->trial;
    const ExamQuestion *question = search->question;
    size_t printing = 0, cases = question->cases.count;
    *fits = false;
    if (question->parity >= 0 && (value & 1) != question->parity)
        return true;
    if (!trial_set_value(trial, value))
        return false;
    for (size_t i = 0; i < (cases ? cases : 1); i++) {
        Outcome outcome = trial_perform(trial, cases ? &question->cases.items[i] : NULL, NULL);
        if (outcome == RUN_EXHAUSTED && trial->patience) {
            search->cut_off++;
            continue;
        }
        if (!can_go_on(trial, outcome))
            return trial_report(trial);
        search->failures += outcome != RUN_FINISHED;
        printing += outcome == RUN_FINISHED && trial_printed(trial, question->prints);
    }
    *fits = printing == question->times;
    return true;
}

bool search_keep(Search *search, int64_t value) {
    Streak *last = search->streaks.count ? &search->streaks.items[search->streaks.count - 1] : NULL;
    search->found++;
    if (last && last->last + 1 == value)
        last->last = value;
    else if (search->question->find != FIND_COUNT || search->streaks.count <= MOST_LISTED)
        return LIST_PUSH(search->trial->task->job, &search->streaks, (Streak){value, value});
    return true;
}

static bool scan(Search *search) {
    const ExamQuestion *question = search->question;
    const TraceTask *task = search->trial->task;
    Job *job = task->job;
    uint64_t count = (uint64_t)(question->high - question->low) + 1;
    uint64_t most_work = task->setup.max_steps ? task->setup.max_steps : DEFAULT_MAX_STEPS;
    bool wants_one = question->find == FIND_LEAST || question->find == FIND_GREATEST;
    for (uint64_t tried = 0; tried < count && !(wants_one && search->found); tried++) {
        int64_t value = question->find == FIND_GREATEST ? question->high - (int64_t)tried
                                                        : question->low + (int64_t)tried;
        if (search->trial->work > most_work) {
            fail(job, STATUS_LIMIT, tr(job, "the search reached the limit of %llu steps at %lld"),
                 (unsigned long long)most_work, (long long)value);
            return advise(job, tr(job, "Narrow the range, or raise --max-steps."));
        }
        bool fits = false;
        if (!search_try(search, value, &fits))
            return false;
        if (fits && !search_keep(search, value))
            return false;
        if ((tried + 1) % VALUES_PER_REPORT == 0 && !job_progress(job, tried, count))
            return false;
    }
    return true;
}

// More values than a person could go through are written as text, which need not be held.
static void find_answer(const Search *search, Answer *answer) {
    if (search->question->find == FIND_COUNT) {
        answer_integer(answer, (int64_t)search->found);
        return;
    }
    Output *output = search->found > MOST_HELD ? answer_output(answer) : NULL;
    for (size_t i = 0, left = search->found; i < search->streaks.count; i++) {
        const Streak *streak = &search->streaks.items[i];
        for (int64_t value = streak->first; value <= streak->last; value++) {
            if (output)
                output_format(output, "%lld%c", (long long)value, --left > 0 ? ' ' : '\n');
            else
                answer_integer(answer, value);
        }
    }
    answer_close(answer);
    Trial *trial = search->trial;
    if (!search->question->gives_output || search->found != 1)
        return;
    if (!trial_set_value(trial, search->streaks.items[0].first))
        return;
    if (trial_perform(trial, NULL, NULL) != RUN_FINISHED)
        return;
    const char *printed = text_string(&trial->output);
    const char *line = arena_string(answer->arena, printed, strcspn(printed, "\n"));
    answer_add(answer, (AnswerPart){ANSWER_VALUE, line});
}

// 3, 7, 10…19, …
static void list_values(const Search *search, bool unfolds, Text *phrase) {
    size_t count = search->streaks.count;
    for (size_t i = 0; i < count && (unfolds || i < MOST_LISTED); i++) {
        Streak streak = search->streaks.items[i];
        bool is_long = streak.last - streak.first >= SHORTEST_STRETCH;
        for (int64_t value = streak.first; value <= (is_long ? streak.first : streak.last); value++)
            text_format(phrase, "%s%lld", phrase->length ? ", " : "", (long long)value);
        if (is_long)
            text_format(phrase, "…%lld", (long long)streak.last);
    }
    text_add(phrase, count > MOST_LISTED && !unfolds ? ", …" : "");
}

static const char *name_in(const Search *search, Working *working) {
    const char *name = search->question->varied ? search->trial->task->parameter.name : NULL;
    return name ? working_quote(working, name) : tr(working->job, "the input");
}

static void state_task(const Search *search, Working *working) {
    const Job *job = working->job;
    const ExamQuestion *question = search->question;
    static const char *const SIGNS[] = {"=", "<", "≤", ">", "≥"};
    bool descends = question->find == FIND_GREATEST && question->has_high;
    const char *text = working_quote(working, question->prints);
    if (question->relation != RELATION_SAME)
        text = working_phrase(working, tr(job, "a number %s %s"), SIGNS[question->relation], text);
    const char *goal =
        question->cases.count == 0
            ? working_phrase(working, tr(job, "the program must print %s"), text)
            : working_phrase(working, tr(job, "the program must print %s in %zu of the %zu runs"),
                             text, question->times, question->cases.count);
    if (question->measure)
        goal = working_phrase(working, "%s %s %s", exam_measure_name(question, working),
                              SIGNS[question->relation], working_quote(working, question->prints));
    working_say(working, tr(job, "Try each value of %s from %lld to %lld: %s."),
                name_in(search, working), (long long)(descends ? search->high : search->low),
                (long long)(descends ? search->low : search->high), goal);
    if (question->parity >= 0)
        working_say(working, "%s",
                    question->parity ? tr(job, "Only odd values count.")
                                     : tr(job, "Only even values count."));
    bool is_greatest = question->find == FIND_GREATEST, is_least = question->find == FIND_LEAST;
    if ((!question->has_low && !is_greatest) || (!question->has_high && !is_least))
        working_say(
            working, "%s",
            tr(job,
               "The task sets no end to the range, so it reaches well past the program's constants and past all the values that fit."));
}

static void show_run(Search *search, int64_t value, Working *working) {
    Trial *trial = search->trial;
    bool is_last = search->question->find == FIND_GREATEST && !search->question->has_high;
    working_say(working,
                is_last ? tr(working->job, "The last value that fits is %lld. Check it:")
                        : tr(working->job, "The first value that fits is %lld. Check it:"),
                (long long)value);
    trial->patience = 0;
    if (!trial_set_value(trial, value))
        return;
    if (search->question->cases.count > 0)
        exam_tabulate(trial, working);
    else
        trial_narrate(trial, working);
}

static void explain(Search *search, Answer *answer, Working *working) {
    Job *job = working->job;
    const ExamQuestion *question = search->question;
    int64_t edge = question->find == FIND_LEAST ? question->low : question->high;
    Text values = {.job = job};
    list_values(search, search->trial->task->view.unfolds && question->find == FIND_ALL, &values);
    const char *value = NULL;
    if (search->found <= LIMIT_DOCUMENT_ANSWER / 32 || question->find == FIND_COUNT) {
        find_answer(search, answer);
        value = answer_printed(answer);
    }
    if (question->find == FIND_LEAST || question->find == FIND_GREATEST) {
        show_run(search, search->streaks.items[0].first, working);
        if (search->streaks.items[0].first == edge && question->has_low && question->has_high)
            working_warn(
                working, "%s",
                tr(job, "This is the end of the range, so a value beyond it may fit too."));
    } else {
        working_say(working, tr_plural(job, search->found, "%llu value fits.", "%llu values fit."),
                    (unsigned long long)search->found);
        if (question->find == FIND_COUNT && search->found > 0)
            working_say(working, "%s", text_string(&values));
    }
    working_answer(working, value, "%s",
                   question->find == FIND_COUNT || (question->gives_output && value)
                       ? value
                       : text_string(&values));
    text_free(&values);
}

static void warn_of_failures(const Search *search, Working *working) {
    Job *job = search->trial->task->job;
    unsigned long long count = search->failures;
    const char *format = tr_plural(job, count, "%llu run ended in a mistake, and does not count",
                                   "%llu runs ended in a mistake, and do not count");
    if (count > 0 && working)
        working_warn(working, format, count);
    else if (count > 0)
        job_warn(job, format, count);
}

bool exam_search(Trial *trial, Answer *answer, Working *working) {
    Job *job = trial->task->job;
    const ExamQuestion *question = &trial->task->question;
    Search search = {trial, question, .low = question->low, .high = question->high};
    bool is_closed = question->has_low && question->has_high;
    bool is_done = is_closed ? scan(&search) : search_open_range(&search);
    if (!is_done)
        return false;
    if (working)
        state_task(&search, working);
    warn_of_failures(&search, working);
    if (working && search.cut_off)
        working_say(
            working, "%s",
            tr(job,
               "Runs that went on far longer than all the others were cut off, and do not count."));
    if (search.found == 0 && !trial_can_print(trial))
        return false;
    if (search.found == 0 && question->find != FIND_COUNT) {
        fail(job, STATUS_WRONG, tr(job, "no value from %lld to %lld fits"), (long long)search.low,
             (long long)search.high);
        return advise(job, tr(job, "Widen the range, or check the text of --prints."));
    }
    if (working)
        explain(&search, answer, working);
    else
        find_answer(&search, answer);
    job_free(job, search.streaks.items);
    return !job_failed(job);
}
