#include "topics/trace/script/formula.h"

#include <string.h>

#include "lang/runtime/native.h"
#include "topics/trace/script/spacing.h"
#include "topics/trace/script/syntax.h"

typedef struct {
    Job *job;
    LIST(TraceTerm) terms; // with spans in the source until the text is made
    LIST(SpacingJoint) joints;
    size_t parent;
    uint32_t covered; // the source before this offset belongs to earlier terms
    bool is_place;    // the next term is stored to or referred to, not read
} Builder;

static Rank lower(Rank one, Rank other) {
    return one < other ? one : other;
}

static Rank rank_by_kind(const Node *node) {
    if (syntax_is_literal(node))
        return RANK_NEVER;
    if ((node->flags & NODE_OPAQUE) || node_is_place(node) || syntax_is_own_call(node))
        return RANK_LEAF;
    switch (node->kind) {
    case NODE_SLICE:
    case NODE_ASSIGN:
    case NODE_INPUT:
    case NODE_ATTRIBUTE: return RANK_LEAF;
    case NODE_CALL:
    case NODE_NATIVE:
    case NODE_METHOD:
    case NODE_CONVERT: return syntax_reads(node) ? RANK_LEAF : RANK_PART;
    case NODE_BINARY:
        return node->op >= OPERATOR_QUOTIENT && node->op <= OPERATOR_POWER ? RANK_PART : RANK_NEVER;
    default: return RANK_NEVER;
    }
}

static bool is_first_of(const Node *node, const Node *parent) {
    if (parent->left)
        return syntax_written(parent->left) == node;
    return parent->items.count > 0 && syntax_written(parent->items.nodes[0]) == node;
}

// Whether the node names what is indexed, called or changed, rather than giving it a value.
static bool is_subject(const Node *node, const Node *parent) {
    switch (parent->kind) {
    case NODE_INDEX:
    case NODE_SLICE:
    case NODE_ATTRIBUTE:
    case NODE_FIELD:
    case NODE_DEREFERENCE:
    case NODE_DELETE:
    case NODE_FOR_RANGE:
    case NODE_FOR_EACH:
    case NODE_CALL: return syntax_written(parent->left) == node;
    case NODE_NATIVE:
        return (parent->native->flags & NATIVE_MUTATES) && node_is_place(node) &&
               is_first_of(node, parent);
    default: return false;
    }
}

static Rank rank_within(const Node *node, const Node *parent) {
    Rank own = rank_by_kind(node);
    if (syntax_is_literal(node) || is_subject(node, parent) || node->kind == NODE_KEYWORD ||
        node->kind == NODE_SPREAD)
        return RANK_NEVER;
    if (parent->kind == NODE_INDEX || parent->kind == NODE_SLICE || syntax_is_own_call(parent))
        return RANK_INDEX;
    if (syntax_is_comparison(parent))
        return lower(own, RANK_OPERAND);
    if (syntax_is_logic(parent))
        return syntax_is_logic(node) ? RANK_NEVER : lower(own, RANK_TRUTH);
    switch (parent->kind) {
    case NODE_CONDITIONAL: return lower(own, RANK_TRUTH);
    case NODE_CALL:
    case NODE_NATIVE:
    case NODE_METHOD:
    case NODE_CONVERT: return own == RANK_NEVER ? RANK_ARGUMENT : own;
    case NODE_TUPLE:
    case NODE_FOR_RANGE:
    case NODE_TIMES: return lower(own, RANK_OPERAND);
    default: return own;
    }
}

static bool is_receiver(const Node *node, const Node *parent) {
    if (parent->kind == NODE_METHOD || parent->kind == NODE_ATTRIBUTE)
        return is_first_of(node, parent);
    return parent->kind == NODE_NATIVE && parent->items.count > 0 && is_first_of(node, parent) &&
           parent->span.start == node_extent(node).start && parent->native->name &&
           parent->native->name[0] == '.';
}

