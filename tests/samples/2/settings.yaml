format: 2
volume: 0.35
ball: comet
trail: sparks
author: Zoë
