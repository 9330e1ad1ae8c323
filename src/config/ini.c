#include "config/ini.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const unsigned char *next, *end;
    int unit;     /* bytes per character: 2 in UTF-16 */
    int low_byte; /* which of them holds ASCII */
} reader;

static reader start_reading(const char *text, size_t length) {
    const unsigned char *bytes = (const unsigned char *)text;
    reader in = {.next = bytes, .end = bytes + length, .unit = 1};
    if (length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0) {
        in.next += 3;
    } else if (length >= 2 && (!memcmp(text, "\xff\xfe", 2) || !memcmp(text, "\xfe\xff", 2))) {
        in.low_byte = *in.next == 0xfe;
        in.unit = 2;
        in.next += 2;
    }
    return in;
}

static bool more(const reader *in) {
    return in->end - in->next >= in->unit;
}

static int peek(const reader *in) {
    return in->unit == 2 && in->next[1 - in->low_byte] ? '?' : in->next[in->low_byte];
}

static int take(reader *in) {
    int letter = peek(in);
    in->next += in->unit;
    /* A no-break space, as text pasted from a web page has, is a space. */
    if (in->unit == 1 && letter == 0xc2 && more(in) && peek(in) == 0xa0)
        letter = *in->next++;
    else if (in->unit == 1 && letter == 0xa0)
        return letter;
    return letter == 0xa0 || letter == '\t' ? ' ' : letter;
}

/* One line, without its ending and its comment. */
static clg_status read_line(reader *in, char line[CLGI_INI_MAX_LINE]) {
    size_t length = 0;
    for (bool comment = false; more(in);) {
        int letter = take(in);
        if (letter == '\r' && more(in) && peek(in) == '\n')
            take(in);
        if (letter == '\r' || letter == '\n')
            break;
        comment |= letter == '#' || letter == ';';
        if (comment)
            continue;
        CLGI_REQUIRE(letter != 0, "this is not a text file");
        CLGI_REQUIRE(length + 1 < CLGI_INI_MAX_LINE, "the line is longer than %d characters",
                     CLGI_INI_MAX_LINE - 1);
        line[length++] = (char)letter;
    }
    line[length] = '\0';
    return CLG_OK;
}

static char *trim(char *text) {
    text += strspn(text, " ");
    for (size_t end = strlen(text); end > 0 && text[end - 1] == ' '; end--)
        text[end - 1] = '\0';
    return text;
}

static char *unquote(char *text) {
    size_t length = strlen(text);
    if (length < 2 || (*text != '"' && *text != '\'') || text[length - 1] != *text)
        return text;
    text[length - 1] = '\0';
    return text + 1;
}

static char *in_lower_case(char *text) {
    for (char *letter = text; *letter; letter++)
        if (*letter >= 'A' && *letter <= 'Z')
            *letter += 'a' - 'A';
    return text;
}

static clg_status parse_line(reader *in, char section[CLGI_INI_MAX_LINE], const char *where,
                             clgi_ini_visitor visit, void *data) {
    char buffer[CLGI_INI_MAX_LINE], name[2 * CLGI_INI_MAX_LINE];
    CLGI_TRY(read_line(in, buffer));
    char *line = trim(buffer);
    size_t length = strlen(line);
    if (length == 0)
        return CLG_OK;
    if (line[0] == '[' && line[length - 1] == ']') {
        line[length - 1] = '\0';
        snprintf(section, CLGI_INI_MAX_LINE, "%s", in_lower_case(trim(line + 1)));
        return visit(data, &(clgi_ini_entry){.where = where, .name = section});
    }
    char *equals = strchr(line, '=');
    CLGI_REQUIRE(equals && equals != line,
                 "expected \"key = value\" or \"[section]\", found \"%s\"", line);
    *equals = '\0';
    const char *key = in_lower_case(trim(line));
    bool whole = !*section || strchr(key, '.');
    snprintf(name, sizeof name, "%s%s%s", whole ? "" : section, whole ? "" : ".", key);
    return visit(
        data, &(clgi_ini_entry){.where = where, .name = name, .value = unquote(trim(equals + 1))});
}

clg_status clgi_ini_parse(const char *file, const char *text, size_t length, clgi_ini_visitor visit,
                          void *data) {
    CLGI_REQUIRE(length <= CLGI_INI_MAX_BYTES, "%s is larger than %d bytes", file,
                 CLGI_INI_MAX_BYTES);
    char section[CLGI_INI_MAX_LINE] = "", where[1024];
    reader in = start_reading(text, length);
    for (int number = 1; more(&in); number++) {
        snprintf(where, sizeof where, "%s:%d", file, number);
        CLGI_TRY(clgi_error_in(where, parse_line(&in, section, where, visit, data)));
    }
    return CLG_OK;
}
