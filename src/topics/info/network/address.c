#include "topics/info/network/address.h"

#include "core/unicode.h"

static const uint32_t LEFT_HALF = 0xFFFF0000, RIGHT_HALF = 0x0000FFFF;

bool address_parse(const char *text, Address *address) {
    *address = (Address){0};
    for (unsigned shift = ADDRESS_BITS; shift > 0;) {
        shift -= 8;
        int64_t byte = 0;
        if (!take_integer(&text, &byte)) {
            if (!*text || address->has_unknown ||
                !unicode_is_letter(utf8_next(&text, text + strlen(text))))
                return false;
            address->has_unknown = true;
            address->shift = shift;
        }
        if (byte > UINT8_MAX || *text != (shift ? '.' : '\0'))
            return false;
        text++;
        address->bits |= (uint32_t)byte << shift;
    }
    return true;
}

const char *address_text(Calc *calc, uint32_t bits) {
    unsigned all = bits;
    return calc_phrase(calc, "%u.%u.%u.%u", all >> 24, all >> 16 & 255, all >> 8 & 255, all & 255);
}

const char *address_binary(Calc *calc, uint32_t bits, unsigned count) {
    char digits[ADDRESS_BITS];
    for (unsigned i = 0; i < count; i++)
        digits[i] = (char)('0' + (bits >> (count - 1 - i) & 1));
    return arena_string(calc->arena, digits, count);
}

unsigned address_ones(uint32_t bits) {
    unsigned count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

// Tally = ("left" | "right" | "byte" Number)? ("ones" | "zeros")
static bool read_tally(const char **text, AddressTally *tally) {
    int64_t byte = 0;
    tally->span = UINT32_MAX;
    if (take_keyword(text, "byte") && (!take_integer(text, &byte) || byte < 1 || byte > 4))
        return false;
    if (byte)
        tally->span = (uint32_t)UINT8_MAX << (ADDRESS_BITS - 8 * byte);
    else if (take_keyword(text, "left"))
        tally->span = LEFT_HALF;
    else if (take_keyword(text, "right"))
        tally->span = RIGHT_HALF;
    tally->counts_zeros = take_keyword(text, "zeros");
    return tally->counts_zeros || take_keyword(text, "ones");
}

static bool read_pattern(const char *text, AddressDemand *demand) {
    size_t length = strspn(text, "01");
    demand->pattern = text;
    demand->pattern_length = (unsigned)length;
    for (size_t i = 0; i < length; i++)
        demand->pattern_bits = demand->pattern_bits << 1 | (text[i] == '1');
    return length > 0 && length <= ADDRESS_BITS && !text[length];
}

// Demand = "not"? (("ends" | "has") Bits | Tally (Criterion | Relation Tally))
static bool read_demand(const char *text, AddressDemand *demand) {
    *demand = (AddressDemand){.is_negated = take_keyword(&text, "not")};
    bool is_ending = take_keyword(&text, "ends");
    if (is_ending || take_keyword(&text, "has")) {
        demand->kind = is_ending ? DEMAND_ENDING : DEMAND_RUN;
        return read_pattern(text, demand);
    }
    if (!read_tally(&text, &demand->tally))
        return false;
    if (!criterion_read(&text, &demand->criterion)) {
        demand->kind = DEMAND_COMPARISON;
        if (demand->criterion.modulus || !read_tally(&text, &demand->other))
            return false;
    }
    if (demand->is_negated)
        demand->criterion = criterion_opposite(demand->criterion);
    return !*text;
}

bool demand_parse(Job *job, const char *text, AddressDemand *demand) {
    if (read_demand(text, demand))
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "“%s” is not a rule that razbor knows"), text);
    return advise(job, tr(job, "Write it like this: %s."),
                  "ones > 15; not ones multiple 3; left ones >= right ones; ends 11; not has 000");
}

static int64_t measure(AddressTally tally, uint32_t address) {
    return address_ones((tally.counts_zeros ? ~address : address) & tally.span);
}

