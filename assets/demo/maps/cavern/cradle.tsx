<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cradle" tilewidth="112" tileheight="32" tilecount="1" columns="1" objectalignment="bottom">
 <image source="../../gfx/cavern/cradle.png" width="112" height="32"/>
 <tile id="0" type="Cradle">
  <properties>
   <property name="body" value="platform"/>
   <property name="height" type="float" value="0.625"/>
   <property name="width" type="float" value="3.2"/>
  </properties>
 </tile>
</tileset>
