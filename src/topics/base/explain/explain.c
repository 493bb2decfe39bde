#include "topics/base/explain/explain.h"

#include "topics/base/explain/coding.h"
#include "topics/base/explain/columns.h"
#include "topics/base/explain/convert.h"
#include "topics/base/explain/digits.h"
#include "topics/base/explain/statement.h"
#include "topics/base/explain/unknowns.h"
#include "topics/base/explain/words.h"

enum { MOST_ITEMS_SHOWN = 200 };

static const char *show_item(Blackboard *board, const Item *item, bool marks_decimal) {
    uint32_t base = item->system.base;
    bool has_base = base && (base != 10 || marks_decimal);
    return working_phrase(
        board->working, "%s%s%s%s",
        item->label ? working_code(board->working, item->label, strlen(item->label)) : "",
        item->label ? " = " : "", show_word(board, item->text),
        has_base ? working_subscript(board->working, base) : "");
}

static const char *show_items(Blackboard *board) {
    const BaseOutcome *outcome = board->outcome;
    Text text = {.job = board->job};
    for (size_t i = 0; i < outcome->items.count; i++) {
        Item item = outcome->items.items[i];
        if (item.optional)
            continue;
        if (board->task->asked.count > 0) // the statement has named it
            item = (Item){.text = item.text, .system = item.system};
        if (i >= MOST_ITEMS_SHOWN && !item.continues && !board->task->unfold) {
            text_add(&text, "; …");
            board->shortened = true;
            break;
        }
        if (text.length > 0)
            text_add(&text, item.continues ? ", " : "; ");
        text_add(&text, show_item(board, &item, false));
    }
    return board_keep(board, &text);
}

// `phrase` must not be in the scratch arena.
static void give_answer(Blackboard *board, const Answer *result, Text *phrase) {
    if (board->shortened)
        working_fold(
            board->working, "%s",
            tr(board->job,
               "Long numbers are shown by their ends; --answer or --all gives every digit."));
    working_answer(board->working, answer_printed(result), "%s", text_string(phrase));
}

// The exercise, as it stands in the task and before the = of the answer.
static const char *show_subject(Blackboard *board) {
    const BaseTask *task = board->task;
    const BaseOutcome *outcome = board->outcome;
    if (!task->root)
        return outcome->word ? show_word(board, outcome->word)
                             : working_code(board->working, task->source.text + task->span.start,
                                            task->span.end - task->span.start);
    const BaseTerm *number = term_lone_number(task->root);
    Numeral numeral = number ? number->literal.numeral : (Numeral){0};
    numeral.negative = number != task->root;
    return number && !number->literal.exponent ? show_numeral(board, &numeral)
                                               : show_term(board, task->root, AS_WRITTEN);
}

static void pick_extreme(Blackboard *board, const BaseTerm *root) {
    Evaluator *evaluator = &board->outcome->evaluator;
    Text values = {.job = board->job};
    explain_numbers(board, root);
    for (size_t i = 0; i < root->count; i++) {
        if (!term_lone_number(root->operands[i])) {
            stage_reduction(board, root->operands[i], AS_WRITTEN);
            working_chain(board->working);
        }
        text_format(&values, "%s%s", i > 0 ? "; " : "",
                    board_value(board, value_of(evaluator, root->operands[i])));
    }
    working_say(board->working,
                root->kind == TERM_MAX ? tr(board->job, "The greatest of %s is %s.")
                                       : tr(board->job, "The least of %s is %s."),
                board_keep(board, &values), board_value(board, value_of(evaluator, root)));
}

// Works the value out, and says in which base its digits are now known: 0 for plain decimal.
static uint32_t find_value(Blackboard *board) {
    const BaseTask *task = board->task;
    const BaseTerm *root = task->root, *number = root ? term_lone_number(root) : NULL;
    if (board->outcome->word)
        explain_decoding(board, task->from, board->outcome->word, &board->outcome->quantity);
    if (!root || (number && !number->literal.exponent))
        return number ? number->literal.numeral.base : 0;
    if (term_reads_digits(root))
        state_digits(board, root);
    else if (root->kind == TERM_MAX || root->kind == TERM_MIN)
        working_say(board->working,
                    root->kind == TERM_MAX ? tr(board->job, "Find the greatest of %s.")
                                           : tr(board->job, "Find the least of %s."),
                    say_list(board, root->operands, root->count));
    else
        working_say(board->working, tr(board->job, "Work out %s."), show_subject(board));
    working_end_task(board->working);
    uint32_t base = columns_base(board, root);
    if (base) {
        explain_columns(board, root, base);
    } else if (term_reads_digits(root)) {
        explain_digits(board, root);
    } else if (root->kind == TERM_MAX || root->kind == TERM_MIN) {
        pick_extreme(board, root);
    } else {
        explain_numbers(board, root);
        stage_reduction(board, root, AS_WRITTEN);
        working_chain(board->working);
    }
    return base;
}

