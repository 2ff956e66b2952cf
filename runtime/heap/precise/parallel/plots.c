// Cuts plots from the spaces, and leaves no hole in an old region.
#include "heap/precise/parallel/plots.h"

#include "heap/precise/cards.h"
#include "heap/precise/parallel/team.h"

void plot_retire(Plot *plot) {
    if (plot->space && plot->end == plot->space->top) {
        plot->space->top = plot->top;
    } else if (plot->space == &spaces.old) {
        cards_fill_gap(plot->top, plot->end);
    }
    *plot = (Plot){0};
}

bool plot_renew(Plot *plot, Space *space, size_t size) {
    team_lock();
    plot_retire(plot);
    bool has_room = space_room(space) >= size || space_extend(space, size);
    if (has_room) {
        size = size > LARGEST_PLOT_MATE ? size : size_min(PLOT_SIZE, space_room(space));
        char *start = space_allocate(space, size);
        *plot = (Plot){start, start + size, space};
    }
    team_unlock();
    return has_room;
}
