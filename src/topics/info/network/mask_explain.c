// The working of ЕГЭ 13: the addresses in binary, the masks that fit, and counts by binomials.
#include "topics/info/network/mask.h"

enum { MOST_ROWS = 9, MOST_SCANNED_BITS = 22 };

static void show_row(Calc *calc, const char *name, uint32_t bits) {
    const char *binary = "";
    for (int shift = 24; shift >= 0; shift -= 8)
        binary = calc_join(calc, binary, ".", address_binary(calc, bits >> shift, 8));
    working_row(calc->working,
                (const char *[]){name, address_text(calc, bits), calc_verbatim(calc, binary)});
}

static void show_binary(const Masking *masking, const Subnet *network, bool shows_mask) {
    Calc *calc = masking->calc;
    Job *job = calc->job;
    Column columns[] = {{"", ALIGN_LEFT},
                        {tr(job, "address in decimal"), ALIGN_LEFT},
                        {tr(job, "address in binary"), ALIGN_LEFT}};
    calc_flush(calc);
    working_table(calc->working, columns, COUNT_OF(columns));
    for (size_t i = 0; i < masking->host_count; i++)
        show_row(calc, tr_in(job, "network", "host"),
                 address_with(masking->hosts[i], network->unknown));
    if (shows_mask)
        show_row(calc, tr_in(job, "network", "mask"), mask_of(network->ones));
    if (masking->has_network || (shows_mask && masking->host_count > 0))
        show_row(calc, tr_in(job, "network", "network"), network->address);
}

const char *masking_value_text(const Masking *masking, const Subnet *network) {
    if (masking->question <= ASKS_MASK)
        return address_text(masking->calc, (uint32_t)network->value);
    return calc_phrase(masking->calc, "%lld", (long long)network->value);
}

static void explain_masks(const Masking *masking, const Subnet *chosen) {
    Calc *calc = masking->calc;
    Job *job = calc->job;
    show_binary(masking, chosen, false);
    if (masking->has_network)
        calc_say(
            calc, "%s",
            tr(job,
               "The ones of the mask must cover every 1 of the network's address, and end before the first bit where a host differs from it."));
    else if (masking->are_apart)
        calc_say(
            calc, "%s",
            tr(job,
               "The networks differ, so the ones of the mask must cover the first bit where the addresses differ."));
    else
        calc_say(
            calc, "%s",
            tr(job,
               "In one network, the ones of the mask may cover only the start that the addresses share."));
    if (masking->spares_hosts)
        calc_say(calc, "%s",
                 tr(job, "No host may get the network's own address or the broadcast one."));
    if (given_has(calc->given, "holds"))
        calc_say(
            calc,
            tr(job,
               "The zeros of the mask must leave room for %s hosts and the two reserved addresses."),
            given_text(calc->given, "holds", ""));
    const Subnet *first = masking->networks, *last = first + masking->count - 1;
    if (last->ones - first->ones + 1 == masking->count && masking->count > 2) {
        calc_say(calc, tr(job, "So the mask has from %u to %u ones: from %s to %s."), first->ones,
                 last->ones, address_text(calc, mask_of(first->ones)),
                 address_text(calc, mask_of(last->ones)));
        return;
    }
    const char *masks = "";
    for (const Subnet *network = first; network <= last; network++)
        masks = calc_join(calc, masks, ", ",
                          calc_phrase(calc, "%s (/%u)", address_text(calc, mask_of(network->ones)),
                                      network->ones));
    calc_say(calc, tr(job, "The masks that fit: %s."), masks);
}

static void explain_unknown(const Masking *masking) {
    Calc *calc = masking->calc;
    Job *job = calc->job;
    if (masking->mask.has_unknown)
        calc_say(
            calc, "%s",
            tr(job, "A byte of a mask is one of 0, 128, 192, 224, 240, 248, 252, 254 and 255."));
    if (calc_chooses(calc, "among", "hosts"))
        calc_say(
            calc, "%s",
            tr(job,
               "The rule must hold for every address but the network's own and the broadcast one."));
    else if (masking->demand_count > 0 && !masking_filters(masking))
        calc_say(
            calc, "%s",
            tr(job,
               "The rule must hold for every address of the network, whatever its free bits are: from all zeros to all ones."));
    const char *values = "";
    size_t shown = 0;
    for (size_t i = 0; i < masking->count; i++) {
        const Subnet *network = &masking->networks[i];
        bool is_last = network->unknown == masking->networks[masking->count - 1].unknown;
        if (i > 0 && network->unknown == network[-1].unknown)
            continue;
        shown++;
        if (shown <= MOST_ROWS || is_last)
            values = calc_join(calc, values, ", ", calc_phrase(calc, "%u", network->unknown));
        else if (shown == MOST_ROWS + 1)
            values = calc_join(calc, values, ", ", "…");
    }
    calc_say(calc, tr(job, "The values of the unknown byte that fit: %s."), values);
}

