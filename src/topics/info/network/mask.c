#include "topics/info/network/mask.h"

#include "topics/info/codes/codebook.h"
#include "topics/info/info.h"

// Each value once, in the order in which they first come.
static size_t list_values(const Masking *masking, const char **list) {
    enum { MOST_LISTED = 12 };
    Calc *calc = masking->calc;
    size_t count = 0;
    *list = "";
    for (size_t i = 0; i < masking->count; i++) {
        int64_t value = masking->networks[i].value;
        size_t first = 0;
        while (masking->networks[first].value != value)
            first++;
        if (first < i)
            continue;
        count++;
        if (count <= MOST_LISTED)
            *list =
                calc_join(calc, *list, ", ", masking_value_text(masking, &masking->networks[i]));
        else if (count == MOST_LISTED + 1)
            *list = calc_join(calc, *list, ", ", "…");
    }
    return count;
}

// NULL on failure.
static const char *spell_by_table(Calc *calc, uint32_t address) {
    Codebook table;
    if (!codebook_read(calc, "table", &table))
        return NULL;
    const char *word = "";
    for (int shift = 24; shift >= 0; shift -= 8) {
        const char *byte = calc_phrase(calc, "%u", (unsigned)(address >> shift & 255));
        size_t i = 0;
        while (i < table.letters.count && (!table.codes[i] || strcmp(table.codes[i], byte) != 0))
            i++;
        if (i == table.letters.count) {
            fail(calc->job, STATUS_WRONG,
                 tr(calc->job, "the address is %s, but the table has no %s"),
                 address_text(calc, address), byte);
            return NULL;
        }
        word = calc_join(calc, word, "", letter_text(calc, table.letters.items[i]));
    }
    return word;
}

static void answer_address(Calc *calc, uint32_t address) {
    unsigned bytes[] = {address >> 24, address >> 16 & 255, address >> 8 & 255, address & 255};
    if (calc_chooses(calc, "write", "sum")) {
        unsigned sum = bytes[0] + bytes[1] + bytes[2] + bytes[3];
        calc_say(calc, "%u+%u+%u+%u = %u", bytes[0], bytes[1], bytes[2], bytes[3], sum);
        answer_integer(calc->answer, sum);
    } else if (calc_chooses(calc, "write", "digits")) {
        answer_code(calc->answer,
                    calc_phrase(calc, "%u%u%u%u", bytes[0], bytes[1], bytes[2], bytes[3]));
    } else {
        answer_word(calc->answer, address_text(calc, address));
    }
}

static bool solve_mask(Calc *calc) {
    Job *job = calc->job;
    Masking masking;
    if (!masking_read(calc, &masking) || !masking_search(&masking))
        return false;
    const char *values, *word = NULL;
    size_t different = list_values(&masking, &values);
    bool counts = given_has(calc->given, "count");
    if (different > 1 && !counts && !given_has(calc->given, "extreme")) {
        fail(job, STATUS_WRONG, tr(job, "several answers fit: %s"), values);
        return advise(job, "%s",
                      tr(job, "Ask for the least, the greatest, or how many there are."));
    }
    const Subnet *chosen = masking.networks;
    bool wants_greatest = calc_chooses(calc, "extreme", "max");
    for (const Subnet *network = chosen; network < masking.networks + masking.count; network++)
        if (wants_greatest ? network->value >= chosen->value : network->value < chosen->value)
            chosen = network;
    if (given_has(calc->given, "table")) {
        word = spell_by_table(calc, (uint32_t)chosen->value);
        if (!word)
            return false;
    }
    masking_explain(&masking, chosen);
    if (counts) {
        calc_say(calc, tr(job, "The different values: %s; in all, %zu."), values, different);
        answer_integer(calc->answer, (int64_t)different);
    } else if (word) {
        answer_word(calc->answer, word);
    } else if (masking.question <= ASKS_MASK) {
        answer_address(calc, (uint32_t)chosen->value);
    } else {
        answer_integer(calc->answer, chosen->value);
    }
    return true;
}

static void state_network(const Masking *masking) {
    Calc *calc = masking->calc;
    Job *job = calc->job;
    const char *hosts = "";
    FOR_EACH_VALUE(value, calc->given, "host")
        hosts = calc_join(calc, hosts, ", ", value->text);
    if (masking->host_count == 1)
        calc_say(calc, tr(job, "A host has the IP address %s."), hosts);
    else if (masking->host_count > 1)
        calc_say(calc,
                 masking->are_apart
                     ? tr(job, "The hosts %s are in different networks with the same mask.")
                     : tr(job, "The hosts %s are in one network."),
                 hosts);
    if (masking->has_network)
        calc_say(calc, tr(job, "The network address is %s."),
                 given_text(calc->given, "network", ""));
    if (masking->has_mask)
        calc_say(calc, tr(job, "The mask is %s."),
                 masking->mask.has_unknown ? given_text(calc->given, "mask", "")
                                           : address_text(calc, masking->mask.bits));
    if (given_has(calc->given, "holds"))
        calc_say(calc, tr(job, "The number of hosts is at least %s."),
                 given_text(calc->given, "holds", ""));
    const char *demands = "";
    for (size_t i = 0; i < masking->demand_count; i++)
        demands = calc_join(calc, demands, "; ", demand_words(calc, &masking->demands[i]));
    if (*demands && calc_chooses(calc, "among", "hosts"))
        calc_say(calc, tr(job, "In the binary address of every host of the network, %s."), demands);
    else if (*demands)
        calc_say(calc,
                 masking_filters(masking)
                     ? tr(job, "Only those addresses count in whose binary form %s.")
                     : tr(job, "In the binary form of every address of the network, %s."),
                 demands);
}

