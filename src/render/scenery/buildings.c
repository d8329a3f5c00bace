// Scenery that somebody made.
#include "render/scenery/models.h"

void model_lamp(Solids *solids, Placement at, Colour colour) {
    LATHE(solids, at, 4, RING(0.17, -0.1, IRON), RING(0.05, 0.25, IRON), RING(0.04, 1.25, IRON), RING(0.12, 1.3, IRON),
          RING(0.19, 1.62, shining(colour)), RING(0.25, 1.62, IRON), RING(0, 1.82, IRON));
}

// It points along +x.
void model_sign(Solids *solids, Placement at, Colour colour) {
    solids_box(solids, at, (Vec3){-0.05, -0.1, -0.04}, (Vec3){0.05, 1.08, 0.04}, BARK);
    solids_box(solids, at, (Vec3){-0.45, 0.58, -0.06}, (Vec3){0.45, 1, 0.06}, colour);
    for (int side = 0; side < 2; side++) {
        Placement face = at;
        if (side == 1) { // turned over, so that it points the same way
            face.at = placed(at, (Vec3){0, 1.58, 0});
            face.y = vec3_scale(at.y, -1);
            face.z = vec3_scale(at.z, -1);
        }
        solids_triangle(solids, placed(face, (Vec3){0.08, 0.63, 0.07}), placed(face, (Vec3){0.37, 0.79, 0.07}),
                        placed(face, (Vec3){0.08, 0.95, 0.07}), shining(CREAM));
        solids_quad(solids, placed(face, (Vec3){-0.33, 0.73, 0.07}), placed(face, (Vec3){0.08, 0.73, 0.07}),
                    placed(face, (Vec3){0.08, 0.85, 0.07}), placed(face, (Vec3){-0.33, 0.85, 0.07}), shining(CREAM));
    }
}

static void add_roof_half(Solids *solids, Placement at, Colour colour) {
    solids_quad(solids, placed(at, (Vec3){0.88, 0.78, 0.76}), placed(at, (Vec3){0.88, 0.78, -0.76}),
                placed(at, (Vec3){0, 1.6, -0.76}), placed(at, (Vec3){0, 1.6, 0.76}), colour);
    solids_triangle(solids, placed(at, (Vec3){-0.7, 0.9, 0.6}), placed(at, (Vec3){0.7, 0.9, 0.6}),
                    placed(at, (Vec3){0, 1.56, 0.6}), CREAM);
}

void model_hut(Solids *solids, Placement at, Colour colour) {
    const Colour window = shining(colour_hex(0xffd870));
    solids_box(solids, at, (Vec3){-0.7, -0.4, -0.6}, (Vec3){0.7, 0.9, 0.6}, CREAM);
    add_roof_half(solids, at, colour);
    add_roof_half(solids, placement_within(at, (Vec3){0, 0, 0}, 1, PI), colour);
    solids_box(solids, at, (Vec3){-0.45, -0.1, 0.55}, (Vec3){-0.08, 0.66, 0.63}, BARK);
    solids_box(solids, at, (Vec3){0.16, 0.36, -0.62}, (Vec3){0.48, 0.66, 0.62}, window);
    solids_box(solids, at, (Vec3){-0.72, 0.32, -0.18}, (Vec3){0.72, 0.62, 0.18}, window);
    solids_box(solids, at, (Vec3){0.28, 1, -0.42}, (Vec3){0.5, 1.68, -0.2}, IRON);
}

void model_cog(Solids *solids, Placement at, int teeth, Colour colour) {
    const Colour dark = colour_shade(colour, 0.7);
    LATHE(solids, at, teeth, RING(0, -0.2, IRON), RING(0.2, -0.16, IRON), RING(0.55, -0.06, dark),
          RING(0.82, -0.12, colour), RING(0.82, 0.12, dark), RING(0.55, 0.06, colour), RING(0.2, 0.16, dark),
          RING(0, 0.2, IRON));
    double half_width = 1.25 / teeth;
    for (int i = 0; i < teeth; i++)
        solids_box(solids, placement_within(at, (Vec3){0, 0, 0}, 1, 2 * PI * (i + 0.5) / teeth),
                   (Vec3){-half_width, -0.11, 0.72}, (Vec3){half_width, 0.11, 1.04}, colour);
}

void model_gear(Solids *solids, Placement at, Colour colour) {
    model_cog(solids, placement_on_side(placement_within(at, (Vec3){0, 0.42, 0}, 0.7, 0)), 8, colour);
}

void model_chimney(Solids *solids, Placement at, Colour colour) {
    solids_box(solids, at, (Vec3){-0.4, -0.3, -0.4}, (Vec3){0.4, 0.4, 0.4}, colour_shade(colour, 0.8));
    LATHE(solids, at, 7, RING(0.33, 0.4, colour), RING(0.27, 1.35, colour), RING(0.26, 1.55, CREAM),
          RING(0.23, 1.95, colour), RING(0.3, 1.98, IRON), RING(0.3, 2.12, IRON), RING(0, 2.05, colour_hex(0x14101c)));
}
