#include "cli/judge_call.h"

#include "cli/arguments.h"
#include "judge/check.h"
#include "judge/validate.h"
#include "topics/intake.h"

static bool is_validator(char *const *words) {
    return strcmp(words[0], VALIDATE_COMMAND.usage.name) == 0;
}

Protocol judge_call_protocol(char *const *words) {
    if (!words[0] || (strcmp(words[0], CHECK_COMMAND.usage.name) != 0 && !is_validator(words)))
        return PROTOCOL_COUNT;
    for (char *const *word = words; *word && strcmp(*word, "--") != 0; word++)
        if (strcmp(*word, "--help") == 0 || strcmp(*word, "-h") == 0)
            return PROTOCOL_COUNT;
    const char *name = arguments_peek(words, "--protocol", "");
    int protocol = choice_index(PROTOCOL_NAMES, name);
    return protocol < 0 ? PROTOCOL_COUNT : (Protocol)protocol;
}

// testlib names a test's set and group, which change nothing here.
static const Option JUDGE_OPTIONS[] = {
    {"protocol", OPTION_CHOICE, .choices = PROTOCOL_NAMES},
    {"testset", OPTION_TEXT},
    {"group", OPTION_TEXT},
    {0},
};

static const Option JUDGE_OPERANDS[] = {
    {TOPIC, OPTION_TEXT, "TOPIC", .required = true},
    {"argument", OPTION_TEXT, .repeats = true},
    {0},
};

static bool read_request(Files *files, Protocol protocol, const Usage *usage, char *const *words,
                         Request *request) {
    CommandArguments arguments = {.ignores_extras = protocol == PROTOCOL_KATTIS};
    if (!arguments_parse(files->job, usage, words + 1, &arguments))
        return false;
    *request = arguments.request;
    if (!files_attach(files, usage, request))
        return false;
    return usage_check(files->job, usage, request);
}

static bool read_call(Files *files, Protocol protocol, char *const *words, Request *request,
                      CheckerCall *call) {
    Job *job = files->job;
    Usage usage = {words[0], .operands = JUDGE_OPERANDS, .options = JUDGE_OPTIONS};
    if (!read_request(files, protocol, &usage, words, request))
        return false;
    LIST(const char *) given = {0};
    FOR_EACH_SETTING(word, request, "argument")
        (void)LIST_PUSH(job, &given, word->value);
    if (!LIST_PUSH(job, &given, NULL) || job_failed(job))
        return false;
    if (protocol_read_call(protocol, given.items, call))
        return true;
    return fail(job, STATUS_BAD_INPUT, tr(job, "a checker for %s takes the arguments %s"),
                PROTOCOL_NAMES[protocol], protocol_arguments(protocol));
}

static bool examine(Files *files, const Request *request, const CheckerCall *call,
                    Finding *finding) {
    Job *job = files->job;
    // The report is written even if these are never opened.
    claims_add(job, &files->claims, CLAIM_READ, call->output ? call->output : "-");
    if (call->jury)
        claims_add(job, &files->claims, CLAIM_READ, call->jury);
    Input *test = files_open(files, call->test);
    Input *jury = call->jury ? files_open(files, call->jury) : NULL;
    const Topic *topic = topic_named(request_text(request, TOPIC, ""));
    Examiner examiner;
    if (job_failed(job))
        return false;
    if (!examiner_open(&examiner, job, topic, request, test))
        return false;
    if (jury && !examiner_trust(&examiner, jury))
        return false;
    Input *output = files_open(files, call->output ? call->output : "-");
    if (output)
        return examiner_judge(&examiner, output, finding);
    if (job->failure.status != STATUS_BAD_INPUT)
        return false;
    job_recover(job);
    find_fault(finding, VERDICT_MALFORMED, TRANSLATABLE("there is no output file"));
    return true;
}

// Takes the failure out of the job, and reports it as the checker's own.
static void report_failure(Job *job, const CheckerCall *call, char report[REPORT_SIZE]) {
    Diagnostic failure = job_recover(job);
    char cause[REPORT_SIZE];
    if (failure.line > 0)
        snprintf(cause, sizeof cause, "%s:%zu:%zu: %s", failure.file, failure.line, failure.column,
                 failure.cause);
    protocol_write_report(call, VERDICT_FAILED, 0, 0, failure.line > 0 ? cause : failure.cause,
                          report);
}

static bool save_report(Files *files, const char *path, const char *report) {
    Output *file = files_create(files, path);
    if (file)
        output_string(file, report);
    files_finish(files);
    return !job_failed(files->job);
}

static Verdict serve_checker(Files *files, Protocol protocol, char *const *words) {
    Job *job = files->job;
    Request request;
    CheckerCall call = {0};
    Finding finding = {0};
    char cause[FINDING_TEXT_SIZE] = "", report[REPORT_SIZE];
    if (read_call(files, protocol, words, &request, &call) &&
        examine(files, &request, &call, &finding)) {
        if (finding.verdict != VERDICT_ACCEPTED)
            finding_in_words(job, &finding, cause);
        protocol_write_report(&call, finding.verdict, finding.line, finding.column, cause, report);
    } else {
        finding.verdict = VERDICT_FAILED;
        report_failure(job, &call, report);
    }
    if (call.report[0] && save_report(files, call.report, report))
        return finding.verdict;
    if (job_failed(job)) {
        finding.verdict = VERDICT_FAILED;
        report_failure(job, &(CheckerCall){0}, report);
    }
    system_write(STANDARD_ERROR, report, strlen(report));
    return finding.verdict;
}

// Kattis gives the test on standard input, and the problem's own flags as arguments.
static bool read_kattis_test(Files *files, char *const *words, Request *request) {
    Usage usage = {words[0], .operands = JUDGE_OPERANDS, .options = JUDGE_OPTIONS};
    if (!read_request(files, PROTOCOL_KATTIS, &usage, words, request))
        return false;
    const char *path = request_text(request, "argument", "-");
    FileIdentity identity;
    bool is_flag = system_identify(files->job, path, &identity) && identity.name[0];
    Input *test = files_open(files, is_flag ? "-" : path);
    if (!test)
        return false;
    return request_attach(files->job, request, EXERCISE, test);
}

static bool serve_validator(Files *files, Protocol protocol, char *const *words) {
    Usage usage = VALIDATE_COMMAND.usage;
    usage.options = JUDGE_OPTIONS;
    Request request;
    bool is_read = protocol == PROTOCOL_KATTIS
                       ? read_kattis_test(files, words, &request)
                       : read_request(files, protocol, &usage, words, &request);
    if (is_read && validate_test(files->job, &request))
        return true;
    char report[REPORT_SIZE];
    report_failure(files->job, &(CheckerCall){0}, report);
    system_write(STANDARD_ERROR, report, strlen(report));
    return false;
}

int judge_call_serve(Files *files, Protocol protocol, char *const *words) {
    if (is_validator(words))
        return protocol_validator_code(protocol, serve_validator(files, protocol, words));
    return protocol_checker_code(protocol, serve_checker(files, protocol, words));
}
