#include "judge/check.h"

#include "core/limits.h"
#include "judge/judged.h"
#include "judge/protocol.h"
#include "judge/words.h"
#include "topics/intake.h"

bool examiner_open(Examiner *examiner, Job *job, const Topic *topic, const Request *request,
                   Input *test) {
    *examiner = (Examiner){job, topic, {.job = job}, .expected = {&examiner->arena}};
    const Problem *problem = topic->problem;
    if (problem && !refuse_topic_options(job, topic, request, problem->rule_option))
        return false;
    if (!topic_pose(&examiner->arena, topic, request, test, &examiner->given))
        return false;
    if (problem)
        examiner->task = problem->read(job, &examiner->given);
    else if (topic->check)
        given_hold(&examiner->given);
    else
        form_solve(job, &examiner->given, &examiner->expected, NULL);
    return !job_failed(job);
}

// Any spelling that agrees is right. Another is gone through word by word, to place its fault.
static void compare(Examiner *examiner, Input *answer, Finding *finding) {
    Source written;
    if (!source_read(examiner->job, answer, LIMIT_SLOT_BYTES, &written))
        return;
    Intake intake;
    Input again = input_from_text(written.name, written.text, written.length);
    words_match(answer_printed(&examiner->expected), intake_open(&intake, examiner->job, &again),
                CASE_FORGIVEN, finding);
    intake_close(&intake);
    if (finding->verdict != VERDICT_ACCEPTED &&
        form_judge(&examiner->given, &examiner->expected, written.text) == AGREES)
        *finding = (Finding){0};
}

bool examiner_judge(Examiner *examiner, Input *answer, Finding *finding) {
    const Topic *topic = examiner->topic;
    *finding = (Finding){0};
    if (!topic->check && !topic->problem) {
        compare(examiner, answer, finding);
        return !job_failed(examiner->job);
    }
    Intake intake;
    Scanner *scanner = intake_open(&intake, examiner->job, answer);
    if (topic->check)
        topic->check(examiner->job, &examiner->given, scanner, finding);
    else
        topic->problem->referee->judge(examiner->task, scanner, finding);
    intake_close(&intake);
    if (finding->verdict == VERDICT_FAILED)
        fail_with_finding(examiner->job, STATUS_BAD_INPUT, NULL, finding);
    return !job_failed(examiner->job);
}

bool examiner_trust(Examiner *examiner, Input *jury) {
    Job *job = examiner->job;
    Finding finding;
    char cause[FINDING_TEXT_SIZE];
    if (!examiner_judge(examiner, jury, &finding) || finding.verdict == VERDICT_ACCEPTED)
        return !job_failed(job);
    fail_in(job, STATUS_BAD_INPUT, jury->name, (Position){finding.line, finding.column},
            tr(job, "the jury's answer is wrong: %s"), finding_in_words(job, &finding, cause));
    return advise(job, tr(job, "Make it anew with razbor %s --answer."),
                  examiner->topic->usage.name);
}

void say_fault(Working *working, const Finding *finding) {
    Job *job = working->job;
    char cause[FINDING_TEXT_SIZE];
    finding_in_words(job, finding, cause);
    if (finding->line > 0)
        working_say(working, tr(job, "Mistake at line %zu, column %zu: %s."), finding->line,
                    finding->column, cause);
    else
        working_say(working, tr(job, "Mistake: %s."), cause);
}

void examiner_explain(const Examiner *examiner, const Finding *finding, Working *working) {
    say_fault(working, finding);
    if (examiner->topic->problem)
        examiner->topic->problem->picture_fault(examiner->task, finding, working);
}

static void report(const Examiner *examiner, const Finding *finding, bool bare, Working *working) {
    static const char *const VERDICTS[][2] = {
        [VERDICT_ACCEPTED] = {"accepted", TRANSLATABLE("accepted")},
        [VERDICT_WRONG] = {"wrong", TRANSLATABLE("rejected as wrong")},
        [VERDICT_MALFORMED] = {"malformed", TRANSLATABLE("rejected as malformed")},
    };
    const char *const *verdict = VERDICTS[finding->verdict];
    if (bare) {
        output_format(&working->bare, "%s\n", verdict[0]);
        output_flush(&working->bare);
        return;
    }
    if (finding->verdict != VERDICT_ACCEPTED)
        examiner_explain(examiner, finding, working);
    working_answer(working, verdict[0], "%s", tr(working->job, verdict[1]));
}

static bool run_check(Job *job, const Request *request, Working *working) {
    if (request_has(request, "protocol"))
        return refuse_outside_command_line(job, "--protocol");
    Input *output = request_input(request, "output"), *jury = request_input(request, "jury");
    Examiner examiner;
    Finding finding;
    const Topic *topic = topic_named(request_text(request, TOPIC, ""));
    if (!examiner_open(&examiner, job, topic, request, request_input(request, "test")))
        return false;
    if (jury && !examiner_trust(&examiner, jury))
        return false;
    if (!examiner_judge(&examiner, output, &finding))
        return false;
    report(&examiner, &finding, request_has(request, "answer"), working);
    if (finding.verdict == VERDICT_ACCEPTED)
        return true;
    return fail_with_finding(job, STATUS_WRONG, output->name, &finding);
}

static const Option OPERANDS[] = {
    {TOPIC, OPTION_TEXT, "TOPIC", TRANSLATABLE("the exercise's topic, whose options apply too"),
     .required = true},
    {"test", OPTION_INPUT, "INPUT", TRANSLATABLE("the file with the exercise"), .required = true},
    {"output", OPTION_INPUT, "OUTPUT", TRANSLATABLE("the file with the answer to judge"),
     .required = true},
    {"jury", OPTION_INPUT, "ANSWER", TRANSLATABLE("the jury's answer, which is checked as well")},
    {0},
};

static const Option OPTIONS[] = {
    {"protocol", OPTION_CHOICE, "JUDGE", TRANSLATABLE("use a judge's arguments and exit codes"),
     .choices = PROTOCOL_NAMES},
    {0},
};

static const char *const EXAMPLES[] = {
    "check hourglass input.txt output.txt",
    "check chess input.txt output.txt --board 10x6",
    "check portals --protocol testlib input.txt output.txt answer.txt",
    NULL,
};

const Command CHECK_COMMAND = {
    {"check", TRANSLATABLE("judge an answer, and say what is wrong with it"), OPERANDS, OPTIONS,
     EXAMPLES},
    run_check,
};
