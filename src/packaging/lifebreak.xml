<?xml version="1.0" encoding="UTF-8"?>
<!-- The kinds of file that Lifebreak opens. Where other programs use an extension too, the first bytes decide. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-life-rle">
    <comment>Cellular automaton pattern (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rle"/>
    <magic priority="40">
      <match type="string" offset="0" value="#CXRLE"/>
      <match type="string" offset="0:4096" value=", rule = "/>
    </magic>
  </mime-type>
  <mime-type type="text/x-life-pattern">
    <comment>Cellular automaton pattern</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.cells"/>
    <glob pattern="*.life"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.mcl"/>
    <magic>
      <match type="string" offset="0" value="#Life 1.0"/>
      <match type="string" offset="0" value="#MCell"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-life-macrocell">
    <comment>Cellular automaton pattern (macrocell)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mc"/>
    <magic>
      <match type="string" offset="0" value="[M2]"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life-pattern+gzip">
    <comment>Cellular automaton pattern (compressed)</comment>
    <sub-class-of type="application/gzip"/>
    <glob pattern="*.rle.gz"/>
    <glob pattern="*.mc.gz"/>
  </mime-type>
  <mime-type type="text/x-life-rule">
    <comment>Cellular automaton rule</comment>
    <sub-class-of type="text/plain"/>
    <magic>
      <match type="string" offset="0" value="@RULE "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-lifebreak-world">
    <comment>Lifebreak snapshot</comment>
    <icon name="lifebreak"/>
    <magic>
      <match type="string" offset="0" value="\x89LBWORLD"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-lifebreak-replay">
    <comment>Lifebreak replay</comment>
    <icon name="lifebreak"/>
    <magic>
      <match type="string" offset="0" value="{&quot;format&quot;:&quot;lifebreak replay&quot;"/>
    </magic>
  </mime-type>
</mime-info>
