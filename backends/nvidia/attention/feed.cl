/* A feed brings a group its tasks and their tiles, and multiplies them. There is one for each kind
 * of tensor core. Both take MEMORY_BYTES of local memory, and have these:
 *
 *   open_feed        returns only to the members that hold scores
 *   begin_task       brings the own rows, or returns false if no task is left
 *   await_tile       brings the task's next FIRST or SECOND tile
 *   tile_statistics  where those of the FIRST tile's queries lie, with BY_KEYS
 *   start_dots       dots = own * transpose(tile)
 *   start_weighing   sums += weights * tile
 *   FINISH           waits for a product, after which `later` others were started
 *   PIN_SUMS         keeps values from being worked out any later than here
 *   KEEP_ABOVE       also keeps the next FINISH from coming any earlier
 *   release_tile     once the products that read the tile have finished
 *   release_own      likewise */
#pragma once

#include "nvidia/attention/tasks.cl"

#if IN_WARP_GROUPS
#include "nvidia/attention/warp_group_feed.cl"
#else
#include "nvidia/attention/warp_feed.cl"
#endif
