// The four operations, digit by digit. In the remarks, a number without a base is decimal.
#include "topics/base/explain/columns.h"

enum { MOST_PLACES = 4 * LONGEST_COLUMN_NUMBER };

// Digits by their places, the lowest first.
typedef struct {
    Digit at[MOST_PLACES];
    size_t count;
} Places;

typedef struct {
    Blackboard *board;
    GridCell *cells;
    size_t rows, columns;
    size_t places; // after the point
} Paper;

static Places places_from(const Numeral *numeral, size_t least) {
    Places places = {.count = numeral->whole > least ? numeral->whole : least};
    for (size_t i = 0; i < numeral->whole; i++)
        places.at[i] = numeral->digits[numeral->whole - 1 - i];
    return places;
}

static void trim(Places *places, size_t least) {
    while (places->count > least && places->at[places->count - 1] == 0)
        places->count--;
}

static Paper paper_new(Blackboard *board, size_t rows, size_t digits, size_t places) {
    return (Paper){board, board_cells(board, rows, digits + 1), rows, digits + 1, places};
}

static GridCell *cell_at(const Paper *paper, size_t row, size_t place) {
    return &paper->cells[(row + 1) * paper->columns - 1 - place];
}

static void put_row(const Paper *paper, size_t row, const Places *places, size_t shift,
                    bool is_result) {
    Blackboard *board = paper->board;
    for (size_t i = 0; i < places->count; i++) {
        bool has_point = paper->places > 0 && i + shift == paper->places;
        *cell_at(paper, row, i + shift) =
            (GridCell){working_phrase(board->working, "%s%s", show_digit(board, places->at[i]),
                                      has_point ? board_point(board) : ""),
                       .marked = is_result};
    }
}

static void rule_under(const Paper *paper, size_t row, const char *sign) {
    for (size_t place = 0; place + 1 < paper->columns; place++)
        cell_at(paper, row, place)->rule_below = true;
    cell_at(paper, row, paper->columns - 1)->phrase = sign;
}

static void paper_show(const Paper *paper) {
    board_grid(paper->board, paper->cells, paper->rows, paper->columns);
}

static void stage_place(Blackboard *board, size_t index, size_t places) {
    working_stage(board->working, LINK_NONE, tr(board->job, "place %lld"),
                  (long long)index - (long long)places);
}

// 7+5 = 12 = 14₈. Binary sums are known by heart: 1+1 = 10₂.
static void stage_total(Blackboard *board, uint64_t total, uint32_t base) {
    Digit digits[] = {(Digit)(total / base), (Digit)(total % base)};
    if (total < base || (base != 2 && base != 10))
        working_stage(board->working, LINK_EQUALS, "%llu", (unsigned long long)total);
    Numeral numeral = {false, base, digits, 2};
    if (total >= base)
        working_stage(board->working, LINK_EQUALS, "%s",
                      base == 10 ? show_digits(board, &numeral) : show_numeral(board, &numeral));
}

void column_sum(Blackboard *board, const Operands *operands) {
    Working *working = board->working;
    uint32_t base = operands->left.base;
    Places left = places_from(&operands->left, operands->places + 1),
           right = places_from(&operands->right, operands->places + 1);
    size_t count = left.count > right.count ? left.count : right.count;
    Places sum = {.count = count + 1}, carries = {0};
    for (size_t i = 0; i <= count; i++) {
        sum.at[i] = (left.at[i] + right.at[i] + carries.at[i]) % base;
        carries.at[i + 1] = (left.at[i] + right.at[i] + carries.at[i]) / base;
    }
    trim(&sum, count);
    Paper paper = paper_new(board, 4, sum.count, operands->places);
    if (!paper.cells)
        return;
    for (size_t i = 0; i < sum.count; i++)
        *cell_at(&paper, 0, i) = (GridCell){carries.at[i] ? "1" : NULL, .minor = true};
    put_row(&paper, 1, &left, 0, false);
    put_row(&paper, 2, &right, 0, false);
    rule_under(&paper, 2, "+");
    put_row(&paper, 3, &sum, 0, true);
    paper_show(&paper);
    for (size_t i = 0; i < count; i++) {
        stage_place(board, i, operands->places);
        working_stage(working, LINK_COLON, "%u+%u%s", left.at[i], right.at[i],
                      carries.at[i] ? "+1" : "");
        stage_total(board, (uint64_t)left.at[i] + right.at[i] + carries.at[i], base);
        working_stage(working, LINK_THEN,
                      carries.at[i + 1] ? tr(board->job, "write %s, carry 1")
                                        : tr(board->job, "write %s"),
                      show_digit(board, sum.at[i]));
        working_chain(working);
    }
}

