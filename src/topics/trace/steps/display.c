// Shows the state of what changed in part: an array, a string or a record, or a lent variable.
#include "lang/runtime/native.h"
#include "topics/trace/script/syntax.h"
#include "topics/trace/steps/narrator.h"

enum { LONGEST_STATE = 160 };

void display_later(Narrator *narrator, const Variable *variable, size_t depth,
                   ExcerptStretch changed) {
    if (!tracing_watches(narrator->tracing, variable))
        return;
    for (size_t i = 0; i < narrator->pending.count; i++) {
        Pending *known = &narrator->pending.items[i];
        if (known->variable == variable) {
            known->changed = stretch_joined(known->changed, changed);
            return;
        }
    }
    (void)LIST_PUSH(narrator->tracing->job, &narrator->pending,
                    (Pending){variable, depth, changed});
}

static bool needs_name(const Narrator *narrator, const Variable *array) {
    const Script *script = &narrator->tracing->script;
    if (narrator->names_arrays || script->has_several_arrays || !script->array_name)
        return true;
    return script->array_name != array->name && strcmp(script->array_name, array->name) != 0;
}

// array A from index 3
static void add_label(Narrator *narrator, const Variable *variable, const Array *array,
                      size_t first) {
    const Text *word = &narrator->array_word, *index_words = &narrator->index_words;
    const char *name = needs_name(narrator, variable) ? variable->name : NULL;
    size_t most = word->length + index_words->length + LONGEST_INTEGER;
    if (name)
        most += strlen(" " CODE_START CODE_END) + strlen(name);
    char *start = board_pen(&narrator->board, LINK_NONE, (Span){0}, most);
    if (!start)
        return;
    char *pen = pen_copy(start, word->bytes, word->length);
    if (name)
        pen = pen_string(pen_string(pen_string(pen, " " CODE_START), name), CODE_END);
    if (first > 0) {
        pen = pen_copy(pen, index_words->bytes, index_words->length);
        pen = pen_integer(pen, array->low + (int64_t)first);
    }
    board_settle(&narrator->board, pen, name ? 0 : (size_t)(pen - start));
}

static void display_array(Narrator *narrator, const Pending *pending) {
    TraceBoard *board = &narrator->board;
    const Array *array = as_array(pending->value);
    ExcerptStretch shown = excerpt_choose(array, pending->changed);

    board_begin(board, PIECE_REMARK);
    add_label(narrator, pending->variable, array, shown.first);
    excerpt_write(narrator->tracing, array, shown, board_code(board, LINK_COLON, (Span){0}));
    board_end_code(board);
    board_end(board, narrator->last_span);
}

// An instance that has just been spelt under another name is only mentioned.
static void add_state(Narrator *narrator, const Pending *pending, const Pending *before) {
    const Variable *variable = pending->variable;
    Text *text = board_code(&narrator->board, before ? LINK_THEN : LINK_COLON, (Span){0});
    text_add(text, variable->name);
    text_add(text, " = ");
    if (before && value_identical(pending->value, before->value))
        tracing_mention(narrator->tracing, pending->value, variable->type, LONGEST_STATE, text);
    else
        tracing_spell(narrator->tracing, pending->value, variable->type, LONGEST_STATE, text);
    board_end_code(&narrator->board);
}

// Everything but arrays shares a line, after `preface` if there is one.
void display_now(Narrator *narrator, const char *preface) {
    TraceBoard *board = &narrator->board;
    const Pending *told = NULL;
    for (size_t i = 0; i < narrator->pending.count; i++) {
        Pending *pending = &narrator->pending.items[i];
        pending->value = tracing_read(narrator->tracing, pending->depth, pending->variable);
        if (!value_is_data(pending->value) || value_is_filled_row(pending->value))
            continue;
        if (!told) {
            board_begin(board, PIECE_REMARK);
            if (preface)
                board_words(board, LINK_NONE, preface);
        }
        add_state(narrator, pending, told);
        told = pending;
    }
    if (told)
        board_end(board, narrator->last_span);
    for (size_t i = 0; i < narrator->pending.count; i++)
        if (value_is_filled_row(narrator->pending.items[i].value))
            display_array(narrator, &narrator->pending.items[i]);
    narrator->pending.count = 0;
}

typedef struct {
    Narrator *narrator;
    const Node *loop;
} LoopChanges;

static void note_variable(void *context, const Variable *variable) {
    const LoopChanges *changes = context;
    Span loop = changes->loop->span;
    bool is_declared_inside = variable->type && variable->type->kind != TYPE_DYNAMIC &&
                              spans_overlap(variable->span, loop);
    if (!is_declared_inside)
        display_later(changes->narrator, variable, changes->narrator->frame->depth, WHOLE_STRETCH);
}

static void note_node(void *context, const Node *node) {
    const Native *native = node->kind == NODE_NATIVE ? node->native : NULL;
    if (node->kind == NODE_ASSIGN)
        syntax_each_target(node->left, note_variable, context);
    else if (node->kind == NODE_CALL)
        syntax_each_lent(node, note_variable, context);
    else if (native && (native->flags & NATIVE_MUTATES))
        syntax_each_mutated(node, note_variable, context);
}

void display_after_gap(Narrator *narrator, const Node *loop) {
    syntax_walk(loop->body, note_node, &(LoopChanges){narrator, loop});
    display_now(narrator, tr(narrator->tracing->job, "by now"));
}
