/* Every parameter and choice that the library has ever had, since stored files may hold any. */
#ifndef CLGI_CONFIG_VOCABULARY_H
#define CLGI_CONFIG_VOCABULARY_H

typedef enum { CLGI_NEVER_KNOWN, CLGI_IN_FIRST_RELEASE, CLGI_ADDED_LATER } clgi_known_since;

/* Since when a parameter has been known, whether or not it still is; with a `value`, since when it
 * has had that choice. Any value counts for a number. `name` may be a section's. */
clgi_known_since clgi_look_up_word(const char *name, const char *value);

#endif
