<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="collision" tilewidth="64" tileheight="32" tilecount="5" columns="5">
 <image source="../../gfx/village/collision.png" width="320" height="32"/>
 <tile id="0">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="height" type="float" value="0.75"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="edge" value="south"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="edge" value="east"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="edge" value="south"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
</tileset>
