#include "lang/front/scope.h"

#include <string.h>

#include "core/spelling.h"
#include "core/unicode.h"

enum { FIRST_CAPACITY = 8 };

static Symbol **bucket_of(const Scope *scope, const char *key) {
    uint32_t hash = 2166136261U; // FNV-1a
    for (; *key; key++)
        hash = (hash ^ (unsigned char)*key) * 16777619U;
    return &scope->buckets[hash & (scope->capacity - 1)];
}

Scope *scope_new(Program *program, Scope *parent) {
    return arena_copy(program->arena, &(Scope){.parent = parent}, sizeof(Scope));
}

static bool grow(Program *program, Scope *scope) {
    Scope old = *scope;
    size_t capacity = old.capacity ? old.capacity * 4 : FIRST_CAPACITY;
    Symbol **buckets = arena_alloc_array(program->arena, capacity, sizeof *buckets);
    if (!buckets)
        return false;
    scope->buckets = buckets;
    scope->capacity = capacity;
    for (size_t i = 0; i < old.capacity; i++) {
        for (Symbol *symbol = old.buckets[i], *next; symbol; symbol = next) {
            Symbol **bucket = bucket_of(scope, symbol->key);
            next = symbol->next;
            symbol->next = *bucket;
            *bucket = symbol;
        }
    }
    return true;
}

// The link that points at the key's symbol, or the empty one at the end of its bucket.
static Symbol **link_to(const Scope *scope, const char *key) {
    Symbol **link = bucket_of(scope, key);
    while (*link && strcmp((*link)->key, key) != 0)
        link = &(*link)->next;
    return link;
}

Symbol *scope_add(Program *program, Scope *scope, const char *key, Span span) {
    Symbol *symbol = program_alloc(program, sizeof *symbol);
    if (!symbol || (scope->count == scope->capacity && !grow(program, scope)))
        return NULL;
    Symbol **link = link_to(scope, key), *shadowed = *link;
    *symbol = (Symbol){
        .key = key, .span = span, .shadowed = shadowed, .next = shadowed ? shadowed->next : NULL};
    scope->count += !shadowed;
    *link = symbol;
    return symbol;
}

Symbol *scope_find_here(const Scope *scope, const char *key) {
    return scope->count ? *link_to(scope, key) : NULL;
}

Symbol *scope_find(const Scope *scope, const char *key) {
    Symbol *symbol = NULL;
    for (; scope && !symbol; scope = scope->parent)
        symbol = scope_find_here(scope, key);
    return symbol;
}

static const char *likeliest(Program *program, const Scope *scope, const char *key,
                             const char *known) {
    Spelling spelling = spelling_of(key, strlen(key));
    for (; scope; scope = scope->parent)
        for (size_t i = 0; i < scope->capacity; i++)
            for (const Symbol *symbol = scope->buckets[i]; symbol; symbol = symbol->next)
                if (strcmp(symbol->key, key) != 0)
                    spelling_consider(&spelling, symbol->key);
    for (size_t length; known && *known; known += length + (known[length] == ' ')) {
        length = strcspn(known, " ");
        const char *word = arena_string(program->arena, known, length);
        if (length > 0 && strcmp(word, key) != 0)
            spelling_consider(&spelling, word);
    }
    return spelling.best;
}

// If the names look the same but one has a Cyrillic letter for a Latin one, returns that letter.
static uint32_t cyrillic_twin(const char *name, const char *other) {
    const char *name_end = name + strlen(name), *other_end = other + strlen(other);
    uint32_t letter = 0;
    while (name < name_end && other < other_end) {
        uint32_t one = utf8_next(&name, name_end);
        uint32_t another = utf8_next(&other, other_end);
        if (unicode_latin_twin(one) != unicode_latin_twin(another))
            return 0;
        if (one != another && !letter)
            letter = unicode_is_cyrillic(one) ? one : another;
    }
    return name == name_end && other == other_end ? letter : 0;
}

bool scope_unknown(Program *program, const Scope *scope, const char *key, Span span,
                   const char *known) {
    Job *job = program->job;
    const char *best = likeliest(program, scope, key, known);
    program_fail(program, STATUS_BAD_INPUT, span, tr(job, "the name %.*s is not declared"),
                 (int)(span.end - span.start), program->source->text + span.start);
    if (!best)
        return false;
    char letter[UTF8_MAX + 1] = {0};
    uint32_t twin = cyrillic_twin(key, best);
    utf8_encode(twin, letter);
    if (twin)
        advise(
            job,
            tr(job,
               "It only looks like %s: one of the two has a Cyrillic “%s” where the other has a Latin letter. Retype it."),
            best, letter);
    else
        advise(job, tr(job, "Perhaps you meant %s."), best);
    job->awaits_remedy = false; // a suggestion beats the caller's general advice
    return false;
}
