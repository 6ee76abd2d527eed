<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="80" tileheight="80" tilecount="40" columns="8" objectalignment="bottom">
 <image source="../../gfx/cavern/things.png" width="640" height="400"/>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="90"/>
   <frame tileid="26" duration="90"/>
   <frame tileid="27" duration="90"/>
   <frame tileid="28" duration="90"/>
   <frame tileid="29" duration="90"/>
   <frame tileid="30" duration="90"/>
  </animation>
 </tile>
 <tile id="31" type="Slab">
  <properties>
   <property name="body" value="platform"/>
   <property name="height" type="int" value="1"/>
   <property name="width" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="32" type="Spring">
  <properties>
   <property name="body" value="platform"/>
   <property name="height" type="int" value="1"/>
   <property name="width" type="float" value="1.9"/>
  </properties>
 </tile>
</tileset>
