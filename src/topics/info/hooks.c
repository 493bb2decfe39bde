// The functions that the topic's grammars call, and the scanners that several of them share.
#include "reading/hooks.h"

#include "core/limits.h"
#include "core/unicode.h"
#include "topics/info/letters.h"

static int64_t argument(const RuleArguments *arguments, size_t index) {
    int64_t number;
    return parse_integer(arguments->texts[index], &number) ? number : -1;
}

// info_within(n, low, high) is n, if that is a whole number between the two.
FUNCTION(info_within) {
    int64_t number = argument(arguments, 0);
    return number >= argument(arguments, 1) && number <= argument(arguments, 2)
               ? arguments->texts[0]
               : NULL;
}

FUNCTION(info_outside) {
    return function_info_within(arguments) ? NULL : arguments->texts[0];
}

// info_if(condition, value) is the value, or nothing if the condition is empty.
FUNCTION(info_if) {
    return *arguments->texts[0] ? arguments->lists[1] : "";
}

// info_size(letters) is how many different ones there are.
FUNCTION(info_size) {
    Calc calc = {arguments->arena->job, arguments->arena};
    Letters letters = letters_of(&calc, arguments->texts[0]);
    size_t count = 0;
    for (size_t i = 0; i < letters.count; i++)
        count += letters_find(letters, letters.items[i]) == i;
    return calc_phrase(&calc, "%zu", count);
}

// info_single(letters) is the letters, if they are all the same one; else ?, which no rule accepts.
FUNCTION(info_single) {
    return strcmp(function_info_size(arguments), "1") == 0 ? arguments->texts[0] : "?";
}

// info_digits(1, 4) is 1234.
FUNCTION(info_digits) {
    int64_t low = argument(arguments, 0), high = argument(arguments, 1);
    if (low < 0 || high > 9 || low >= high)
        return NULL;
    return arena_string(arguments->arena, &"0123456789"[low], (size_t)(high - low + 1));
}

// info_letters(mentioned, count, script, cases) is the number of letters in an alphabet. `script`
// is that of its language, and `cases` has U and L for capitals and small letters.
FUNCTION(info_letters) {
    if (!*arguments->texts[0])
        return "";
    int64_t count = argument(arguments, 1), script = argument(arguments, 2);
    bool has_both_cases = strchr(arguments->texts[3], 'U') && strchr(arguments->texts[3], 'L');
    bool counts_both_cases = count == 52 || count == 64 || count == 66;
    count = count > 0 ? count : script;
    if (count <= 0)
        return "?";
    return arena_format(arguments->arena, has_both_cases && !counts_both_cases ? "2*%d" : "%d",
                        (int)count);
}

// info_alphabet(total, parts…) is the sum of the parts, if it agrees with the total. Any may be
// empty.
FUNCTION(info_alphabet) {
    Calc calc = {arguments->arena->job, arguments->arena};
    const char *sum = "";
    int64_t size = 0;
    for (size_t i = 1; i < arguments->count; i++) {
        const char *part = arguments->texts[i];
        bool is_doubled = strncmp(part, "2*", 2) == 0;
        int64_t count;
        if (!*part)
            continue;
        if (!parse_integer(part + (is_doubled ? 2 : 0), &count) || count > INT32_MAX)
            return NULL;
        size += is_doubled ? 2 * count : count;
        sum = calc_join(&calc, sum, "+", part);
    }
    if (!*sum)
        return arguments->texts[0];
    return !*arguments->texts[0] || argument(arguments, 0) == size ? sum : NULL;
}

// info_packing(mentions, fields) says what takes whole bytes, from how often the task says so.
FUNCTION(info_packing) {
    int64_t mentions = argument(arguments, 0), fields = argument(arguments, 1);
    if (mentions <= 0)
        return "";
    if (mentions == 1 || fields <= 0)
        return "record";
    return mentions == fields + 1 ? "fields" : "unclear";
}

// info_pairs(letters, codes) is "A=0 B=10".
FUNCTION(info_pairs) {
    Calc calc = {arguments->arena->job, arguments->arena};
    Letters letters = letters_of(&calc, arguments->texts[0]);
    const char *codes = arguments->texts[1], *pairs = "";
    for (size_t i = 0; i < letters.count; i++) {
        int length = (int)strcspn(codes, " ");
        if (length == 0)
            return NULL;
        pairs = calc_join(
            &calc, pairs, " ",
            calc_phrase(&calc, "%s=%.*s", letter_text(&calc, letters.items[i]), length, codes));
        codes += length + (codes[length] == ' ');
    }
    return *codes ? NULL : pairs;
}

