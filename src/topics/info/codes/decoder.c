#include "topics/info/codes/decoder.h"

#include "core/affixes.h"

#include "core/effort.h"
#include "core/unicode.h"
#include "topics/info/info.h"

// A letter that has no code has NULL for it.
static bool starts_with_code(const char *text, const char *code) {
    return code && string_starts(text, code);
}

static bool count_ways(Decoder *decoder) {
    Arena *arena = decoder->calc->arena;
    size_t size = strlen(decoder->chain);
    decoder->ways = arena_alloc_array(arena, size + 1, sizeof(Exact));
    if (!decoder->ways)
        return false;
    decoder->ways[size] = exact_of(arena, 1);
    for (size_t at = size; at-- > 0;) {
        decoder->ways[at] = exact_of(arena, 0);
        for (size_t i = 0; i < decoder->book->letters.count; i++)
            if (starts_with_code(decoder->chain + at, decoder->book->codes[i]))
                decoder->ways[at] = exact_add(arena, decoder->ways[at],
                                              decoder->ways[at + strlen(decoder->book->codes[i])]);
    }
    return true;
}

static void keep_decoding(Decoder *decoder, size_t length) {
    Calc *calc = decoder->calc;
    decoder->count++;
    if (decoder->count > MOST_LISTED)
        return;
    Decoding decoding = {"", ""};
    for (size_t i = 0; i < length; i++) {
        decoding.word =
            calc_join(calc, decoding.word, "",
                      letter_text(calc, decoder->book->letters.items[decoder->path[i]]));
        decoding.split =
            calc_join(calc, decoding.split, "|", decoder->book->codes[decoder->path[i]]);
    }
    decoder->found[decoder->count - 1] = decoding;
}

static bool is_used(const Decoder *decoder, size_t depth, size_t letter) {
    for (size_t i = 0; i < depth; i++)
        if (decoder->path[i] == letter)
            return true;
    return false;
}

// Dead ends are walked only for as long as the tree of tries can still be drawn.
static void try_from(Decoder *decoder, size_t at, size_t depth) {
    Calc *calc = decoder->calc;
    bool is_filtered = decoder->is_distinct || decoder->length;
    if (!decoder->chain[at] && (decoder->length == 0 || decoder->length == (int64_t)depth))
        keep_decoding(decoder, depth);
    for (size_t i = 0; i < decoder->book->letters.count; i++) {
        const char *code = decoder->book->codes[i];
        bool is_drawn = decoder->branch_count < MOST_BRANCHES;
        if (!effort_add(calc->job, &decoder->steps, 1, LIMIT_INFO_CASES) ||
            (!is_filtered && decoder->count >= MOST_LISTED))
            return;
        if (!starts_with_code(decoder->chain + at, code) ||
            (decoder->is_distinct && is_used(decoder, depth, i)))
            continue;
        if (!is_drawn && mpq_sgn(decoder->ways[at + strlen(code)]) == 0)
            continue;
        size_t own = decoder->branch_count;
        uint64_t before = decoder->count;
        decoder->branch_count += is_drawn;
        decoder->path[depth] = i;
        try_from(decoder, at + strlen(code), depth + 1);
        if (!is_drawn)
            continue;
        bool leads_on = decoder->count > before, is_leaf = decoder->branch_count == own + 1;
        decoder->branches[own] = (Branch){
            .level = depth + 1,
            .phrase = calc_phrase(calc, "%s %s", letter_text(calc, decoder->book->letters.items[i]),
                                  code),
            .note = is_leaf && !leads_on ? tr(calc->job, "(a dead end)") : NULL,
            .look = {.stroke = TONE_INK,
                     .fill = leads_on ? TONE_HIGHLIGHT : TONE_PAPER,
                     .dashed = !leads_on},
        };
    }
}

