#include "lang/python/formula.h"

#include "core/limits.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/syntax.h"

enum { KEPT = 31, MOST_HEIGHT = 800 };

typedef struct {
    Object object;
    PythonFormula formulas[KEPT]; // by the hash of the text
} Shelf;

static void trace_shelf(Machine *machine, Object *self) {
    for (size_t i = 0; i < KEPT; i++)
        heap_mark(machine, ((Shelf *)self)->formulas[i].text);
}

static void release_shelf(Machine *machine, Object *self) {
    (void)machine;
    for (size_t i = 0; i < KEPT; i++)
        arena_free(&((Shelf *)self)->formulas[i].arena);
}

static const ObjectClass SHELF_CLASS = {"eval", .flags = CLASS_HIDDEN, .trace = trace_shelf,
                                        .release = release_shelf};

static bool is_low(void *context, const Node *node) {
    int height = *(int *)context + 1;
    return height < MOST_HEIGHT && node_each_child(node, is_low, &height);
}

// formula = expressions NEWLINE
static const Node *parse(Program *program) {
    Python python = {.program = program, .job = program->job};
    TokenList tokens = {0};
    program->main = function_new(program, NULL, NULL, program->text);
    if (!program->main)
        return NULL;
    if (!python_open_space(&python, program->main, false))
        return NULL;
    if (!python_tokenise(program, program->text, true, &tokens))
        return NULL;
    python.globals = python.space;
    parser_start(&python.parser, program, &tokens);
    const Node *tree = python_expressions(&python);
    if (!tree)
        return NULL;
    if (parser_peek(&python.parser)->kind != TOKEN_NEWLINE ||
        parser_ahead(&python.parser, 1)->kind != TOKEN_END)
        parser_expected(&python.parser, tr(python.job, "the end of the expression"));
    else if (program->notes) // what razbor forgives in a program's text, Python would not here
        parser_error(&python.parser, program->notes->span, "%s", program->notes->text);
    else if (!is_low(&(int){0}, tree))
        parser_refuse(&python.parser, tree->span,
                      tr(python.job, "so long a chain of operations inside eval"));
    return tree;
}

// The parser's verdict becomes the run's, at the call.
static bool pass_on_failure(Machine *machine, Value text) {
    Job *job = machine_job(machine);
    Status status = job->failure.status;
    if (status != STATUS_BAD_INPUT && status != STATUS_UNSUPPORTED)
        return false;
    Diagnostic mistake = job_recover(job);
    if (status == STATUS_UNSUPPORTED)
        return machine_stop(machine, status, "%s", mistake.cause);
    fault(machine, FAULT_VALUE, tr(job, "eval cannot read %s: %s"), python_show(machine, text).text,
          mistake.cause);
    return python_classify(machine, ERROR_SYNTAX);
}

static bool read_formula(Machine *machine, Value text, PythonFormula *formula) {
    Job *job = machine_job(machine);
    if (as_string(text)->count > LIMIT_PROGRAM_BYTES)
        return python_refuse(machine, tr(job, "so long a chain of operations inside eval"));
    if (!machine_charge(machine, as_string(text)->count))
        return false;
    formula->text = value_unset();
    formula->arena.job = job;
    arena_reset(&formula->arena);
    Text bytes = {.job = job};
    string_to_text(as_string(text), &bytes);
    Source source = source_from_string(NULL, arena_keep(&formula->arena, &bytes));
    Program program = {job,
                       &formula->arena,
                       machine_program(machine)->language,
                       &source,
                       {0, (uint32_t)source.length}};
    formula->tree = parse(&program);
    if (job_failed(job))
        return pass_on_failure(machine, text);
    formula->text = text;
    return true;
}

PythonFormula *python_formula_open(Machine *machine, Value text, PythonFormula *spare) {
    Value *shelf = &machine_statics(machine)[STATIC_EVALUATOR];
    uint64_t hash;
    if (shelf->tag == VALUE_UNSET &&
        !python_give(heap_new(machine, &SHELF_CLASS, sizeof(Shelf)), shelf))
        return NULL;
    if (!value_hash(machine, text, &hash))
        return NULL;
    PythonFormula *formula = &((Shelf *)shelf->object)->formulas[hash % KEPT];
    if (formula->text.tag == VALUE_UNSET ||
        string_compare(as_string(formula->text), as_string(text)) != 0) {
        if (formula->users > 0)
            formula = spare;
        if (!read_formula(machine, text, formula))
            return NULL;
    }
    formula->users++;
    return formula;
}

void python_formula_close(PythonFormula *formula, PythonFormula *spare) {
    if (formula)
        formula->users--;
    arena_free(&spare->arena);
}
