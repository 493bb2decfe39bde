// ЕГЭ 13. A task leaves some networks possible: one for each length of the mask and each value of
// an unknown byte that agree with it. Each gives a value, and the answer is their common one, their
// extreme, or how many there are.
#pragma once

#include "topics/info/network/address.h"

enum { MOST_HOSTS = 8, MOST_DEMANDS = 8 };

typedef enum {
    ASKS_NETWORK,
    ASKS_BROADCAST,
    ASKS_FIRST,
    ASKS_LAST,
    ASKS_MASK, // the questions up to this one are answered by an address
    ASKS_NUMBER,
    ASKS_ADDRESSES,
    ASKS_HOSTS,
    ASKS_BYTE,
    ASKS_ONES,
    ASKS_ZEROS,
    ASKS_UNKNOWN,
    ASKS_WEIGHT, // the extreme number of ones in an address
} MaskQuestion;

typedef struct {
    uint32_t address;
    unsigned ones;    // of its mask
    unsigned unknown; // the byte
    int64_t value;    // of what is asked
} Subnet;

typedef struct {
    Calc *calc;
    MaskQuestion question;
    Address hosts[MOST_HOSTS], network, mask;
    size_t host_count;
    bool has_network, has_mask, has_unknown, are_apart;
    AddressDemand demands[MOST_DEMANDS];
    size_t demand_count;
    uint64_t steps;

    Subnet *networks; // by the unknown, then by the mask
    size_t count;
    bool spares_hosts; // some were dropped because a host would have had a reserved address
} Masking;

bool masking_read(Calc *calc, Masking *masking);
// Finds the networks and their values, or fails the job.
bool masking_search(Masking *masking);
bool masking_admits(const Masking *masking, uint32_t address);
// Whether the demands count the addresses; otherwise every address must meet them.
bool masking_filters(const Masking *masking);
// Whether only the number of ones in each half of an address matters.
bool masking_counts_only(const Masking *masking);
// An address of the network with so many ones among the free bits of each half.
uint32_t network_sample(const Subnet *network, unsigned left, unsigned right);

// The network's value, as an address or as a number.
const char *masking_value_text(const Masking *masking, const Subnet *network);
// The working, up to the value of the network that gives the answer.
void masking_explain(const Masking *masking, const Subnet *chosen);
