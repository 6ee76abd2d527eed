<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tower" tilewidth="144" tileheight="312" tilecount="1" columns="1">
 <tileoffset x="0" y="40"/>
 <image source="../../gfx/beacon/tower.png" width="144" height="312"/>
 <tile id="0" type="Tower">
  <properties>
   <property name="depth" type="float" value="2.2"/>
   <property name="height" type="float" value="6.5"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="2.2"/>
  </properties>
 </tile>
</tileset>
