#include "lang/runtime/fault.h"

#include "core/unicode.h"
#include "lang/machine/state.h"
#include "lang/runtime/wording.h"

// A limit outranks whatever a native goes on to say of it.
static bool is_final(const Run *run) {
    return run->state != GOING && (run->state != FAULTED || run->fault.kind == FAULT_LIMIT);
}

PRINTF_LIKE(3, 0)
static void begin_fault(Machine *machine, FaultKind kind, const char *format, va_list arguments) {
    Run *run = &machine->run;
    if (is_final(run))
        return;
    char cause[sizeof run->report.cause]; // an argument may be the last fault's message
    utf8_vformat(cause, sizeof cause, format, arguments);
    utf8_copy(run->report.cause, sizeof cause, cause);
    run->report.remedy[0] = '\0';
    run->state = FAULTED;
    run->caught = value_unset();
    run->fault = (Fault){kind, machine_site(machine), run->report.cause};
    const Node *site = run->fault.site;
    run->fault_span = site->head.end && node_is_statement(site) ? site->head : site->span;
}

bool fault(Machine *machine, FaultKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    begin_fault(machine, kind, format, arguments);
    va_end(arguments);
    return false;
}

bool fault_advise(Machine *machine, const char *format, ...) {
    Run *run = &machine->run;
    char remedy[sizeof run->report.remedy];
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(remedy, sizeof remedy, format, arguments);
    va_end(arguments);
    if (!is_final(run) || !run->report.remedy[0])
        utf8_copy(run->report.remedy, sizeof remedy, remedy);
    if (machine->job->failure.status == STATUS_UNSUPPORTED)
        advise(machine->job, "%s", remedy);
    return false;
}

bool fault_attach(Machine *machine, Value value) {
    machine->run.fault.value = value;
    return false;
}

bool fault_locate(Machine *machine, Span span) {
    if (!is_final(&machine->run))
        machine->run.fault_span = span;
    return false;
}

bool fault_raise(Machine *machine, Value exception) {
    Run *run = &machine->run;
    // Raised again, an exception keeps the place and the words of its fault.
    if (value_identical(exception, run->caught)) {
        run->state = FAULTED;
        return false;
    }
    Text text = {.job = machine->job};
    if (machine->hooks->describe_exception)
        machine->hooks->describe_exception(machine, exception, &text);
    else
        text_format(&text, tr(machine->job, "the program raised %s, and nothing caught it"),
                    show_value(machine, exception).text);
    fault(machine, FAULT_RAISED, "%s", text_string(&text));
    text_free(&text);
    return fault_attach(machine, exception);
}

bool machine_stop(Machine *machine, Status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (status == STATUS_LIMIT)
        begin_fault(machine, FAULT_LIMIT, format, arguments);
    else
        program_vfail(machine->program, status, machine_site(machine)->span, format, arguments);
    va_end(arguments);
    return false;
}

bool machine_has_warned(const Machine *machine) {
    const Node *site = machine_site(machine);
    for (size_t i = 0; i < machine->run.warned.count; i++)
        if (machine->run.warned.items[i] == site)
            return true;
    return false;
}

bool machine_warn(Machine *machine, const char *format, ...) {
    Run *run = &machine->run;
    const Node *site = machine_site(machine);
    if (machine_has_warned(machine))
        return true;
    Text text = {.job = machine->job};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    if (run->setup.warn)
        run->setup.warn(run->setup.context, site->span, text_string(&text));
    bool goes_on = LIST_PUSH(machine->job, &run->warned, site) &&
                   machine_notify(machine, &(Event){EVENT_WARNING, site, .text = text_string(&text),
                                                    .length = text.length});
    text_free(&text);
    return goes_on;
}
