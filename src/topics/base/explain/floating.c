// Floating point: IEEE 754 and the A-level form.
#include "topics/base/codes/floats.h"
#include "topics/base/explain/coding.h"
#include "topics/base/explain/convert.h"

static void show_fields(Blackboard *board, System system, const char *word) {
    Job *job = board->job;
    Working *working = board->working;
    int mantissa = (int)mantissa_bits(system), exponent = (int)system.exponent_bits;
    if (system.kind == SYSTEM_IEEE) {
        working_table(working,
                      (Column[]){{tr(job, "sign")}, {tr(job, "exponent")}, {tr(job, "mantissa")}},
                      3);
        working_row(working, (const char *[]){*word == '1' ? "1" : "0",
                                              working_phrase(working, "%.*s", exponent, word + 1),
                                              word + 1 + exponent});
    } else {
        working_table(working, (Column[]){{tr(job, "mantissa")}, {tr(job, "exponent")}}, 2);
        working_row(working, (const char *[]){working_phrase(working, "%.*s", mantissa, word),
                                              word + mantissa});
    }
}

// A few digits more than the mantissa holds, and an ellipsis if it goes on.
static const char *show_mantissa(Blackboard *board, mpq_srcptr value, int64_t exponent,
                                 size_t places) {
    mpq_t mantissa;
    mpq_init(mantissa);
    scale_by_two(mantissa, value, -exponent);
    Numeral numeral;
    const char *phrase = numeral_cut(board->job, mantissa, 2, places + 4, &numeral)
                             ? working_phrase(board->working, "%s%s₂", show_digits(board, &numeral),
                                              numeral.cut ? "…" : "")
                             : "";
    mpq_clear(mantissa);
    return phrase;
}

static void normalise(Blackboard *board, System system, mpq_srcptr value, int64_t exponent) {
    enum { FARTHEST_SPELT = 24 };
    Numeral binary;
    size_t fraction, period;
    if (exponent > -FARTHEST_SPELT && exponent < FARTHEST_SPELT &&
        fraction_shape(value, 2, FARTHEST_SPELT, &fraction, &period) &&
        fraction <= FARTHEST_SPELT && numeral_of(board->job, value, 2, &binary))
        explain_conversion(board, NULL, value, &binary);
    working_say(board->working, "%s",
                tr(board->job, "Move the binary point to normalise the number:"));
    working_stage(board->working, LINK_NONE, "%s", board_value(board, value));
    working_stage(board->working, LINK_EQUALS, "%s·%s",
                  show_mantissa(board, value, exponent, mantissa_bits(system)),
                  show_power(board, 2, exponent));
    working_chain(board->working);
}

static void tell_rounding(Blackboard *board, mpq_srcptr wanted, const CodeQuantity *stored) {
    Job *job = board->job;
    if (stored->special)
        working_warn(
            board->working, "%s",
            tr(job,
               "The number is beyond the range, so infinity is stored: the exponent is all ones, and the mantissa all zeros."));
    else if (!mpq_equal(wanted, stored->number))
        working_warn(
            board->working,
            tr(job,
               "The mantissa does not fit, and is rounded to the nearest, a tie going to the even one. The value really stored is %s."),
            board_value(board, stored->number));
}

static void encode_ieee(Blackboard *board, System system, mpq_srcptr value, const char *word,
                        const CodeQuantity *stored) {
    Job *job = board->job;
    Working *working = board->working;
    int64_t least = 1 - ieee_bias(system), exponent = normal_exponent(system, value);
    int32_t field = exponent_field(system, word);
    mpq_t magnitude;
    mpq_init(magnitude);
    mpq_abs(magnitude, value);
    working_say(
        working, "%s",
        *word == '1'
            ? tr(job, "The number is negative, so the sign bit is 1. Go on with its magnitude.")
            : tr(job, "The number is positive, so the sign bit is 0."));
    if (exponent < least)
        working_say(
            working,
            tr(job,
               "The exponent cannot go below %lld, so the number is subnormal: its mantissa starts with 0."),
            (long long)least);
    normalise(board, system, magnitude, exponent < least ? least : exponent);
    mpq_clear(magnitude);
    tell_rounding(board, value, stored);
    if (field > 0 && !stored->special)
        working_say(
            working,
            tr(job,
               "The exponent is stored with a bias of %d: %d+%d = %d = %.*s₂. The mantissa is stored without its leading 1."),
            ieee_bias(system), field - ieee_bias(system), ieee_bias(system), field,
            (int)system.exponent_bits, word + 1);
}

static void encode_twos(Blackboard *board, System system, mpq_srcptr value, const char *word,
                        const CodeQuantity *stored) {
    Job *job = board->job;
    int width = (int)mantissa_bits(system);
    normalise(board, system, value, normal_exponent(system, value));
    tell_rounding(board, value, stored);
    working_say(
        board->working,
        tr(job, "In two's complement the mantissa is %c%s%.*s, and the exponent, %d, is %s."),
        *word, board_point(board), width - 1, word + 1, exponent_field(system, word), word + width);
}

void explain_float_encoding(Blackboard *board, System system, const CodeQuantity *quantity,
                            const char *word) {
    Job *job = board->job;
    CodeQuantity stored = {0};
    mpq_init(stored.number);
    code_of(system)->decode(job, system, word, &stored);
    if (quantity->special)
        working_say(
            board->working, "%s",
            tr(job,
               "An exponent of all ones marks a special value: infinity if the mantissa is all zeros, and otherwise NaN."));
    else if (mpq_sgn(quantity->number) == 0)
        working_say(board->working, "%s",
                    tr(job, "Zero has zeros in both its mantissa and its exponent."));
    else if (system.kind == SYSTEM_IEEE)
        encode_ieee(board, system, quantity->number, word, &stored);
    else
        encode_twos(board, system, quantity->number, word, &stored);
    mpq_clear(stored.number);
    show_fields(board, system, word);
}

void explain_float_decoding(Blackboard *board, System system, const char *word,
                            const CodeQuantity *quantity) {
    Job *job = board->job;
    Working *working = board->working;
    int32_t field = exponent_field(system, word), exponent = field;
    show_fields(board, system, word);
    if (quantity->special) {
        working_say(
            working, "%s",
            tr(job,
               "An exponent of all ones marks a special value: infinity if the mantissa is all zeros, and otherwise NaN."));
        return;
    }
    if (system.kind == SYSTEM_IEEE)
        exponent = (field > 0 ? field : 1) - ieee_bias(system);
    if (system.kind != SYSTEM_IEEE)
        working_say(
            working,
            tr(job,
               "Both parts are in two's complement, and the point stands after the mantissa's sign bit. The exponent is %d."),
            exponent);
    else if (field > 0)
        working_say(
            working,
            tr(job,
               "Take the bias off the exponent: %d-%d = %d. Put back the mantissa's leading 1."),
            field, ieee_bias(system), exponent);
    else
        working_say(
            working,
            tr(job,
               "The exponent's bits are all zeros, so the exponent is %d and the mantissa starts with 0."),
            exponent);
    working_stage(working, LINK_NONE, "%s·%s",
                  show_mantissa(board, quantity->number, exponent, mantissa_bits(system)),
                  show_power(board, 2, exponent));
    if (exponent > -SHOWN_LINES && exponent < SHOWN_LINES)
        working_stage(working, LINK_EQUALS, "%s", show_in_base(board, quantity->number, 2));
    working_stage(working, LINK_EQUALS, "%s", board_value(board, quantity->number));
    working_chain(working);
}