// Takes one from the nearest higher place that has any, and returns that place.
static size_t borrow(Places *left, size_t place, uint32_t base) {
    size_t lender = place + 1;
    for (; left->at[lender] == 0; lender++)
        left->at[lender] = base - 1;
    left->at[lender]--;
    return lender;
}

static void tell_difference(Blackboard *board, const Operands *operands, Places left,
                            const Places *right) {
    Working *working = board->working;
    Job *job = board->job;
    uint32_t base = operands->left.base;
    const Places written = left;
    for (size_t i = 0; i < left.count; i++) {
        Digit have = left.at[i], taken = right->at[i];
        stage_place(board, i, operands->places);
        Link link = LINK_COLON;
        if (have != written.at[i]) {
            working_stage(working, link, tr(job, "after the borrow it holds %u"), have);
            link = LINK_THEN;
        }
        if (have < taken) {
            long long lender = (long long)borrow(&left, i, base) - (long long)operands->places;
            working_stage(working, link, tr(job, "%u<%u, so borrow from place %lld"), have, taken,
                          lender);
            if (base == 2)
                working_stage(working, LINK_COLON, "10₂-1");
            else
                working_stage(working, LINK_COLON, "%u+%u-%u", base, have, taken);
        } else {
            working_stage(working, link, "%u-%u", have, taken);
        }
        Digit digit = have + (have < taken ? base : 0) - taken;
        working_stage(working, LINK_EQUALS, "%u", digit);
        if (digit >= 10)
            working_stage(working, LINK_THEN, tr(job, "write %s"), show_digit(board, digit));
        working_chain(working);
    }
}

void column_difference(Blackboard *board, const Operands *operands) {
    uint32_t base = operands->left.base;
    Places left = places_from(&operands->left, operands->places + 1),
           right = places_from(&operands->right, operands->places + 1);
    Places result = left;
    Paper paper = paper_new(board, 4, left.count, operands->places);
    if (!paper.cells)
        return;
    for (size_t i = 0; i < left.count; i++) {
        if (result.at[i] < right.at[i]) {
            *cell_at(&paper, 0, borrow(&result, i, base)) = (GridCell){"·", .minor = true};
            result.at[i] += base;
        }
        result.at[i] -= right.at[i];
    }
    trim(&result, operands->places + 1);
    put_row(&paper, 1, &left, 0, false);
    put_row(&paper, 2, &right, 0, false);
    rule_under(&paper, 2, "-");
    put_row(&paper, 3, &result, 0, true);
    paper_show(&paper);
    tell_difference(board, operands, left, &right);
}

// Adds left·digit, moved by `shift` places, to `total`.
static void add_multiple(Places *total, const Places *left, Digit digit, size_t shift,
                         uint32_t base) {
    uint64_t carry = 0;
    for (size_t i = 0; i < left->count || carry > 0; i++) {
        carry += total->at[i + shift] + (uint64_t)left->at[i] * digit;
        total->at[i + shift] = (Digit)(carry % base);
        carry /= base;
        total->count = i + shift < total->count ? total->count : i + shift + 1;
    }
    trim(total, 1);
}

static void tell_multiple(Blackboard *board, const Places *left, Digit digit, uint32_t base) {
    Working *working = board->working;
    working_stage(working, LINK_NONE, tr(board->job, "by the digit %s"), show_digit(board, digit));
    uint64_t carry = 0;
    for (size_t i = 0; i < left->count; i++) {
        uint64_t product = (uint64_t)left->at[i] * digit + carry;
        working_stage(working, i ? LINK_THEN : LINK_COLON, "%u·%u%s", left->at[i], digit,
                      carry ? working_phrase(working, "+%llu", (unsigned long long)carry) : "");
        stage_total(board, product, base);
        carry = product / base;
    }
    working_chain(working);
}

