/* Checking and mending UTF-8, and the letters in which byte-level vocabularies spell bytes. */
#ifndef LLAMA_UTF8_H
#define LLAMA_UTF8_H

#include "support.h"

/* The bytes of the character that starts with this one; 0 if none does. */
size_t character_size(char first);
/* Of the valid character that starts at byte `at`. */
int32_t code_point_at(span text, size_t at);
/* How many bytes at the start of `text` are whole, valid characters. */
size_t valid_size(span text);
/* Moves the whole characters of `pending` to `text`, with U+FFFD for what is invalid. A character's
 * start stays behind to wait for its other bytes, unless `is_last` says that none will come. */
void move_characters(buffer *text, buffer *pending, bool is_last);

/* Appends a printable letter for each byte, as GPT-2 did: a space becomes U+0120. */
void spell_bytes(buffer *letters, span bytes);
/* The reverse. A character that stands for no byte is appended as it is. */
void unspell_bytes(buffer *bytes, span letters);

#endif
