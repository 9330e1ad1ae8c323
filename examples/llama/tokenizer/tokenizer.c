/* A prompt goes through these steps: added tokens are cut out; the text between them is normalized;
 * the added tokens that are marked as normalized are cut out; the pre-tokenizer splits the rest
 * into words; and each word is encoded by itself. */
#include "tokenizer.h"

#include "added.h"
#include "bpe.h"
#include "rules.h"
#include "utf8.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct token_text {
    const char *text; /* NULL for an id that no token has */
    bool is_added;
} token_text;

struct tokenizer {
    json_t *file, *settings; /* own every string */
    token_text *texts;
    size_t text_count;
    added_tokens raw_added, normalized_added;
    rule_list normalizer, pre_tokenizer, decoder;
    bpe *model;
    token_list before, after; /* what the post-processor puts round a prompt */
};

static token_text *text_of(tokenizer *t, field id) {
    size_t index = as_integer(id, 0, MOST_TOKEN);
    for (; t->text_count <= index; t->text_count++) {
        t->texts = grow(t->texts, t->text_count, sizeof(token_text));
        t->texts[t->text_count] = (token_text){0};
    }
    return &t->texts[index];
}

static void read_vocabulary(tokenizer *t, field vocabulary) {
    const char *text;
    json_t *id;
    json_object_foreach(as_object(vocabulary), text, id) {
        token_text *token = text_of(t, (field){.value = id, .file = vocabulary.file, .key = text});
        if (token->text)
            fail("tokenizer.json: \"%s\" and \"%s\" have the same id", token->text, text);
        token->text = text;
    }
}

static void read_added_token(tokenizer *t, field token) {
    const char *text = as_string(member(token, "content"));
    *text_of(t, member(token, "id")) = (token_text){.text = text, .is_added = true};
    if (as_flag(member(token, "normalized"), false)) {
        buffer normalized = {0};
        rewrite(&normalized, t->normalizer, span_of(text));
        add_token(&t->normalized_added, contents(&normalized), token);
        free(normalized.data);
    } else {
        add_token(&t->raw_added, span_of(text), token);
    }
}

/* tokenizer_config.json lists added tokens too, by their ids. A fine-tune's may be only there. */
static void read_further_tokens(tokenizer *t, field tokens) {
    const char *digits;
    json_t *value;
    json_object_foreach(tokens.value ? as_object(tokens) : NULL, digits, value) {
        field token = member(tokens, digits);
        char *end;
        long long id = strtoll(digits, &end, 10);
        if (end == digits || *end || id < 0 || id > MOST_TOKEN)
            fail("%s: the key \"%s\" of an added token is no id", tokens.file, digits);
        json_object_set_new(as_object(token), "id", json_integer(id));
        const token_text *known = text_of(t, member(token, "id"));
        const char *text = as_string(member(token, "content"));
        bool clashes = known->text && !equal(known->text, text);
        if (clashes && !known->is_added)
            fail("%s: \"%s\" has the id of \"%s\"", tokens.file, text, known->text);
        if (clashes)
            fprintf(stderr, "llama: warning: %s: \"%s\" has the id of \"%s\", and is left out\n",
                    tokens.file, text, known->text);
        if (!known->is_added)
            read_added_token(t, token);
    }
}

static void read_template(tokenizer *t, field processor) {
    field items = member(processor, "single"), specials = member(processor, "special_tokens");
    if (t->before.count > 0 || t->after.count > 0)
        unsupported(processor);
    int prompts = 0;
    for (size_t i = 0; i < length_of(items); i++) {
        field item = element(items, i);
        if (member(item, "Sequence").value) {
            prompts++;
            continue;
        }
        const char *name = as_string(member(member(item, "SpecialToken"), "id"));
        field ids = member(member(specials, name), "ids");
        for (size_t j = 0; j < length_of(ids); j++)
            append_token(prompts ? &t->after : &t->before,
                         as_integer(element(ids, j), 0, MOST_TOKEN));
    }
    if (prompts != 1)
        unsupported(items);
}

