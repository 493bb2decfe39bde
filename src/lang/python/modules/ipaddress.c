// The module ipaddress, for IPv4.
#include <inttypes.h>
#include <string.h>

#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/library/operators.h"

// An address is kept as a network with a full mask.
typedef struct {
    Object object;
    uint32_t first, mask;
} Network;

static const Kind ADDRESS_KIND, NETWORK_KIND;

static Network *as_network(Value value) {
    return (Network *)value.object;
}

static bool make(Machine *machine, const Kind *kind, uint32_t first, uint32_t mask, Value *result) {
    Network *network = heap_new(machine, &kind->class, sizeof *network);
    if (network) {
        network->first = first;
        network->mask = mask;
    }
    return python_give(network, result);
}

static bool make_address(Machine *machine, int64_t number, Value *result) {
    if (number < 0 || number > UINT32_MAX)
        return python_complain(machine, ERROR_VALUE, "not permitted as an IPv4 address");
    return make(machine, &ADDRESS_KIND, (uint32_t)number, UINT32_MAX, result);
}

static int64_t size_of(const Network *network) {
    return (int64_t)~network->mask + 1;
}

static int prefix_of(const Network *network) {
    int length = 0;
    for (uint32_t mask = network->mask; mask; mask <<= 1)
        length++;
    return length;
}

// Reads a run of digits and returns their number, or -1 if there is none or it is above `most`.
static int read_number(const char **next, int most) {
    const char *start = *next;
    int number = 0;
    while (**next >= '0' && **next <= '9' && number <= most)
        number = number * 10 + *(*next)++ - '0';
    return *next == start || number > most ? -1 : number;
}

// address = octet "." octet "." octet "." octet, without leading zeros
static bool read_address(const char **next, uint32_t *address) {
    for (int i = 0; i < 4; i++) {
        if (i > 0 && *(*next)++ != '.')
            return false;
        const char *start = *next;
        int octet = read_number(next, 255);
        if (octet < 0 || (*start == '0' && *next - start > 1))
            return false;
        *address = *address << 8 | (uint32_t)octet;
    }
    return true;
}

static bool is_mask(uint32_t mask) {
    return (~mask & (~mask + 1)) == 0;
}

// mask = prefix length | netmask | hostmask
static bool read_mask(const char *start, uint32_t *mask) {
    const char *next = start;
    int length = read_number(&next, 32);
    if (length >= 0 && !*next) {
        *mask = (uint32_t)(UINT64_C(0xFFFFFFFF00000000) >> length);
        return true;
    }
    if (!read_address(&start, mask) || *start)
        return false;
    if (!is_mask(*mask))
        *mask = ~*mask;
    return is_mask(*mask);
}

// A pair (address, mask) reads as address/mask.
static bool write_given(Printer *printer, Value given, bool is_network) {
    bool is_pair = is_network && value_is(given, &tuple_class) && as_array(given)->count == 2;
    Value address = is_pair ? as_array(given)->items[0] : given;
    if (address.tag == VALUE_INTEGER && !make_address(printer->machine, address.integer, &address))
        return false;
    if (!python_write_str(printer, address))
        return false;
    if (!is_pair)
        return true;
    text_add(printer->text, "/");
    return python_write_str(printer, as_array(given)->items[1]);
}

static bool construct(Call *call) {
    Machine *machine = call->machine;
    Job *job = machine_job(machine);
    const Kind *kind = call->native->detail;
    Text text = {.job = job};
    bool is_written =
        write_given(&(Printer){machine, &text}, call->arguments[0], kind == &NETWORK_KIND);
    const char *next = text_string(&text);
    bool is_ipv6 = strchr(next, ':') || value_is_big(call->arguments[0]);
    uint32_t first = 0, mask = UINT32_MAX;
    bool is_valid = read_address(&next, &first);
    if (is_valid && *next)
        is_valid = kind == &NETWORK_KIND && *next == '/' && read_mask(next + 1, &mask);
    text_free(&text);
    if (!is_written)
        return false;
    if (is_ipv6)
        return python_refuse(machine, "IPv6");
    if (!is_valid)
        return fault(machine, FAULT_VALUE, tr(job, "%s is not a valid argument of %s"),
                     python_show(machine, call->arguments[0]).text, call->native->name);
    if (!(first & ~mask) ||
        !value_truth(python_or(python_argument(call, 1, "strict"), value_bool(true))))
        return make(machine, kind, first & mask, mask, &call->result);
    fault(machine, FAULT_VALUE, tr(job, "%s is the address of a host, not of a network"),
          python_show(machine, call->arguments[0]).text);
    return fault_advise(
        machine, tr(job, "To get the network that holds it, add the argument strict=False."));
}