void column_product(Blackboard *board, const Operands *operands) {
    Job *job = board->job;
    uint32_t base = operands->left.base;
    Places left = places_from(&operands->left, 1), right = places_from(&operands->right, 1),
           total = {.count = 1};
    size_t parts = 0, row = 2;
    for (size_t i = 0; i < right.count; i++) {
        add_multiple(&total, &left, right.at[i], i, base);
        parts += right.at[i] != 0;
    }
    size_t width = total.count > left.count ? total.count : left.count;
    Paper paper =
        paper_new(board, 3 + (parts > 1 ? parts : 0), width > right.count ? width : right.count, 0);
    if (!paper.cells)
        return;
    put_row(&paper, 0, &left, 0, false);
    put_row(&paper, 1, &right, 0, false);
    rule_under(&paper, 1, "×");
    for (size_t i = 0; parts > 1 && i < right.count; i++) {
        Places part = {.count = 1};
        add_multiple(&part, &left, right.at[i], 0, base);
        if (right.at[i])
            put_row(&paper, row++, &part, i, false);
    }
    if (parts > 1)
        rule_under(&paper, row - 1, "+");
    put_row(&paper, row, &total, 0, true);
    paper_show(&paper);
    for (size_t i = 0; i < right.count; i++)
        if (right.at[i] > 1)
            tell_multiple(board, &left, right.at[i], base);
    if (parts > 1)
        working_say(
            board->working, "%s",
            tr(job,
               "Each row is the first number times one digit of the second, moved to that digit's place. We add the rows."));
    if (operands->places > 0)
        working_say(
            board->working,
            tr(job,
               "The points were left out. Digits after the point in the product: %zu, as in the two factors together."),
            operands->places);
}

// Writes a whole number so that it ends in that column, and returns the column before its start.
static size_t put_ending(const Paper *paper, size_t row, size_t column, mpz_srcptr value,
                         uint32_t base, bool is_ruled) {
    Numeral numeral;
    if (!numeral_of_integer(paper->board->job, value, base, &numeral))
        return 0;
    for (size_t i = numeral.whole; i-- > 0; column--)
        paper->cells[row * paper->columns + column] =
            (GridCell){show_digit(paper->board, numeral.digits[i]), .rule_below = is_ruled};
    return column;
}

void column_quotient(Blackboard *board, const Operands *operands) {
    const Numeral *left = &operands->left;
    uint32_t base = left->base;
    size_t count = left->whole, row = 0;
    Paper paper = paper_new(board, 2 * count + 2, count + 1, 0);
    Text quotient = {.job = board->job};
    mpz_t divisor, rest, taken;
    mpz_inits(divisor, rest, taken, NULL);
    digits_value(board->job, divisor, operands->right.digits, operands->right.whole, base);
    for (size_t i = 0; paper.cells && i < count; i++) {
        paper.cells[i + 1].phrase = show_digit(board, left->digits[i]);
        mpz_mul_ui(rest, rest, base);
        mpz_add_ui(rest, rest, left->digits[i]);
        mpz_tdiv_q(taken, rest, divisor);
        if (quotient.length > 0 || mpz_sgn(taken) || i + 1 == count)
            text_add_digit(&quotient, (Digit)mpz_get_ui(taken));
        if (mpz_sgn(taken) == 0)
            continue;
        if (row > 0)
            put_ending(&paper, row, i + 1, rest, base, false);
        mpz_mul(taken, taken, divisor);
        size_t margin = put_ending(&paper, row + 1, i + 1, taken, base, true);
        paper.cells[(row + 1) * paper.columns + margin].phrase = "-";
        mpz_sub(rest, rest, taken);
        row += 2;
    }
    if (paper.cells) {
        if (row > 0)
            put_ending(&paper, row, count, rest, base, false);
        paper.cells[count + 1] =
            (GridCell){show_digits(board, &operands->right), .rule_below = true, .rule_left = true};
        paper.cells[paper.columns + count + 1] =
            (GridCell){board_keep(board, &quotient), .rule_left = true, .marked = true};
        paper.rows = row > 0 ? row + 1 : 2;
        paper_show(&paper);
    }
    mpz_clears(divisor, rest, taken, NULL);
    working_say(
        board->working, "%s",
        tr(board->job,
           "Bring down the digits one at a time. Each digit of the quotient says how many times the divisor fits; that much is subtracted. The last number is the remainder."));
}