static bool guards_sign(const Node *node, const TraceTerm *parent) {
    const Node *outer = parent->node;
    if (outer->kind == NODE_UNARY)
        return true;
    if (outer->kind != NODE_BINARY || syntax_is_comparison(outer))
        return false;
    bool leads_sum =
        (outer->op == OPERATOR_ADD || outer->op == OPERATOR_SUBTRACT) && is_first_of(node, outer);
    return !leads_sum || (parent->guards_sign && !(outer->flags & NODE_BRACKETED));
}

static bool is_optional(const Node *node, const Node *parent) {
    return !syntax_is_literal(node) &&
           (parent->kind == NODE_AND || parent->kind == NODE_OR ||
            parent->kind == NODE_CONDITIONAL || parent->kind == NODE_CHAIN);
}

static bool visit(void *context, const Node *node);

static bool visit_assignment(Builder *builder, const Node *node) {
    builder->is_place = true;
    if (!visit(builder, node->left))
        return false;
    for (size_t i = 0; i < node->items.count; i++)
        if (!visit(builder, node->items.nodes[i]))
            return false;
    builder->is_place = false;
    return visit(builder, node->right);
}

static bool visit_children(Builder *builder, const Node *node) {
    if (node->flags & NODE_OPAQUE)
        return true;
    bool was_place = builder->is_place;
    bool is_pattern = was_place && (node->kind == NODE_TUPLE || node->kind == NODE_SPREAD);
    builder->is_place = is_pattern || node->kind == NODE_ADDRESS;
    bool sound = node->kind == NODE_ASSIGN ? visit_assignment(builder, node)
                                           : node_each_child(node, visit, builder);
    builder->is_place = was_place;
    return sound;
}

// Finds the terms inside the one that was added last.
static bool visit_inside(Builder *builder, size_t index) {
    const Node *node = builder->terms.items[index].node;
    if (!syntax_is_literal(node) && !visit_children(builder, node))
        return false;
    builder->terms.items[index].after = (uint16_t)builder->terms.count;
    return true;
}

// Notes the operator between the previous operand of `parent` and the one that starts at `start`.
static bool add_joint(Builder *builder, const TraceTerm *parent, uint32_t start) {
    NodeKind kind = parent->node->kind;
    bool is_loose = kind == NODE_AND || kind == NODE_OR || kind == NODE_ASSIGN;
    bool is_first = builder->terms.count == builder->parent + 1;
    if (is_first || (!is_loose && kind != NODE_BINARY && kind != NODE_CHAIN))
        return true;
    return LIST_PUSH(builder->job, &builder->joints,
                     (SpacingJoint){{builder->covered, start}, is_loose});
}

static bool visit(void *context, const Node *node) {
    Builder *builder = context;
    const TraceTerm *parent = &builder->terms.items[builder->parent];
    Span extent = node_extent(node);
    if (builder->terms.count >= MOST_TERMS || node->kind == NODE_CURRENT ||
        extent.start >= parent->inner.end)
        return true;
    bool is_link = parent->node->kind == NODE_CHAIN && syntax_is_comparison(node) &&
                   !(node->flags & NODE_BRACKETED);
    bool is_misplaced = extent.start < builder->covered || extent.end > parent->inner.end ||
                        extent.start >= extent.end;
    if ((node->flags & NODE_SYNTHETIC) || is_link || is_misplaced || node_is_statement(node))
        return visit_children(builder, node);

    TraceTerm term = {
        .node = node,
        .extent = extent,
        .inner = node->span,
        .parent = (uint16_t)builder->parent,
        .rank = builder->is_place ? RANK_NEVER : rank_within(node, parent->node),
        .guards_sign = guards_sign(node, parent),
        .is_receiver = is_receiver(node, parent->node),
        .is_optional = is_optional(node, parent->node),
    };
    size_t index = builder->terms.count;
    if (!add_joint(builder, parent, extent.start) ||
        !LIST_PUSH(builder->job, &builder->terms, term))
        return false;
    builder->parent = index;
    builder->covered = node->span.start;
    bool sound = visit_inside(builder, index);
    builder->parent = term.parent;
    builder->covered = extent.end;
    return sound;
}