static const char *binomial(Calc *calc, unsigned all, unsigned chosen) {
    return calc_phrase(calc, "C(%u, %u)", all, chosen);
}

// The sum over the ones among `free` bits, with `left` ones more in the left half.
static Exact say_binomials(const Masking *masking, const Subnet *network, unsigned left,
                           unsigned free, const char *start) {
    Calc *calc = masking->calc;
    Exact sum = exact_of(calc->arena, 0);
    const char *terms = "", *values = "";
    for (unsigned ones = 0; ones <= free; ones++) {
        unsigned right = ones < 16 ? ones : 16;
        if (!masking_admits(masking, network_sample(network, left + ones - right, right)))
            continue;
        Exact ways = exact_binomial(calc->arena, free, ones);
        sum = exact_add(calc->arena, sum, ways);
        terms = calc_join(calc, terms, "+", binomial(calc, free, ones));
        values = calc_join(calc, values, "+", calc_number(calc, ways));
    }
    if (strchr(values, '+'))
        terms = calc_join(calc, terms, " = ", values);
    calc_say(calc, "%s%s", start, calc_join(calc, terms, " = ", calc_number(calc, sum)));
    return sum;
}

static void explain_binomials(const Masking *masking, const Subnet *network) {
    Calc *calc = masking->calc;
    Job *job = calc->job;
    unsigned free = ADDRESS_BITS - network->ones;
    bool has_halves = false;
    for (size_t i = 0; i < masking->demand_count; i++) {
        const AddressDemand *demand = &masking->demands[i];
        has_halves |= demand->tally.span != UINT32_MAX ||
                      (demand->kind == DEMAND_COMPARISON && demand->other.span != UINT32_MAX);
    }
    if (has_halves)
        calc_say(calc,
                 tr(job, "Ones in the network's address: %u on the left and %u on the right."),
                 address_ones(network->address >> 16), address_ones(network->address << 16));
    else
        calc_say(calc, tr(job, "Ones in the network's address: %u."),
                 address_ones(network->address));
    calc_say(
        calc, "%s",
        tr(job,
           "In n free bits, k ones can be placed in C(n, k) ways. Add those for each k that meets the rule:"));
    if (!has_halves || free <= 16) {
        say_binomials(masking, network, 0, free, "");
        return;
    }
    Exact total = exact_of(calc->arena, 0);
    const char *terms = "";
    for (unsigned left = 0; left <= free - 16; left++) {
        Exact ways = exact_binomial(calc->arena, free - 16, left);
        Exact right =
            say_binomials(masking, network, left, 16,
                          calc_phrase(calc, tr(job, "with %u added on the left: "), left));
        total = exact_add(calc->arena, total, exact_multiply(calc->arena, ways, right));
        terms = calc_join(
            calc, terms, "+",
            calc_phrase(calc, "%s·%s", calc_number(calc, ways), calc_number(calc, right)));
    }
    calc_say(calc, tr(job, "Counting the ways on the left: %s = %s"), terms,
             calc_number(calc, total));
}

static void show_program(const Masking *masking, const Subnet *network) {
    Calc *calc = masking->calc;
    unsigned free = ADDRESS_BITS - network->ones;
    const char *condition = "";
    if (free == 0 || free > MOST_SCANNED_BITS)
        return;
    for (size_t i = 0; i < masking->demand_count; i++)
        condition = calc_join(calc, condition, " and ", demand_code(calc, &masking->demands[i]));
    calc_say(calc, "%s", tr(calc->job, "A program gives the answer by trying them all:"));
    calc_flush(calc);
    const char *range =
        calc_phrase(calc, masking->question == ASKS_HOSTS ? "1, 2**%u - 1" : "2**%u", free);
    working_listing(
        calc->working,
        calc_phrase(
            calc,
            "count = 0\nfor host in range(%s):\n    b = '%s' + bin(host)[2:].zfill(%u)\n    if %s:\n        count += 1\nprint(count)\n",
            range,
            address_binary(calc, network->ones ? network->address >> free : 0, network->ones), free,
            condition));
}

