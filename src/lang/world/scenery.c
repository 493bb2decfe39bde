#include "lang/world/scenery.h"

#include <math.h>

#include "core/limits.h"
#include "core/unicode.h"
#include "lang/runtime/real.h"

enum { LONGEST_REAL = 64, LARGEST_AMOUNT = 1000000000, ALL_WALLS = 15, ABSOLUTE_ZERO = -273 };

// Goes through a file word by word, and never past the end of a line.
typedef struct {
    Job *job;
    const Source *source;
    const char *next;
    const char *layout; // what this line should hold, as a remedy
    Span word;          // the last one taken; empty at the end of the line
} SceneryReader;

static void skip_blanks(SceneryReader *reader) {
    const char *end = reader->source->text + reader->source->length;
    for (const char *next = reader->next; next < end && unicode_is_blank(utf8_next(&next, end));)
        reader->next = next;
}

static bool at_line_end(SceneryReader *reader) {
    skip_blanks(reader);
    return *reader->next == '\n' || *reader->next == '\0';
}

// Passes empty lines and comments. False at the end of the file.
static bool start_line(SceneryReader *reader, const char *layout) {
    reader->layout = layout;
    while (at_line_end(reader) || *reader->next == ';') {
        reader->next += strcspn(reader->next, "\n");
        if (*reader->next == '\0')
            return false;
        reader->next++;
    }
    return true;
}

static const char *take_word(SceneryReader *reader, size_t *length) {
    skip_blanks(reader);
    const char *text = reader->source->text, *start = reader->next;
    const char *end = text + reader->source->length;
    for (const char *next = start; next < end && *next != '\n';) {
        if (unicode_is_blank(utf8_next(&next, end)))
            break;
        reader->next = next;
    }
    *length = (size_t)(reader->next - start);
    reader->word = (Span){(uint32_t)(start - text), (uint32_t)(reader->next - text)};
    return start;
}

static bool reject(const SceneryReader *reader, const char *cause) {
    fail_at(reader->job, STATUS_BAD_INPUT, reader->source, reader->word, "%s", cause);
    return advise(reader->job, "%s", reader->layout);
}

static bool take_real(SceneryReader *reader, double *number) {
    size_t length;
    const char *word = take_word(reader, &length);
    if (length == 0)
        return reject(reader, tr(reader->job, "a number is missing here"));
    char digits[LONGEST_REAL] = "";
    for (size_t i = 0; i < length && i + 1 < sizeof digits; i++)
        digits[i] = word[i] == ',' ? '.' : word[i];
    if (real_parse(digits, strlen(digits), number) != length || !isfinite(*number))
        return reject(reader, tr(reader->job, "a number should stand here"));
    return true;
}

static bool take_whole(SceneryReader *reader, int least, int most, int *number) {
    double real = 0;
    if (!take_real(reader, &real))
        return false;
    if (real >= least && real <= most && real == floor(real)) {
        *number = (int)real;
        return true;
    }
    fail_at(reader->job, STATUS_BAD_INPUT, reader->source, reader->word,
            tr(reader->job, "a whole number from %d to %d should stand here"), least, most);
    return advise(reader->job, "%s", reader->layout);
}

// `$` and the end of the line stand for none, as does a control character, which КуМир's editor
// leaves where a letter was rubbed out.
static bool take_letter(SceneryReader *reader, uint32_t *letter) {
    size_t length;
    const char *word = take_word(reader, &length);
    const char *end = word + length;
    *letter = length > 0 ? utf8_next(&word, end) : 0;
    if (*letter == '$' || unicode_visible(*letter) != *letter)
        *letter = 0;
    if (word < end)
        return reject(reader, tr(reader->job, "one character should stand here"));
    return true;
}

static bool end_line(SceneryReader *reader) {
    size_t length;
    take_word(reader, &length);
    if (length == 0)
        return true;
    return reject(reader, tr(reader->job, "the line should end before this"));
}

static bool take_spot(SceneryReader *reader, const RobotField *field, Spot *spot) {
    if (!take_whole(reader, 0, field->width - 1, &spot->x))
        return false;
    return take_whole(reader, 0, field->height - 1, &spot->y);
}

// cell = x y walls paint radiation temperature [upper [lower [mark]]]
static bool read_cell(SceneryReader *reader, RobotField *field) {
    Spot spot = {0};
    FieldCell cell = {0};
    int walls = 0, paint = 0;
    uint32_t mark;
    if (!take_spot(reader, field, &spot))
        return false;
    if (!take_whole(reader, 0, ALL_WALLS, &walls))
        return false;
    if (!take_whole(reader, -LARGEST_AMOUNT, LARGEST_AMOUNT, &paint))
        return false;
    if (!take_real(reader, &cell.radiation))
        return false;
    if (cell.radiation < 0)
        return reject(reader, tr(reader->job, "radiation cannot be negative"));
    if (!take_real(reader, &cell.temperature))
        return false;
    if (cell.temperature < ABSOLUTE_ZERO || cell.temperature > LARGEST_AMOUNT)
        return reject(reader, tr(reader->job, "there is no such temperature"));
    if (!take_letter(reader, &cell.upper))
        return false;
    if (!take_letter(reader, &cell.lower))
        return false;
    if (!take_letter(reader, &mark))
        return false;
    cell.walls = (uint8_t)walls;
    cell.is_painted = paint != 0;
    cell.is_marked = mark == '1';
    *field_cell(field, spot) = cell;
    return end_line(reader);
}

