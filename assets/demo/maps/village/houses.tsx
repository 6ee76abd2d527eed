<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="houses" tilewidth="284" tileheight="332" tilecount="3" columns="3">
 <tileoffset x="-109" y="75"/>
 <image source="../../gfx/village/houses.png" width="852" height="332"/>
 <tile id="0">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="roof" type="bool" value="true"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="roof" type="bool" value="true"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="height" type="float" value="4.42"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
</tileset>