static void explain_count(const Masking *masking, const Subnet *network) {
    Calc *calc = masking->calc;
    Job *job = calc->job;
    unsigned free = ADDRESS_BITS - network->ones;
    calc_say(calc, tr(job, "Zeros in the mask: %u, so the number of addresses is %s = %lld."), free,
             calc_power(calc, 2, free), 1LL << free);
    if (masking->demand_count > 0 && masking_counts_only(masking))
        explain_binomials(masking, network);
    if (masking->question == ASKS_HOSTS)
        calc_say(
            calc,
            tr(job, "Without the network's own address and the broadcast one, that leaves %lld."),
            (long long)network->value);
    if (masking->demand_count > 0)
        show_program(masking, network);
}

static void explain_value(const Masking *masking, const Subnet *network) {
    Calc *calc = masking->calc;
    Job *job = calc->job;
    const char *value = masking_value_text(masking, network);
    unsigned free = ADDRESS_BITS - network->ones;
    if (masking->question == ASKS_BROADCAST || masking->question == ASKS_LAST)
        calc_say(calc, tr(job, "With ones in all the free bits it is the broadcast address, %s."),
                 address_text(calc, network->address | ~mask_of(network->ones)));
    switch (masking->question) {
    case ASKS_NETWORK:
        calc_say(
            calc,
            tr(job,
               "The network's address keeps the bits that stand under the ones of the mask: %s."),
            value);
        break;
    case ASKS_FIRST:
        calc_say(
            calc,
            tr(job,
               "Going up from the network's own address, the first that a host may have is %s."),
            value);
        break;
    case ASKS_LAST:
        calc_say(calc, tr(job, "Going down from it, the first that a host may have is %s."), value);
        break;
    case ASKS_NUMBER:
        calc_say(calc,
                 tr(job, "The host's number is the bits under the zeros of the mask: %s₂ = %s."),
                 address_binary(calc, (uint32_t)network->value, free ? free : 1), value);
        break;
    case ASKS_ADDRESSES:
    case ASKS_HOSTS: explain_count(masking, network); break;
    case ASKS_BYTE:
        calc_say(calc, tr(job, "Byte %s of the mask is %s₂ = %s."),
                 given_text(calc->given, "byte", ""),
                 address_binary(calc, (uint32_t)network->value, 8), value);
        break;
    case ASKS_ONES:
    case ASKS_ZEROS:
        calc_say(calc, tr(job, "Ones in this mask: %u; zeros: %u."), network->ones, free);
        break;
    case ASKS_WEIGHT:
        calc_say(calc,
                 tr(job, "The network's address has %u ones, and the free bits add from 0 to %u."),
                 address_ones(network->address), free);
        break;
    default: break;
    }
}

void masking_explain(const Masking *masking, const Subnet *chosen) {
    Calc *calc = masking->calc;
    Job *job = calc->job;
    if (!calc->working)
        return;
    if (masking->has_unknown)
        explain_unknown(masking);
    else if (!masking->has_mask)
        explain_masks(masking, chosen);
    if (given_has(calc->given, "count"))
        return;
    if (masking->has_unknown)
        calc_say(calc, tr(job, "Take the value %u:"), chosen->unknown);
    else if (masking->count > 1)
        calc_say(calc,
                 given_has(calc->given, "extreme")
                     ? tr(job, "The extreme comes with the mask %s.")
                     : tr(job, "They all give the same answer; take %s."),
                 address_text(calc, mask_of(chosen->ones)));
    if (masking->has_mask || masking->has_unknown)
        show_binary(masking, chosen, true);
    if (masking->demand_count > 0 && masking_counts_only(masking) && !masking_filters(masking)) {
        uint32_t low = chosen->address, high = low | ~mask_of(chosen->ones);
        calc_say(
            calc,
            tr(job,
               "Its addresses have from %u to %u ones on the left, and from %u to %u on the right."),
            address_ones(low >> 16), address_ones(high >> 16), address_ones(low << 16),
            address_ones(high << 16));
    }
    explain_value(masking, chosen);
}
