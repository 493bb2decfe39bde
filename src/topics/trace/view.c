#include "topics/trace/view.h"

#include <string.h>

const char *const VIEW_NAMES[] = {"steps", "table", "calls", "flow", "memory", "world", NULL};
const char *const ROW_NAMES[] = {"step", "pass", NULL};

// 0 where there are no digits.
static uint64_t take_number(const char **next) {
    uint64_t number = 0;
    for (; **next >= '0' && **next <= '9' && number < UINT64_MAX / 100; ++*next)
        number = 10 * number + (uint64_t)(**next - '0');
    return number;
}

// interval: NUMBER [("-" | "–" | "..") [NUMBER]]
static bool read_interval(Job *job, const char *name, const char *text, Interval *interval) {
    static const char *const DASHES[] = {"-", "–", ".."};
    const char *next = text;
    interval->first = interval->last = take_number(&next);
    for (size_t i = 0; i < COUNT_OF(DASHES); i++) {
        if (strncmp(next, DASHES[i], strlen(DASHES[i])) == 0) {
            next += strlen(DASHES[i]);
            interval->last = *next ? take_number(&next) : UINT64_MAX;
            break;
        }
    }
    if (!*next && interval->first > 0 && interval->first <= interval->last)
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "--%s needs a range, not “%s”"), name, text);
    return advise(job, tr(job, "Write it as 3-7, as 3- for “from 3 on”, or as 3. Count from 1."));
}

// goal: "end" | "line=" interval | "change=" NAME | "frame=" NUMBER
static bool read_goal(Job *job, const char *text, View *view) {
    const char *equals = strchr(text, '='), *value = equals ? equals + 1 : "";
    if (strcmp(text, "end") == 0) {
        view->goal = GOAL_END;
        return true;
    }
    if (strncmp(text, "line=", strlen("line=")) == 0) {
        view->goal = GOAL_LINES;
        view->has_lines = true;
        return read_interval(job, "seek", value, &view->lines);
    }
    if (strncmp(text, "change=", strlen("change=")) == 0) {
        view->goal = GOAL_CHANGE;
        return LIST_PUSH(job, &view->watched, value);
    }
    view->goal = GOAL_FRAME;
    view->frame = take_number(&value);
    if (strncmp(text, "frame=", strlen("frame=")) == 0 && equals[1] && !*value)
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "--seek cannot look for “%s”"), text);
    return advise(job, tr(job, "Write end, line=7, change=x or frame=0."));
}

static bool read_given_interval(Job *job, const Given *given, const char *name,
                                Interval *interval) {
    if (!given_has(given, name))
        return true;
    return read_interval(job, name, given_text(given, name, ""), interval);
}

static bool check_options(Job *job, const Given *given, ViewKind kind) {
    enum { STEPS = 1 << VIEW_STEPS, TABLE = 1 << VIEW_TABLE, MEMORY = 1 << VIEW_MEMORY };
    static const struct {
        const char *name;
        unsigned views;
    } OPTIONS[] = {
        {"rows", TABLE},
        {"blank", TABLE},
        {"watch", STEPS | TABLE | MEMORY},
        {"lines", STEPS | TABLE | MEMORY},
        {"passes", STEPS | TABLE},
        {"ticks", STEPS},
        {"seek", STEPS},
        {"save-field", ~(1U << VIEW_FLOW)},
    };
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++)
        if (given_has(given, OPTIONS[i].name) && !(OPTIONS[i].views & (1U << kind)))
            return fail(job, STATUS_BAD_INPUT, tr(job, "--%s does not go with --view %s"),
                        OPTIONS[i].name, given_text(given, "view", "steps"));
    return true;
}

// A stretch, and a run that may have to wait, are of one run and of all its passes.
static bool check_company(Job *job, const Given *given) {
    static const struct {
        const char *name;
        bool needs_all_passes;
    } OWN[] = {{"ticks", true}, {"seek", true}, {"wait"}, {"echo"}, {"save-field"}};
    static const char *const QUESTIONS[] = {"cases", "vary", "tally", "measure", "history"};
    for (size_t i = 0; i < COUNT_OF(OWN); i++) {
        const char *other = OWN[i].needs_all_passes && given_has(given, "passes") ? "passes" : NULL;
        for (size_t j = 0; j < COUNT_OF(QUESTIONS); j++)
            if (given_has(given, QUESTIONS[j]))
                other = QUESTIONS[j];
        if (other && given_has(given, OWN[i].name))
            return fail(job, STATUS_BAD_INPUT, tr(job, "--%s does not go with --%s"), OWN[i].name,
                        other);
    }
    return true;
}

bool view_read(Job *job, const Given *given, View *view) {
    bool asks_for_table = given_has(given, "rows") || given_has(given, "blank");
    *view = (View){
        .kind = given_choice(given, "view", asks_for_table ? VIEW_TABLE : 0),
        .unfolds = given->unfolds,
        .has_lines = given_has(given, "lines"),
        .has_passes = given_has(given, "passes"),
        .has_ticks = given_has(given, "ticks"),
        .ticks = {1, UINT64_MAX},
        .echoes = given_has(given, "echo"),
        .waits = given_has(given, "wait"),
        .has_row_per_pass = given_choice(given, "rows", 0) == 1,
        .is_blank = given_has(given, "blank"),
        .is_quiet = given_has(given, "quiet"),
    };
    FOR_EACH_VALUE(name, given, "watch")
        if (!LIST_PUSH(job, &view->watched, name->text))
            return false;
    if (!check_options(job, given, view->kind) || !check_company(job, given))
        return false;
    if (given_has(given, "seek") && !read_goal(job, given_text(given, "seek", ""), view))
        return false;
    if (!read_given_interval(job, given, "lines", &view->lines))
        return false;
    if (!read_given_interval(job, given, "passes", &view->passes))
        return false;
    return read_given_interval(job, given, "ticks", &view->ticks);
}
