<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="brink" tilewidth="64" tileheight="32" tilecount="1" columns="1">
 <image source="../../gfx/beacon/brink.png" width="64" height="32"/>
 <tile id="0">
  <properties>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
</tileset>
