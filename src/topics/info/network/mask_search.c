#include "core/effort.h"
#include "core/limits.h"
#include "topics/info/info.h"
#include "topics/info/network/mask.h"

static bool read_address(Masking *masking, const char *text, Address *address) {
    Job *job = masking->calc->job;
    if (!address_parse(text, address)) {
        fail(job, STATUS_BAD_INPUT, tr(job, "“%s” is not an IP address"), text);
        return advise(
            job, "%s",
            tr(job,
               "Write four numbers from 0 to 255 with dots between them; one may be a letter."));
    }
    masking->has_unknown |= address->has_unknown;
    return true;
}

// Mask = Address | "/"? Ones
static bool read_mask(Masking *masking, const char *text) {
    Job *job = masking->calc->job;
    int64_t ones;
    if (parse_integer(text + (*text == '/'), &ones) && ones >= 0 && ones <= ADDRESS_BITS) {
        masking->mask.bits = mask_of((unsigned)ones);
        return true;
    }
    if (!read_address(masking, text, &masking->mask))
        return false;
    if (masking->mask.has_unknown ||
        masking->mask.bits == mask_of(address_ones(masking->mask.bits)))
        return true;
    return fail(job, STATUS_BAD_INPUT,
                tr(job, "%s is not a mask: its ones must all come before its zeros"), text);
}

static bool check_question(Masking *masking) {
    Calc *calc = masking->calc;
    MaskQuestion question = masking->question;
    const char *used = calc_phrase(
        calc, "host network mask apart holds rule among extreme count %s%s",
        question <= ASKS_MASK ? "write table" : "", question == ASKS_BYTE ? "byte" : "");
    if (!calc_uses_only(calc, used) || (question == ASKS_BYTE && !calc_needs(calc, "byte")))
        return false;
    if (question == ASKS_WEIGHT &&
        (!calc_needs(calc, "extreme") || !calc_uses_only(calc, "host network mask extreme")))
        return false;
    bool needs_address = question < ASKS_MASK || question == ASKS_WEIGHT ||
                         masking->demand_count > 0 || !masking->has_mask;
    if ((question == ASKS_NUMBER || (needs_address && !masking->has_network)) &&
        !calc_needs(calc, "host"))
        return false;
    if (masking_filters(masking) && given_has(calc->given, "among"))
        return fail(calc->job, STATUS_BAD_INPUT,
                    tr(calc->job, "this question makes no use of --%s"), "among");
    if (masking->are_apart && (masking->host_count != 2 || masking->has_network))
        return fail(calc->job, STATUS_BAD_INPUT, "%s",
                    tr(calc->job, "different networks are told apart by two hosts"));
    if (question == ASKS_UNKNOWN && !masking->has_unknown)
        return fail(calc->job, STATUS_BAD_INPUT, "%s",
                    tr(calc->job, "no address has a letter for an unknown byte"));
    return true;
}

bool masking_read(Calc *calc, Masking *masking) {
    const Given *given = calc->given;
    *masking = (Masking){
        calc, given_choice(given, "ask", given_has(given, "byte") ? ASKS_BYTE : ASKS_NETWORK),
        .has_network = given_has(given, "network"), .has_mask = given_has(given, "mask"),
        .are_apart = given_has(given, "apart")};
    if (given_count(given, "host") > MOST_HOSTS || given_count(given, "rule") > MOST_DEMANDS)
        return fail(calc->job, STATUS_LIMIT,
                    tr(calc->job, "there may be at most %d hosts and as many rules"), MOST_HOSTS);
    FOR_EACH_VALUE(value, given, "host") {
        Address *host = &masking->hosts[masking->host_count++];
        if (!read_address(masking, value->text, host))
            return false;
    }
    FOR_EACH_VALUE(value, given, "rule") {
        AddressDemand *demand = &masking->demands[masking->demand_count++];
        if (!demand_parse(calc->job, value->text, demand))
            return false;
    }
    if (masking->has_network &&
        !read_address(masking, given_text(given, "network", ""), &masking->network))
        return false;
    if (masking->has_mask && !read_mask(masking, given_text(given, "mask", "")))
        return false;
    return check_question(masking);
}

