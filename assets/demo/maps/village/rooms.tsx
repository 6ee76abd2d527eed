<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="rooms" tilewidth="260" tileheight="154" tilecount="6" columns="6">
 <tileoffset x="-97" y="2"/>
 <image source="../../gfx/village/rooms.png" width="1560" height="154"/>
 <tile id="0">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="floor" type="bool" value="false"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="edge" value="north"/>
   <property name="height" type="float" value="2.25"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="edge" value="west"/>
   <property name="height" type="float" value="2.25"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="floor" type="bool" value="false"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="edge" value="north"/>
   <property name="height" type="float" value="2.25"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="edge" value="west"/>
   <property name="height" type="float" value="2.25"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
</tileset>
