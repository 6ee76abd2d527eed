<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trees" tilewidth="128" tileheight="112" tilecount="4" columns="4">
 <tileoffset x="20" y="8"/>
 <image source="../gfx/trees.png" width="512" height="112"/>
 <tile id="0">
  <properties>
   <property name="depth" type="float" value="0.4"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="2.5"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.4"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="depth" type="float" value="0.4"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="2.5"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.4"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="depth" type="float" value="0.4"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="2.5"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.4"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="depth" type="float" value="0.4"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="2.5"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.4"/>
  </properties>
 </tile>
</tileset>
