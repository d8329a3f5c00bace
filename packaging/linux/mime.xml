<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Other games use this ending too, and the first bytes tell them apart. -->
  <mime-type type="application/x-terraputt-replay">
    <comment>Terraputt replay</comment>
    <icon name="terraputt"/>
    <magic priority="80">
      <match type="string" offset="0" value="Terraputt replay\n"/>
    </magic>
    <glob pattern="*.replay" weight="40"/>
  </mime-type>
</mime-info>
