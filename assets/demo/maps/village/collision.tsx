<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="collision" tilewidth="64" tileheight="32" tilecount="5" columns="5">
 <image source="../../gfx/village/collision.png" width="320" height="32"/>
 <tile id="0">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="height" type="float" value="2.5"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="2.25"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="edge" value="east"/>
   <property name="height" type="float" value="2.25"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="edge" value="south"/>
   <property name="height" type="int" value="4"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
</tileset>
