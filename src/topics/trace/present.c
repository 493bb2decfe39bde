#include "topics/trace/present.h"

#include <string.h>

#include "lang/language.h"
#include "topics/trace/tracing.h"

// The slot's values, parted by commas.
static const char *listed(const Given *given, const char *slot, Working *working) {
    const char *list = "";
    FOR_EACH_VALUE(value, given, slot)
        list = working_phrase(working, "%s%s%s", list, *list ? ", " : "",
                              working_quote(working, value->text));
    return list;
}

static void tell_input(const char *input, Working *working) {
    Text phrase = {.job = working->job};
    tracing_spell_output(input, strlen(input), &phrase);
    working_say(working, tr(working->job, "The input is %s."),
                working_phrase(working, CODE_START "%s" CODE_END, text_string(&phrase)));
    text_free(&phrase);
}

// A search words its own question.
static void ask(const Given *given, Working *working) {
    const Job *job = working->job;
    if (given_has(given, "vary") || given_has(given, "measure"))
        return;
    if (given_has(given, "cases"))
        working_say(working, tr(job, "How many of the runs print %s?"),
                    listed(given, "prints", working));
    else if (given_has(given, "history"))
        working_say(working, tr(job, "What values does %s take?"),
                    listed(given, "history", working));
    else if (given_has(given, "ask"))
        working_say(working, tr(job, "Find %s at the end of this program."),
                    listed(given, "ask", working));
    else if (!given_has(given, "tally"))
        working_say(working, "%s", tr(job, "What does this program print?"));
}

void trace_present(const Given *given, Working *working) {
    const Job *job = working->job;
    const Language *language = language_named(given_text(given, "syntax", ""));
    if (language)
        working_say(working, tr(job, "We take the program in %s:"), language->title);
    working_listing(working, given_text(given, EXERCISE, ""));
    if (given_has(given, "set"))
        working_say(working, tr(job, "At the start, %s."), listed(given, "set", working));
    if (*given_text(given, "input", ""))
        tell_input(given_text(given, "input", ""), working);
    ask(given, working);
}
