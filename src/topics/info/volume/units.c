// Units of information, and the number of different signals: N = kⁿ.
#include "core/limits.h"
#include "topics/info/info.h"
#include "topics/info/volume/bits.h"

typedef LIST(Amount) Amounts;

static bool read_amounts(Calc *calc, Amounts *amounts) {
    size_t count = given_count(calc->given, "amount");
    amounts->items = arena_alloc_array(calc->arena, count, sizeof(Amount));
    if (!amounts->items)
        return false;
    FOR_EACH_VALUE(value, calc->given, "amount") {
        Amount *amount = &amounts->items[amounts->count++];
        if (!amount_parse(calc, value->text, amount))
            return false;
    }
    return true;
}

// Answers with the amounts' places in the list.
static bool compare(Calc *calc, const Amounts *amounts) {
    if (!calc_uses_only(calc, "amount"))
        return false;
    const char *chain = "";
    bool is_falling = calc_asks(calc, "max") || calc_asks(calc, "falling");
    bool wants_all = calc_asks(calc, "rising") || calc_asks(calc, "falling");
    for (size_t rank = 0; rank < amounts->count; rank++) {
        bool is_tied = false;
        for (size_t i = 0; i < amounts->count; i++) {
            size_t ahead = 0;
            for (size_t j = 0; j < amounts->count; j++)
                ahead += relation_is_met(is_falling ? GREATER : LESS,
                                         mpq_cmp(amounts->items[j].value, amounts->items[i].value));
            if (ahead != rank)
                continue;
            const char *sign = is_falling ? " > " : " < ";
            chain = calc_join(calc, chain, is_tied ? " = " : sign, amounts->items[i].written);
            is_tied = true;
            if (wants_all || rank == 0)
                answer_integer(calc->answer, (int64_t)i + 1);
        }
    }
    calc_say(calc, "%s", chain);
    return true;
}

static bool solve_units(Calc *calc) {
    Job *job = calc->job;
    Amounts amounts = {0};
    if (!read_amounts(calc, &amounts))
        return false;
    Exact sum = exact_of(calc->arena, 0);
    const char *terms = "";
    for (size_t i = 0; i < amounts.count; i++) {
        amount_say_in_base(calc, &amounts.items[i]);
        sum = exact_add(calc->arena, sum, amounts.items[i].value);
        terms = calc_join(calc, terms, "+", calc_number(calc, amounts.items[i].value));
    }
    if (given_choice(calc->given, "ask", 0) == 0) {
        if (amounts.count > 1)
            calc_say(calc, "%s = %s", terms, bits_phrase(calc, sum));
        if (!calc_needs(calc, "unit"))
            return false;
        return amount_answer(calc, sum, DIMENSION_DATA);
    }
    if (!calc_asks(calc, "ratio"))
        return compare(calc, &amounts);
    if (amounts.count != 2)
        return fail(job, STATUS_BAD_INPUT, "%s", tr(job, "a ratio is of two amounts"));
    Bound first = {amounts.items[0].value, EQUAL};
    return amount_answer(calc, bound_divide(calc, "k", first, amounts.items[1].value).value,
                         DIMENSION_NONE);
}

static bool state_units(Calc *calc) {
    static const char *const WORDINGS[] = {
        TRANSLATABLE("Convert %s."),
        TRANSLATABLE("How many times is the first amount greater than the second: %s?"),
        TRANSLATABLE("Give the place in the list of the least amount: %s."),
        TRANSLATABLE("Give the place in the list of the greatest amount: %s."),
        TRANSLATABLE("Give the places of these amounts in rising order: %s."),
        TRANSLATABLE("Give the places of these amounts in falling order: %s."),
    };
    Amounts amounts = {0};
    int asked = given_choice(calc->given, "ask", 0);
    const char *list = "";
    if (!read_amounts(calc, &amounts))
        return false;
    for (size_t i = 0; i < amounts.count; i++)
        list = calc_join(calc, list, asked == 0 ? " + " : "; ", amounts.items[i].written);
    calc_say(calc, tr(calc->job, WORDINGS[asked]), list);
    amount_state_answer(calc);
    return true;
}

CALC_FORM(units)

static const Slot UNITS_SLOTS[] = {
    {"amount", OPTION_TEXT, "SIZE", TRANSLATABLE("an amount of information: 3*2^25 bit"),
     .repeats = true, .required = true, .notation = &DATA_NOTATION},
    UNIT_SLOT,
    ROUND_SLOT,
    ASK_SLOT("sum", "ratio", "min", "max", "rising", "falling"),
    {0},
};

const Form UNITS_FORM = {
    .name = "units",
    .title = TRANSLATABLE("Units of information"),
    .method = TRANSLATABLE(
        "Bring everything to bits: a byte is 2³ bits, a kilobyte 2¹³, a megabyte 2²³ and a gigabyte 2³³."),
    .slots = UNITS_SLOTS,
    .state = units_state,
    .solve = units_solve,
};

