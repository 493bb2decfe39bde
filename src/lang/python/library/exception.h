// Exceptions. A mistake has two wordings: razbor's, in the user's language, for when nothing
// catches it, and CPython's, for a program that catches and prints it. Where CPython's is not
// known, printing the exception is refused.
#pragma once

#include "lang/python/library/library.h"

typedef enum {
    ERROR_BASE,
    ERROR_EXIT,
    ERROR_INTERRUPT,
    ERROR_ANY,
    ERROR_ARITHMETIC,
    ERROR_DIVISION,
    ERROR_OVERFLOW,
    ERROR_LOOKUP,
    ERROR_INDEX,
    ERROR_KEY,
    ERROR_VALUE,
    ERROR_TYPE,
    ERROR_ATTRIBUTE,
    ERROR_NAME,
    ERROR_UNBOUND,
    ERROR_RUNTIME,
    ERROR_RECURSION,
    ERROR_NOT_IMPLEMENTED,
    ERROR_ASSERTION,
    ERROR_STOP,
    ERROR_EOF,
    ERROR_OS,
    ERROR_NO_FILE,
    ERROR_MEMORY,
    ERROR_IMPORT,
    ERROR_SYNTAX,
    ERROR_FROZEN, // of dataclasses
} ErrorKind;

extern const Native python_exception_classes[]; // in the order of ErrorKind

// What the parser calls: for `raise`, for `except`, for a name that nothing binds, and for the
// handler that ends the program on SystemExit.
extern const Native python_raisable, python_catches, python_unknown_name, python_halt_on_exit;
extern const Native python_forbid_stop; // the handler round a generator

bool python_exit(Call *call);
const Native *python_exception_class(Value value); // the built-in one; NULL for no exception
bool python_is_instance_of_error(Value value, const Native *class);

const Native *python_as_exception_class(Value value); // NULL unless it is a built-in one
bool python_error_derives(const Native *class, const Native *base);
bool python_construct_exception(Call *call);
bool python_write_exception(Printer *printer, const char *name, Value exception);

// After a call into the program has failed: true if that was an exception of this class, which is
// then dealt with.
bool python_recover(Machine *machine, ErrorKind kind);

// All of these return false.
// Gives the fault just raised its class and CPython's text.
bool python_wording(Machine *machine, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3, 4);
bool python_stop_iteration(Machine *machine, Value result); // likewise
bool python_classify(Machine *machine, ErrorKind kind);     // the class alone
bool python_word_division(Machine *machine, Operator op);   // if it is a division by zero
// A rarer mistake: its class in the user's words, then CPython's text.
bool python_error(Machine *machine, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3, 4);
// The same with a text that only resembles CPython's, and so cannot be printed by the program.
bool python_complain(Machine *machine, ErrorKind kind, const char *text);
bool python_not_found(Machine *machine, Value item, Value container);
bool python_advise_on_none(Machine *machine, Value value);
bool python_refuse(Machine *machine, const char *format, ...) PRINTF_LIKE(2, 3);

bool python_exception_of(Machine *machine, const Fault *failure, Value *exception);
void python_describe_exception(Machine *machine, Value exception, Text *text);
