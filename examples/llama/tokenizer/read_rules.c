/* The normalizers, pre-tokenizers and decoders of tokenizer.json, each in terms of a few rules. */
#include "rules.h"

#include <stdlib.h>

/* What ByteLevel splits by: GPT-2's expression. */
static const char words[] =
    "'s|'t|'re|'ve|'m|'ll|'d| ?\\p{L}+| ?\\p{N}+| ?[^\\s\\p{L}\\p{N}]+|\\s+(?!\\S)|\\s+";

/* SentencePiece's mark for a space, U+2581. */
#define SPACE_MARK "\xE2\x96\x81"

static void add(rule_list *list, rule_kind kind, pattern *matcher, const char *text) {
    list->rules = grow(list->rules, list->count, sizeof(rule));
    list->rules[list->count++] = (rule){.kind = kind, .matcher = matcher, .text = text};
}

static pattern *pattern_of(field step) {
    field source = member(step, "pattern"), regex = member(source, "Regex");
    return regex.value ? compile_regex(as_string(regex))
                       : compile_literal(as_string(member(source, "String")));
}

static void read_each(rule_list *list, field steps, void (*read)(rule_list *, field)) {
    for (size_t i = 0; i < length_of(steps); i++)
        read(list, element(steps, i));
}

void read_normalizer(rule_list *list, field normalizer) {
    if (!normalizer.value)
        return;
    if (has_type(normalizer, "Sequence"))
        read_each(list, member(normalizer, "normalizers"), read_normalizer);
    else if (has_type(normalizer, "Replace"))
        add(list, RULE_REPLACE, pattern_of(normalizer), as_string(member(normalizer, "content")));
    else if (has_type(normalizer, "Prepend"))
        add(list, RULE_PREPEND, NULL, as_string(member(normalizer, "prepend")));
    else if (has_type(normalizer, "NFC"))
        add(list, RULE_COMPOSE, NULL, NULL);
    else
        unsupported(normalizer);
}

static void require_space_mark(field metaspace) {
    if (!equal(as_string(member(metaspace, "replacement")), SPACE_MARK))
        unsupported(member(metaspace, "replacement"));
}

static void read_metaspace(rule_list *list, field step) {
    require_space_mark(step);
    add(list, RULE_REPLACE, compile_literal(" "), SPACE_MARK);

    /* Older files have add_prefix_space in place of a scheme. */
    field stated = member(step, "prepend_scheme");
    const char *scheme = as_flag(member(step, "add_prefix_space"), true) ? "always" : "never";
    if (stated.value)
        scheme = as_string(stated);
    if (equal(scheme, "always"))
        add(list, RULE_START_PIECES, NULL, SPACE_MARK);
    else if (equal(scheme, "first"))
        add(list, RULE_START_PROMPT, NULL, SPACE_MARK);
    else if (!equal(scheme, "never"))
        unsupported(stated);

    if (as_flag(member(step, "split"), true))
        add(list, RULE_SPLIT, compile_regex(SPACE_MARK "[^" SPACE_MARK "]*"), NULL);
}

static void read_byte_level(rule_list *list, field step) {
    if (as_flag(member(step, "add_prefix_space"), true))
        add(list, RULE_START_PIECES, NULL, " ");
    if (as_flag(member(step, "use_regex"), true))
        add(list, RULE_SPLIT, compile_regex(words), NULL);
    add(list, RULE_SPELL_BYTES, NULL, NULL);
}

void read_pre_tokenizer(rule_list *list, field step) {
    if (!step.value)
        return;
    if (has_type(step, "Sequence")) {
        read_each(list, member(step, "pretokenizers"), read_pre_tokenizer);
    } else if (has_type(step, "Split")) {
        if (!equal(as_string(member(step, "behavior")), "Isolated"))
            unsupported(member(step, "behavior"));
        add(list, RULE_SPLIT, pattern_of(step), NULL);
    } else if (has_type(step, "Digits")) {
        bool singly = as_flag(member(step, "individual_digits"), false);
        add(list, RULE_SPLIT, compile_regex(singly ? "\\p{N}" : "\\p{N}+"), NULL);
    } else if (has_type(step, "ByteLevel")) {
        read_byte_level(list, step);
    } else if (has_type(step, "Metaspace")) {
        read_metaspace(list, step);
    } else {
        unsupported(step);
    }
}

void mark_only_the_prompt(rule_list *normalizer, rule_list *pre_tokenizer) {
    const rule *old = normalizer->rules;
    if (pre_tokenizer->count > 0 || normalizer->count != 2 || old[0].kind != RULE_PREPEND ||
        old[1].kind != RULE_REPLACE)
        return;
    add(pre_tokenizer, RULE_REPLACE, old[1].matcher, old[1].text);
    add(pre_tokenizer, RULE_START_PROMPT, NULL, old[0].text);
    normalizer->count = 0;
}

/* Fuse joins the tokens, as printing them does. Strip takes a space off the start of the whole
 * text, which is the prompt's and is printed as it was given. */
static bool has_no_effect(field decoder) {
    return has_type(decoder, "Fuse") || has_type(decoder, "Strip");
}

void read_decoder(rule_list *list, field decoder) {
    as_object(decoder);
    if (has_type(decoder, "Sequence")) {
        read_each(list, member(decoder, "decoders"), read_decoder);
    } else if (has_type(decoder, "ByteLevel")) {
        add(list, RULE_UNSPELL_BYTES, NULL, NULL);
    } else if (has_type(decoder, "ByteFallback")) {
        add(list, RULE_READ_BYTE, NULL, NULL);
    } else if (has_type(decoder, "Replace")) {
        add(list, RULE_REPLACE, pattern_of(decoder), as_string(member(decoder, "content")));
    } else if (has_type(decoder, "Metaspace")) {
        require_space_mark(decoder);
        add(list, RULE_REPLACE, compile_literal(SPACE_MARK), " ");
    } else if (!has_no_effect(decoder)) {
        unsupported(decoder);
    }
}

void free_rules(rule_list *list) {
    for (size_t i = 0; i < list->count; i++)
        free_pattern(list->rules[i].matcher);
    free(list->rules);
}