static bool state_mask(Calc *calc) {
    static const char *const OBJECTS[] = {
        TRANSLATABLE("the network address"),
        TRANSLATABLE("the broadcast address"),
        TRANSLATABLE("the first address that a host may have"),
        TRANSLATABLE("the last address that a host may have"),
        TRANSLATABLE("the network's mask"),
        TRANSLATABLE("the host's number in the network"),
        TRANSLATABLE("the number of addresses in the network"),
        TRANSLATABLE("the number of hosts that the network can have"),
        TRANSLATABLE("byte %s of the mask, from the left"),
        TRANSLATABLE("the number of ones in the mask"),
        TRANSLATABLE("the number of zeros in the mask"),
        TRANSLATABLE("the unknown byte"),
        TRANSLATABLE("the number of ones in an address of the network"),
    };
    Job *job = calc->job;
    Masking masking;
    Codebook table;
    if (!masking_read(calc, &masking) || !codebook_read(calc, "table", &table))
        return false;
    state_network(&masking);
    calc_say(
        calc, tr_in(job, "an object", "Find %s."),
        calc_phrase(calc, tr(job, OBJECTS[masking.question]), given_text(calc->given, "byte", "")));
    if (given_has(calc->given, "count"))
        calc_say(calc, "%s", tr(job, "Give the number of different values."));
    else if (given_has(calc->given, "extreme"))
        calc_say(calc, "%s",
                 calc_chooses(calc, "extreme", "max") ? tr(job, "Give the greatest possible value.")
                                                      : tr(job, "Give the least possible value."));
    if (table.letters.count > 0)
        calc_say(calc, tr(job, "Write its bytes as letters: %s."),
                 codebook_text(calc, &table, " — ", ", "));
    else if (calc_chooses(calc, "write", "digits"))
        calc_say(calc, "%s", tr(job, "Write it without dots."));
    else if (calc_chooses(calc, "write", "sum"))
        calc_say(calc, "%s", tr(job, "Write the sum of its bytes."));
    return true;
}

CALC_FORM(mask)

static const Slot SLOTS[] = {
    {"host", OPTION_TEXT, "ADDRESS",
     TRANSLATABLE("a host's IP address; here and below, a letter stands for an unknown byte"),
     .repeats = true},
    {"network", OPTION_TEXT, "ADDRESS", TRANSLATABLE("the network's address")},
    {"mask", OPTION_TEXT, "MASK", TRANSLATABLE("the mask: 255.255.240.0 or /20")},
    {"apart", OPTION_FLAG, NULL, TRANSLATABLE("the two hosts are in different networks")},
    {"holds", OPTION_NUMBER, "N", TRANSLATABLE("the network has at least so many hosts"),
     .least = 1, .most = UINT32_MAX},
    {"among", OPTION_CHOICE, "WHICH",
     TRANSLATABLE("whether every address must meet the rules, or only those of hosts"),
     CHOICES("addresses", "hosts")},
    {"rule", OPTION_TEXT, "RULE",
     TRANSLATABLE("a rule for an address in binary: ones > 15, left ones >= right ones, ends 11"),
     .repeats = true},
    ASK_SLOT("network", "broadcast", "first", "last", "mask", "number", "addresses", "hosts",
             "byte", "ones", "zeros", "unknown", "weight"),
    {"byte", OPTION_NUMBER, "N", TRANSLATABLE("which byte of the mask, from the left"), .least = 1,
     .most = 4},
    EXTREME_SLOT,
    {"count", OPTION_FLAG, NULL, TRANSLATABLE("count the different values that fit")},
    {"write", OPTION_CHOICE, "HOW",
     TRANSLATABLE("an address with its dots, without them, or as the sum of its bytes"),
     CHOICES("dots", "digits", "sum")},
    {"table", OPTION_TEXT, "TABLE", TRANSLATABLE("letters to write the bytes with: A=0 B=192")},
    {0},
};

const Form MASK_FORM = {
    .name = "network",
    .title = TRANSLATABLE("IP addresses and masks"),
    .exams = "ege13",
    .method = TRANSLATABLE(
        "Write the bytes that matter in binary. The bits under the ones of the mask are the network's address; those under its zeros are free."),
    .slots = SLOTS,
    .state = mask_state,
    .solve = mask_solve,
};
