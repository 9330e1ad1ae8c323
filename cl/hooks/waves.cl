/* Hook: what 32 members can do together, the first 32 of a group and so on. See docs/backends.md.
 * A replacement defines both of these. Without one, the members meet in local memory.
 * All 32 reach each use together.
 *
 *     WAVE_PEERS(number, bit)   a uint whose bit i is set if the i-th member has the same
 *                               `number & bit` as this one. `bit` is a constant power of two
 *     SYNC_WAVE()               waits until the 32 have written their local memory
 */
#pragma once