bool masking_admits(const Masking *masking, uint32_t address) {
    for (size_t i = 0; i < masking->demand_count; i++)
        if (!demand_holds(&masking->demands[i], address))
            return false;
    return true;
}

bool masking_filters(const Masking *masking) {
    MaskQuestion question = masking->question;
    return question == ASKS_ADDRESSES || question == ASKS_HOSTS || question == ASKS_FIRST ||
           question == ASKS_LAST;
}

bool masking_counts_only(const Masking *masking) {
    for (size_t i = 0; i < masking->demand_count; i++)
        if (masking->demands[i].kind >= DEMAND_ENDING || tally_is_byte(masking->demands[i].tally) ||
            tally_is_byte(masking->demands[i].other))
            return false;
    return true;
}

uint32_t network_sample(const Subnet *network, unsigned left, unsigned right) {
    return network->address | ~mask_of(ADDRESS_BITS - left) << 16 | ~mask_of(ADDRESS_BITS - right);
}

static bool take_step(Masking *masking) {
    Job *job = masking->calc->job;
    if (!effort_add(job, &masking->steps, 1, LIMIT_INFO_CASES))
        return info_fail_search(job);
    return true;
}

// The addresses of the network that meet the demands: by binomials if it can be, else one by one.
static int64_t count_admitted(Masking *masking, const Subnet *network) {
    unsigned free = ADDRESS_BITS - network->ones, right = free < 16 ? free : 16,
             left = free - right;
    int64_t count = 0;
    if (!masking_counts_only(masking)) {
        if (masking->steps + (UINT64_C(1) << free) > LIMIT_INFO_CASES)
            return info_fail_search(masking->calc->job);
        for (uint32_t host = 0; host <= ~mask_of(network->ones) && take_step(masking); host++)
            count += masking_admits(masking, network->address | host);
        return count;
    }
    int64_t left_ways = 1;
    for (unsigned i = 0; i <= left; left_ways = left_ways * (left - i) / (i + 1), i++) {
        int64_t right_ways = 1;
        for (unsigned j = 0; j <= right; right_ways = right_ways * (right - j) / (j + 1), j++)
            if (masking_admits(masking, network_sample(network, i, j)))
                count += left_ways * right_ways;
    }
    return count;
}

static int64_t count_admitted_hosts(Masking *masking, const Subnet *network) {
    if (network->ones == ADDRESS_BITS)
        return 0;
    int reserved = masking_admits(masking, network->address) +
                   masking_admits(masking, network->address | ~mask_of(network->ones));
    return count_admitted(masking, network) - reserved;
}

static bool admits_all(Masking *masking, const Subnet *network) {
    int64_t size = INT64_C(1) << (ADDRESS_BITS - network->ones);
    if (calc_chooses(masking->calc, "among", "hosts"))
        return count_admitted_hosts(masking, network) == size - 2;
    return count_admitted(masking, network) == size;
}

// -1 if there is none.
static int64_t find_host(Masking *masking, int64_t from, int64_t to, int step) {
    for (int64_t host = from; (to - host) * step > 0 && take_step(masking); host += step)
        if (masking_admits(masking, (uint32_t)host))
            return host;
    return -1;
}

