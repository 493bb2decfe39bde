// Settles the mentions, inner ones first: each name becomes a variable or a built-in, calls of
// built-ins become direct, and what razbor lacks is refused before the program runs.
#include <string.h>

#include "core/spelling.h"
#include "lang/python/library/exception.h"
#include "lang/python/syntax.h"

static const char MISSING_BUILTINS[] =
    "aiter anext ascii breakpoint bytearray bytes compile complex copyright credits "
    "dir exec globals help id license locals memoryview "
    "slice Ellipsis Warning "
    "UserWarning DeprecationWarning UnicodeError UnicodeDecodeError UnicodeEncodeError GeneratorExit "
    "FileExistsError PermissionError TimeoutError ModuleNotFoundError IndentationError TabError "
    "FloatingPointError BufferError ReferenceError SystemError EnvironmentError StopAsyncIteration "
    "UnicodeTranslateError BlockingIOError BrokenPipeError ChildProcessError ConnectionError "
    "ConnectionAbortedError ConnectionRefusedError ConnectionResetError InterruptedError "
    "IsADirectoryError NotADirectoryError ProcessLookupError ExceptionGroup BaseExceptionGroup "
    "RuntimeWarning SyntaxWarning FutureWarning ImportWarning ResourceWarning UnicodeWarning "
    "BytesWarning EncodingWarning PendingDeprecationWarning";

void python_become(Node *node, const Native *native) {
    node->kind = native->flags & NATIVE_PROPERTY ? NODE_NATIVE : NODE_CONSTANT;
    node->left = NULL;
    if (node->kind == NODE_NATIVE)
        node->native = native;
    else
        node->constant = value_native(native);
}

static const Native *constant_native(const Node *node) {
    return node->kind == NODE_CONSTANT && node->constant.tag == VALUE_NATIVE ? node->constant.native
                                                                             : NULL;
}

static void note_use(Python *python, const Native *native) {
    python->prints |= (native->flags & NATIVE_WRITES) != 0;
    python->exits |= word_in(native->name, "exit quit");
    python->catches_exit |= word_in(native->name, "SystemExit BaseException");
}

bool python_lacks_builtin(const char *name) {
    return word_in(name, MISSING_BUILTINS) || strncmp(name, "__", 2) == 0;
}

const Symbol *python_find_symbol(const Namespace *nearest, const char *name) {
    for (const Namespace *space = nearest; space; space = space->parent) {
        const Symbol *symbol = scope_find_here(space->names, name);
        // A class looks among the globals for a name that it has yet to bind. Its methods see none
        // of it.
        bool is_unbound = space == nearest && symbol && symbol->kind == SYMBOL_MEMBER;
        if (is_unbound || (symbol && symbol->kind == SYMBOL_GLOBAL)) {
            while (space->parent)
                space = space->parent;
            return scope_find_here(space->names, name);
        }
        if (symbol && symbol->kind != SYMBOL_NONLOCAL && symbol->kind != SYMBOL_MEMBER)
            return symbol;
    }
    return NULL;
}

// eval sees a variable of an outer function only where the code round it names that variable too.
static bool note_borrowing(Python *python, const Mention *mention, const Symbol *symbol) {
    if (scope_find_here(python->globals->names, symbol->key) == symbol)
        return true;
    for (Namespace *space = mention->space; space && !scope_find_here(space->names, symbol->key);
         space = space->parent) {
        Symbol *borrowed = scope_add(python->program, space->names, symbol->key, symbol->span);
        if (!borrowed)
            return false;
        borrowed->kind = SYMBOL_NONLOCAL;
    }
    return true;
}

// Each mention of eval is a native of its own, whose `detail` is the namespace.
static bool become_builtin(Python *python, const Mention *mention, const Native *native) {
    note_use(python, native);
    if (native == python_eval_builtins) {
        Native placed = *native;
        placed.detail = mention->space;
        native = arena_copy(python->program->arena, &placed, sizeof placed);
    }
    if (native)
        python_become(mention->node, native);
    return native != NULL;
}

static void report_unknown(Python *python, const Mention *mention) {
    const Node *node = mention->node;
    Job *job = python->job;
    const Native *module = python_module(node->text), *home = python_module_with(node->text);
    Text known = {.job = job};
    text_add(&known, PYTHON_KEYWORDS);
    python_list_builtins(&known);
    bool needs_import = module || (home && node->length > 2);
    scope_unknown(python->program, needs_import ? NULL : mention->space->names, node->text,
                  node->span, needs_import ? NULL : text_string(&known));
    text_free(&known);
    if (module)
        advise(job, tr(job, "Add this line at the top: import %s"), module->name);
    else if (needs_import)
        advise(job, tr(job, "Add this line at the top: from %s import %s"), home->name, node->text);
    else if (!*job->failure.remedy)
        advise(job,
               tr(job, "Give it a value before this line, or with --set %s=VALUE. If it is a "
                       "text, put it in quotes."),
               node->text);
}

// A name that nothing binds is an error at once if the run is sure to reach it. Otherwise the
// program may well work, so the error waits until it does.
static bool unknown_name(Python *python, const Mention *mention) {
    Node *node = mention->node;
    report_unknown(python, mention);
    if ((mention->is_certain && !python->exits) || python->job->failure.status != STATUS_BAD_INPUT)
        return false;
    Diagnostic mistake = job_recover(python->job);
    const char *const texts[] = {node->text, mistake.cause, mistake.remedy};
    node->kind = NODE_NATIVE;
    node->native = &python_unknown_name;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Node *text =
            node_string(python->program, node->span, &type_dynamic, texts[i], strlen(texts[i]));
        if (!node_append(python->program, &node->items, node_flag(text, NODE_SYNTHETIC)))
            return false;
    }
    return true;
}

