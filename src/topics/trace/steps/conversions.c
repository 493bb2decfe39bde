// What types do to the numbers of a statement. Where a bare number would make a stage false, it is
// written with its type; and what is lost on the way is said in words.
#include <math.h>

#include "lang/runtime/native.h"
#include "lang/runtime/real.h"
#include "topics/trace/steps/narrator.h"

typedef struct {
    Narrator *narrator;
    Clause *clause;
    bool types_integers, types_reals;
} Review;

static bool is_integer(Value value) {
    return value.tag >= VALUE_BOOL && value.tag <= VALUE_UNSIGNED;
}

static bool fits_int(Value value) {
    return !is_integer(value) || fabs(number_to_real(value)) <= INT32_MAX;
}

static bool is_whole_type(const Type *type) {
    return type && type->kind == TYPE_INTEGER && type->bits > 0;
}

static Value wrapped(const Type *type, Value integer) {
    bool is_uint64 = type->bits == 64 && type->is_unsigned;
    return is_uint64 ? value_unsigned((uint64_t)integer.integer)
                     : value_integer(type_wrap(type, integer.integer));
}

// The number that a node gave; unset if that is not known.
static Value number_of(const Clause *clause, const Node *node) {
    if (node->kind == NODE_CONSTANT)
        return node->constant;
    if (node->kind == NODE_CURRENT)
        return clause->current_number;
    if (clause->node->kind == NODE_ASSIGN && clause->node->op &&
        node == syntax_written(clause->node->right))
        return clause->outcome_number;
    size_t term = formula_find(clause->formula, node);
    if (term != NO_TERM && clause->numbers.items[term].tag != VALUE_UNSET)
        return clause->numbers.items[term];
    bool negates =
        node->kind == NODE_UNARY && node->op == OPERATOR_NEGATE && syntax_is_literal(node);
    Value inner =
        node->kind == NODE_CONVERT || negates ? number_of(clause, node->left) : value_unset();
    if (negates && inner.tag == VALUE_INTEGER)
        return value_integer(-inner.integer);
    if (negates && value_is_real(inner))
        return value_real(-number_to_real(inner));
    return is_integer(inner) && is_whole_type(node->type) ? wrapped(node->type, inner)
                                                          : value_unset();
}

static const char *spell(const Review *review, Value value) {
    Text text = {.job = review->narrator->tracing->job};
    tracing_spell(review->narrator->tracing, value, NULL, 0, &text);
    const char *phrase =
        working_code(review->narrator->board.working, text_string(&text), text.length);
    text_free(&text);
    return phrase;
}

static const char *name_of(const Review *review, const Type *type) {
    return working_quote(review->narrator->board.working, type->name ? type->name : "");
}

static bool divides_inexactly(const Clause *clause, const Node *node) {
    if (node->kind != NODE_BINARY || !is_whole_type(node->type))
        return false;
    if (node->op != OPERATOR_QUOTIENT)
        return divides_inexactly(clause, node->left) || divides_inexactly(clause, node->right);
    Value left = number_of(clause, node->left), right = number_of(clause, node->right);
    return is_integer(left) && is_integer(right) &&
           fmod(number_to_real(left), number_to_real(right)) != 0;
}

static void review_conversion(Review *review, const Node *node) {
    Narrator *narrator = review->narrator;
    const Job *job = narrator->tracing->job;
    const Type *type = node->type;
    Value from = number_of(review->clause, node->left);
    if (type->kind == TYPE_REAL) {
        // Pascal's div says what it does; C's slash does not.
        if (narrator->tracing->notation->typing == TYPING_SUFFIX &&
            divides_inexactly(review->clause, node->left) &&
            remark_is_due(narrator, node, SAID_DIVISION))
            remark_add(
                narrator,
                tr(job,
                   "an integer divided by an integer gives an integer, so the fraction is lost before the result becomes a real"));
    } else if (is_whole_type(type) && value_is_real(from)) {
        bool has_fraction = number_to_real(from) != trunc(number_to_real(from));
        review->clause->loses_value |= has_fraction;
        if (has_fraction && remark_is_due(narrator, node, SAID_CONVERSION))
            remark_add(narrator, tr(job, "converting to %s drops the fraction"),
                       name_of(review, type));
    } else if (is_whole_type(type) && is_integer(from) &&
               number_compare(from, wrapped(type, from)) != 0) {
        review->types_integers = review->clause->loses_value = true;
        bool is_silent = type->overflow == OVERFLOW_WRAP || (node->flags & NODE_CAST);
        if (is_silent && from.tag != VALUE_CHAR && remark_is_due(narrator, node, SAID_CONVERSION))
            remark_add(narrator, tr(job, "%s does not fit in %s, and becomes %s"),
                       spell(review, from), name_of(review, type),
                       spell(review, wrapped(type, from)));
    }
}

static bool wraps(const Node *node, Value left, Value right, Value result) {
    double one = number_to_real(left), other = number_to_real(right), exact;
    switch (node->op) {
    case OPERATOR_ADD: exact = one + other; break;
    case OPERATOR_SUBTRACT: return number_compare(left, right) < 0;
    case OPERATOR_MULTIPLY: exact = one * other; break;
    case OPERATOR_SHIFT_LEFT: exact = one * exp2(other); break;
    default: return false;
    }
    return exact - number_to_real(result) > ldexp(1, node->type->bits - 1);
}