// -1 if the network has no such value.
static int64_t evaluate(Masking *masking, const Subnet *network) {
    uint32_t mask = mask_of(network->ones), broadcast = network->address | ~mask;
    switch (masking->question) {
    case ASKS_NETWORK: return network->address;
    case ASKS_BROADCAST: return broadcast;
    case ASKS_FIRST: return find_host(masking, (int64_t)network->address + 1, broadcast, 1);
    case ASKS_LAST: return find_host(masking, (int64_t)broadcast - 1, network->address, -1);
    case ASKS_MASK: return mask;
    case ASKS_NUMBER: return address_with(masking->hosts[0], network->unknown) & ~mask;
    case ASKS_ADDRESSES: return count_admitted(masking, network);
    case ASKS_HOSTS: return count_admitted_hosts(masking, network);
    case ASKS_WEIGHT:
        return address_ones(calc_chooses(masking->calc, "extreme", "max") ? broadcast
                                                                          : network->address);
    case ASKS_BYTE:
        return mask >> (ADDRESS_BITS - 8 * given_number(masking->calc->given, "byte", 1)) & 255;
    case ASKS_ONES: return network->ones;
    case ASKS_ZEROS: return ADDRESS_BITS - network->ones;
    case ASKS_UNKNOWN: break;
    }
    return network->unknown;
}

// Sets the network's address, if the mask and the unknown agree with the task.
static bool is_possible(const Masking *masking, Subnet *network) {
    uint32_t mask = mask_of(network->ones);
    if (masking->has_mask && address_with(masking->mask, network->unknown) != mask)
        return false;
    if (given_has(masking->calc->given, "holds") &&
        (int64_t)~mask - 1 < given_number(masking->calc->given, "holds", 0))
        return false;
    Address first = masking->has_network ? masking->network : masking->hosts[0];
    uint32_t given = address_with(first, network->unknown);
    network->address = given & mask;
    // «The network is given by an address and a mask» may name any of its addresses.
    bool is_any_address = masking->host_count == 0 && masking->has_mask && !masking->has_unknown;
    if (masking->has_network && given != network->address && !is_any_address)
        return false;
    for (size_t i = masking->are_apart; i < masking->host_count; i++)
        if (((address_with(masking->hosts[i], network->unknown) & mask) == network->address) ==
            masking->are_apart)
            return false;
    return true;
}

static bool has_reserved_host(const Masking *masking, const Subnet *network) {
    uint32_t own = ~mask_of(network->ones);
    for (size_t i = 0; i < masking->host_count; i++) {
        uint32_t number = address_with(masking->hosts[i], network->unknown) & own;
        if (number == 0 || number == own)
            return true;
    }
    return false;
}

// A task whose every network would give a host a reserved address does not mind that.
static void drop_reserved(Masking *masking) {
    size_t kept = 0;
    for (size_t i = 0; i < masking->count; i++)
        kept += !has_reserved_host(masking, &masking->networks[i]);
    if (kept == 0)
        return;
    masking->spares_hosts = kept < masking->count;
    kept = 0;
    for (size_t i = 0; i < masking->count; i++)
        if (!has_reserved_host(masking, &masking->networks[i]))
            masking->networks[kept++] = masking->networks[i];
    masking->count = kept;
}

bool masking_search(Masking *masking) {
    Job *job = masking->calc->job;
    unsigned unknowns = masking->has_unknown ? 256 : 1;
    masking->networks =
        arena_alloc_array(masking->calc->arena, unknowns * (ADDRESS_BITS + 1), sizeof(Subnet));
    if (!masking->networks)
        return false;
    for (unsigned unknown = 0; unknown < unknowns; unknown++) {
        for (unsigned ones = 0; ones <= ADDRESS_BITS; ones++) {
            Subnet network = {.ones = ones, .unknown = unknown};
            if (is_possible(masking, &network))
                masking->networks[masking->count++] = network;
        }
    }
    drop_reserved(masking);
    size_t kept = 0;
    for (size_t i = 0; i < masking->count && !job_failed(job); i++) {
        Subnet network = masking->networks[i];
        if (!masking_filters(masking) && !admits_all(masking, &network))
            continue;
        network.value = evaluate(masking, &network);
        if (network.value >= 0)
            masking->networks[kept++] = network;
    }
    masking->count = kept;
    if (kept == 0)
        return fail(job, STATUS_WRONG, "%s", tr(job, "no network agrees with the task"));
    return !job_failed(job);
}