bool demand_holds(const AddressDemand *demand, uint32_t address) {
    if (demand->kind == DEMAND_COUNT)
        return criterion_holds(demand->criterion, measure(demand->tally, address));
    if (demand->kind == DEMAND_COMPARISON)
        return criterion_holds(demand->criterion,
                               measure(demand->tally, address) - measure(demand->other, address));
    unsigned last = demand->kind == DEMAND_RUN ? ADDRESS_BITS - demand->pattern_length : 0;
    uint32_t window = ~mask_of(ADDRESS_BITS - demand->pattern_length);
    for (unsigned shift = 0; shift <= last; shift++)
        if ((address >> shift & window) == demand->pattern_bits)
            return !demand->is_negated;
    return demand->is_negated;
}

// The bits to the left of its span.
static unsigned tally_start(AddressTally tally) {
    return ADDRESS_BITS - address_ones(tally.span | (tally.span - 1));
}

static const char *tally_words(Calc *calc, AddressTally tally) {
    Job *job = calc->job;
    const char *words =
        tally.counts_zeros ? tr(job, "the number of zeros") : tr(job, "the number of ones");
    if (tally.span == UINT32_MAX)
        return words;
    if (tally_is_byte(tally))
        return calc_phrase(calc, tr(job, "%s in byte %u"), words, tally_start(tally) / 8 + 1);
    return calc_join(calc, words, " ",
                     tally.span == LEFT_HALF ? tr(job, "in the left two bytes")
                                             : tr(job, "in the right two bytes"));
}

const char *demand_words(Calc *calc, const AddressDemand *demand) {
    Job *job = calc->job;
    const char *tally = tally_words(calc, demand->tally);
    Relation relation = demand->criterion.relation;
    switch (demand->kind) {
    case DEMAND_COUNT: return calc_join(calc, tally, " ", criterion_words(calc, demand->criterion));
    case DEMAND_COMPARISON:
        if (relation <= UNEQUAL)
            return calc_phrase(calc,
                               relation == EQUAL ? tr(job, "%s is the same as %s")
                                                 : tr(job, "%s is not the same as %s"),
                               tally, tally_words(calc, demand->other));
        return calc_phrase(calc, tr_in(job, "inequality of counts", "%s %s %s"), tally,
                           criterion_comparison(calc, relation), tally_words(calc, demand->other));
    case DEMAND_ENDING:
        return calc_phrase(calc,
                           demand->is_negated ? tr(job, "the bits do not end in %s")
                                              : tr(job, "the bits end in %s"),
                           demand->pattern);
    case DEMAND_RUN: break;
    }
    return calc_phrase(calc,
                       demand->is_negated ? tr(job, "the bits do not contain %s")
                                          : tr(job, "the bits contain %s"),
                       demand->pattern);
}

static const char *tally_code(Calc *calc, AddressTally tally) {
    const char *slice = calc_phrase(calc, "[%u:%u]", tally_start(tally),
                                    tally_start(tally) + address_ones(tally.span));
    return calc_phrase(calc, "b%s.count('%d')", tally.span == UINT32_MAX ? "" : slice,
                       !tally.counts_zeros);
}

const char *demand_code(Calc *calc, const AddressDemand *demand) {
    const char *tally = tally_code(calc, demand->tally);
    const char *negation = demand->is_negated ? "not " : "";
    switch (demand->kind) {
    case DEMAND_COUNT: return calc_join(calc, tally, " ", criterion_code(calc, demand->criterion));
    case DEMAND_COMPARISON:
        return calc_phrase(calc, "%s %s %s", tally, relation_code(demand->criterion.relation),
                           tally_code(calc, demand->other));
    case DEMAND_ENDING: return calc_phrase(calc, "%sb.endswith('%s')", negation, demand->pattern);
    case DEMAND_RUN: break;
    }
    return calc_phrase(calc, "'%s' %sin b", demand->pattern, negation);
}
