#include "topics/trace/flow/chart.h"

#include "topics/trace/flow/statement.h"

typedef struct {
    FlowChart *chart;
    Job *job;
    const Program *program;
    const Function *function;
    Part *loop;              // the innermost
    FlowTarget *switch_exit; // where break leads, if that is not out of the loop
    Part spare;              // stands in for a part when memory has run out
    Arm spare_arm;
} Builder;

static void add_statement(Builder *builder, Series *series, const Node *node);

int chart_connector(FlowChart *chart, FlowTarget *target) {
    if (target->connector == 0)
        target->connector = ++chart->connector_count;
    return target->connector;
}

static const char *quote(const Builder *builder, Span span) {
    return statement_text(builder->chart->arena, builder->program, span);
}

static const char *quote_head(const Builder *builder, Span head) {
    return statement_head(builder->chart->arena, builder->program, head);
}

static Part *add_part(Builder *builder, Series *series, PartKind kind, FlowSymbolKind symbol,
                      const char *text) {
    Part *part = arena_alloc(builder->chart->arena, sizeof *part);
    if (!part)
        return &builder->spare;
    *part = (Part){.kind = kind, .symbol = {.kind = symbol, .text = text}};
    series_append(series, part);
    return part;
}

static void add_end(Builder *builder, Series *series, const char *text) {
    add_part(builder, series, PART_SYMBOL, SYMBOL_TERMINATOR, text);
    series->is_closed = true;
}

static void add_jump(Builder *builder, Series *series, FlowTarget *target, const char *text) {
    add_part(builder, series, PART_JUMP, SYMBOL_CONNECTOR, text)->target = target;
    target->is_used = series->is_closed = true;
    series->has_break |= target->rail == RAIL_EXIT;
    series->has_continue |= target->rail == RAIL_BACK;
}

static Part *add_landing(Builder *builder, Series *series, FlowTarget *target) {
    Part *landing = add_part(builder, series, PART_LANDING, SYMBOL_CONNECTOR, NULL);
    landing->target = target;
    series->is_closed &= !target->is_used;
    return landing;
}

// Branches.

static Arm *add_arm(Builder *builder, Arm ***link, const char *test) {
    Arm *arm = arena_alloc(builder->chart->arena, sizeof *arm);
    if (!arm)
        return &builder->spare_arm;
    arm->test = (FlowSymbol){.kind = SYMBOL_DECISION, .text = test};
    **link = arm;
    *link = &arm->next;
    return arm;
}

static void finish_branch(Series *series, const Part *branch) {
    series->is_closed = branch->body.is_closed;
    series->has_break |= branch->body.has_break;
    series->has_continue |= branch->body.has_continue;
    for (const Arm *arm = branch->arms; arm; arm = arm->next) {
        series->is_closed &= arm->body.is_closed;
        series->has_break |= arm->body.has_break;
        series->has_continue |= arm->body.has_continue;
    }
}

static void add_if(Builder *builder, Series *series, const Node *node) {
    Part *branch = add_part(builder, series, PART_BRANCH, SYMBOL_DECISION, NULL);
    Arm **link = &branch->arms;
    while (node && node->kind == NODE_IF) {
        Arm *arm = add_arm(builder, &link, quote(builder, node->condition->span));
        add_statement(builder, &arm->body, node->body);
        node = node->otherwise;
        while (node && node->kind == NODE_BLOCK && node->items.count == 1)
            node = node->items.nodes[0];
    }
    add_statement(builder, &branch->body, node);
    finish_branch(series, branch);
}

// Takes a jump to `target` off the end of a series, from where control gets there anyway.
static bool drop_last_jump(Series *series, const FlowTarget *target) {
    if (!series->last || series->last->kind != PART_JUMP || series->last->target != target)
        return false;
    Part **link = &series->first, *before = NULL;
    for (; *link != series->last; link = &before->next)
        before = *link;
    *link = NULL;
    series->last = before;
    series->is_closed = false;
    return true;
}

