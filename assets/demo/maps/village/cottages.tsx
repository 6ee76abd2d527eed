<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cottages" tilewidth="220" tileheight="244" tilecount="4" columns="4">
 <tileoffset x="-77" y="3"/>
 <image source="../../gfx/village/cottages.png" width="880" height="244"/>
 <tile id="0">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="height" type="float" value="3.2"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="height" type="float" value="3.02"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="height" type="float" value="4.42"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="height" type="float" value="3.02"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
</tileset>
