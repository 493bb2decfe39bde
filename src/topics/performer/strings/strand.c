#include "topics/performer/strings/strand.h"

#include "core/limits.h"
#include "core/unicode.h"
#include "topics/performer/common.h"

bool strand_add(Job *job, Strand *strand, char symbol, int64_t count) {
    SymbolRun *last = strand->runs.count ? &strand->runs.items[strand->runs.count - 1] : NULL;
    if (count == 0)
        return true;
    if (!last || last->symbol != symbol)
        return LIST_PUSH(job, &strand->runs, (SymbolRun){symbol, count, ++strand->ids, count});
    last->count += count;
    last->dip = last->count;
    return true;
}

bool fail_long_string(Job *job) {
    return fail(job, STATUS_LIMIT, tr(job, "the string is longer than the limit of %d symbols"),
                LIMIT_PERFORMER_STRING);
}

bool strand_add_text(Job *job, Strand *strand, const char *text, int64_t times) {
    size_t length = strlen(text);
    if (length == 1)
        return strand_add(job, strand, *text, times);
    if (length > 0 && times > LIMIT_PERFORMER_STRING / (int64_t)length)
        return fail_long_string(job);
    for (size_t i = 0; i < length * (size_t)times; i++) {
        if (!strand_add(job, strand, text[i % length], 1))
            return false;
    }
    return true;
}

bool strand_copy(Job *job, Strand *copy, const Strand *strand) {
    if (!LIST_RESERVE(job, &copy->runs, strand->runs.count + 1))
        return false;
    for (size_t i = 0; i < strand->runs.count; i++)
        copy->runs.items[i] = strand->runs.items[i];
    copy->runs.count = strand->runs.count;
    copy->ids = strand->ids;
    return true;
}

int64_t strand_length(const Strand *strand) {
    int64_t length = 0;
    for (size_t i = 0; i < strand->runs.count; i++)
        length += strand->runs.items[i].count;
    return length;
}

const char *strand_text(Arena *arena, const Strand *strand) {
    int64_t length = strand_length(strand);
    if (length > LIMIT_PERFORMER_STRING) {
        fail_long_string(arena->job);
        return NULL;
    }
    char *text = arena_alloc(arena, (size_t)length + 1), *end = text;
    for (size_t i = 0; text && i < strand->runs.count; i++) {
        memset(end, strand->runs.items[i].symbol, (size_t)strand->runs.items[i].count);
        end += strand->runs.items[i].count;
    }
    return text;
}

const char *strand_spell(Arena *arena, const Strand *strand) {
    enum { LONGEST_WRITTEN = 8, RUNS_AT_AN_END = 16 };
    Text text = {.job = arena->job};
    size_t count = strand->runs.count;
    bool was_raised = false;
    for (size_t i = 0; i < count; i++) {
        const SymbolRun *run = &strand->runs.items[i];
        if (i >= RUNS_AT_AN_END && i + RUNS_AT_AN_END < count) {
            text_add(&text, i == RUNS_AT_AN_END ? " …" : "");
            was_raised = true;
            continue;
        }
        bool is_raised = run->count > LONGEST_WRITTEN;
        text_add(&text, i > 0 && (is_raised || was_raised) ? " " : "");
        text_repeat(&text, symbol_spell(arena, run->symbol), is_raised ? 1 : (size_t)run->count);
        if (is_raised)
            phrase_add_superscript(&text, spell_integer(arena, run->count));
        was_raised = is_raised;
    }
    return arena_keep(arena, &text);
}

// The inner runs of what is sought must be whole runs of the strand.
static bool continues_at(const Strand *strand, size_t first, const Strand *sought) {
    for (size_t i = 1; i < sought->runs.count; i++) {
        const SymbolRun *run = &strand->runs.items[first + i], *wanted = &sought->runs.items[i];
        if (run->symbol != wanted->symbol || run->count < wanted->count ||
            (run->count > wanted->count && i + 1 < sought->runs.count))
            return false;
    }
    return true;
}

bool strand_find(const Strand *strand, const Strand *sought, StrandSpot *spot) {
    const SymbolRun *first = sought->runs.items;
    for (; spot->run + sought->runs.count <= strand->runs.count;
         *spot = (StrandSpot){spot->run + 1}) {
        const SymbolRun *run = &strand->runs.items[spot->run];
        if (run->symbol != first->symbol || run->count - spot->offset < first->count ||
            !continues_at(strand, spot->run, sought))
            continue;
        if (sought->runs.count > 1)
            spot->offset = run->count - first->count;
        return true;
    }
    return false;
}

// Of two runs that join, the longer keeps its identity.
static void add_joining(SymbolRun *runs, size_t *count, SymbolRun run) {
    SymbolRun *last = *count ? &runs[*count - 1] : NULL;
    if (run.count == 0)
        return;
    if (!last || last->symbol != run.symbol) {
        runs[(*count)++] = run;
        return;
    }
    int64_t total = last->count + run.count;
    if (run.count > last->count)
        *last = run;
    last->count = total;
}

static SymbolRun part_of(SymbolRun run, int64_t count) {
    run.count = count;
    run.dip = count < run.dip ? count : run.dip;
    return run;
}

// The runs from `start` to `end` are written anew beyond the strand's end, and then moved in.
bool strand_replace(Job *job, Strand *strand, StrandSpot *spot, int64_t length,
                    const Strand *replacement) {
    size_t total = strand->runs.count, most = replacement->runs.count + 4, last = spot->run;
    if (!LIST_RESERVE(job, &strand->runs, total + 2 * most))
        return false;
    SymbolRun *runs = strand->runs.items, *fresh = runs + total + most;
    int64_t cut = spot->offset + length;
    for (; cut > runs[last].count; last++)
        cut -= runs[last].count;
    size_t start = spot->run - (spot->run > 0), end = last + 1 + (last + 1 < total), count = 0;
    if (start < spot->run)
        add_joining(fresh, &count, runs[start]);
    add_joining(fresh, &count, part_of(runs[spot->run], spot->offset));
    for (size_t i = 0; i < replacement->runs.count; i++)
        add_joining(fresh, &count,
                    (SymbolRun){replacement->runs.items[i].symbol, replacement->runs.items[i].count,
                                ++strand->ids});
    *spot = count ? (StrandSpot){start + count - 1, fresh[count - 1].count} : (StrandSpot){start};
    add_joining(fresh, &count, part_of(runs[last], runs[last].count - cut));
    if (end > last + 1)
        add_joining(fresh, &count, runs[last + 1]);
    memmove(runs + start + count, runs + end, (total - end) * sizeof *runs);
    memcpy(runs + start, fresh, count * sizeof *runs);
    strand->runs.count = total - (end - start) + count;
    return true;
}

char symbol_of(uint32_t character) {
    if (character == U'λ' || character == U'Λ')
        return BLANK;
    character = unicode_latin_twin(unicode_upper(character));
    bool is_symbol =
        character > ' ' && character < 0x7F && !strchr("(){},;^'\"\\|", (int)character);
    return (char)(is_symbol ? character : 0);
}

const char *symbol_spell(Arena *arena, char symbol) {
    return symbol == BLANK ? "λ" : arena_format(arena, "%c", symbol);
}
