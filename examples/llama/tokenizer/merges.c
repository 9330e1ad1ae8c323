/* The word is a linked list, and a heap holds the merges that its neighbours allow. */
#include "merges.h"

#include <stdlib.h>

enum { NONE = -1 };

merge_table new_merge_table(size_t merges) {
    merge_table table = {.size = 2 * merges + 1};
    table.slots = allocate(table.size, sizeof(merge));
    for (size_t i = 0; i < table.size; i++)
        table.slots[i].rank = NONE;
    return table;
}

/* The pair's slot, or the free one that it would get. */
static merge *slot_for(const merge_table *table, int64_t left, int64_t right) {
    uint64_t hash = ((uint64_t)left << 32 | (uint32_t)right) * 0x9E3779B97F4A7C15u;
    for (size_t at = (hash >> 32) % table->size;; at = (at + 1) % table->size) {
        merge *m = &table->slots[at];
        if (m->rank == NONE || (m->left == left && m->right == right))
            return m;
    }
}

void add_merge(merge_table *table, merge m) {
    *slot_for(table, m.left, m.right) = m;
}

typedef struct candidate {
    int32_t rank;
    int64_t place; /* of the left token */
} candidate;

typedef struct heap {
    candidate *items;
    size_t count;
} heap;

static bool precedes(candidate a, candidate b) {
    return a.rank != b.rank ? a.rank < b.rank : a.place < b.place;
}

static void push(heap *h, candidate c) {
    size_t at = h->count++;
    for (; at > 0 && precedes(c, h->items[(at - 1) / 2]); at = (at - 1) / 2)
        h->items[at] = h->items[(at - 1) / 2];
    h->items[at] = c;
}

static candidate pop(heap *h) {
    candidate first = h->items[0], last = h->items[--h->count];
    size_t at = 0;
    for (size_t child = 1; child < h->count; at = child, child = 2 * child + 1) {
        if (child + 1 < h->count && precedes(h->items[child + 1], h->items[child]))
            child++;
        if (!precedes(h->items[child], last))
            break;
        h->items[at] = h->items[child];
    }
    h->items[at] = last;
    return first;
}

typedef struct symbol {
    int64_t id, previous, next;
} symbol;

/* The merge of the symbol at `place` with the next one, or NULL. */
static const merge *merge_at(const merge_table *table, const symbol *symbols, int64_t place) {
    if (place == NONE || symbols[place].next == NONE)
        return NULL;
    const merge *m = slot_for(table, symbols[place].id, symbols[symbols[place].next].id);
    return m->rank == NONE ? NULL : m;
}

static void offer(heap *h, const merge_table *table, const symbol *symbols, int64_t place) {
    const merge *m = merge_at(table, symbols, place);
    if (m)
        push(h, (candidate){.rank = m->rank, .place = place});
}

void append_merged(token_list *tokens, const merge_table *table, token_list word) {
    int64_t count = word.count;
    symbol *symbols = allocate(count, sizeof(symbol));
    /* A merge takes one candidate out and puts at most two in. */
    heap h = {.items = allocate(2 * count, sizeof(candidate))};
    for (int64_t i = 0; i < count; i++)
        symbols[i] =
            (symbol){.id = word.ids[i], .previous = i - 1, .next = i + 1 < count ? i + 1 : NONE};
    for (int64_t i = 0; i < count; i++)
        offer(&h, table, symbols, i);

    while (h.count > 0) {
        candidate c = pop(&h);
        const merge *m = merge_at(table, symbols, c.place);
        if (!m || m->rank != c.rank)
            continue; /* one of the two has merged with another since */
        symbol *left = &symbols[c.place], *right = &symbols[left->next];
        left->id = m->result;
        left->next = right->next;
        right->next = NONE;
        if (left->next != NONE)
            symbols[left->next].previous = c.place;
        offer(&h, table, symbols, left->previous);
        offer(&h, table, symbols, c.place);
    }

    for (int64_t i = count ? 0 : NONE; i != NONE; i = symbols[i].next)
        append_token(tokens, symbols[i].id);
    free(h.items);
    free(symbols);
}
