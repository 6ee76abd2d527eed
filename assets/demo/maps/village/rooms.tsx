<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="rooms" tilewidth="262" tileheight="202" tilecount="2" columns="2">
 <tileoffset x="-99" y="2"/>
 <image source="../../gfx/village/rooms.png" width="524" height="202"/>
 <tile id="0">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="edge" value="north,west"/>
   <property name="height" type="float" value="2.25"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="edge" value="north,west"/>
   <property name="height" type="float" value="2.25"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
</tileset>
