<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="houses" tilewidth="284" tileheight="332" tilecount="7" columns="7">
 <tileoffset x="-109" y="75"/>
 <image source="../../gfx/village/houses.png" width="1988" height="332"/>
 <tile id="0">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="height" type="float" value="3.2"/>
   <property name="rows" type="int" value="3"/>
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
   <property name="roof" type="bool" value="true"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="4.42"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="3.02"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="4.42"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="3.02"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
</tileset>
