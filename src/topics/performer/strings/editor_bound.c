// Bounds the Editor's unknown by an invariant: weights of the symbols that no replacement lowers.
// The result then weighs at least as much as the input, and a condition on it caps that weight.
#include <string.h>

#include "topics/performer/strings/editor.h"

enum { SYMBOLS = 128, HEAVIEST = 12, MOST_WEIGHINGS = 50000, HIGHEST_CAP = 1000000 };

typedef struct {
    char symbols[SYMBOLS]; // those that may weigh something
    int64_t of[SYMBOLS];
} Weights;

static int64_t weigh(const Weights *weights, const char *text) {
    int64_t weight = 0;
    for (; text && *text; text++)
        weight += weights->of[(unsigned char)*text];
    return weight;
}

static bool is_never_lowered(const Weights *weights, const EditorCommand *command) {
    for (; command; command = command->next) {
        if (command->verb == EDITOR_REPLACE &&
            weigh(weights, command->to) < weigh(weights, command->from))
            return false;
        if (!is_never_lowered(weights, command->body) ||
            !is_never_lowered(weights, command->otherwise))
            return false;
    }
    return true;
}

// Only a symbol that adds to the capped term may weigh anything.
static void add_symbols(const StringTask *task, size_t term, const char *text, Weights *weights) {
    for (; text && *text; text++) {
        if (symbol_weight(task, term, *text) > 0 && !strchr(weights->symbols, *text))
            weights->symbols[strlen(weights->symbols)] = *text;
    }
}

static void add_written(const StringTask *task, size_t term, const EditorCommand *command,
                        Weights *weights) {
    for (; command; command = command->next) {
        add_symbols(task, term, command->to, weights);
        add_written(task, term, command->body, weights);
        add_written(task, term, command->otherwise, weights);
    }
}

static bool next_weights(Weights *weights, int64_t heaviest) {
    for (const char *symbol = weights->symbols; *symbol; symbol++) {
        int64_t *weight = &weights->of[(unsigned char)*symbol];
        *weight = (*weight + 1) % (heaviest + 1);
        if (*weight > 0)
            return true;
    }
    return false;
}

// What the input gains when the unknown grows by 1.
static int64_t gain_of(const InputPattern *pattern, const Weights *weights) {
    int64_t gain = 0;
    for (int i = 0; i < pattern->count; i++) {
        if (pattern->parts[i].unknown != NO_UNKNOWN)
            gain += weigh(weights, pattern->parts[i].text);
    }
    return gain;
}

static InputBound bound_by(StringTask *task, const Weights *weights, int64_t heaviest_result) {
    Arena *arena = &task->arena;
    const char *list = "";
    for (const char *symbol = weights->symbols; *symbol; symbol++)
        list = list_more(arena, list, ", ",
                         arena_format(arena, "%c → %lld", *symbol,
                                      (long long)weights->of[(unsigned char)*symbol]));
    int64_t gain = gain_of(&task->pattern, weights);
    const char *proof = arena_format(
        arena,
        tr(arena->job,
           "Give the symbols weights: %s, and 0 to any other. No replacement makes the string lighter, and a result that fits weighs at most %lld. Each repetition adds %lld to the weight of the input, so a longer input cannot fit."),
        list, (long long)heaviest_result, (long long)gain);
    return (InputBound){heaviest_result / gain, proof};
}

static InputBound bound_by_term(EditorTask *editor, size_t term, int64_t cap) {
    StringTask *task = &editor->task;
    Weights weights = {0};
    for (int i = 0; i < task->pattern.count; i++)
        add_symbols(task, term, task->pattern.parts[i].text, &weights);
    add_written(task, term, editor->program.commands, &weights);
    int weighings = 0;
    for (int64_t heaviest = 1; heaviest <= HEAVIEST; heaviest++) {
        while (next_weights(&weights, heaviest)) {
            if (++weighings > MOST_WEIGHINGS)
                return (InputBound){0};
            if (gain_of(&task->pattern, &weights) > 0 &&
                is_never_lowered(&weights, editor->program.commands))
                return bound_by(task, &weights, heaviest * cap);
        }
    }
    return (InputBound){0};
}

InputBound editor_bound(StringTask *task) {
    InputBound bound = {0};
    for (size_t i = 0; i < task->terms.count && !bound.proof; i++) {
        int quantity = task->terms.items[i].quantity;
        int64_t cap = inquiry_range(&task->inquiry, i, (IntegerRange){0, INT64_MAX}).high;
        if (quantity >= STRING_SUM && quantity < STRING_INPUT_SUM && cap >= 0 && cap <= HIGHEST_CAP)
            bound = bound_by_term((EditorTask *)task, i, cap);
    }
    return bound;
}