static Exact count_signals(Calc *calc, int64_t states, IntegerRange lengths, const char **sum) {
    Exact count = exact_of(calc->arena, 0);
    *sum = "";
    for (int64_t length = lengths.low; length <= lengths.high; length++) {
        count = exact_add(calc->arena, count, exact_power(calc->arena, states, (uint32_t)length));
        *sum = calc_join(calc, *sum, "+", calc_power(calc, states, length));
    }
    return count;
}

static bool find_states(Calc *calc, Exact wanted) {
    IntegerRange lengths;
    if (!calc_uses_only(calc, "length signals") || !info_read_lengths(calc, &lengths))
        return false;
    const char *sum, *fewer;
    int64_t low = 1, high = LIMIT_BASE;
    if (mpq_cmp(count_signals(calc, high, lengths, &sum), wanted) < 0)
        return fail(calc->job, STATUS_LIMIT, tr(calc->job, "more than %d states would be needed"),
                    LIMIT_BASE);
    while (low < high) {
        int64_t middle = (low + high) / 2;
        if (mpq_cmp(count_signals(calc, middle, lengths, &sum), wanted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    count_signals(calc, low - 1, lengths, &fewer);
    count_signals(calc, low, lengths, &sum);
    calc_say(calc, "%s < %s ≤ %s", fewer, calc_number(calc, wanted), sum);
    answer_integer(calc->answer, low);
    return true;
}

static bool solve_signals(Calc *calc) {
    Job *job = calc->job;
    int64_t states = given_number(calc->given, "states", 2);
    const char *how;
    calc_say(calc, "%s",
             tr(job, "With k states in each of n places there are N = kⁿ different signals."));
    if (calc_asks(calc, "signals")) {
        IntegerRange lengths;
        if (!calc_uses_only(calc, "states length") || !info_read_lengths(calc, &lengths))
            return false;
        Exact count = count_signals(calc, states, lengths, &how);
        calc_say(calc, "N = %s = %s", how, calc_number(calc, count));
        answer_rational(calc->answer, count);
        return true;
    }
    if (!calc_needs(calc, "signals"))
        return false;
    Exact wanted = amount_of(calc, "signals").value;
    if (calc_asks(calc, "states"))
        return find_states(calc, wanted);
    if (!calc_uses_only(calc, calc_asks(calc, "information") ? "signals" : "states signals"))
        return false;
    Exact length = least_exponent(calc, states, wanted, &how);
    if (calc_asks(calc, "information") &&
        mpq_cmp(wanted, exact_power(calc->arena, 2, exact_logarithm(2, wanted))) != 0) {
        fail(job, STATUS_UNSUPPORTED,
             tr(job, "%s, so the information is not a whole number of bits"), how);
        return advise(job,
                      tr(job, "The least whole number of bits that codes every outcome is %s."),
                      calc_number(calc, length));
    }
    calc_say(calc, "%s ⇒ n = %s", how, calc_number(calc, length));
    answer_rational(calc->answer, length);
    return true;
}

static bool state_signals(Calc *calc) {
    Job *job = calc->job;
    const char *signals = amount_of(calc, "signals").written;
    if (calc_asks(calc, "information")) {
        calc_say(
            calc,
            tr(job,
               "The number of equally likely outcomes is %s. How many bits of information are in a message that names one?"),
            signals);
        return true;
    }
    if (!calc_asks(calc, "states"))
        calc_say(calc, tr(job, "The number of states of each lamp on a board is %s."),
                 given_text(calc->given, "states", "2"));
    IntegerRange lengths;
    if (given_has(calc->given, "length") && info_read_lengths(calc, &lengths)) {
        if (lengths.low == lengths.high)
            calc_say(calc, tr(job, "The number of lamps is %d."), (int)lengths.low);
        else
            calc_say(calc, tr(job, "The number of lamps is from %d to %d."), (int)lengths.low,
                     (int)lengths.high);
    }
    if (calc_asks(calc, "signals")) {
        calc_say(calc, "%s", tr(job, "How many different signals can be shown?"));
        return true;
    }
    calc_say(calc, tr(job, "The number of different signals to show is %s."), signals);
    calc_say(calc, "%s",
             calc_asks(calc, "states") ? tr(job, "What is the least number of states of a lamp?")
                                       : tr(job, "What is the least number of lamps?"));
    return true;
}

CALC_FORM(signals)

static const Slot SIGNALS_SLOTS[] = {
    {"states", OPTION_NUMBER, "N",
     TRANSLATABLE("the states of one lamp, flag or digit; 2 if not given"), .least = 2,
     .most = LIMIT_BASE},
    {"length", OPTION_TEXT, "N", TRANSLATABLE("the length: a number, or a range such as 3..5")},
    {"signals", OPTION_TEXT, "N", TRANSLATABLE("the number of different signals or outcomes"),
     .notation = &COUNT_NOTATION},
    ASK_SLOT("length", "signals", "states", "information"),
    {0},
};

const Form SIGNALS_FORM = {
    .name = "signals",
    .title = TRANSLATABLE("The number of signals: N = kⁿ"),
    .method = TRANSLATABLE(
        "With k states in each of n places there are kⁿ signals. Find between which powers the wanted number lies."),
    .slots = SIGNALS_SLOTS,
    .state = signals_state,
    .solve = signals_solve,
};
