#include "topics/info/volume/fields.h"

// So many symbols, each one of so many values. A number that is coded whole is one symbol.
typedef struct RecordField {
    Amount length, alphabet;
    struct RecordField *rest; // symbols of another kind in the same field; or NULL
} RecordField;

const char *bytes_phrase(Calc *calc, Exact count) {
    return unit_attach(calc, unit_named("byte", strlen("byte")), calc_number(calc, count), count);
}

// Symbols = Count "of" Count
static bool read_symbols(Calc *calc, const char *text, RecordField *field) {
    Job *job = calc->job;
    const char *of = strstr(text, " of ");
    if (!of) {
        fail(job, STATUS_BAD_INPUT, tr(job, "“%s” is not a field"), text);
        return advise(
            job, "%s",
            tr(job,
               "Write 3 of 26 for three symbols out of 26, or 1 of 60 for a number with 60 values."));
    }
    const char *length = arena_string(calc->arena, text, (size_t)(of - text));
    const char *alphabet = of + strlen(" of ");
    if (!COUNT_NOTATION.check(job, length) || !COUNT_NOTATION.check(job, alphabet))
        return false;
    return amount_parse(calc, length, &field->length) &&
           amount_parse(calc, alphabet, &field->alphabet);
}

// Field = Symbols ("and" Symbols)?
static bool read_field(Calc *calc, const char *text, RecordField *field) {
    const char *link = strstr(text, " and ");
    *field = (RecordField){0};
    if (!link)
        return read_symbols(calc, text, field);
    field->rest = arena_alloc(calc->arena, sizeof *field);
    if (!field->rest || !read_symbols(calc, link + strlen(" and "), field->rest))
        return false;
    return read_symbols(calc, arena_string(calc->arena, text, (size_t)(link - text)), field);
}

Amount fields_alphabet(Calc *calc) {
    const char *sum = "";
    FOR_EACH_VALUE(value, calc->given, "alphabet")
        sum = calc_join(calc, sum, "+", value->text);
    Amount alphabet = {0};
    if (!calc_needs(calc, "alphabet") || !amount_parse(calc, sum, &alphabet))
        alphabet.value = NULL;
    return alphabet;
}

Exact fields_symbol_bits(Calc *calc, const Amount *alphabet) {
    Job *job = calc->job;
    const char *why, *size = calc_number(calc, alphabet->value);
    Exact depth = least_exponent(calc, 2, alphabet->value, &why);
    if (strcmp(size, alphabet->written) != 0)
        calc_say(calc, tr(job, "The alphabet: N = %s = %s"), alphabet->written, size);
    calc_say(calc, tr(job, "Bits for a symbol: %s, so i = %s"), why, calc_number(calc, depth));
    return depth;
}

static Exact round_to_bytes(Calc *calc, Exact size) {
    Exact exact = exact_over(calc->arena, size, 8), whole = exact_ceiling(calc->arena, exact);
    if (rational_is_whole(exact))
        calc_say(calc, "%s : 8 = %s", calc_number(calc, size), bytes_phrase(calc, whole));
    else
        calc_say(calc, tr(calc->job, "%s : 8 = %s, rounded up to %s"), calc_number(calc, size),
                 calc_number(calc, exact), bytes_phrase(calc, whole));
    return exact_times(calc->arena, whole, 8);
}

static Exact symbols_size(Calc *calc, const RecordField *field) {
    Job *job = calc->job;
    if (mpq_cmp_ui(field->length.value, 1, 1) == 0) {
        const char *why;
        Exact size = least_exponent(calc, 2, field->alphabet.value, &why);
        calc_say(calc, tr(job, "A number that is coded whole: %s, so it takes %s"), why,
                 bits_phrase(calc, size));
        return size;
    }
    Exact depth = fields_symbol_bits(calc, &field->alphabet);
    Exact size = exact_multiply(calc->arena, field->length.value, depth);
    calc_say(calc, tr(job, "All the symbols: %s·%s = %s"), calc_number(calc, field->length.value),
             calc_number(calc, depth), bits_phrase(calc, size));
    return size;
}

static Exact field_size(Calc *calc, const RecordField *field) {
    Exact size = symbols_size(calc, field);
    if (field->rest) {
        Exact rest = symbols_size(calc, field->rest), sum = exact_add(calc->arena, size, rest);
        calc_say(calc, "%s+%s = %s", calc_number(calc, size), calc_number(calc, rest),
                 bits_phrase(calc, sum));
        size = sum;
    }
    return calc_chooses(calc, "packing", "fields") ? round_to_bytes(calc, size) : size;
}

// The terms are written in bytes if all will be whole bytes.
static void add_term(Calc *calc, Sum *sum, Exact size, bool in_bytes) {
    sum->value = sum->value ? exact_add(calc->arena, sum->value, size) : size;
    sum->terms = calc_join(calc, sum->count ? sum->terms : "", "+",
                           calc_number(calc, exact_over(calc->arena, size, in_bytes ? 8 : 1)));
    sum->count++;
}

bool fields_add_others(Calc *calc, Sum *sum) {
    FOR_EACH_VALUE(value, calc->given, "field") {
        RecordField field;
        if (!read_field(calc, value->text, &field))
            return false;
        add_term(calc, sum, field_size(calc, &field), calc_chooses(calc, "packing", "fields"));
    }
    return true;
}

Exact fields_size(Calc *calc) {
    bool by_fields = calc_chooses(calc, "packing", "fields");
    Sum sum = {0};
    if (given_has(calc->given, "length") || given_has(calc->given, "alphabet") ||
        !given_has(calc->given, "field")) {
        RecordField field = {amount_of(calc, "length"), fields_alphabet(calc)};
        if (!field.alphabet.value || !calc_needs(calc, "length"))
            return NULL;
        add_term(calc, &sum, field_size(calc, &field), by_fields);
    }
    if (!fields_add_others(calc, &sum))
        return NULL;
    if (sum.count > 1)
        calc_say(calc, tr(calc->job, "All the fields: %s = %s"), sum.terms,
                 by_fields ? bytes_phrase(calc, exact_over(calc->arena, sum.value, 8))
                           : bits_phrase(calc, sum.value));
    if (by_fields || calc_chooses(calc, "packing", "bits"))
        return sum.value;
    return round_to_bytes(calc, sum.value);
}

void fields_state(Calc *calc) {
    Job *job = calc->job;
    FOR_EACH_VALUE(value, calc->given, "field") {
        RecordField field;
        if (!read_field(calc, value->text, &field))
            return;
        if (field.rest)
            calc_say(
                calc,
                tr(job,
                   "A record holds a field of length %s over an alphabet of size %s, and then %s over one of size %s."),
                field.length.written, field.alphabet.written, field.rest->length.written,
                field.rest->alphabet.written);
        else if (mpq_cmp_ui(field.length.value, 1, 1) == 0)
            calc_say(calc, tr(job, "A record holds a number from 1 to %s, coded whole."),
                     field.alphabet.written);
        else
            calc_say(calc,
                     tr(job, "A record holds a field of length %s over an alphabet of size %s."),
                     field.length.written, field.alphabet.written);
    }
}
