/* Hook: fast approximations, for results that will be rounded to 16 bits. See docs/backends.md.
 * A replacement defines any of these, from float to float, and the built-ins stand in for the rest.
 */
#pragma once