// info_rules(rule, subject) puts the subject for each § of the rule.
// With a third argument, each of the rules that semicolons part is denied.
FUNCTION(info_rules) {
    Text rules = {.job = arguments->arena->job};
    bool denies = *arguments->texts[2] != '\0';
    text_add(&rules, denies ? "not " : "");
    const char *next = arguments->texts[0], *end = next + strlen(next);
    while (next < end) {
        uint32_t character = utf8_next(&next, end);
        if (character == U'§')
            text_add(&rules, arguments->texts[1]);
        else
            text_add_character(&rules, character);
        if (character == ';' && denies)
            text_add(&rules, " not");
    }
    return arena_keep(arguments->arena, &rules);
}

// A capital or a digit that stands alone; 0 if there is none. Moves past it.
static uint32_t take_symbol(const char **next, const char *end, bool may_be_small) {
    if (*next == end)
        return 0;
    uint32_t symbol = utf8_next(next, end);
    const char *after = *next;
    uint32_t following = after < end ? utf8_next(&after, end) : ' ';
    bool is_digit = symbol >= '0' && symbol <= '9';
    bool is_capital =
        unicode_is_letter(symbol) &&
        (may_be_small || unicode_upper(symbol) == symbol || (symbol < 0x80 && symbol != 'a'));
    if (unicode_is_letter(following) || (following >= '0' && following <= '9'))
        return 0;
    return is_digit || is_capital ? unicode_upper(symbol) : 0;
}

SCANNER(info_symbol) {
    const char *next = scan->text;
    uint32_t symbol = take_symbol(&next, scan->text + scan->length, false);
    if (symbol)
        scan_offer(scan, (size_t)(next - scan->text),
                   letter_text(&(Calc){scan->arena->job, scan->arena}, symbol));
}

// Passes what may stand between two symbols of a list.
static const char *skip_separator(const char *next, const char *end) {
    static const char *const SEPARATORS[] = {",", ";",  " ", "\u00A0", "\n",  "«",
                                             "»", "\"", "'", "и ",     "и\n", "and "};
    for (size_t i = 0; i < COUNT_OF(SEPARATORS) && next < end;) {
        size_t length = strlen(SEPARATORS[i]);
        bool is_next = strncmp(next, SEPARATORS[i], length) == 0;
        next += is_next ? length : 0;
        i = is_next ? 0 : i + 1;
    }
    return next;
}

// Small letters are symbols, not words, in a row with commas: «а, б, в».
static bool starts_small_list(const char *next, const char *end) {
    if (next == end)
        return false;
    uint32_t first = utf8_next(&next, end);
    if (unicode_upper(first) == first || *next != ',')
        return false;
    next += strspn(next, ", ");
    return take_symbol(&next, end, true) != 0;
}

// «А, Б, В и Г» as АБВГ. Among Cyrillic letters, 3 is a misread З.
SCANNER(info_list) {
    Calc calc = {scan->arena->job, scan->arena};
    const char *next = scan->text, *end = next + scan->length, *list = "";
    uint32_t last = 0;
    bool is_small = starts_small_list(next, end);
    for (size_t count = 1; count <= LIMIT_CODE_LETTERS; count++) {
        uint32_t symbol = take_symbol(&next, end, is_small);
        if (!symbol)
            return;
        last = symbol == '3' && last == U'Ж' ? U'З' : symbol;
        list = calc_join(&calc, list, "", letter_text(&calc, last));
        const char *stop = next, *after = skip_separator(next, end);
        next = after;
        uint32_t following = take_symbol(&after, end, is_small);
        // The list may end at a line's end, or before a number.
        bool may_end = !following || (is_small && *stop != ',') ||
                       memchr(stop, '\n', (size_t)(next - stop)) ||
                       (unicode_is_letter(last) && !unicode_is_letter(following));
        if (count > 1 && may_end)
            scan_offer(scan, (size_t)(stop - scan->text), list);
    }
}

// info_inverse("*3") is "/3".
FUNCTION(info_inverse) {
    const char *factor = arguments->texts[0];
    if (!*factor)
        return NULL;
    return arena_format(arguments->arena, "%c%s", *factor == '*' ? '/' : '*', factor + 1);
}

// info_repeat("1", 3) is 111.
FUNCTION(info_repeat) {
    int64_t times = argument(arguments, 1);
    const char *run = "";
    for (int64_t i = 0; i < times && times <= LIMIT_CODE_LETTERS; i++)
        run = arena_format(arguments->arena, "%s%s", run, arguments->texts[0]);
    return *run ? run : NULL;
}

// info_alphabet_of(4) is ABCD, for a task that gives only the number of its letters.
FUNCTION(info_alphabet_of) {
    int64_t size = argument(arguments, 0);
    if (size < 2 || size > 'Z' - 'A' + 1)
        return NULL;
    return arena_string(arguments->arena, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", (size_t)size);
}
