#include "topics/base/task.h"

#include <ctype.h>
#include <string.h>

#include "core/limits.h"
#include "topics/base/codes/codes.h"
#include "topics/base/read/parser.h"
#include "topics/base/read/readings.h"

const char *const METHOD_NAMES[] = {"powers",         "horner",      "division",
                                    "short-division", "subtraction", "groups",
                                    "decimal",        "columns",     NULL};
const char *const FIND_NAMES[] = {"all", "least",     "greatest",  "count",
                                  "sum", "min-value", "max-value", NULL};

// Room for the longest number, in groups or with digits in brackets.
enum { LONGEST_TEXT = 8 * LIMIT_DIGITS };

bool task_note(BaseTask *task, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *note = arena_vformat(&task->forest.arena, format, arguments);
    va_end(arguments);
    return LIST_PUSH(task_job(task), &task->notes, note);
}

static bool task_add_target(BaseTask *task, System target) {
    Job *job = task_job(task);
    if (task->target_count == MAX_TARGETS)
        return fail(job, STATUS_LIMIT,
                    tr(job, "there are more target systems than the limit of %d"), MAX_TARGETS);
    task->targets[task->target_count++] = target;
    return true;
}

static bool misuse(Job *job, const char *option, const char *cause) {
    return fail(job, STATUS_BAD_INPUT, "--%s: %s", option, cause);
}

static bool is_one_letter(const char *text) {
    return isalpha((unsigned char)text[0]) && !text[1];
}

static bool read_options(BaseTask *task, const Given *given) {
    Job *job = task_job(task);
    const char *from = given_text(given, "from", NULL), *to = given_text(given, "to", NULL);
    if (from && is_one_letter(from))
        task->from_unknown = *from;
    else if (from && system_parse(job, &from, &task->from) && *from)
        misuse(job, "from", tr(job, "only one system can be given"));
    for (System target; to && (*to || task->target_count == 0);)
        if (!system_parse(job, &to, &target) || !task_add_target(task, target))
            return false;
    const char *every = given_text(given, "for-all", "");
    if (*every && !is_one_letter(every))
        misuse(job, "for-all", tr(job, "this must be the letter of an unknown"));
    task->every = *every;
    task->targets_given = to != NULL;
    task->method = given_choice(given, "method", METHOD_ANY);
    task->find = given_choice(given, "find", FIND_ALL);
    task->places = given_number(given, "digits", -1);
    task->bits = (uint32_t)given_number(given, "bits", 0);
    task->named_unknowns = given_text(given, "unknown", "");
    task->unfold = given->unfolds;
    return !job_failed(job);
}

// "2+2 = ?" and "1101_2." ask no more than "2+2" and "1101_2".
static void trim_question(BaseTask *task) {
    while (task->span.end > task->span.start + 1 &&
           strchr("=?. ", task->source.text[task->span.end - 1]))
        task->span.end--;
}

static const Source *option_source(BaseTask *task, const char *text) {
    Source source = source_from_string(NULL, text);
    return arena_copy(&task->forest.arena, &source, sizeof source);
}

static BaseTerm *parse_option(BaseTask *task, const char *text) {
    const Source *source = option_source(task, text);
    return source ? expression_parse(&task->forest, source, source_trimmed(source)) : NULL;
}

// The A/B of the first condition that reads A mod B = 0.
static BaseTerm *make_quotient(BaseTask *task) {
    Job *job = task_job(task);
    for (size_t i = 0; i <= task->root->index; i++) {
        const BaseTerm *term = task->forest.terms.items[i];
        const BaseTerm *left = term->kind == TERM_EQUAL ? term->operands[0] : NULL;
        if (left && left->kind == TERM_MOD)
            return term_new(&task->forest, TERM_DIV, left->operands, 2);
    }
    misuse(job, "ask quotient", tr(job, "there is no condition of the form A mod B = 0"));
    return NULL;
}

static bool read_asked(BaseTask *task, const Given *given) {
    FOR_EACH_VALUE(ask, given, "ask") {
        BaseTerm *term = strcmp(ask->text, "quotient") == 0 ? make_quotient(task)
                                                            : parse_option(task, ask->text);
        if (!term || !LIST_PUSH(task_job(task), &task->asked, term))
            return false;
    }
    return true;
}

