#include "topics/trace/flow/statement.h"

#include <string.h>

#include "lang/language.h"
#include "lang/runtime/native.h"
#include "topics/trace/script/syntax.h"
#include "working/phrase.h"

// As a visitor, it goes on until it meets something that the pupil wrote.
static bool is_unwritten(void *context, const Node *node) {
    if (!(node->flags & NODE_SYNTHETIC))
        return node->kind == NODE_FUNCTION;
    return node->kind == NODE_NEW || node->flags & NODE_OPAQUE ||
           node_each_child(node, is_unwritten, context);
}

bool statement_is_shown(const Program *program, const Node *statement) {
    if (statement->span.start >= program->text.end || statement->span.start == statement->span.end)
        return false;
    switch (statement->kind) {
    case NODE_DECLARE:
        return statement->right && !(statement->variable->flags & VARIABLE_HIDDEN) &&
               !is_unwritten(NULL, statement->right);
    case NODE_ASSIGN: // Python's def gives a name its function
        return !is_unwritten(NULL,
                             statement->flags & NODE_SYNTHETIC ? statement->right : statement);
    case NODE_CONSTANT:
    case NODE_STRING: return false; // a docstring
    default: return !is_unwritten(NULL, statement);
    }
}

static void gather_transput(void *context, const Node *node) {
    unsigned *flags = context;
    const Native *native = syntax_native(node);
    if (native)
        *flags |= native->flags;
    if (node->kind == NODE_INPUT)
        *flags |= NATIVE_READS;
    if (node->kind == NODE_OUTPUT)
        *flags |= NATIVE_WRITES;
}

FlowSymbolKind statement_symbol(const Node *statement) {
    unsigned flags = 0;
    syntax_walk(statement, gather_transput, &flags);
    if (flags & NATIVE_READS)
        return SYMBOL_INPUT;
    if (flags & NATIVE_WRITES)
        return SYMBOL_OUTPUT;
    return statement->kind == NODE_CALL && !syntax_native(statement->left) ? SYMBOL_CALL
                                                                           : SYMBOL_PROCESS;
}

// A line break and the blanks round it become one space.
static void add_source(Text *text, const Program *program, Span span) {
    const char *next = program->source->text + span.start, *end = program->source->text + span.end;
    while (next < end) {
        const char *line_end = memchr(next, '\n', (size_t)(end - next));
        const char *last = line_end ? line_end : end;
        while (last > next && strchr(" \t", last[-1]))
            last--;
        text_add_bytes(text, next, (size_t)(last - next));
        next = line_end ? line_end + strspn(line_end, " \t\n") : end;
        if (next < end)
            text_add(text, " ");
    }
}

// Frees `code`.
static const char *finish(Arena *arena, Text *code) {
    Text phrase = {.job = arena->job};
    phrase_add_code(&phrase, text_string(code), code->length);
    text_free(code);
    return arena_keep(arena, &phrase);
}

const char *statement_text(Arena *arena, const Program *program, Span span) {
    Text code = {.job = arena->job};
    add_source(&code, program, span);
    return finish(arena, &code);
}

const char *statement_head(Arena *arena, const Program *program, Span head) {
    static const char OPENER[] = "нц ", *const ENDINGS[] = {":", ";", " do"};
    if (strncmp(program->source->text + head.start, OPENER, strlen(OPENER)) == 0)
        head.start += (uint32_t)strlen(OPENER);
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        uint32_t length = (uint32_t)strlen(ENDINGS[i]);
        if (head.end - head.start > length &&
            memcmp(program->source->text + head.end - length, ENDINGS[i], length) == 0)
            head.end -= length;
    }
    return statement_text(arena, program, head);
}

const char *statement_case(Arena *arena, const Program *program, const Node *choice, size_t first,
                           size_t count) {
    Text code = {.job = arena->job};
    add_source(&code, program, node_extent(choice->left));
    text_format(&code, " %s ", program->language->notation.equal);
    const char *separator = "";
    for (size_t i = first; i < first + count; i++) {
        const NodeList *labels = &choice->items.nodes[i]->items;
        for (size_t j = 0; j < labels->count; j++, separator = ", ") {
            text_add(&code, separator);
            add_source(&code, program, node_extent(labels->nodes[j]));
        }
    }
    return finish(arena, &code);
}
