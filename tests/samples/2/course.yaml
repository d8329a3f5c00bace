# A course of one hole.
format: 1
name: Sunday cup
author: Zoë
text: Short and sweet.
holes:
  - 1.yaml