// --count-digit and its kin stand for a function of the exercise, in the base that --to gives.
static bool apply_digit_option(BaseTask *task, const Given *given) {
    static const struct {
        const char *name;
        TermKind kind;
    } QUESTIONS[] = {
        {"count-digit", TERM_COUNT}, {"digit-sum", TERM_DIGIT_SUM}, {"length", TERM_LENGTH}};
    Job *job = task_job(task);
    const char *applied = NULL;
    for (size_t i = 0; i < COUNT_OF(QUESTIONS); i++) {
        const char *name = QUESTIONS[i].name;
        if (!given_has(given, name))
            continue;
        if (applied)
            return fail(job, STATUS_BAD_INPUT,
                        tr(job, "--%s and --%s ask different questions: give one of them"), applied,
                        name);
        if (!task->root || task->kind != TASK_VALUE || task->target_count != 1 ||
            !task->targets[0].base)
            return misuse(job, name,
                          tr(job, "this needs a number or an expression, and one base in --to"));
        BaseTerm *base =
            parse_option(task, arena_format(&task->forest.arena, "%u", task->targets[0].base));
        BaseTerm *question = term_pair(&task->forest, QUESTIONS[i].kind, task->root, base);
        if (!question)
            return false;
        base->literal.plain = true;
        question->span = task->root->span;
        const Source *test = option_source(task, given_text(given, name, ""));
        if (!test ||
            (question->kind == TERM_COUNT && !parse_digit_test(job, test, &question->test)))
            return false;
        task->root = question;
        task->target_count = 0;
        task->targets_given = false;
        applied = name;
    }
    return true;
}

// The base of a digit function, if it is a plain number; else 0.
static uint32_t constant_base(const BaseTerm *function) {
    const BaseTerm *base = function->operands[1];
    const Numeral *numeral = &base->literal.numeral;
    uint32_t value = 0;
    if (base->kind != TERM_NUMBER || base->varies || numeral->base != 10 ||
        numeral_length(numeral) > 7)
        return 0;
    for (size_t i = 0; i < numeral->whole; i++)
        value = value * 10 + numeral->digits[i];
    return value >= 2 && value <= LIMIT_BASE ? value : 0;
}

static bool check_term(BaseTask *task, const BaseTerm *term) {
    Job *job = task_job(task);
    for (size_t i = 0; i < term->count; i++) {
        const BaseTerm *operand = term->operands[i];
        bool joins_conditions = term_joins_conditions(term);
        if (kind_orders(operand->kind) || (term_is_condition(operand) && !joins_conditions))
            return term_fail(job, operand, STATUS_BAD_INPUT, tr(job, "a number is expected here"));
        if (joins_conditions && !term_is_condition(operand))
            return term_fail(job, operand, STATUS_BAD_INPUT,
                             tr(job, "a condition is expected here, such as x < 5"));
    }
    if ((term->kind == TERM_ROTATE_LEFT || term->kind == TERM_ROTATE_RIGHT) &&
        task->kind != TASK_REGISTER)
        return term_fail(job, term, STATUS_BAD_INPUT,
                         tr(job, "a rotation needs a width, such as --bits 8"));
    uint32_t base = term_reads_digits(term) ? constant_base(term) : 0;
    if (base && term->kind == TERM_COUNT && term->test.relation == TERM_EQUAL &&
        term->test.digit >= base) {
        Text digit = {.job = job};
        text_add_digit(&digit, term->test.digit);
        return fail(job, STATUS_BAD_INPUT, tr(job, "base %u has no digit %s"), base,
                    text_string(&digit));
    }
    if (!base)
        return true;
    return readings_check_exponents(task, term->operands[0], base);
}

static bool check_search_options(BaseTask *task, const Given *given) {
    static const char *const SEARCH_OPTIONS[] = {"find", "ask", "unknown", "for-all"};
    Job *job = task_job(task);
    for (size_t i = 0; i < COUNT_OF(SEARCH_OPTIONS); i++)
        if (task->kind != TASK_SEARCH && given_has(given, SEARCH_OPTIONS[i]))
            return misuse(job, SEARCH_OPTIONS[i],
                          tr(job, "this needs a condition with an unknown, such as 121_x = 49"));
    if (task->every && (!strchr(task->unknowns, task->every) || !task->unknowns[1]))
        return misuse(job, "for-all", tr(job, "this must be one of several unknowns"));
    for (size_t i = 0; i < task->asked.count; i++) {
        const BaseTerm *asked = task->asked.items[i];
        if (term_is_condition(asked) || kind_orders(asked->kind))
            return term_fail(job, asked, STATUS_BAD_INPUT, tr(job, "a number is expected here"));
    }
    return true;
}

