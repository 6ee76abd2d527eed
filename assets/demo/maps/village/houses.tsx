<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="houses" tilewidth="252" tileheight="260" tilecount="5" columns="5">
 <tileoffset x="-109" y="3"/>
 <image source="../../gfx/village/houses.png" width="1260" height="260"/>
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
   <property name="height" type="float" value="4.42"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="height" type="float" value="3.02"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="height" type="float" value="4.42"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="height" type="float" value="3.02"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
</tileset>