static bool read_field(SceneryReader *reader, RobotField *field) {
    Job *job = reader->job;
    int width = 0, height = 0;
    start_line(reader, tr(job, "A .fil file starts with the field's width and height."));
    if (!take_whole(reader, 1, INT32_MAX, &width))
        return false;
    if (!take_whole(reader, 1, INT32_MAX, &height))
        return false;
    if (!end_line(reader))
        return false;
    if (width > LIMIT_WORLD_SIDE || height > LIMIT_WORLD_SIDE)
        return fail_at(job, STATUS_LIMIT, reader->source, reader->word,
                       tr(job, "a field is limited to %d cells each way"), LIMIT_WORLD_SIDE);
    start_line(reader, tr(job, "After the size come the Robot's column and row, counted from 0."));
    if (!field_new(job, width, height, field))
        return false;
    if (!take_spot(reader, field, &field->robot))
        return false;
    if (!end_line(reader))
        return false;
    const char *layout =
        tr(job, "A cell's line holds its column and row from 0, walls, paint, "
                "radiation and temperature, and then maybe two letters and a mark.");
    while (start_line(reader, layout))
        if (!read_cell(reader, field))
            return false;
    return true;
}

// The third line, the goal, concerns only КуМир's window.
static bool read_vessels(SceneryReader *reader, Vessels *vessels) {
    const char *layout = tr(reader->job, "A .vod file starts with the sizes of the three vessels, "
                                         "and on the next line what they hold.");
    int64_t *rows[] = {vessels->sizes, vessels->contents};
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        start_line(reader, layout);
        for (size_t i = 0; i < VESSEL_COUNT; i++) {
            int amount = 0;
            if (!take_whole(reader, 0, row ? (int)vessels->sizes[i] : LARGEST_AMOUNT, &amount))
                return false;
            rows[row][i] = amount;
        }
        if (!end_line(reader))
            return false;
    }
    return true;
}

// The borders and flags that follow do not bind a program.
static bool read_grasshopper(SceneryReader *reader, Grasshopper *grasshopper) {
    const char *layout = tr(reader->job, "A .kz file starts with the jumps forward and back, and "
                                         "on the next line the starting point.");
    int forward = 0, back = 0, place = 0;
    start_line(reader, layout);
    if (!take_whole(reader, 1, LARGEST_AMOUNT, &forward))
        return false;
    if (!take_whole(reader, 1, LARGEST_AMOUNT, &back))
        return false;
    if (!end_line(reader))
        return false;
    start_line(reader, layout);
    if (!take_whole(reader, -LARGEST_AMOUNT, LARGEST_AMOUNT, &place))
        return false;
    *grasshopper = (Grasshopper){forward, back, place};
    return end_line(reader);
}

const Scenery *scenery_read(Job *job, const Source *source, unsigned performers) {
    Scenery *scenery = job_alloc(job, sizeof *scenery);
    SceneryReader reader = {job, source, source->text};
    if (!scenery)
        return NULL;
    if (performers & PERFORMER_ROBOT) {
        scenery->performer = PERFORMER_ROBOT;
        read_field(&reader, &scenery->field);
    } else if (performers & PERFORMER_POURER) {
        scenery->performer = PERFORMER_POURER;
        read_vessels(&reader, &scenery->vessels);
    } else {
        scenery->performer = PERFORMER_GRASSHOPPER;
        read_grasshopper(&reader, &scenery->grasshopper);
    }
    return job_failed(job) ? NULL : scenery;
}

// A wall is listed for both its cells, since КуМир's console Robot looks only at its own.
static void write_cell(const RobotField *field, Spot spot, Text *text) {
    const FieldCell *cell = field_cell(field, spot);
    unsigned walls = 0;
    for (Bearing bearing = 0; bearing < BEARING_COUNT; bearing++)
        if (field_holds(field, spot_beside(spot, bearing)) && field_has_wall(field, spot, bearing))
            walls |= 1U << bearing;
    bool has_signs = cell->is_marked || cell->upper || cell->lower;
    if (!walls && !cell->is_painted && !has_signs && cell->radiation == 0 && cell->temperature == 0)
        return;
    text_format(text, "%d %d %u %d ", spot.x, spot.y, walls, cell->is_painted);
    real_write(text, cell->radiation, 'f', 6, false);
    text_add(text, " ");
    real_write(text, cell->temperature, 'f', 6, false);
    text_add(text, " ");
    text_add_character(text, cell->upper ? cell->upper : '$');
    text_add(text, " ");
    text_add_character(text, cell->lower ? cell->lower : '$');
    text_add(text, cell->is_marked ? " 1\n" : " 0\n");
}

void scenery_write_field(const RobotField *field, Text *text) {
    text_format(text, "; width, height\n%d %d\n; the Robot: x, y\n%d %d\n", field->width,
                field->height, field->robot.x, field->robot.y);
    text_add(text, "; x, y, walls, paint, radiation, temperature, two letters, mark\n");
    for (int y = 0; y < field->height; y++)
        for (int x = 0; x < field->width; x++)
            write_cell(field, (Spot){x, y}, text);
}