// Returns whether the answer is exact.
static bool reach_target(Blackboard *board, const Numeral *from, const Item *item) {
    const CodeQuantity *quantity = &board->outcome->quantity;
    System system = item->system;
    Numeral to = {0};
    if (system_is_code(system)) {
        if (from && from->base != 10 && numeral_of(board->job, quantity->number, 10, &to))
            explain_conversion(board, from, quantity->number, &to);
        explain_encoding(board, system, quantity, item->text);
    } else if (system.base && task_numeral(board->task, quantity->number, system.base, &to) &&
               (from || to.base != 10 || to.cut || to.period)) {
        explain_conversion(board, from, quantity->number, &to);
    }
    return !to.cut;
}

// A sum in one base ends in that base, unless another is asked for.
static void stay_in_base(Blackboard *board, const Numeral *result, Text *answer) {
    if (result->base != 10)
        working_say(board->working, tr(board->job, "We get %s, which is %s in decimal."),
                    show_numeral(board, result),
                    board_value(board, board->outcome->quantity.number));
    text_format(answer, "%s = %s", show_subject(board),
                result->base == 10 ? show_digits(board, result) : show_numeral(board, result));
}

// Its statement is too long to repeat in the answer.
static bool has_words(const BaseTerm *term) {
    for (size_t i = 0; i < term->count; i++)
        if (has_words(term->operands[i]))
            return true;
    return term->kind >= TERM_MAX;
}

// What is converted: the number as it was given, or else the value in the base that it was found
// in.
static const char *show_convertible(Blackboard *board, bool is_given, const Numeral *found) {
    if (is_given || board->outcome->quantity.special)
        return show_subject(board);
    return found ? show_numeral(board, found) : board_value(board, board->outcome->quantity.number);
}

static const char *sign_of_result(const Blackboard *board, const Item *item, bool is_exact) {
    if (system_is_code(item->system) || board->outcome->word)
        return "⇒";
    return is_exact ? "=" : "≈";
}

static void explain_value(Blackboard *board, Text *answer) {
    const BaseOutcome *outcome = board->outcome;
    const BaseTerm *root = board->task->root, *number = root ? term_lone_number(root) : NULL;
    bool is_given = number && !number->literal.exponent;
    if (outcome->word) {
        working_say(board->working,
                    tr(board->job, "Find the number that gives %s when it is converted %s."),
                    show_subject(board), show_destination(board, board->task->from));
        working_end_task(board->working);
    }
    uint32_t base = find_value(board);
    Numeral from = is_given ? number->literal.numeral : (Numeral){0};
    if (base && !is_given && !numeral_of(board->job, outcome->quantity.number, base, &from))
        return;
    if (root && root->kind == TERM_ENDING && !board->task->targets_given) {
        text_add(answer, show_word(board, outcome->items.items->text));
        return;
    }
    if (base && !is_given && !board->task->targets_given && board->task->places < 0) {
        stay_in_base(board, &from, answer);
        return;
    }
    for (size_t i = 0; i < outcome->items.count && !job_failed(board->job); i++) {
        const Item *item = &outcome->items.items[i];
        bool is_there = !is_given && item->system.base == (base ? base : 10), is_exact = true;
        if (!is_there && item->system.kind != SYSTEM_NONE)
            working_say(board->working, tr(board->job, "Convert %s %s."),
                        show_convertible(board, is_given, base ? &from : NULL),
                        show_destination(board, item->system));
        working_end_task(board->working);
        if (!is_there || !base || board->task->places >= 0)
            is_exact = reach_target(board, base ? &from : NULL, item);

        if (root && !is_given && has_words(root))
            text_format(answer, "%s%s", i ? " = " : "", show_item(board, item, false));
        else
            text_format(answer, "%s%s %s %s", i ? "; " : "", show_subject(board),
                        sign_of_result(board, item, is_exact), show_item(board, item, is_given));
    }
}