static bool write_plain(Printer *printer, Object *object) {
    const Network *self = (Network *)object;
    for (int shift = 24; shift >= 0; shift -= 8)
        text_format(printer->text, "%" PRIu32 "%s", self->first >> shift & 255, shift ? "." : "");
    if (object->class == &NETWORK_KIND.class)
        text_format(printer->text, "/%d", prefix_of(self));
    return true;
}

static bool write_named(Printer *printer, Object *self) {
    text_format(printer->text, "%s('", self->class->name);
    write_plain(printer, self);
    text_add(printer->text, "')");
    return true;
}

static int64_t number_of(const Object *self) {
    return ((const Network *)self)->first;
}

// b, x and X give all the digits of the address; anything else formats its text.
static bool format_address(Machine *machine, Object *self, const Specification *given,
                           String *out) {
    Value text;
    if (given->type == 's') {
        if (!python_to_string(machine, value_object(self), false, &text))
            return false;
        return python_format_with(machine, text, given, out);
    }
    if (given->width || given->align || given->sign || !given->type || !strchr("bnxX", given->type))
        return python_complain(machine, ERROR_TYPE,
                               "unsupported format string passed to IPv4Address.__format__");
    Specification digits = *given;
    digits.type = given->type == 'n' ? 'b' : given->type;
    digits.least_digits = digits.type == 'b' ? 32 : 8;
    return python_format_with(machine, value_integer(number_of(self)), &digits, out);
}

static bool hash_network(Machine *machine, Object *self, uint64_t *result) {
    return value_hash(machine, value_integer(number_of(self) * 64 + prefix_of((Network *)self)),
                      result);
}

static bool compare_networks(Machine *machine, Object *object, Value other, int *order) {
    if (!value_is(other, object->class))
        return python_wrong_type(machine, other, object->class->name);
    const Network *self = (Network *)object, *another = as_network(other);
    uint64_t left = (uint64_t)self->first << 32 | self->mask;
    uint64_t right = (uint64_t)another->first << 32 | another->mask;
    *order = (left > right) - (left < right);
    return true;
}

static bool equal_networks(Machine *machine, Object *self, Value other, bool *result) {
    (void)machine;
    const Network *one = (Network *)self;
    *result = value_is(other, self->class) && one->first == as_network(other)->first &&
              one->mask == as_network(other)->mask;
    return true;
}

static bool move_address(Machine *machine, const Node *site, Value left, Value right,
                         Value *result) {
    if (!value_is(left, &ADDRESS_KIND.class) || right.tag != VALUE_INTEGER ||
        (site->op != OPERATOR_ADD && site->op != OPERATOR_SUBTRACT))
        return true;
    Value moved;
    if (!python_operate(machine, site->op, value_integer(number_of(left.object)), right, &moved))
        return false;
    return make_address(machine, value_is_big(moved) ? -1 : moved.integer, result);
}

static bool has_address(Machine *machine, Object *object, Value item, bool *result) {
    const Network *self = (Network *)object;
    if (!value_is(item, &ADDRESS_KIND.class))
        return python_refuse(machine, "%s in IPv4Network", python_type_name(item));
    *result = (as_network(item)->first & self->mask) == self->first;
    return true;
}

static bool next_address(Machine *machine, Object *self, int64_t *cursor, Value *item) {
    *item = value_unset();
    if (*cursor == size_of((Network *)self))
        return true;
    return make_address(machine, number_of(self) + (*cursor)++, item);
}