static void review_arithmetic(Review *review, const Node *node) {
    Narrator *narrator = review->narrator;
    const Clause *clause = review->clause;
    Value left = number_of(clause, node->left), result = number_of(clause, node);
    Value right = node->right ? number_of(clause, node->right) : left;
    if (!is_integer(left) || !is_integer(right) || !is_integer(result))
        return;
    bool shifts_far = (node->op == OPERATOR_SHIFT_LEFT || node->op == OPERATOR_SHIFT_RIGHT) &&
                      right.integer >= 31;
    if (!node->type->is_unsigned) {
        review->types_integers |=
            shifts_far || (fits_int(left) && fits_int(right) && !fits_int(result));
        return;
    }
    bool has_wrapped = node->right ? wraps(node, left, right, result)
                                   : node->op == OPERATOR_NEGATE && left.integer != 0;
    review->types_integers |= has_wrapped || shifts_far || !fits_int(result);
    if (has_wrapped && node->type->overflow == OVERFLOW_WRAP &&
        remark_is_due(narrator, node, SAID_WRAP))
        remark_add(
            narrator,
            tr(narrator->tracing->job, "the result does not fit in %s, and wraps round modulo %s"),
            name_of(review, node->type), node->type->bits == 64 ? "2⁶⁴" : "2³²");
}

static bool is_near(double one, double other) {
    return fabs(one - other) <= 1e-6 * fabs(one);
}

// A fraction such as 0.5 is the same at every precision.
static bool is_short(double real) {
    return real * 1024 == trunc(real * 1024);
}

static int precision_of(Value real) {
    if (real.tag == VALUE_SINGLE)
        return 0;
    return real.tag == VALUE_REAL ? 1 : 2;
}

static void review_comparison(Review *review, const Node *node) {
    Narrator *narrator = review->narrator;
    Job *job = narrator->tracing->job;
    const Node *sides[] = {syntax_written(node->left), syntax_written(node->right)};
    Value left = number_of(review->clause, sides[0]), right = number_of(review->clause, sides[1]);
    if (!value_is_number(left) || !value_is_number(right) ||
        !is_near(number_to_real(left), number_to_real(right)))
        return;
    review->types_reals |= value_is_real(left) || value_is_real(right);
    if (!value_is_real(left) || !value_is_real(right) || precision_of(left) == precision_of(right))
        return;
    bool is_left_narrow = precision_of(left) < precision_of(right);
    Value narrow = is_left_narrow ? left : right;
    if (is_short(narrow.real) || !remark_is_due(narrator, node, SAID_CONVERSION))
        return;
    Text digits = {.job = job};
    real_write(&digits, narrow.real, 'g', narrow.tag == VALUE_SINGLE ? 12 : 21, false);
    remark_add(narrator, tr(job, "in %s, %s is really %s…, and the other side is more precise"),
               name_of(review, sides[!is_left_narrow]->type), spell(review, narrow),
               working_code(narrator->board.working, text_string(&digits), digits.length));
    text_free(&digits);
}

static void review_node(void *context, const Node *node) {
    Review *review = context;
    if (node->kind == NODE_CONVERT) {
        review_conversion(review, node);
    } else if (node->kind == NODE_BINARY && syntax_is_comparison(node)) {
        review_comparison(review, node);
    } else if ((node->kind == NODE_BINARY || node->kind == NODE_UNARY) &&
               is_whole_type(node->type)) {
        review_arithmetic(review, node);
    } else if (node->kind == NODE_NATIVE && is_whole_type(node->type) && node->items.count == 1 &&
               !syntax_is_literal(syntax_written(node->items.nodes[0]))) {
        // trunc(x*100) and round(x*10) may turn on the last bit.
        Value real = number_of(review->clause, syntax_written(node->items.nodes[0]));
        double doubled = value_is_real(real) ? 2 * number_to_real(real) : NAN;
        review->types_reals |= is_near(doubled, round(doubled));
    }
}

static const char *suffix_of(const Review *review, Value number, const Type *type) {
    if (value_is_real(number))
        return precision_of(number) == 2 && isfinite(number_to_real(number)) ? "L" : "";
    if (!is_integer(number) || !is_whole_type(type) || type->bits < 32)
        return "";
    bool exceeds_long = number.tag == VALUE_UNSIGNED && number.integer < 0;
    if (!review->types_integers && !exceeds_long)
        return "";
    if (type->bits == 64)
        return type->is_unsigned ? "ULL" : "LL";
    return type->is_unsigned ? "u" : "";
}

static const char *cast_of(const Review *review, Value number) {
    if (number.tag == VALUE_SINGLE)
        return "single(";
    bool would_widen =
        review->types_reals && review->narrator->tracing->notation->has_extended_literals;
    return number.tag == VALUE_REAL && would_widen && !is_short(number.real) ? "double(" : "";
}

static Span typed(const Review *review, Span bare, Value number, const Type *type) {
    Clause *clause = review->clause;
    Typing typing = review->narrator->tracing->notation->typing;
    const char *before = typing == TYPING_CAST ? cast_of(review, number) : "";
    const char *after = typing == TYPING_SUFFIX ? suffix_of(review, number, type) : "";
    if (bare.end == bare.start || (!*before && !*after))
        return bare;
    uint32_t start = (uint32_t)clause->spelt.length;
    text_add(&clause->spelt, before);
    clause_write_span(clause, bare, &clause->spelt);
    text_add(&clause->spelt, *before ? ")" : after);
    return (Span){start, (uint32_t)clause->spelt.length};
}

void conversions_find(Narrator *narrator) {
    Clause *clause = &narrator->frame->clause;
    Review review = {narrator, clause};
    syntax_walk(clause->node, review_node, &review);
    for (size_t i = 0; i < clause->formula->count; i++) {
        ClauseReading *reading = &clause->readings.items[i];
        reading->operand = typed(&review, reading->operand, clause->numbers.items[i],
                                 clause->formula->terms[i].node->type);
    }
    if (clause->current_number.tag != VALUE_UNSET)
        clause->current =
            typed(&review, clause->current, clause->current_number, clause->node->left->type);
}
