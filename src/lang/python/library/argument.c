// Taking a built-in's arguments apart, and making its results.
#include <math.h>
#include <string.h>

#include "lang/python/library/exception.h"
#include "lang/python/objects/class.h"

bool python_whole(Machine *machine, Value value) {
    if (value_is_whole(value))
        return true;
    python_wrong_type(machine, value, "int");
    if (value.tag == VALUE_REAL)
        fault_advise(machine,
                     tr(machine_job(machine), "Division with / always gives a float. For a "
                                              "whole number, use // or int(…)."));
    return python_wording(machine, ERROR_TYPE, "'%s' object cannot be interpreted as an integer",
                          python_type_name(value));
}

bool python_integer(Machine *machine, Value value, int64_t *number) {
    *number = value.integer;
    if (value.tag == VALUE_INTEGER || value.tag == VALUE_BOOL)
        return true;
    if (!python_whole(machine, value))
        return false;
    return python_refuse(machine,
                         tr(machine_job(machine), "a size, an index or a bound beyond 64 bits"));
}

bool python_optional_integer(Machine *machine, Value value, int64_t *number) {
    if (!python_is_given(value))
        return true;
    return python_integer(machine, value, number);
}

bool python_real(Machine *machine, Value value, double *number) {
    *number = 0;
    Value converted = value_unset();
    if (value_overloads(value) &&
        !python_special(machine, CALLBACK_GUARDED, value, "__float__", converted, &converted))
        return false;
    value = python_or(converted, value);
    if (!value_is_number(value)) {
        python_wrong_type(machine, value, "float");
        return python_wording(machine, ERROR_TYPE, "must be real number, not %s",
                              python_type_name(value));
    }
    *number = number_to_real(value);
    if (value.tag == VALUE_REAL || isfinite(*number))
        return true;
    return python_error(machine, ERROR_OVERFLOW, "int too large to convert to float");
}

Array *python_list(Machine *machine, Value iterable) {
    Array *list = array_new(machine, &array_class, 0);
    if (!list || !array_extend(machine, list, iterable))
        return NULL;
    return list;
}

bool python_from_real(Machine *machine, double number, Value *result) {
    if (fabs(number) < 9e18) {
        *result = value_integer((int64_t)number);
        return true;
    }
    if (isnan(number))
        return python_error(machine, ERROR_VALUE, "cannot convert float NaN to integer");
    if (isinf(number))
        return python_error(machine, ERROR_OVERFLOW, "cannot convert float infinity to integer");
    mpz_t whole;
    mpz_init_set_d(whole, number);
    return big_take(machine, whole, result);
}

bool python_pair(Machine *machine, Value first, Value second, Value *result) {
    return python_give(array_from(machine, &tuple_class, (Value[]){first, second}, 2), result);
}

bool python_give_text(Machine *machine, const char *text, Value *result) {
    return python_give(string_from_utf8(machine, text, strlen(text)), result);
}

bool python_return_ascii(Call *call, const char *text) {
    return python_give_text(call->machine, text, &call->result);
}

bool python_apply(Machine *machine, const Native *native, Value *arguments, size_t count,
                  Value *result) {
    Call call = {.machine = machine,
                 .native = native,
                 .site = machine_site(machine),
                 .arguments = arguments,
                 .count = count,
                 .result = value_none()};
    bool is_done = native->run(&call);
    *result = call.result;
    return is_done;
}

HashTable *python_static_table(Machine *machine, int place) {
    static const ObjectClass KEPT = {"map", LAYOUT_TABLE, CLASS_MAPPING | CLASS_HIDDEN};
    Value *table = &machine_statics(machine)[place];
    if (table->tag == VALUE_UNSET && !python_give(table_new(machine, &KEPT), table))
        return NULL;
    return as_table(*table);
}
