/* Hook: what 32 members can do together, the first 32 of a group and so on. See docs/backends.md.
 * A replacement defines both of these or neither. Without them, the members meet in local memory.
 * All 32 reach each use together.
 *
 *     WAVE_VOTE(condition)   a uint, whose bit i is set if the condition holds for the i-th member
 *     SYNC_WAVE()            waits until the 32 have written their local memory
 */
#pragma once
