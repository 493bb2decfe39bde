// The module School, which comes with PascalABC.NET: bases, primes and divisors.
#include "core/unicode.h"
#include "lang/pascal/library/library.h"
#include "lang/runtime/wording.h"

static bool check_base(Machine *machine, int64_t base) {
    if (base >= 2 && base <= 36)
        return true;
    return fault(machine, FAULT_VALUE, tr(machine_job(machine), "the base must be from 2 to 36"));
}

static bool is_digit_of(uint32_t code, int base) {
    if (code >= '0' && code <= '9')
        return (int)(code - '0') < base;
    return code >= 'a' && code <= 'z' && (int)(code - 'a') + 10 < base;
}

static bool parse(Machine *machine, Value string, int base, Value *number) {
    const String *digits = as_string(string);
    for (size_t i = 0; i < digits->count; i++)
        if (!is_digit_of(unicode_lower(digits->chars[i]), base))
            return pascal_fault_not_number(machine, string);
    Text text = {.job = machine_job(machine)};
    text_add(&text, "0");
    for (size_t i = 0; i < digits->count; i++)
        text_add_character(&text, unicode_lower(digits->chars[i]));
    bool is_parsed = number_parse(machine, text_string(&text), base, number);
    text_free(&text);
    return is_parsed;
}

static bool from_base(Call *call) {
    if (!check_base(call->machine, call->arguments[1].integer))
        return false;
    if (!parse(call->machine, call->arguments[0], (int)call->arguments[1].integer, &call->result))
        return false;
    return number_convert(call->machine, call->site->type, call->result, &call->result);
}

// Bin, Oct and Hex, whose base is the variant, drop the sign. ToBase makes a negative number 0.
static bool to_base(Call *call) {
    Machine *machine = call->machine;
    int64_t base = call->native->variant ? call->native->variant : call->arguments[1].integer;
    Value number = call->arguments[0];
    Text text = {.job = machine_job(machine)};
    if (!check_base(machine, base))
        return false;
    if (value_is_string(number) && !parse(machine, number, 10, &number))
        return false;
    if (number_compare(number, value_integer(0)) < 0 &&
        !number_unary(machine, OPERATOR_NEGATE, &pascal_big,
                      call->native->variant ? number : value_integer(0), &number))
        return false;
    if (!number_write(machine, number, (int)base, &text))
        return false;
    for (size_t i = 0; i < text.length; i++)
        text.bytes[i] = (char)unicode_upper((uint8_t)text.bytes[i]);
    return string_take_text(machine, &text, &call->result);
}

static bool digits(Call *call) {
    Machine *machine = call->machine;
    Value rest = call->arguments[0];
    Value digit;
    Value base = call->count > 1 ? call->arguments[1] : value_integer(10);
    Array *list = pascal_new_array(machine, call->site->type, 0);
    for (bool more = base.integer > 1 && number_compare(rest, value_integer(0)) >= 0; list && more;
         more = value_truth(rest)) {
        if (!number_binary(machine, OPERATOR_REMAINDER, &pascal_big, rest, base, &digit))
            return false;
        if (!number_binary(machine, OPERATOR_QUOTIENT, &pascal_big, rest, base, &rest))
            return false;
        if (!array_push(machine, list, digit))
            return false;
    }
    if (list)
        values_reverse(list->items, list->count);
    return native_return_object(call, list);
}

static bool gcd(Call *call) {
    mpz_t result;
    mpz_init(result);
    BigView views[2];
    mpz_srcptr left = big_view(call->arguments[0], &views[0]);
    mpz_srcptr right = big_view(call->arguments[1], &views[1]);
    if (call->native->variant)
        mpz_lcm(result, left, right);
    else
        mpz_gcd(result, left, right);
    if (!big_take(call->machine, result, &call->result))
        return false;
    return number_convert(call->machine, call->site->type, call->result, &call->result);
}

// The least factor from `first` on, of a number that has no smaller one. 0 if the run must stop.
static int64_t least_factor(Machine *machine, int64_t number, int64_t first) {
    int64_t factor = first;
    while (factor * factor <= number && number % factor != 0)
        factor++;
    if (!machine_charge(machine, 1 + (uint64_t)(factor - first) / 16))
        return 0;
    return factor * factor <= number ? factor : number;
}

