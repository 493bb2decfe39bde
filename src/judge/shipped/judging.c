#include "judge/shipped/judging.h"

#include "judge/shipped/programs.h"

static bool read_test_file(const Referee *referee, void *task, const char *path, Finding *finding) {
    ByteScanner bytes;
    FILE *file = fopen(path, "rb");
    if (!file)
        return find_fault(finding, VERDICT_FAILED, "the file cannot be opened");
    bool read = referee->read(task, scan_file(&bytes, file), HEAP, finding);
    fclose(file);
    return read;
}

static bool judge_file(const Referee *referee, void *task, const char *path, Finding *finding) {
    ByteScanner bytes;
    FILE *file = path ? fopen(path, "rb") : stdin;
    if (!file)
        return find_fault(finding, VERDICT_MALFORMED, "the file cannot be opened");
    bool accepted = referee->judge(task, scan_file(&bytes, file), finding);
    fclose(file);
    return accepted;
}

// Returns the start of the cause, which names whoever is at fault if the contestant is not.
static const char *judge_call(const Referee *referee, const CheckerCall *call, Finding *finding) {
    void *task = referee_allocate(HEAP, referee->task_size, finding);
    if (!task || !read_test_file(referee, task, call->test, finding))
        return "the test is bad: ";
    if (call->jury && !judge_file(referee, task, call->jury, finding))
        return "the jury's answer is wrong: ";
    judge_file(referee, task, call->output, finding);
    return "";
}

static bool send_report(const CheckerCall *call, const char *culprit, const Finding *finding) {
    char cause[FINDING_TEXT_SIZE], whole[2 * FINDING_TEXT_SIZE], report[REPORT_SIZE];
    finding_describe(finding, finding->reason ? finding->reason : "", cause);
    snprintf(whole, sizeof whole, "%s%s", culprit, cause);
    protocol_write_report(call, finding->verdict, finding->line, finding->column, whole, report);
    FILE *file = call->report[0] ? fopen(call->report, "wb") : stderr;
    if (!file)
        return false;
    if (fputs(report, file) == EOF)
        return false;
    return fflush(file) == 0;
}

int run_checker(const Referee *referee, Protocol protocol, char **words) {
    CheckerCall call;
    Finding finding = {0};
    const char *culprit = "";
    if (protocol_read_call(protocol, (const char *const *)words, &call))
        culprit = judge_call(referee, &call, &finding);
    else
        find_fault(&finding, VERDICT_FAILED, "the arguments are %s", protocol_arguments(protocol));
    if (culprit[0])
        finding.verdict = VERDICT_FAILED;
    bool sent = send_report(&call, culprit, &finding);
    return protocol_checker_code(protocol, sent ? finding.verdict : VERDICT_FAILED);
}

int run_validator(const Referee *referee, Protocol protocol) {
    ByteScanner bytes;
    Scanner *test = scan_file(&bytes, stdin);
    test->strict = true;
    Finding finding = {0};
    void *task = referee_allocate(HEAP, referee->task_size, &finding);
    bool is_valid = task && referee->read(task, test, HEAP, &finding);
    if (!is_valid) {
        finding.verdict = VERDICT_FAILED;
        send_report(&(CheckerCall){0}, "", &finding);
    }
    return protocol_validator_code(protocol, is_valid);
}