Decoder *decoder_run(Calc *calc, const Codebook *book, const char *text) {
    Job *job = calc->job;
    Decoder *decoder = arena_alloc(calc->arena, sizeof *decoder);
    const char *chain = code_normalised(calc, text, strlen(text));
    if (!*chain || utf8_count(chain, strlen(chain)) > LIMIT_CHAIN_LENGTH)
        fail(job, *chain ? STATUS_LIMIT : STATUS_BAD_INPUT,
             tr(job, "a coded message must have from 1 to %d signs"), LIMIT_CHAIN_LENGTH);
    if (job_failed(job))
        return NULL;
    *decoder = (Decoder){calc,
                         book,
                         chain,
                         .is_distinct = given_has(calc->given, "distinct"),
                         .length = given_number(calc->given, "length", 0),
                         .branch_count = 1};
    if (!count_ways(decoder))
        return NULL;
    try_from(decoder, 0, 0);
    if (decoder->steps > LIMIT_INFO_CASES)
        info_fail_search(job);
    return job_failed(job) ? NULL : decoder;
}

Exact decoder_total(const Decoder *decoder) {
    bool is_filtered = decoder->is_distinct || decoder->length;
    return is_filtered ? exact_of(decoder->calc->arena, (int64_t)decoder->count) : decoder->ways[0];
}

const char *decoder_list_words(const Decoder *decoder) {
    const char *list = "";
    for (size_t i = 0; i < decoder->count && i < MOST_LISTED; i++)
        list = calc_join(decoder->calc, list, ", ", decoder->found[i].word);
    return mpq_cmp_ui(decoder_total(decoder), MOST_LISTED, 1) > 0
               ? calc_join(decoder->calc, list, ", ", "…")
               : list;
}

void decoder_show_tries(Decoder *decoder) {
    Calc *calc = decoder->calc;
    bool has_choice = false;
    for (size_t i = 1; i < decoder->branch_count; i++)
        has_choice |= decoder->branches[i].level != i;
    if (!has_choice) {
        calc_say(calc, "%s",
                 tr(calc->job, "Going from the left, only one code fits at each step."));
    } else if (decoder->branch_count < MOST_BRANCHES) {
        calc_say(calc, "%s",
                 tr(calc->job, "Going from the left, try every code that the rest starts with."));
        if (calc_flush(calc))
            tree_show(&(Tree){decoder->branches, decoder->branch_count, TREE_RIGHT,
                              .description = tr(calc->job, "the tree of tries")},
                      calc->working);
    }
    for (size_t i = 0; i < decoder->count && i < MOST_LISTED; i++)
        calc_say(calc, "%s → %s", calc_verbatim(calc, decoder->found[i].split),
                 decoder->found[i].word);
}

void decoder_show_ways(const Decoder *decoder) {
    Calc *calc = decoder->calc;
    Job *job = calc->job;
    calc_say(
        calc, "%s",
        tr(job,
           "Count the ways for ever longer ends of the message: add those that each possible first letter leaves."));
    if (!calc_flush(calc))
        return;
    Column columns[] = {{tr(job, "the end"), ALIGN_RIGHT},
                        {tr(job, "first letter"), ALIGN_LEFT},
                        {tr(job, "ways to read it"), ALIGN_LEFT}};
    working_table(calc->working, columns, COUNT_OF(columns));
    for (size_t at = strlen(decoder->chain); at-- > 0;) {
        const char *rest = decoder->chain + at, *letters = "", *sum = "";
        if ((*rest & 0xC0) == 0x80)
            continue;
        for (size_t i = 0; i < decoder->book->letters.count; i++) {
            if (!starts_with_code(rest, decoder->book->codes[i]))
                continue;
            letters =
                calc_join(calc, letters, ", ", letter_text(calc, decoder->book->letters.items[i]));
            sum = calc_join(calc, sum, "+",
                            calc_number(calc, decoder->ways[at + strlen(decoder->book->codes[i])]));
        }
        sum = calc_join(calc, strchr(sum, '+') ? sum : "", " = ",
                        calc_number(calc, decoder->ways[at]));
        working_row(calc->working, (const char *[]){calc_verbatim(calc, rest), letters, sum});
    }
}
