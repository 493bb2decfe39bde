// The short cuts that the inner loop can take through an instruction.
//
// A short cut either finishes its instruction or changes nothing. compiler/fit.c gives an
// instruction up to three ways: a fitted cut, which guesses that its operands are machine integers;
// a general cut, which takes over for good once that has failed; and a long way, for whatever is
// left. A cut only saves time: it must do just what the long way would.
#pragma once

// A row has a cut's name, its function, and where that goes: always straight on, maybe elsewhere,
// or round, which could go on for ever, so that the machine may pause.
//
// A general cut (general.h) suits any slots.
#define GENERAL_CUTS(CUT)                                                                          \
    CUT(CUT_PASS, pass, straight_on)                                                               \
    CUT(CUT_MOVE, move, straight_on)                                                               \
    CUT(CUT_ADD, add, straight_on)                                                                 \
    CUT(CUT_SUBTRACT, subtract, straight_on)                                                       \
    CUT(CUT_MULTIPLY, multiply, straight_on)                                                       \
    CUT(CUT_QUOTIENT, quotient, straight_on)                                                       \
    CUT(CUT_REMAINDER, remainder_of, straight_on)                                                  \
    CUT(CUT_DIVIDE, divide_reals, straight_on)                                                     \
    CUT(CUT_WHOLE, operate_on_integers, straight_on)                                               \
    CUT(CUT_NOT, negate, straight_on)                                                              \
    CUT(CUT_CLEAR, clear, straight_on)                                                             \
    CUT(CUT_CONVERT, convert, straight_on)                                                         \
    CUT(CUT_COMPARE, compare, straight_on)                                                         \
    CUT(CUT_LOAD, load, straight_on)                                                               \
    CUT(CUT_STORE, store, straight_on)                                                             \
    CUT(CUT_INDEX, load_item, straight_on)                                                         \
    CUT(CUT_STORE_INDEX, store_item, straight_on)                                                  \
    CUT(CUT_ELEMENT, load_element, straight_on)                                                    \
    CUT(CUT_STORE_ELEMENT, store_element, straight_on)                                             \
    CUT(CUT_UNPACK, unpack, straight_on)                                                           \
    CUT(CUT_PURE_NATIVE, call_pure_native, straight_on)                                            \
    CUT(CUT_NOTE_VALUE, note_value, straight_on)                                                   \
    CUT(CUT_GLIMPSE, pass_glimpse, straight_on)                                                    \
    CUT(CUT_PACE, pass_pacing, straight_on)                                                        \
    CUT(CUT_HURRY, hurry, straight_on)                                                             \
    CUT(CUT_JUMP, jump, elsewhere)                                                                 \
    CUT(CUT_JUMP_IF, jump_if, elsewhere)                                                           \
    CUT(CUT_JUMP_COMPARE, jump_compare, elsewhere)                                                 \
    CUT(CUT_RETURN, leave, elsewhere)                                                              \
    CUT(CUT_YIELD, yield, elsewhere)                                                               \
    CUT(CUT_IF_GLIMPSING, jump_if_glimpsing, elsewhere)                                            \
    CUT(CUT_IF_HURRIED, jump_if_hurried, elsewhere)                                                \
    CUT(CUT_LOOP, jump, round)                                                                     \
    CUT(CUT_RANGE_NEXT, next_count, round)                                                         \
    CUT(CUT_NEXT, next_item, round)                                                                \
    CUT(CUT_CALL, enter, round)

// A fitted cut (fitted.h) is for operands that are near or constant.
#define FITTED_CUTS(CUT)                                                                           \
    CUT(FIT_MOVE, move_near, straight_on)                                                          \
    CUT(FIT_MOVE_STATIC, move_static, straight_on)                                                 \
    CUT(FIT_ADD, add_near, straight_on)                                                            \
    CUT(FIT_SUBTRACT, subtract_near, straight_on)                                                  \
    CUT(FIT_MULTIPLY, multiply_near, straight_on)                                                  \
    CUT(FIT_QUOTIENT, quotient_near, straight_on)                                                  \
    CUT(FIT_REMAINDER, remainder_near, straight_on)                                                \
    CUT(FIT_ADD_CONSTANT, add_constant, straight_on)                                               \
    CUT(FIT_MULTIPLY_CONSTANT, multiply_constant, straight_on)                                     \
    CUT(FIT_QUOTIENT_CONSTANT, quotient_constant, straight_on)                                     \
    CUT(FIT_REMAINDER_CONSTANT, remainder_constant, straight_on)                                   \
    CUT(FIT_COMPARE, compare_near, straight_on)                                                    \
    CUT(FIT_COMPARE_CONSTANT, compare_with_constant, straight_on)                                  \
    CUT(FIT_ELEMENT, load_element_near, straight_on)                                               \
    CUT(FIT_LOAD, load_near, straight_on)                                                          \
    CUT(FIT_IF_LESS, if_less, elsewhere)                                                           \
    CUT(FIT_IF_AT_MOST, if_at_most, elsewhere)                                                     \
    CUT(FIT_IF_EQUAL, if_equal, elsewhere)                                                         \
    CUT(FIT_IF_UNEQUAL, if_unequal, elsewhere)                                                     \
    CUT(FIT_IF_BELOW, if_below, elsewhere)                                                         \
    CUT(FIT_IF_ABOVE, if_above, elsewhere)                                                         \
    CUT(FIT_IF_AT, if_at, elsewhere)                                                               \
    CUT(FIT_IF_NOT_AT, if_not_at, elsewhere)                                                       \
    CUT(FIT_IF_TRUTH, if_truth, elsewhere)                                                         \
    CUT(FIT_RETURN, leave_near, elsewhere)                                                         \
    CUT(FIT_RANGE_NEXT, next_count_near, round)                                                    \
    CUT(FIT_NEXT, next_in_range, round)                                                            \
    CUT(FIT_CALL, enter_near, round)

