// The form "simplify", and the marking of a pupil's chain of equalities.
#include <string.h>

#include "core/limits.h"
#include "exercise/marking.h"
#include "topics/logic/boolean/simplification.h"
#include "topics/logic/logic.h"

static const Slot SLOTS[] = {FORMULA_SLOT(.required = true), {0}};

static void state(const Given *given, Working *working) {
    working_say(working, tr(working->job, "Simplify %s."),
                function_phrase(given, given_next(given, "formula", NULL)));
}

// The simplest formula, or NULL on failure.
static const Formula *simplest(const Given *given, Functions *functions, Simplification *steps) {
    if (!functions_read(functions, given, "formula", NULL, LIMIT_SIMPLIFIED_VARIABLES) ||
        !simplify(functions, functions->formulas.items[0], steps))
        return NULL;
    return steps->items[steps->count - 1].formula;
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    Functions functions;
    Simplification steps = {0};
    const Formula *result = simplest(given, &functions, &steps);
    if (!result)
        return false;
    if (working && steps.count == 1)
        working_say(working, "%s", tr(job, "No law makes it shorter."));
    else if (working)
        simplification_tell(given->arena, &steps, working);
    answer_word(answer, in_signs(given->arena, result));
    return true;
}

// Any equivalent formula is as good if its variables occur no more often, unless it is the task.
static bool is_as_simple(const Functions *functions, const Formula *formula,
                         const Simplification *steps) {
    const Formula *result = steps->items[steps->count - 1].formula;
    if (steps->count > 1 && formula_same(formula, functions->formulas.items[0]))
        return false;
    return formula_literals(formula) <= formula_literals(result);
}

static bool accepts(Job *job, const Given *given, const char *written) {
    (void)job;
    Functions functions;
    Simplification steps = {0};
    Source source = source_from_string(NULL, written);
    const Formula *result = simplest(given, &functions, &steps);
    const Formula *formula =
        result ? functions_parse(&functions, &source, source_trimmed(&source)) : NULL;
    if (!formula || functions_first_difference(&functions, formula, result) < row_count(&functions))
        return false;
    return is_as_simple(&functions, formula, &steps);
}

// The next formula of a chain: it ends at = or the line's end, and a remark after « — » is not of
// it.
static Span next_link(const Source *work, uint32_t *offset) {
    const char *start = work->text + *offset;
    start += strspn(start, "= \t\n");
    size_t length = strcspn(start, "=\n");
    while (start[length] == '=' && start[length + 1] == '>')
        length += 1 + strcspn(start + length + 1, "=\n");
    *offset = (uint32_t)(start - work->text + length);
    const char *remark = strstr(start, " — ");
    if (remark && remark < start + length)
        length = (size_t)(remark - start);
    const char *colon = memchr(start, ':', length); // Ответ: A ∨ C
    Span span = {(uint32_t)((colon ? colon + 1 : start) - work->text),
                 (uint32_t)(start - work->text + length)};
    while (span.end > span.start && strchr(". ", work->text[span.end - 1]))
        span.end--;
    return span;
}

static bool mark(Marking *marking) {
    Job *job = marking->job;
    const Source *work = &marking->work;
    Functions functions;
    Simplification steps = {0};
    const Formula *result = simplest(marking->given, &functions, &steps), *formula = NULL;
    size_t line = 1;
    for (uint32_t offset = 0; result && offset < work->length;) {
        Span span = next_link(work, &offset);
        bool is_name = span.end == span.start + 1 && work->text[span.start] == 'F' && !formula;
        if (span.start == span.end || (is_name && offset < source_trimmed(work).end))
            continue;
        line = source_position(work, span.start).line;
        formula = functions_parse(&functions, work, span);
        if (!formula)
            return false;
        uint32_t row = functions_first_difference(&functions, formula, result);
        if (row < row_count(&functions)) {
            marking_say(
                marking,
                tr(job,
                   "Line %zu: %s is not equivalent to the task. For %s it is %d, and should be %d."),
                line, in_signs(&marking->arena, formula), row_phrase(&functions, row),
                function_value(&functions, formula, row), function_value(&functions, result, row));
            return marking_reject(marking, line);
        }
    }
    if (!result)
        return false;
    if (!formula)
        return mark_bare_answer(marking);
    if (is_as_simple(&functions, formula, &steps))
        return marking_accept(marking);
    marking_say(marking, tr(job, "Every step is right, but %s can be made simpler."),
                in_signs(&marking->arena, formula));
    return marking_reject(marking, line);
}

const Form SIMPLIFY_FORM = {
    .name = "simplify",
    .title = TRANSLATABLE("Simplifying a formula"),
    .method = TRANSLATABLE(
        "Replace → and ≡, move the negations inside by De Morgan's laws, then look for absorption and combining."),
    .slots = SLOTS,
    .state = state,
    .solve = solve,
    .accepts = accepts,
    .mark = mark,
};
