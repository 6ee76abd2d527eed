<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trees" tilewidth="198" tileheight="175" tilecount="6" columns="6">
 <tileoffset x="31" y="24"/>
 <image source="../../gfx/village/trees.png" width="1188" height="175"/>
 <tile id="0">
  <properties>
   <property name="depth" type="float" value="0.4"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="3.5"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.4"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="depth" type="float" value="0.4"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="3.5"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.4"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="depth" type="float" value="0.4"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="3.5"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.4"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="depth" type="float" value="0.4"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="3.5"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.4"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="depth" type="float" value="0.4"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="3.5"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.4"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="depth" type="float" value="0.4"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="3.5"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.4"/>
  </properties>
 </tile>
</tileset>
