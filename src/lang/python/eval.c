// eval: an expression that is known only in the run. The program's own parser reads it, and its
// tree is walked instead of compiled, since most such texts are evaluated once.
#include <string.h>

#include "lang/machine/state.h"
#include "lang/python/library/exception.h"

#include "lang/python/formula.h"
#include "lang/python/library/containers.h"
#include "lang/python/library/operators.h"
#include "lang/python/objects/class.h"
#include "lang/python/syntax.h"

typedef struct {
    Machine *machine;
    const Native *eval;    // its `detail` is the caller's namespace
    Value globals, locals; // dictionaries, or not given

} Evaluator;

static bool evaluate(Evaluator *evaluator, const Node *node, Value *result);

// Names.

static bool read_variable(const Evaluator *evaluator, const Symbol *symbol, Value *result) {
    Machine *machine = evaluator->machine;
    if (symbol && symbol->kind == SYMBOL_MISSING)
        return python_refuse(machine, "%s", (const char *)symbol->detail);
    if (!symbol || !symbol->variable)
        return true;
    size_t depth = machine_depth(machine);
    while (depth > 0 && !machine_function(machine, depth))
        depth--;
    *result = machine_read(machine, depth, symbol->variable);
    return true;
}

// The caller's own names come first, then the globals. Since Python 3.12 a comprehension also sees
// the rest of its function.
static bool find_in_program(const Evaluator *evaluator, const char *name, Value *result) {
    const Namespace *space = evaluator->eval->detail, *module = space;
    if (!space || space->class)
        return python_refuse(evaluator->machine, "eval('%s')", name);
    while (module->parent)
        module = module->parent;
    const Symbol *nearest = python_find_symbol(space, name);
    if (scope_find_here(space->names, name) && !read_variable(evaluator, nearest, result))
        return false;
    if (result->tag == VALUE_UNSET &&
        !read_variable(evaluator, scope_find_here(module->names, name), result))
        return false;
    if (result->tag != VALUE_UNSET)
        return true;
    return read_variable(evaluator, nearest, result);
}

static bool find_in_dictionary(Machine *machine, Value dictionary, const char *name,
                               Value *result) {
    Value key;
    Entry *entry;
    if (!python_is_given(dictionary) || result->tag != VALUE_UNSET)
        return true;
    if (!python_give(string_from_utf8(machine, name, strlen(name)), &key))
        return false;
    if (!table_find(machine, as_table(dictionary), key, &entry))
        return false;
    if (entry)
        *result = entry->value;
    return true;
}

static bool evaluate_name(const Evaluator *evaluator, const char *name, Value *result) {
    Machine *machine = evaluator->machine;
    Value hidden_builtins = value_unset();
    *result = value_unset();
    if (!find_in_dictionary(machine, evaluator->locals, name, result))
        return false;
    if (!find_in_dictionary(machine, evaluator->globals, name, result))
        return false;
    if (result->tag == VALUE_UNSET && !python_is_given(evaluator->globals) &&
        !find_in_program(evaluator, name, result))
        return false;
    if (result->tag != VALUE_UNSET)
        return true;
    if (!find_in_dictionary(machine, evaluator->globals, "__builtins__", &hidden_builtins))
        return false;
    const Native *builtin = python_builtin(name);
    if (hidden_builtins.tag != VALUE_UNSET || (!builtin && python_lacks_builtin(name)))
        return python_refuse(machine, "eval('%s')", name);
    if (!builtin) {
        fault(machine, FAULT_UNSET,
              tr(machine_job(machine), "eval meets the name %s, which has no value"), name);
        return python_wording(machine, ERROR_NAME, "name '%s' is not defined", name);
    }
    *result = value_native(builtin == python_eval_builtins ? evaluator->eval : builtin);
    if (!(builtin->flags & NATIVE_PROPERTY))
        return true;
    return python_apply(machine, builtin, NULL, 0, result);
}

// Operators.

static bool operate(Machine *machine, const Node *node, Value left, Value right, Value *result) {
    if (node->op != OPERATOR_IS && node->op != OPERATOR_IS_NOT) {
        if (python_operate(machine, node->op, left, right, result))
            return true;
        return python_word_division(machine, node->op);
    }
    Call call = {machine, &python_identity, node, (Value[]){left, right}, 2};
    bool is_known = python_identity.run(&call);
    *result = call.result;
    return is_known;
}

static bool evaluate_unary(Evaluator *evaluator, const Node *node, Value *result) {
    Value operand;
    if (!evaluate(evaluator, node->left, &operand))
        return false;
    if (value_is_number(operand))
        return number_unary(evaluator->machine, node->op, &type_dynamic, operand, result);
    return python_unary(evaluator->machine, node, operand, result);
}

static bool holds(Evaluator *evaluator, const Node *node, Value *value, bool *truth) {
    if (!evaluate(evaluator, node, value))
        return false;
    return value_test(evaluator->machine, *value, truth);
}

static bool evaluate_chain(Evaluator *evaluator, const Node *node, Value *result) {
    Value left, right;
    bool goes_on = true;
    if (!evaluate(evaluator, node->items.nodes[0]->left, &left))
        return false;
    for (size_t i = 0; goes_on && i < node->items.count; i++, left = right) {
        const Node *link = node->items.nodes[i];
        if (!evaluate(evaluator, link->right, &right))
            return false;
        if (!operate(evaluator->machine, link, left, right, result))
            return false;
        if (!value_test(evaluator->machine, *result, &goes_on))
            return false;
    }
    return true;
}

static bool evaluate_slice(Evaluator *evaluator, const Node *node, Value *result) {
    const Node *const parts[] = {node->left, node->start, node->limit, node->step};
    Value values[COUNT_OF(parts)];
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        values[i] = value_none();
        if (parts[i] && !evaluate(evaluator, parts[i], &values[i]))
            return false;
    }
    return python_slice(evaluator->machine, node, values[0], values + 1, result);
}