static bool address_at(Machine *machine, Object *self, Value key, Value *result) {
    int64_t index, size = size_of((Network *)self);
    if (!python_integer(machine, key, &index))
        return false;
    if (index < -size || index >= size)
        return python_error(machine, ERROR_INDEX, "address out of range");
    return make_address(machine, number_of(self) + (index < 0 ? index + size : index), result);
}

// The first and the last address are no host's, unless there are no others.
static bool hosts(Call *call) {
    const Network *self = as_network(call->arguments[0]);
    int64_t margin = size_of(self) > 2;
    Value *next = &call->locals[0], address;
    *next = value_integer(call->state == 0 ? margin : next->integer + 1);
    if (next->integer == size_of(self) - margin)
        return true;
    if (!machine_charge(call->machine, 1))
        return false;
    if (!make_address(call->machine, self->first + next->integer, &address))
        return false;
    return native_yield(call, 1, address);
}

enum { FIRST_ADDRESS, LAST_ADDRESS, NETMASK, HOSTMASK, SIZE, PREFIX };

static bool property(Call *call) {
    const Network *self = as_network(call->arguments[0]);
    const int64_t values[] = {self->first,   self->first | ~self->mask,
                              self->mask,    ~self->mask,
                              size_of(self), prefix_of(self)};
    int part = call->native->variant;
    if (part < SIZE)
        return make_address(call->machine, values[part], &call->result);
    return native_return(call, value_integer(values[part]));
}

static const Native NETWORK_METHODS[] = {
    BUILTIN("hosts", hosts, 1, 1, NATIVE_GENERATOR, .locals = 1),
    BUILTIN("network_address", property, 1, 1, NATIVE_PROPERTY, .variant = FIRST_ADDRESS),
    BUILTIN("broadcast_address", property, 1, 1, NATIVE_PROPERTY, .variant = LAST_ADDRESS),
    BUILTIN("netmask", property, 1, 1, NATIVE_PROPERTY, .variant = NETMASK),
    BUILTIN("hostmask", property, 1, 1, NATIVE_PROPERTY, .variant = HOSTMASK),
    BUILTIN("num_addresses", property, 1, 1, NATIVE_PROPERTY, .variant = SIZE),
    BUILTIN("prefixlen", property, 1, 1, NATIVE_PROPERTY, .variant = PREFIX),
    {0},
};

static const Kind ADDRESS_KIND = {
    .class = {"IPv4Address", .flags = CLASS_PYTHON, .equal = equal_networks,
              .compare = compare_networks, .hash = hash_network},
    .is_partial = true,
    .repr = write_named,
    .str = write_plain,
    .format = format_address,
    .integer = number_of,
    .binary = move_address,
};

static const Kind NETWORK_KIND = {
    .class = {"IPv4Network", .flags = CLASS_PYTHON, .equal = equal_networks,
              .compare = compare_networks, .hash = hash_network, .contains = has_address,
              .next = next_address},
    .methods = NETWORK_METHODS,
    .is_partial = true,
    .repr = write_named,
    .str = write_plain,
    .index = address_at,
};

static const Native MEMBERS[] = {
    BUILTIN("ip_address", construct, 1, 1, NATIVE_PLAIN, .detail = &ADDRESS_KIND),
    BUILTIN("ip_network", construct, 1, 2, NATIVE_PLAIN, .keywords = "strict",
            .detail = &NETWORK_KIND),
    BUILTIN("IPv4Address", construct, 1, 1, NATIVE_TYPE, .detail = &ADDRESS_KIND),
    BUILTIN("IPv4Network", construct, 1, 2, NATIVE_TYPE, .keywords = "strict",
            .detail = &NETWORK_KIND),
    {0},
};

const Module python_ipaddress = {
    MEMBERS,
    "AddressValueError IPv4Interface IPv6Address IPv6Interface IPv6Network NetmaskValueError collapse_addresses ip_interface summarize_address_range"};
