// A round of Brawl on show, whoever plays it: the whole island, and each player's score in a corner.
#pragma once

#include "brawl/brawl.h"
#include "view/live/live_view.h"

LiveView brawl_view_make(Game *game, const Brawl *brawl);
// After each tick.
void brawl_view_notice(LiveView *view, const Brawl *brawl);
// After the frame's ticks. It moves the camera; the attempt view's frame is the caller's to end.
void brawl_view_follow(LiveView *view, const Brawl *brawl, double seconds);
void brawl_view_draw(LiveView *view, const Brawl *brawl, const Camera *camera);
// `names` has one for each player, or is NULL to number them.
void brawl_view_draw_hud(const LiveView *view, const Brawl *brawl, const Camera *camera, const char *const *names);

// How often a player did each thing that scores, as icons in a row.
void brawl_feats_draw(Game *game, Rect row, const BrawlPlayer *player);
Icon brawl_feat_icon(BrawlFeat feat);
