/* A normalizer, a pre-tokenizer or a decoder, as a list of rules. Each rule changes a piece of text
 * or splits it, and hands what it makes to the next rule. */
#ifndef LLAMA_RULES_H
#define LLAMA_RULES_H

#include "field.h"
#include "pattern.h"

typedef enum rule_kind {
    RULE_SPLIT,         /* every match, and every stretch between two, is a piece */
    RULE_REPLACE,       /* every match becomes `text` */
    RULE_PREPEND,       /* `text` goes in front */
    RULE_START_PIECES,  /* likewise, unless it is there already */
    RULE_START_PROMPT,  /* likewise, but only where the prompt starts */
    RULE_COMPOSE,       /* Unicode's form NFC */
    RULE_SPELL_BYTES,   /* see utf8.h */
    RULE_UNSPELL_BYTES, /* likewise */
    RULE_READ_BYTE      /* a piece like <0x0A> becomes that byte */
} rule_kind;

typedef struct rule {
    rule_kind kind;
    pattern *matcher;
    const char *text; /* lives as long as the JSON that the rule came from */
} rule;

typedef struct rule_list {
    rule *rules;
    size_t count;
} rule_list;

/* Each appends the rules for one part of tokenizer.json. The first two may be missing. */
void read_normalizer(rule_list *list, field normalizer);
void read_pre_tokenizer(rule_list *list, field step);
void read_decoder(rule_list *list, field decoder);
/* Older SentencePiece files put a space before each stretch between added tokens. If these rules do
 * just that, they are changed to put one only before the prompt, as Metaspace does. */
void mark_only_the_prompt(rule_list *normalizer, rule_list *pre_tokenizer);
void free_rules(rule_list *list);

typedef struct piece {
    span text;
    bool starts_prompt;
} piece;

piece part_of_piece(piece p, size_t start, size_t end);

typedef void piece_function(void *data, piece p);

/* Calls `receive` for each piece that comes out of the last rule, in order. None is empty. */
void apply_rules(rule_list list, piece p, piece_function *receive, void *data);
/* Appends those pieces to `out`. */
void rewrite(buffer *out, rule_list list, span text);

#endif