static bool resolve_name(Python *python, const Mention *mention) {
    Node *node = mention->node;
    const Symbol *symbol = python_find_symbol(mention->space, node->text);
    if (symbol && symbol->kind == SYMBOL_MISSING)
        return parser_refuse(&python->parser, node->span, symbol->detail);
    const Native *native = python_builtin(node->text);
    if (symbol && symbol->kind == SYMBOL_IMPORTED && symbol->span.start < node->span.start) {
        native = symbol->detail;
    } else if (symbol) {
        node->variable = symbol->variable;
        python->prints |= native && (native->flags & NATIVE_WRITES);
        return note_borrowing(python, mention, symbol);
    }
    if (native)
        return become_builtin(python, mention, native);
    const Symbol *declared = scope_find_here(mention->space->names, node->text);
    if (declared && declared->kind == SYMBOL_NONLOCAL)
        return parser_error(&python->parser, declared->span,
                            tr(python->job, "no function around this one has a variable %s"),
                            node->text);
    if (python_lacks_builtin(node->text))
        return parser_refuse(&python->parser, node->span, node->text);
    return unknown_name(python, mention);
}

static bool call_directly(Python *python, Node *call, const Native *native) {
    call->kind = NODE_NATIVE;
    call->native = native;
    call->left = NULL;
    if (native->flags & NATIVE_GENERATOR)
        call->flags |= NODE_LAZY;
    return python_settle_keywords(python, call);
}

static bool missing_member(Python *python, const Node *node, const Native *module) {
    const Module *contents = module->detail;
    Spelling spelling = spelling_of(node->text, node->length);
    for (const Native *member = contents->members; member->name; member++)
        spelling_consider(&spelling, member->name);
    if (!spelling.best || word_in(node->text, contents->missing))
        return parser_refuse(
            &python->parser, node->head,
            arena_format(python->program->arena, "%s.%s", module->name, node->text));
    parser_error(&python->parser, node->head, tr(python->job, "the module %s has no %s"),
                 module->name, node->text);
    return advise(python->job, tr(python->job, "Did you mean %s?"), spelling.best);
}

static bool resolve_attribute(Python *python, Node *node) {
    const Native *owner = constant_native(node->left);
    if (!owner || !(owner->flags & NATIVE_MODULE)) {
        python->prints |= word_in(node->text, "write writelines");
        if (node->kind == NODE_METHOD && !word_in(node->text, "items keys values get copy") &&
            !python_check_not_dictionary(python, node->left))
            return false;
        bool may_exist = python->program->overloads || word_in(node->text, "__name__ __class__");
        if (may_exist || !python_lacks_attribute(node->text))
            return true;
        return parser_refuse(&python->parser, node->head,
                             arena_format(python->program->arena, ".%s", node->text));
    }
    if (node->flags & NODE_STORED)
        return parser_refuse(&python->parser, node->span,
                             tr(python->job, "assignment to an attribute of a module"));
    const Native *member = python_member(owner, node->text);
    if (!member)
        return missing_member(python, node, owner);
    note_use(python, member);
    if (node->kind == NODE_ATTRIBUTE)
        python_become(node, member);
    else if (!(member->flags & NATIVE_PROPERTY))
        return call_directly(python, node, member);
    return true;
}

// An operator cannot wait for a generator, so a generator is made a list before it gets there.
static bool drain(Python *python, Node **operand) {
    if ((*operand)->flags & NODE_LAZY)
        *operand = python_helper(python, node_extent(*operand), python_builtin("list"), operand, 1);
    return *operand != NULL;
}

static bool resolve_operation(Python *python, Node *node) {
    switch (node->op) {
    case OPERATOR_IN:
    case OPERATOR_NOT_IN:
        if (node->right->flags & NODE_LAZY)
            node->native = &python_search;
        return true;
    case OPERATOR_IS:
    case OPERATOR_IS_NOT:
        if (node->right->kind != NODE_CONSTANT || node->right->constant.tag != VALUE_NONE)
            node->native = &python_identity;
        return true;
    case OPERATOR_ADD: return drain(python, &node->right);
    default: return true;
    }
}

static bool resolve(Python *python, const Mention *mention) {
    Node *node = mention->node;
    switch (node->kind) {
    case NODE_VARIABLE: return resolve_name(python, mention);
    case NODE_METHOD:
    case NODE_ATTRIBUTE: return resolve_attribute(python, node);
    case NODE_CALL:
        if (constant_native(node->left) == python_builtin("super") &&
            !python_complete_super(python, mention))
            return false;
        if (!constant_native(node->left))
            return true;
        return call_directly(python, node, constant_native(node->left));
    case NODE_BINARY: return resolve_operation(python, node);
    case NODE_ASSIGN:
        if (node->right->native == python_builtin("open")) // see check_flushed
            node->right->variable = node->left->variable;
        if (node->left->kind != NODE_SLICE)
            return true;
        return drain(python, &node->right);
    default: return true;
    }
}

bool python_resolve(Python *python) {
    for (size_t i = 0; i < python->mention_count; i++)
        if (!resolve(python, &python->mentions[i]))
            return false;
    return true;
}