// Displays and calls.

static bool evaluate_items(Evaluator *evaluator, const Node *node, const ObjectClass *class,
                           Value *result) {
    Array *items = array_new(evaluator->machine, class, 0);
    for (size_t i = 0; items && i < node->items.count; i++) {
        const Node *item = node->items.nodes[i];
        bool spreads = item->kind == NODE_SPREAD;
        Value value;
        if (spreads || item->kind == NODE_KEYWORD)
            item = item->left;
        if (!evaluate(evaluator, item, &value))
            return false;
        bool is_added = spreads ? array_extend(evaluator->machine, items, value)
                                : array_push(evaluator->machine, items, value);
        if (!is_added)
            return false;
    }
    return python_give(items, result);
}

static bool evaluate_call(Evaluator *evaluator, const Node *node, Value *result) {
    enum { MOST_KEYWORDS = 16 };
    Machine *machine = evaluator->machine;
    Value callee = value_native(node->native), arguments;
    if (node->kind != NODE_NATIVE && !evaluate(evaluator, node->left, &callee))
        return false;
    if (node->kind == NODE_METHOD && !python_get_attribute(machine, callee, node->text, &callee))
        return false;
    const char *keywords[MOST_KEYWORDS];
    size_t named = 0;
    for (size_t i = 0; i < node->items.count; i++) {
        if (named == MOST_KEYWORDS)
            return python_refuse(machine, "eval('f(…=…, …)')");
        if (node->items.nodes[i]->kind == NODE_KEYWORD)
            keywords[named++] = node->items.nodes[i]->text;
    }
    if (!evaluate_items(evaluator, node, &array_class, &arguments))
        return false;
    return machine_call_by_names(machine, callee, as_array(arguments)->items,
                                 as_array(arguments)->count, keywords, named, result);
}

static bool refuse_node(const Evaluator *evaluator) {
    return python_refuse(evaluator->machine, tr(machine_job(evaluator->machine),
                                                "a comprehension, a lambda or := inside eval"));
}

static bool evaluate_kind(Evaluator *evaluator, const Node *node, Value *result) {
    Machine *machine = evaluator->machine;
    Value left, right;
    bool truth;
    switch (node->kind) {
    case NODE_STRING:
        return python_give(string_from_utf8(machine, node->text, node->length), result);
    case NODE_BIG: return number_parse(machine, node->text, (int)node->index, result);
    case NODE_VARIABLE:
        if (node->text)
            return evaluate_name(evaluator, node->text, result);
        return refuse_node(evaluator);
    case NODE_UNARY: return evaluate_unary(evaluator, node, result);
    case NODE_BINARY:
        if (!evaluate(evaluator, node->left, &left))
            return false;
        if (!evaluate(evaluator, node->right, &right))
            return false;
        return operate(machine, node, left, right, result);
    case NODE_AND:
    case NODE_OR:
        if (!holds(evaluator, node->left, result, &truth))
            return false;
        if (truth == (node->kind == NODE_OR))
            return true;
        return evaluate(evaluator, node->right, result);
    case NODE_CHAIN: return evaluate_chain(evaluator, node, result);
    case NODE_CONDITIONAL:
        if (!holds(evaluator, node->condition, &left, &truth))
            return false;
        return evaluate(evaluator, truth ? node->left : node->right, result);
    case NODE_INDEX:
        if (!evaluate(evaluator, node->left, &left))
            return false;
        if (!evaluate(evaluator, node->right, &right))
            return false;
        return python_index(machine, left, right, result);
    case NODE_SLICE: return evaluate_slice(evaluator, node, result);
    case NODE_ATTRIBUTE:
        if (!evaluate(evaluator, node->left, &left))
            return false;
        return python_get_attribute(machine, left, node->text, result);
    case NODE_LIST: return evaluate_items(evaluator, node, &array_class, result);
    case NODE_TUPLE: return evaluate_items(evaluator, node, &tuple_class, result);
    case NODE_CALL:
    case NODE_METHOD:
    case NODE_NATIVE: return evaluate_call(evaluator, node, result);
    default: return refuse_node(evaluator);
    }
}

static bool evaluate(Evaluator *evaluator, const Node *node, Value *result) {
    if (node->kind == NODE_CONSTANT) {
        *result = node->constant;
        return true;
    }
    Machine *machine = evaluator->machine;
    if (!machine_charge(machine, 1))
        return false;
    if (!machine_descend(machine))
        return false;
    return machine_surface(machine, evaluate_kind(evaluator, node, result));
}

static bool run_eval(Call *call) {
    Machine *machine = call->machine;
    Evaluator evaluator = {machine, call->native, python_argument(call, 1, NULL),
                           python_argument(call, 2, NULL)};
    for (size_t i = 1; i < call->count; i++)
        if (python_is_given(call->arguments[i]) &&
            !value_is(call->arguments[i], &python_dict_kind.class))
            return python_refuse(machine, "eval(…, %s)", python_type_name(call->arguments[i]));
    if (!python_text(machine, call->arguments[0]))
        return python_wording(machine, ERROR_TYPE,
                              "eval() arg 1 must be a string, bytes or code object");
    PythonFormula spare = {0};
    PythonFormula *formula = python_formula_open(machine, call->arguments[0], &spare);
    bool is_done = formula && evaluate(&evaluator, formula->tree, &call->result);
    python_formula_close(formula, &spare);
    return is_done;
}

const Native python_eval_builtins[] = {BUILTIN("eval", run_eval, 1, 3, NATIVE_CALLS_UNSEEN), {0}};
