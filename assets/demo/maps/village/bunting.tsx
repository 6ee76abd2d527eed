<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="bunting" tilewidth="134" tileheight="155" tilecount="1" columns="1">
 <tileoffset x="1" y="34"/>
 <image source="../../gfx/village/bunting.png" width="134" height="155"/>
 <tile id="0">
  <properties>
   <property name="depth" type="float" value="0.1"/>
   <property name="height" type="int" value="3"/>
   <property name="width" type="int" value="4"/>
  </properties>
 </tile>
</tileset>
