#include "view/menus/backdrop.h"

void backdrop_draw(Game *game, World world) {
    Camera camera = camera_make(game->target.width, game->target.height);
    camera.yaw = -0.2 + 0.05 * sin(0.1 * game->time);
    scene_exhibit(game->scene, &game->target, &camera, &(Exhibit){.world = world, .time = game->time});
}