// Moves a term from the source to the tidied text.
static void relocate(TraceTerm *term, const Spacing *spacing) {
    bool is_bracketed = term->extent.start < term->inner.start;
    term->quote = spacing_quote(spacing, term->extent.start);
    term->extent = spacing_span(spacing, term->extent);
    term->inner = spacing_span(spacing, term->inner);
    const char *text = text_string(&spacing->text);
    bool touches_word = (term->extent.start > 0 && is_word_byte(text[term->extent.start - 1])) ||
                        is_word_byte(text[term->extent.end]);
    term->keeps_brackets = is_bracketed && touches_word;
}

// f'{x=}' prints its own text, so nothing in that field can give way.
static bool is_echoed(const TraceTerm *terms, size_t index, const char *text) {
    while (index > 0 && terms[terms[index].parent].quote)
        index = terms[index].parent;
    const char *after = text + terms[index].extent.end;
    return terms[index].quote && after[strspn(after, " ")] == '=';
}

static void find_conversion(void *context, const Node *node) {
    const Type *type = node->type;
    bool is_real = type && type->kind == TYPE_REAL;
    bool is_unusual = type && type->kind == TYPE_INTEGER && (type->is_unsigned || type->bits == 64);
    if (is_real || is_unusual || (node->kind == NODE_CONVERT && type->kind != TYPE_BOOL))
        *(bool *)context = true;
}

static void classify(TraceTerm *term) {
    const Node *node = term->node;
    term->is_needed = term->rank != RANK_NEVER || term->parent == 0;
    term->is_test = syntax_is_comparison(node) || syntax_is_logic(node);
}

static void fill_buckets(TraceFormula *formula) {
    TraceTerm *terms = formula->terms;
    for (size_t i = 0; i < TERM_BUCKETS; i++)
        formula->buckets[i] = NO_TERM;
    for (size_t i = 0; i < formula->count; i++) {
        uint16_t *bucket = &formula->buckets[formula_bucket(terms[i].node)];
        terms[i].next_in_bucket = *bucket;
        *bucket = (uint16_t)i;
    }
}

static TraceFormula *compose(Arena *arena, const Builder *builder, const Spacing *spacing) {
    TraceFormula *formula = arena_alloc(arena, sizeof *formula);
    char *text = arena_alloc(arena, spacing->text.length + TEXT_SLACK);
    size_t count = builder->terms.count;
    TraceTerm *terms = arena_copy(arena, builder->terms.items, count * sizeof *terms);
    if (!formula || !text || !terms)
        return NULL;
    memcpy(text, text_string(&spacing->text), spacing->text.length);
    *formula = (TraceFormula){text, terms, count, spacing->text.length + count * strlen("(…)")};
    for (size_t i = 0; i < count; i++) {
        relocate(&terms[i], spacing);
        if (is_echoed(terms, i, text))
            terms[i].rank = RANK_NEVER;
        classify(&terms[i]);
        formula->has_arithmetic |= terms[i].rank > RANK_LEAF && terms[i].rank != RANK_NEVER;
        formula->has_comprehensions |= syntax_comprehension(terms[i].node) != NULL;
    }
    formula->is_heading = syntax_is_loop(terms->node);
    formula->source = formula->is_heading ? terms->node->head : terms->node->span;
    if (!syntax_is_compound(terms->node))
        syntax_walk(terms->node, find_conversion, &formula->has_conversions);
    fill_buckets(formula);
    return formula;
}

static bool find_terms(Builder *builder, const Node *node, Span span) {
    TraceTerm whole = {.node = node, .extent = span, .inner = span, .rank = RANK_NEVER};
    if (!LIST_PUSH(builder->job, &builder->terms, whole))
        return false;
    return visit_inside(builder, 0);
}

TraceFormula *formula_new(Arena *arena, const Program *program, const Node *node) {
    Span span = syntax_is_compound(node) && node->head.end ? node->head : node->span;
    Builder builder = {.job = arena->job, .covered = span.start};
    Spacing spacing = {.text = {.job = arena->job}};
    TraceFormula *formula = NULL;
    if (find_terms(&builder, node, span) &&
        spacing_tidy(&spacing, program, span, builder.joints.items, builder.joints.count))
        formula = compose(arena, &builder, &spacing);
    spacing_free(&spacing);
    job_free(builder.job, builder.terms.items);
    job_free(builder.job, builder.joints.items);
    return formula;
}