static void explain_expansion(Blackboard *board, Text *answer) {
    Job *job = board->job;
    const BaseTerm *number = term_lone_number(board->task->root);
    const Numeral *numeral = &number->literal.numeral;
    working_say(board->working, tr(job, "Write %s in expanded form."), show_subject(board));
    working_end_task(board->working);
    const char *letters = show_letters(board, numeral->digits, numeral_length(numeral), false);
    if (*letters)
        working_say(board->working, tr(job, "The letters stand for: %s."), letters);
    working_say(
        board->working, "%s",
        numeral->fraction
            ? tr(job,
                 "Number the places from the point: 0, 1, 2… to the left, and -1, -2… to the right.")
            : tr(job, "Number the places from the right, from zero."));
    working_say(board->working,
                tr(job, "Each digit is multiplied by %u to the power of its place."),
                numeral->base);
    text_format(answer, number == board->task->root ? "%s = %s" : "%s = -(%s)", show_subject(board),
                show_expansion(board, numeral));
}

static const char *order_goal(const Job *job, const BaseTerm *root) {
    switch (root->kind) {
    case TERM_SORT: return tr(job, "Put these in rising order: %s.");
    case TERM_SORT_DOWN: return tr(job, "Put these in falling order: %s.");
    default: return tr(job, "Compare these: %s.");
    }
}

static const char *sign_between(mpq_srcptr left, mpq_srcptr right) {
    int order = mpq_cmp(left, right);
    if (order == 0)
        return " = ";
    return order < 0 ? " < " : " > ";
}

static void explain_order(Blackboard *board, Text *answer) {
    const BaseOutcome *outcome = board->outcome;
    const BaseTerm *root = board->task->root;
    Job *job = board->job;
    if (term_is_condition(root))
        working_say(board->working, tr(job, "Check whether %s."), say_condition(board, root));
    else
        working_say(board->working, order_goal(job, root),
                    say_list(board, root->operands, root->count));
    working_end_task(board->working);
    explain_numbers(board, root);
    if (term_is_condition(root)) {
        const char *verdict =
            *outcome->items.items->text == 't' ? tr(job, "true") : tr(job, "false");
        stage_reduction(board, root, AS_WRITTEN);
        working_stage(board->working, LINK_IMPLIES, "%s", verdict);
        working_chain(board->working);
        text_add(answer, verdict);
        return;
    }
    Text values = {.job = job};
    const BaseTerm *const *terms =
        outcome->sorted ? outcome->sorted : (const BaseTerm *const *)root->operands;
    for (size_t i = 0; i < root->count; i++) {
        if (terms[i]->count > 0) {
            stage_reduction(board, terms[i], AS_WRITTEN);
            working_chain(board->working);
        }
        mpq_srcptr value = value_of(&outcome->evaluator, terms[i]);
        const char *sign =
            i > 0 ? sign_between(value_of(&outcome->evaluator, terms[i - 1]), value) : "";
        text_format(&values, "%s%s", sign, board_value(board, value));
        text_format(answer, "%s%s", sign, show_term(board, terms[i], AS_WRITTEN));
    }
    working_say(board->working, tr(job, "Compare the values: %s."), board_keep(board, &values));
}

void explain_outcome(BaseOutcome *outcome, const Answer *result, Working *working) {
    BaseTask *task = outcome->task;
    Blackboard board = {working->job, working, task, outcome,
                        task->unfold ? SIZE_MAX : SHOWN_DIGITS};
    Text answer = {.job = board.job};
    for (size_t i = 0; i < task->notes.count; i++)
        working_warn(working, "%s", task->notes.items[i]);
    switch (task->kind) {
    case TASK_VALUE: explain_value(&board, &answer); break;
    case TASK_EXPAND: explain_expansion(&board, &answer); break;
    case TASK_ORDER: explain_order(&board, &answer); break;
    case TASK_REGISTER:
        working_say(
            working,
            tr_plural(board.job, task->bits, "Work out %s in %u bit.", "Work out %s in %u bits."),
            show_term(&board, task->root, AS_WRITTEN), task->bits);
        working_end_task(working);
        explain_register(&board, task->root);
        text_add(&answer, show_item(&board, outcome->items.items, false));
        break;
    case TASK_SEARCH:
        state_search(&board);
        working_end_task(working);
        explain_search(&board);
        text_add(&answer, show_items(&board));
        break;
    }
    if (outcome->items.count > 0)
        give_answer(&board, result, &answer);
    else
        search_fail_empty(board.job, &outcome->search);
    text_free(&answer);
}
