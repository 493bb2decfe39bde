// razbor TOPIC "a task in words"
#include <string.h>

#include "core/limits.h"
#include "reading/plain/plain.h"
#include "topics/understanding.h"

enum { SHORTEST_TELLING_WORD = 3 };

// With keywords, a notation has no other words but the names of functions and of numbers.
static bool is_in_notation(Arena *arena, const TextToken *token, const char *keywords) {
    bool is_name =
        token[1].is_glued && (token[1].kind != ATOM_SIGN || token_is_sign(token + 1, "(_"));
    return keywords &&
           (is_name || strstr(keywords, arena_format(arena, " %s ", token->lexeme->folded)));
}

static size_t count_words(Arena *arena, const char *text, const char *keywords) {
    Tokens tokens;
    size_t words = 0;
    if (!tokens_read(arena, text, &tokens))
        return 0;
    for (const TextToken *token = tokens.items; token < tokens.items + tokens.count; token++) {
        bool is_word = token->kind == ATOM_WORD && !token->is_capitals && !token->is_glued &&
                       strlen(token->lexeme->folded) >= SHORTEST_TELLING_WORD;
        words += is_word && !is_in_notation(arena, token, keywords);
    }
    return words;
}

static bool take_sense(Arena *arena, Passage passage, const Understanding *understanding,
                       Givens *givens) {
    Job *job = arena->job;
    if (understanding->failure)
        return fail_with(job, understanding->failure);
    if (understanding->senses.count > 1) {
        fail_at(job, STATUS_BAD_INPUT, passage.source, passage.span,
                tr(job, "the task can be read in ways that give different answers"));
        return advise(job, tr(job, "razbor solve shows each of them."));
    }
    const Sense *sense = understanding->senses.items;
    for (size_t i = 0; i < sense->reading->notes.count; i++)
        job_warn(job, "%s", sense->reading->notes.items[i]);
    *givens = (Givens){sense->givens, sense->reading->drafts.count};
    return true;
}

bool worded_read(Arena *arena, const Context *context, const Source *source, const Form *form,
                 Givens *givens) {
    Remarks remarks = {0};
    Source *plain = arena_alloc(arena, sizeof *plain);
    *givens = (Givens){0};
    if (!plain)
        return false;
    size_t words =
        source->length > LIMIT_PROGRAM_BYTES ? 0 : count_words(arena, source->text, form->keywords);
    if (form->operand && words == 0)
        return !job_failed(arena->job);
    *plain = source_from_string(source->name, plain_text(arena, source->text, &remarks));
    Passage passage = {plain, {0, (uint32_t)plain->length}};
    Understanding understanding;
    if (understand(arena, passage, context, (Supplement){0}, &understanding))
        return take_sense(arena, passage, &understanding, givens);
    if (!form->operand || (form->keywords && words > 1))
        refuse_passage(arena, passage, context, NULL);
    return !job_failed(arena->job);
}
