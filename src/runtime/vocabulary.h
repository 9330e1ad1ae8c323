/* Every parameter and choice that the library has ever had, since stored files may hold any. */
#ifndef CLG_RUNTIME_VOCABULARY_H
#define CLG_RUNTIME_VOCABULARY_H

typedef enum { CLG_NEVER_KNOWN, CLG_IN_FIRST_RELEASE, CLG_ADDED_LATER } clg_known_since;

/* Since when a parameter has been known, whether or not it still is; with a `value`, since when it
 * has had that choice. Any value counts for a number. `name` may be a section's. */
clg_known_since clg_look_up_word(const char *name, const char *value);

#endif
