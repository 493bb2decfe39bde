// From a listing to a checked program.
#include <string.h>

#include "core/limits.h"
#include "lang/front/parser.h"
#include "lang/machine/machine.h"

static const SourceLexicon PRESET_LEXICON = {.symbols = "[ ] .. : - ="};

// Adds an option's text as a line of the source.
static Span add_line(Text *text, const char *line) {
    text_add(text, "\n");
    size_t start = text->length;
    for (; *line; line++)
        text_add_bytes(text, *line == '\n' || *line == '\r' ? " " : line, 1);
    return (Span){start, text->length};
}

static bool join_source(Program *program, const Listing *listing, Preset *presets, Span *asks) {
    Text text = {.job = program->job};
    text_add_bytes(&text, listing->source->text, listing->source->length);
    program->text = (Span){0, listing->source->length};
    for (size_t i = 0; i < listing->setting_count; i++)
        presets[i].span = add_line(&text, listing->settings[i]);
    program->asks_start = text.length + 1;
    for (size_t i = 0; i < listing->ask_count; i++)
        asks[i] = add_line(&text, listing->asks[i]);
    Source source = {listing->source->name, program_text(program, text_string(&text), text.length),
                     text.length};
    text_free(&text);
    program->source = arena_copy(program->arena, &source, sizeof source);
    return !job_failed(program->job);
}

static bool parse_bound(Parser *parser, int64_t *bound) {
    bool negative = parser_accept(parser, "-");
    const Token *token = parser_advance(parser);
    *bound = (int64_t)(negative ? 0 - token->integer : token->integer);
    return token->kind == TOKEN_INTEGER && !token->is_huge && token->integer <= INT32_MAX;
}

// target = NAME {NAME} ["[" bound (".." | ":") bound "]"]; КуМир's names have spaces.
static bool parse_target(Parser *parser, Preset *preset) {
    const Token *first = parser_peek(parser);
    if (first->kind != TOKEN_NAME)
        return false;
    while (parser_peek(parser)->kind == TOKEN_NAME)
        parser_advance(parser);
    Span name = parser_since(parser, first);
    preset->name = arena_string(parser->program->arena, parser->program->source->text + name.start,
                                name.end - name.start);
    preset->has_bounds = parser_accept(parser, "[");
    if (preset->has_bounds) {
        if (!parse_bound(parser, &preset->low))
            return false;
        if (!parser_accept(parser, "..") && !parser_accept(parser, ":"))
            return false;
        if (!parse_bound(parser, &preset->high))
            return false;
        if (!parser_accept(parser, "]"))
            return false;
    }
    parser_accept(parser, ":");
    return parser_peek(parser)->kind == TOKEN_END;
}

// preset = target ("=" | ":=") value
static bool parse_preset(Program *program, Preset *preset) {
    const char *text = program->source->text;
    Span span = preset->span;
    const char *equals = memchr(text + span.start, '=', span.end - span.start);
    Parser parser;
    if (equals &&
        parser_open(&parser, program, &PRESET_LEXICON, (Span){span.start, equals - text}) &&
        parse_target(&parser, preset)) {
        preset->value = (Span){equals + 1 - text, span.end};
        return !job_failed(program->job);
    }
    program_fail(program, STATUS_BAD_INPUT, span,
                 tr(program->job, "--set needs a name, = and a value"));
    return advise(program->job,
                  tr(program->job, "For example: j=5, A=[1,2,5] or A[1..3]=[1,2,5]."));
}

// Every later pass recurses over the tree, and relies on this bound.
typedef struct {
    Program *program;
    int height;
    size_t visits; // a chain of comparisons shares its nodes, so this can outgrow the text
} Climb;

static bool is_low_enough(void *context, const Node *node) {
    Climb *climb = context;
    if (climb->height == TREE_HEIGHT_LIMIT || ++climb->visits > 16 * (size_t)LIMIT_PROGRAM_BYTES)
        return program_fail(
            climb->program, STATUS_LIMIT, node->span,
            tr(climb->program->job,
               "this chain of operations or branches is longer than the limit of %d"),
            TREE_HEIGHT_LIMIT);
    climb->height++;
    bool is_low = node_each_child(node, is_low_enough, climb);
    climb->height--;
    return is_low;
}

static bool measure_height(Program *program) {
    Climb climb = {.program = program};
    for (size_t i = 0; i < program->function_count; i++) {
        const Function *function = program->functions[i];
        if (function->body && !is_low_enough(&climb, function->body))
            return false;
        for (size_t j = 0; j < function->parameter_count; j++)
            if (function->variables[j]->fallback &&
                !is_low_enough(&climb, function->variables[j]->fallback))
                return false;
    }
    for (size_t i = 0; i < program->asks.count; i++)
        if (!is_low_enough(&climb, program->asks.nodes[i]))
            return false;
    return true;
}

static bool check(Program *program, const Listing *listing) {
    Preset *presets =
        arena_alloc_array(program->arena, listing->setting_count + 1, sizeof *presets);
    Span *asks = arena_alloc_array(program->arena, listing->ask_count + 1, sizeof *asks);
    if (!presets || !asks || !join_source(program, listing, presets, asks))
        return false;
    for (size_t i = 0; i < listing->setting_count; i++)
        if (!parse_preset(program, &presets[i]))
            return false;
    Extras extras = {presets, listing->setting_count, asks, listing->ask_count};
    program->main = function_new(program, NULL, NULL, program->text);
    if (!program->main)
        return false;
    if (!program->language->check(program, &extras))
        return false;
    if (job_failed(program->job))
        return false;
    return measure_height(program);
}

typedef struct {
    Program program;
    Arena arena;
} LoadedProgram;

Program *program_load(Job *job, const Listing *listing) {
    LoadedProgram *loaded = job_alloc(job, sizeof *loaded);
    if (!loaded)
        return NULL;
    loaded->arena.job = job;
    loaded->program = (Program){.job = job, .arena = &loaded->arena, .language = listing->language};
    if (check(&loaded->program, listing))
        return &loaded->program;
    program_free(&loaded->program);
    return NULL;
}

void program_free(Program *program) {
    if (!program)
        return;
    arena_free(program->arena);
    job_free(program->job, program);
}