static bool is_prime(Call *call) {
    int64_t number = call->arguments[0].integer;
    int64_t factor = number < 2 ? 1 : least_factor(call->machine, number, 2);
    if (!factor)
        return false;
    return native_return(call, value_bool(number > 1 && factor == number));
}

static bool primes(Call *call) {
    int64_t first = call->count > 1 ? call->arguments[0].integer : 2;
    int64_t last = call->arguments[call->count - 1].integer;
    bool is_turned = call->count > 1 && first > last;
    Array *list = pascal_new_array(call->machine, call->site->type, 0);
    int64_t number = is_turned ? last : first;
    int64_t end = is_turned ? first : last;
    for (number = number < 2 ? 2 : number; list && number <= end; number++) {
        int64_t factor = least_factor(call->machine, number, 2);
        if (!factor)
            return false;
        if (factor == number && !array_push(call->machine, list, value_integer(number)))
            return false;
    }
    return native_return_object(call, list);
}

// A routine whose result is an integer gives only the list's length.
static bool give_list(Call *call, Array *list) {
    if (!list)
        return false;
    return native_return(call, call->site->type->kind == TYPE_INTEGER
                                   ? value_integer((int64_t)list->count)
                                   : value_object(list));
}

// The variant leaves repeats out.
static bool factorise(Call *call) {
    Array *list = array_new(call->machine, &array_class, 0);
    int64_t latest = 0;
    for (int64_t rest = call->arguments[0].integer; list && rest > 1; rest /= latest) {
        int64_t factor = least_factor(call->machine, rest, latest ? latest : 2);
        if (!factor)
            return false;
        if (!(call->native->variant && factor == latest) &&
            !array_push(call->machine, list, value_integer(factor)))
            return false;
        latest = factor;
    }
    return give_list(call, list);
}

static bool divisors(Call *call) {
    Machine *machine = call->machine;
    int64_t number = call->arguments[0].integer, small = 1;
    if (number < 1)
        return machine_stop(machine, STATUS_UNSUPPORTED,
                            tr(machine_job(machine), "not supported: the divisors of %lld"),
                            (long long)number);
    Array *list = array_new(machine, &array_class, 0);
    if (!list)
        return false;
    for (; small * small <= number; small++) {
        if (number % small == 0) {
            if (!array_push(machine, list, value_integer(small)))
                return false;
            if (small * small != number &&
                !array_push(machine, list, value_integer(number / small)))
                return false;
        }
    }
    if (!machine_charge(machine, (uint64_t)small / 16))
        return false;
    if (!values_sort(machine, list->items, NULL, list->count, false))
        return false;
    return give_list(call, list);
}

const Standard PASCAL_SCHOOL[] = {
    {{"bin", to_base, 0, 2}, "(whole) -> string"},
    {{"oct", to_base, 0, 8}, "(whole) -> string"},
    {{"hex", to_base, 0, 16}, "(whole) -> string"},
    {{"tobase .tobase", to_base}, "(whole, integer) -> string"},
    {{"tobase .tobase", to_base}, "(string, integer) -> string"},
    {{"dec", from_base}, "(string, integer) -> int64"},
    {{"decbig", from_base}, "(string, integer) -> biginteger"},
    {{"digits .digits", digits}, "(whole, integer?) -> list of integer"},
    {{"gcd нод", gcd}, "(int64, int64) -> int64"},
    {{"lcm нок", gcd, 0, true}, "(int64, int64) -> int64"},
    {{"isprime .isprime", is_prime}, "(integer) -> boolean"},
    {{"primes", primes}, "(integer, integer?) -> list of integer"},
    {{"factorize .factorize primefactors .primefactors", factorise},
     "(integer) -> list of integer"},
    {{"primefactorscount .primefactorscount", factorise}, "(integer) -> integer"},
    {{"primedivisors .primedivisors", factorise, 0, true}, "(integer) -> list of integer"},
    {{"primedivisorscount .primedivisorscount", factorise, 0, true}, "(integer) -> integer"},
    {{"divisors .divisors divizors .divizors", divisors}, "(integer) -> list of integer"},
    {{"divisorscount .divisorscount divizorscount .divizorscount", divisors},
     "(integer) -> integer"},
    {{0}},
};