// Control runs from the end of one case into the next, which is still empty.
static void fall_through(Builder *builder, Series *from, Series *into) {
    Arena *arena = builder->chart->arena;
    FlowTarget *target = arena_alloc(arena, sizeof *target);
    if (!target)
        return;
    int number = chart_connector(builder->chart, target);
    add_jump(builder, from, target, arena_format(arena, tr(builder->job, "go to %d"), number));
    add_landing(builder, into, target)->symbol.text = arena_format(arena, "%d:", number);
}

static bool is_empty(const Node *body) {
    return !body || (body->kind == NODE_BLOCK && body->items.count == 0);
}

static void add_switch(Builder *builder, Series *series, const Node *node) {
    Part *branch = add_part(builder, series, PART_BRANCH, SYMBOL_DECISION, NULL);
    Arm **link = &branch->arms;
    bool falls = node->flags & NODE_FALLS_THROUGH, has_default = false;
    FlowTarget *outer = builder->switch_exit;
    builder->switch_exit = falls ? &branch->exit : outer;
    Series *open = NULL;
    for (size_t first = 0, i = 0; i < node->items.count; i++) {
        const Node *label = node->items.nodes[i];
        has_default |= label->items.count == 0;
        if (falls && is_empty(label->body) && i + 1 < node->items.count)
            continue;
        const char *test =
            statement_case(builder->chart->arena, builder->program, node, first, i + 1 - first);
        Series *body = has_default ? &branch->body : &add_arm(builder, &link, test)->body;
        if (open)
            fall_through(builder, open, body);
        add_statement(builder, body, label->body);
        bool ends_in_break = drop_last_jump(body, &branch->exit);
        open = falls && !ends_in_break && !body->is_closed ? body : NULL;
        has_default = false;
        first = i + 1;
    }
    builder->switch_exit = outer;
    finish_branch(series, branch);
    add_landing(builder, series, &branch->exit);
}

// An error may come from anywhere in the block, so the chart shows only the ways that it can end.
static void add_try(Builder *builder, Series *series, const Node *node) {
    if (node->right) {
        program_fail(builder->program, STATUS_UNSUPPORTED, node->right->span,
                     tr(builder->job, "a flowchart cannot show finally"));
        return;
    }
    Part *branch = add_part(builder, series, PART_BRANCH, SYMBOL_DECISION, NULL);
    Arm **link = &branch->arms;
    for (size_t i = 0; i < node->items.count; i++) {
        const Node *handler = node->items.nodes[i];
        const char *test = arena_format(builder->chart->arena, tr(builder->job, "error in try: %s"),
                                        quote_head(builder, handler->head));
        add_statement(builder, &add_arm(builder, &link, test)->body, handler->body);
    }
    add_statement(builder, &branch->body, node->body);
    add_statement(builder, &branch->body, node->otherwise);
    finish_branch(series, branch);
}

// Loops.

static LoopKind loop_kind(const Node *node) {
    if (node->kind == NODE_DO)
        return node->flags & NODE_UNTIL ? LOOP_DO_UNTIL : LOOP_DO_WHILE;
    if (node->kind != NODE_WHILE && node->kind != NODE_FOR)
        return LOOP_COUNTED;
    const Node *condition = node->condition;
    int64_t truth;
    while (condition && condition->kind == NODE_CONVERT)
        condition = condition->left;
    if (!condition || (condition->kind == NODE_CONSTANT && node_fold(condition, &truth) && truth))
        return LOOP_ENDLESS;
    return node->kind == NODE_FOR ? LOOP_COUNTED : LOOP_WHILE;
}