static bool check_expanded(BaseTask *task) {
    Job *job = task_job(task);
    const BaseTerm *number = term_lone_number(task->root);
    if (number && !number->literal.numeral.period && !number->literal.exponent &&
        !task->targets_given && !task->bits)
        return true;
    return misuse(job, "expanded", tr(job, "this needs one number whose digits end, and no --to"));
}

static void choose_default_target(BaseTask *task) {
    const BaseTerm *number = term_lone_number(task->root);
    uint32_t base = number && number->literal.numeral.base == 10 ? 2 : 10;
    if (task->root && task->root->kind == TERM_ENDING && constant_base(task->root))
        base = constant_base(task->root);
    // 1101₂ = x₈ asks for x in base 8.
    for (size_t i = 0; i < task->forest.terms.count; i++) {
        const BaseTerm *term = task->forest.terms.items[i];
        if (term->kind == TERM_UNKNOWN && term->literal.marked)
            base = term->literal.numeral.base;
    }
    task_add_target(task, system_of_base(base));
}

static bool read_expression(BaseTask *task, const Given *given) {
    task->root = expression_parse(&task->forest, &task->source, task->span);
    if (!task->root || !read_asked(task, given))
        return false;
    if (given_has(given, "expanded"))
        task->kind = TASK_EXPAND;
    else if (task->bits)
        task->kind = TASK_REGISTER;
    else if (term_is_condition(task->root) || kind_orders(task->root->kind))
        task->kind = TASK_ORDER;
    return true;
}

static bool settle_expression(BaseTask *task) {
    if (!readings_settle(task))
        return false;
    if (task->root->varies && task->kind == TASK_ORDER)
        task->kind = TASK_SEARCH;
    for (size_t i = 0; i < task->forest.terms.count; i++)
        if (!check_term(task, task->forest.terms.items[i]))
            return false;
    return true;
}

// Codes of whole numbers can be added and shifted as they stand.
static bool is_register_sum(const BaseTask *task) {
    const char *text = task->source.text + task->span.start;
    bool has_operation = strpbrk(text + 1, "+-<>&|r") || strstr(text, "−") || strstr(text, "shl");
    return has_operation && (task->from.kind == SYSTEM_TWOS || task->from.kind == SYSTEM_UNSIGNED);
}

static bool read_exercise(BaseTask *task, const Given *given) {
    Job *job = task_job(task);
    task->span = source_trimmed(&task->source);
    if (task->span.end == task->span.start) {
        fail(job, STATUS_BAD_INPUT, tr(job, "the exercise is empty"));
        return advise(job, tr(job, "Give a number and its base, as in: razbor base 173_8"));
    }

    trim_question(task);
    if (is_register_sum(task) && !task->bits)
        task->bits = task->from.bits;
    CodeQuantity special;
    bool is_code = (system_is_code(task->from) && !task->bits) ||
                   (!task->from.kind && !task->bits &&
                    special_read(cursor_on(job, &task->source, task->span), &special));
    if (!is_code && !read_expression(task, given))
        return false;
    if (!apply_digit_option(task, given) || (!is_code && !settle_expression(task)))
        return false;
    if (given_has(given, "expanded") && !check_expanded(task))
        return false;
    if (task->target_count == 0)
        choose_default_target(task);
    if (task->kind != TASK_VALUE && (task->target_count > 1 || !task->targets[0].base))
        return misuse(job, "to", tr(job, "this exercise takes one base, and no code"));
    return check_search_options(task, given);
}

BaseTask *task_read(Job *job, const Given *given) {
    BaseTask *task = job_alloc(job, sizeof *task);
    if (!task)
        return NULL;
    task->forest.arena.job = job;
    if (!read_options(task, given))
        return NULL;
    if (!source_read(job, given_input(job, given, EXERCISE), LONGEST_TEXT, &task->source))
        return NULL;
    if (!read_exercise(task, given) || job_failed(job))
        return NULL;
    return task;
}
