#include "topics/trace/exam/parameter.h"

#include <string.h>

#include "topics/trace/exam/feed.h"
#include "topics/trace/script/syntax.h"

typedef struct {
    const Program *program;
    const char *name;
    bool ignores_case;
    const char *spelling; // NULL until a use is found
    const Node *value;    // that it is first given
} Search;

static void visit(void *context, const Node *node) {
    Search *search = context;
    const Node *place = node->kind == NODE_ASSIGN ? node->left : node;
    if ((place->kind != NODE_VARIABLE && place->kind != NODE_DECLARE) ||
        !spans_overlap(place->span, search->program->text))
        return;
    const Variable *variable = place->variable;
    if (search->ignores_case ? !names_match(variable->name, search->name)
                             : strcmp(variable->name, search->name) != 0)
        return;
    search->spelling = variable->name;
    const Node *value = node->kind == NODE_VARIABLE ? variable->constant : node->right;
    if (!search->value && value && !(syntax_written(value)->flags & NODE_SYNTHETIC))
        search->value = syntax_written(value);
}

static void search_program(Search *search) {
    for (size_t i = 0; i < search->program->function_count; i++)
        syntax_walk(search->program->functions[i]->body, visit, search);
}

static Search search_for(const Program *program, const char *name) {
    Search search = {program, name};
    search_program(&search);
    search.ignores_case = !search.spelling;
    if (search.ignores_case)
        search_program(&search);
    return search;
}

static ParameterKind kind_of(const Program *program, const Search *search) {
    Feed feed = {0};
    bool is_read = false;
    if (search->spelling && feed_find(&feed, program))
        is_read = feed_place(&feed, search->spelling) < feed.slots.count;
    job_free(program->job, feed.slots.items);
    if (is_read)
        return PARAMETER_READ;
    return search->value && syntax_is_literal(search->value) ? PARAMETER_WRITTEN : PARAMETER_SET;
}

Program *parameter_find(Job *job, const Listing *listing, const ExamQuestion *question,
                        Parameter *parameter) {
    *parameter = (Parameter){PARAMETER_SET, question->varied};
    Program *program = program_load(job, listing);
    if (program) {
        Search search = search_for(program, question->varied);
        ParameterKind kind = kind_of(program, &search);
        if (kind != PARAMETER_SET) {
            *parameter = (Parameter){kind, search.spelling};
            parameter->number = search.value ? search.value->span : (Span){0};
            return program;
        }
        program_free(program);
    } else if (job->failure.status == STATUS_BAD_INPUT) {
        job_recover(job);
    }
    program = job_failed(job) ? NULL : parameter_load(job, listing, parameter, question->low);
    if (!program || search_for(program, question->varied).spelling)
        return program;
    fail(job, STATUS_BAD_INPUT, tr(job, "the program has no variable “%s” to vary"),
         question->varied);
    return NULL;
}

Program *parameter_load(Job *job, const Listing *listing, const Parameter *parameter,
                        int64_t value) {
    Listing changed = *listing;
    Source source = *listing->source;
    Text text = {.job = job};
    LIST(const char *) settings = {0};
    if (parameter->kind == PARAMETER_WRITTEN) {
        text_add_bytes(&text, source.text, parameter->number.start);
        text_add_integer(&text, value);
        text_add(&text, source.text + parameter->number.end);
        source = (Source){source.name, text_string(&text), text.length};
        changed.source = &source;
    } else {
        text_format(&text, "%s=%lld", parameter->name, (long long)value);
        (void)LIST_PUSH(job, &settings, text_string(&text));
        for (size_t i = 0; i < listing->setting_count; i++)
            (void)LIST_PUSH(job, &settings, listing->settings[i]);
        changed.settings = settings.items;
        changed.setting_count = settings.count;
    }
    Program *program = job_failed(job) ? NULL : program_load(job, &changed);
    job_free(job, settings.items);
    text_free(&text);
    return program;
}
