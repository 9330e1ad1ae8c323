/* Selection: passes from the highest digit down find the entry at one rank, and move nothing. */
#ifndef CLGI_ENGINES_SORT_SELECT_H
#define CLGI_ENGINES_SORT_SELECT_H

#include "engines/sort/plan.h"

/* Where several ranks are wanted, it finds the last of them, and sorts what does not come later. */
clg_status clgi_sort_by_selection(clgi_plan *plan);

#endif
