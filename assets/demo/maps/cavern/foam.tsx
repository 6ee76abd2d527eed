<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foam" tilewidth="160" tileheight="48" tilecount="8" columns="2" objectalignment="bottom">
 <image source="../../gfx/cavern/foam.png" width="320" height="192"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="80"/>
   <frame tileid="1" duration="80"/>
   <frame tileid="2" duration="80"/>
   <frame tileid="3" duration="80"/>
   <frame tileid="4" duration="80"/>
   <frame tileid="5" duration="80"/>
   <frame tileid="6" duration="80"/>
   <frame tileid="7" duration="80"/>
  </animation>
 </tile>
</tileset>