// A long way works on the Machine, and may fault.
#define LONG_WAYS(CUT)                                                                             \
    CUT(WAY_PERFORM, machine_perform)                                                              \
    CUT(WAY_CALL_NATIVE, call_from_site)                                                           \
    CUT(WAY_RESUME_NATIVE, resume_native)                                                          \
    CUT(WAY_NEXT, machine_next_item)                                                               \
    CUT(WAY_OPERATE, machine_operate)                                                              \
    CUT(WAY_OBSERVE, machine_observe)

// A pair saves a dispatch between instructions that often follow each other. Its row has its name,
// the fitted cut of the first, and the cut that is then taken through the second.
#define PAIRS(PAIR)                                                                                \
    PAIR(PAIR_DIVIDES, FIT_REMAINDER, remainder_near, FIT_IF_AT)                                   \
    PAIR(PAIR_DIVIDES_NOT, FIT_REMAINDER, remainder_near, FIT_IF_NOT_AT)                           \
    PAIR(PAIR_RESIDUE, FIT_REMAINDER_CONSTANT, remainder_constant, FIT_IF_AT)                      \
    PAIR(PAIR_RESIDUE_NOT, FIT_REMAINDER_CONSTANT, remainder_constant, FIT_IF_NOT_AT)              \
    PAIR(PAIR_LINK, FIT_COMPARE, compare_near, FIT_IF_TRUTH)                                       \
    PAIR(PAIR_LINK_CONSTANT, FIT_COMPARE_CONSTANT, compare_with_constant, FIT_IF_TRUTH)            \
    PAIR(PAIR_MODULAR, FIT_MULTIPLY, multiply_near, FIT_REMAINDER_CONSTANT)                        \
    PAIR(PAIR_NEIGHBOUR, FIT_ADD_CONSTANT, add_constant, FIT_ELEMENT)                              \
    PAIR(PAIR_RETURN_SUM, FIT_ADD, add_near, FIT_RETURN)                                           \
    PAIR(PAIR_MOVE_CALL, FIT_MOVE, move_near, FIT_CALL)                                            \
    PAIR(PAIR_STEP_CALL, FIT_ADD_CONSTANT, add_constant, FIT_CALL)                                 \
    PAIR(PAIR_STEP_MOVE_CALL, FIT_ADD_CONSTANT, add_constant, PAIR_MOVE_CALL)                      \
    PAIR(PAIR_SCALE_MOVE_CALL, FIT_MULTIPLY_CONSTANT, multiply_constant, PAIR_MOVE_CALL)           \
    PAIR(PAIR_FETCH_STEP_CALL, FIT_MOVE_STATIC, move_static, PAIR_STEP_CALL)                       \
    PAIR(PAIR_FETCH_STEP_MOVE_CALL, FIT_MOVE_STATIC, move_static, PAIR_STEP_MOVE_CALL)             \
    PAIR(PAIR_FETCH_SCALE_MOVE_CALL, FIT_MOVE_STATIC, move_static, PAIR_SCALE_MOVE_CALL)           \
    PAIR(PAIR_MOVE_NATIVE, FIT_MOVE, move_near, WAY_CALL_NATIVE)                                   \
    PAIR(PAIR_TWO_MOVES_NATIVE, FIT_MOVE, move_near, PAIR_MOVE_NATIVE)                             \
    PAIR(PAIR_TWO_MOVES, FIT_MOVE, move_near, FIT_MOVE)

// The run has ended, or a callback has.
#define LAST_CUT(CUT) CUT(WAY_OUT, none)

#define ALL_CUTS(CUT) LONG_WAYS(CUT) GENERAL_CUTS(CUT) FITTED_CUTS(CUT) PAIRS(CUT) LAST_CUT(CUT)

#define CUT_NAME(name, ...) name,
typedef enum { ALL_CUTS(CUT_NAME) NO_CUT = WAY_PERFORM } Cut;