static void add_loop(Builder *builder, Series *series, const Node *node) {
    LoopKind kind = loop_kind(node);
    bool is_spelt_out = node->kind == NODE_FOR && kind == LOOP_ENDLESS;
    if (is_spelt_out)
        add_statement(builder, series, node->start);
    Part *loop = add_part(builder, series, PART_LOOP, SYMBOL_DECISION, NULL);
    if (kind == LOOP_COUNTED)
        loop->symbol =
            (FlowSymbol){.kind = SYMBOL_COUNTER, .text = quote_head(builder, node->head)};
    else if (kind != LOOP_ENDLESS)
        loop->symbol.text = quote(builder, node->condition->span);
    loop->loop = kind;
    // The rails are no way round an else, or to a step or a test that follows the body.
    loop->exit.rail = node->otherwise ? RAIL_NONE : RAIL_EXIT;
    loop->back.rail = loop_tests_last(loop) || (is_spelt_out && node->step) ? RAIL_NONE : RAIL_BACK;

    Part *outer_loop = builder->loop;
    FlowTarget *outer_switch = builder->switch_exit;
    builder->loop = loop;
    builder->switch_exit = NULL;
    add_statement(builder, &loop->body, node->body);
    builder->loop = outer_loop;
    builder->switch_exit = outer_switch;

    add_landing(builder, &loop->body, &loop->back);
    if (is_spelt_out)
        add_statement(builder, &loop->body, node->step);
    if (loop_tests_last(loop) && loop->body.is_closed)
        loop->loop = LOOP_ENDLESS;
    series->is_closed = loop->loop == LOOP_ENDLESS;
    add_statement(builder, series, node->otherwise);
    add_landing(builder, series, &loop->exit);
}

static void add_control(Builder *builder, Series *series, const Node *node) {
    Job *job = builder->job;
    if (node->kind == NODE_CONTINUE)
        add_jump(builder, series, &builder->loop->back, tr(job, "go to the next pass"));
    else if (node->kind == NODE_BREAK && builder->switch_exit)
        add_jump(builder, series, builder->switch_exit, tr(job, "leave the switch"));
    else if (node->kind == NODE_BREAK)
        add_jump(builder, series, &builder->loop->exit, tr(job, "leave the loop"));
    else if (builder->function == builder->program->main && node->kind != NODE_RAISE)
        add_end(builder, series, tr_in(job, "flowchart", "end"));
    else
        add_end(builder, series,
                node->flags & NODE_SYNTHETIC ? tr_in(job, "flowchart", "end")
                                             : quote(builder, node->span));
}

static void add_statement(Builder *builder, Series *series, const Node *node) {
    if (!node || series->is_closed || job_failed(builder->job))
        return;
    switch (node->flags & NODE_OPAQUE ? NODE_SEQUENCE : node->kind) {
    case NODE_BLOCK:
        for (size_t i = 0; i < node->items.count; i++)
            add_statement(builder, series, node->items.nodes[i]);
        break;
    case NODE_IF: add_if(builder, series, node); break;
    case NODE_SWITCH: add_switch(builder, series, node); break;
    case NODE_TRY:
        if (node->flags & NODE_SYNTHETIC)
            add_statement(builder, series, node->body);
        else
            add_try(builder, series, node);
        break;
    case NODE_WHILE:
    case NODE_DO:
    case NODE_FOR:
    case NODE_FOR_RANGE:
    case NODE_FOR_EACH:
    case NODE_TIMES:
        if (!(node->flags & NODE_SYNTHETIC))
            add_loop(builder, series, node);
        break;
    case NODE_LABEL: break;
    case NODE_GOTO:
        program_fail(builder->program, STATUS_UNSUPPORTED, node->span,
                     tr(builder->job, "a flowchart cannot show goto"));
        break;
    case NODE_BREAK:
    case NODE_CONTINUE:
    case NODE_RETURN:
    case NODE_HALT:
    case NODE_RAISE: add_control(builder, series, node); break;
    default:
        if (statement_is_shown(builder->program, node))
            add_part(builder, series, PART_SYMBOL, statement_symbol(node),
                     quote(builder, node->span));
        break;
    }
}

bool chart_build(FlowChart *chart, const Program *program, const Function *function) {
    Job *job = chart->arena->job;
    Builder builder = {.chart = chart, .job = job, .program = program, .function = function};
    Series *series = &chart->series;
    add_part(&builder, series, PART_SYMBOL, SYMBOL_TERMINATOR,
             function == program->main ? tr_in(job, "flowchart", "start")
                                       : quote_head(&builder, function->head));
    add_statement(&builder, series, function->body);
    chart->is_empty = series->first == series->last;
    if (!series->is_closed)
        add_end(&builder, series, tr_in(job, "flowchart", "end"));
    return !job_failed(job);
}