static void read_post_processor(tokenizer *t, field processor) {
    /* ByteLevel only moves the tokens' offsets in the text. */
    if (!processor.value || has_type(processor, "ByteLevel"))
        return;
    if (has_type(processor, "Sequence")) {
        field steps = member(processor, "processors");
        for (size_t i = 0; i < length_of(steps); i++)
            read_post_processor(t, element(steps, i));
    } else if (has_type(processor, "TemplateProcessing")) {
        read_template(t, processor);
    } else {
        unsupported(processor);
    }
}

tokenizer *load_tokenizer(const char *folder) {
    tokenizer *t = allocate(1, sizeof *t);
    field root = load_json(folder, "tokenizer.json");
    field model = member(root, "model"), added = member(root, "added_tokens");
    field settings = {.file = "tokenizer_config.json"};
    /* transformers writes 10^30 there for a length without a limit. */
    if (has_file(folder, settings.file))
        settings = load_json_with_reals(folder, settings.file);
    t->file = root.value;
    t->settings = settings.value;
    t->model = read_bpe(model);
    read_vocabulary(t, member(model, "vocab"));
    read_normalizer(&t->normalizer, member(root, "normalizer"));
    read_pre_tokenizer(&t->pre_tokenizer, member(root, "pre_tokenizer"));
    if (!as_flag(member(settings, "legacy"), true))
        mark_only_the_prompt(&t->normalizer, &t->pre_tokenizer);
    read_decoder(&t->decoder, member(root, "decoder"));
    read_post_processor(t, member(root, "post_processor"));
    for (size_t i = 0; added.value && i < length_of(added); i++)
        read_added_token(t, element(added, i));
    read_further_tokens(t, member(settings, "added_tokens_decoder"));
    return t;
}

void free_tokenizer(tokenizer *t) {
    free(t->before.ids);
    free(t->after.ids);
    free_bpe(t->model);
    free_rules(&t->normalizer);
    free_rules(&t->pre_tokenizer);
    free_rules(&t->decoder);
    json_decref(t->raw_added.by_text);
    json_decref(t->normalized_added.by_text);
    free(t->texts);
    json_decref(t->file);
    json_decref(t->settings);
    free(t);
}

typedef struct encoding {
    const tokenizer *t;
    token_list tokens;
    size_t left_out;
} encoding;

/* Encodes the added tokens of a piece, and sends the text between them through `rules`. */
static void cut_out(encoding *e, piece p, const added_tokens *added, rule_list rules,
                    piece_function *receive) {
    added_match match;
    for (size_t at = 0; at < p.text.size; at = match.end) {
        bool found = find_added_token(added, p.text, at, &match);
        apply_rules(rules, part_of_piece(p, at, match.start), receive, e);
        if (found)
            append_token(&e->tokens, match.id);
    }
}

static void receive_word(void *data, piece word) {
    encoding *e = data;
    e->left_out += encode_word(&e->tokens, e->t->model, word.text);
}

static void receive_normalized(void *data, piece p) {
    encoding *e = data;
    cut_out(e, p, &e->t->normalized_added, e->t->pre_tokenizer, receive_word);
}

token_list encode(const tokenizer *t, span prompt) {
    size_t valid = valid_size(prompt);
    if (valid < prompt.size)
        fail("the prompt is not valid UTF-8 at offset %zu, where it has the byte 0x%02X", valid,
             (unsigned char)prompt.data[valid]);
    encoding e = {.t = t};
    for (size_t i = 0; i < t->before.count; i++)
        append_token(&e.tokens, t->before.ids[i]);
    cut_out(&e, (piece){.text = prompt, .starts_prompt = true}, &t->raw_added, t->normalizer,
            receive_normalized);
    for (size_t i = 0; i < t->after.count; i++)
        append_token(&e.tokens, t->after.ids[i]);
    if (e.left_out > 0)
        fprintf(stderr,
                "llama: warning: the vocabulary cannot spell %zu of the prompt's bytes or "
                "characters, which are left out\n",
                e.left_out);
    return e.tokens;
}

void decode(buffer *bytes, const tokenizer *t, int64_t token) {
    /* Many models have spare rows after their tokenizer's last token. */
    if ((size_t)token >= t->text_count || !t->texts[token].text)
        return;
    span text = span_of(t->texts[token].text);
    if (t->texts[token].is_added)
        append(bytes, text);
    else
        rewrite(bytes, t->decoder, text);
}
