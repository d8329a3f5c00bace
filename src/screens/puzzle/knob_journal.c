#include "screens/puzzle/knob_journal.h"

#include "game/journal.h"

static void tell_knob(const SculptControls *controls, Point point) {
    const Camera *camera = &controls->orbit->camera;
    Vec3 place = knob_place(&controls->sculpt->ground->lattice, point);
    Spot spot;
    if (camera_project(camera, place, &spot))
        journal("knob %d,%d at %.0f,%.0f, %.1f pixels a metre, %d cm", point.column, point.row, spot.x, spot.y,
                knob_drag_start(camera, place, spot).pixels_per_metre, sculpt_centimetres(controls->sculpt, point));
}

void knob_journal_update(KnobJournal *told, const SculptControls *controls) {
    const Sculpt *sculpt = controls->sculpt;
    const Lattice *lattice = &sculpt->ground->lattice;
    bool is_settled = journal_is_on() && controls->knobs.shown && controls->knobs.opacity > 0.5 && !sculpt->holding &&
                      orbit_is_still(controls->orbit);
    if (is_settled && (!told->is_told || told->revision != sculpt->revision)) {
        for (int i = 0; i < lattice_count(lattice) && controls->knobs.count <= MOST_KNOBS_AT_ONCE; i++)
            if (point_is_free(sculpt->level, lattice_point(lattice, i)))
                tell_knob(controls, lattice_point(lattice, i));
        journal("settled");
    }
    *told = (KnobJournal){is_settled, sculpt->revision};
}
