// Arithmetic in a fixed number of bits.
#include "topics/base/explain/coding.h"
#include "topics/base/explain/terms.h"
#include "topics/base/register.h"

const char *show_bits(Blackboard *board, mpz_srcptr value, size_t count) {
    Text text = {.job = board->job};
    text_add_bits(&text, value, count);
    return board_keep(board, &text);
}

static mpz_srcptr held_by(const Blackboard *board, const BaseTerm *term) {
    return mpq_numref(value_of(&board->outcome->evaluator, term));
}

// The top row has the carries of a sum.
static void draw(Blackboard *board, const char *sign, mpz_srcptr left, mpz_srcptr right,
                 mpz_srcptr result) {
    size_t bits = board->task->bits, columns = bits + 1;
    GridCell *cells = board_cells(board, 4, columns);
    int carry = 0;
    for (size_t i = 0; cells && i < bits; i++) {
        GridCell *column = &cells[bits - i];
        column[columns].phrase = mpz_tstbit(left, i) ? "1" : "0";
        column[2 * columns] = (GridCell){mpz_tstbit(right, i) ? "1" : "0", .rule_below = true};
        column[3 * columns] = (GridCell){mpz_tstbit(result, i) ? "1" : "0", .marked = true};
        carry = *sign == '+' && carry + mpz_tstbit(left, i) + mpz_tstbit(right, i) > 1;
        column[-1] = (GridCell){carry ? "1" : NULL, .minor = true};
    }
    if (!cells)
        return;
    cells[2 * columns].phrase = sign;
    board_grid(board, *sign == '+' ? cells : cells + columns, *sign == '+' ? 4 : 3, columns);
}

static void explain_sum(Blackboard *board, const BaseTerm *term) {
    Job *job = board->job;
    uint32_t bits = board->task->bits;
    mpz_t added;
    mpz_init_set(added, held_by(board, term->operands[1]));
    if (term->kind == TERM_SUBTRACT) {
        mpz_neg(added, added);
        working_say(
            board->working,
            tr(job,
               "To subtract %s, add its two's complement: invert every bit and add 1, which gives %s."),
            show_bits(board, held_by(board, term->operands[1]), bits),
            show_bits(board, added, bits));
    }
    draw(board, "+", held_by(board, term->operands[0]), added, held_by(board, term));
    mpz_clear(added);
    Flags flags = register_flags(&board->outcome->evaluator, term, bits);
    working_say(board->working, "%s %s",
                flags.carry ? tr(job, "A carry leaves the top bit, and is lost.")
                            : tr(job, "No carry leaves the top bit."),
                flags.overflow
                    ? tr(job, "Taken as signed, the true result does not fit: this is an overflow.")
                    : tr(job, "Taken as signed, the result is right: there is no overflow."));
}

static void explain_shift(Blackboard *board, const BaseTerm *term) {
    static const char *const WORDS[] = {
        TRANSLATABLE("Shift left by %u, filling with zeros"),
        TRANSLATABLE("Shift right by %u, filling with zeros"),
        TRANSLATABLE("Shift right by %u, filling with copies of the sign bit"),
        TRANSLATABLE("Rotate left by %u: the bits that leave come back on the right"),
        TRANSLATABLE("Rotate right by %u: the bits that leave come back on the left"),
    };
    uint32_t bits = board->task->bits;
    working_stage(board->working, LINK_NONE, tr(board->job, WORDS[term->kind - TERM_SHIFT_LEFT]),
                  (unsigned)mpz_get_ui(held_by(board, term->operands[1])));
    working_stage(board->working, LINK_COLON, "%s",
                  show_bits(board, held_by(board, term->operands[0]), bits));
    working_stage(board->working, LINK_IMPLIES, "%s", show_bits(board, held_by(board, term), bits));
    working_chain(board->working);
}

static const char *sign_of(TermKind operation) {
    switch (operation) {
    case TERM_MULTIPLY: return "×";
    case TERM_BIT_AND: return "&";
    case TERM_BIT_OR: return "|";
    default: return "xor";
    }
}

void explain_register(Blackboard *board, const BaseTerm *term) {
    Job *job = board->job;
    uint32_t bits = board->task->bits;
    const BaseTerm *number = term_lone_number(term);
    if (number) {
        if (number != term || number->literal.numeral.base != 2)
            working_say(board->working, tr(job, "%s is held as %s."),
                        show_term(board, term, AS_WRITTEN),
                        show_bits(board, held_by(board, term), bits));
        return;
    }
    for (size_t i = 0; i < term->count - term_is_shift(term); i++)
        explain_register(board, term->operands[i]);
    mpz_srcptr left = held_by(board, term->operands[0]);
    if (term_is_sum(term)) {
        explain_sum(board, term);
    } else if (term_is_shift(term)) {
        explain_shift(board, term);
    } else if (term->kind == TERM_NEGATE) {
        working_say(board->working,
                    tr(job, "To negate %s, invert every bit and add 1, which gives %s."),
                    show_bits(board, left, bits), show_bits(board, held_by(board, term), bits));
    } else {
        working_say(board->working, "%s",
                    term->kind == TERM_MULTIPLY ? tr(job, "Multiply, and keep only the low bits:")
                                                : tr(job, "Go bit by bit:"));
        draw(board, sign_of(term->kind), left, held_by(board, term->operands[1]),
             held_by(board, term));
    }
}
