/* The merges of a vocabulary, and applying them to a word. */
#ifndef LLAMA_MERGES_H
#define LLAMA_MERGES_H

#include "support.h"

/* Of the merges that a word allows, the one of lowest rank goes first, and of those the leftmost.
 */
typedef struct merge {
    int32_t left, right, result, rank;
} merge;

/* A hash table by `left` and `right`. Free `slots`. */
typedef struct merge_table {
    merge *slots;
    size_t size;
} merge_table;

merge_table new_merge_table(size_t merges);
void add_merge(merge_table *table, merge m);

/* Takes n log n time, since SentencePiece's vocabularies make the whole prompt one word. */
void append_merged(token_list *tokens, const merge_table *table, token_list word);

#endif
