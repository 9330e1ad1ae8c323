#include "bpe.h"

#include "merges.h"
#include "utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct bpe {
    json_t *vocabulary; /* from a token's text to its id */
    merge_table merges;
    int32_t unknown; /* stands for a character that has no token, or is NO_TOKEN */
    bool fuse_unknown, byte_fallback, ignore_merges;
};

static int32_t find_token(const bpe *b, span text) {
    json_t *id = json_object_getn(b->vocabulary, text.data, text.size);
    return id ? json_integer_value(id) : NO_TOKEN;
}

static int32_t needed_token(const bpe *b, span text, const char *user) {
    int32_t id = find_token(b, text);
    if (id == NO_TOKEN)
        fail("tokenizer.json: %s needs the token \"%.*s\", which the vocabulary lacks", user,
             (int)text.size, text.data);
    return id;
}

/* A merge is a list of two tokens or, in older files, one string with a space between them. */
static void read_merge(bpe *b, field pair, int32_t rank) {
    span left, right;
    if (json_is_string(pair.value)) {
        const char *both = as_string(pair), *space = strchr(both, ' ');
        if (!space)
            fail("tokenizer.json: the merge \"%s\" does not name two tokens", both);
        left = (span){both, space - both};
        right = span_of(space + 1);
    } else {
        left = span_of(as_string(element(pair, 0)));
        right = span_of(as_string(element(pair, 1)));
    }
    buffer joined = {0};
    append(&joined, left);
    append(&joined, right);
    merge m = {.rank = rank};
    m.left = needed_token(b, left, "a merge");
    m.right = needed_token(b, right, "a merge");
    m.result = needed_token(b, contents(&joined), "a merge");
    add_merge(&b->merges, m);
    free(joined.data);
}

static void refuse_other_variants(field model) {
    field type = member(model, "type"), dropout = member(model, "dropout");
    field affixes[] = {member(model, "continuing_subword_prefix"),
                       member(model, "end_of_word_suffix")};
    if (type.value && !has_type(model, "BPE"))
        unsupported(type);
    if (json_number_value(dropout.value) != 0)
        unsupported(dropout);
    for (int i = 0; i < 2; i++)
        if (affixes[i].value && !equal(as_string(affixes[i]), ""))
            unsupported(affixes[i]);
}

bpe *read_bpe(field model) {
    as_object(model);
    refuse_other_variants(model);
    bpe *b = allocate(1, sizeof *b);
    b->vocabulary = as_object(member(model, "vocab"));
    b->fuse_unknown = as_flag(member(model, "fuse_unk"), false);
    b->byte_fallback = as_flag(member(model, "byte_fallback"), false);
    b->ignore_merges = as_flag(member(model, "ignore_merges"), false);
    field unknown = member(model, "unk_token"), merges = member(model, "merges");
    b->unknown =
        unknown.value ? needed_token(b, span_of(as_string(unknown)), "unk_token") : NO_TOKEN;
    b->merges = new_merge_table(length_of(merges));
    for (size_t rank = 0; rank < length_of(merges); rank++)
        read_merge(b, element(merges, rank), rank);
    return b;
}

void free_bpe(bpe *b) {
    free(b->merges.slots);
    free(b);
}

/* Spells a character in tokens like <0xC3>, if the vocabulary has one for each of its bytes. */
static bool append_bytes(token_list *tokens, const bpe *b, span character) {
    int32_t ids[4];
    for (size_t i = 0; i < character.size; i++) {
        char name[8];
        snprintf(name, sizeof name, "<0x%02X>", (unsigned char)character.data[i]);
        ids[i] = find_token(b, span_of(name));
        if (ids[i] == NO_TOKEN)
            return false;
    }
    for (size_t i = 0; i < character.size; i++)
        append_token(tokens, ids[i]);
    return true;
}

size_t encode_word(token_list *tokens, const bpe *b, span word) {
    int32_t whole = b->ignore_merges ? find_token(b, word) : NO_TOKEN;
    if (whole != NO_TOKEN) {
        append_token(tokens, whole);
        return 0;
    }
    token_list parts = {0};
    size_t left_out = 0;
    for (size_t at = 0, end; at < word.size; at = end) {
        end = at + character_size(word.data[at]);
        int32_t id = find_token(b, part(word, at, end));
        bool follows_unknown = parts.count > 0 && parts.ids[parts.count - 1] == b->unknown;
        if (id != NO_TOKEN)
            append_token(&parts, id);
        else if (b->byte_fallback && append_bytes(&parts, b, part(word, at, end)))
            continue;
        else if (b->unknown == NO_TOKEN)
            left_out++;
        else if (!(b->fuse_unknown && follows_unknown))
            append_token(&parts, b->unknown);
    }
    append_merged(tokens, &b->merges, parts);
    free(parts.ids);
    return left_out;
}
