<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground-2" tilewidth="64" tileheight="32" tilecount="384" columns="16">
 <image source="../../gfx/village/ground-2.png" width="1024" height="768"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="170"/>
   <frame tileid="1" duration="170"/>
   <frame tileid="2" duration="170"/>
   <frame tileid="3" duration="170"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="170"/>
   <frame tileid="5" duration="170"/>
   <frame tileid="6" duration="170"/>
   <frame tileid="7" duration="170"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="170"/>
   <frame tileid="22" duration="170"/>
   <frame tileid="23" duration="170"/>
   <frame tileid="24" duration="170"/>
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="170"/>
   <frame tileid="26" duration="170"/>
   <frame tileid="27" duration="170"/>
   <frame tileid="28" duration="170"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="170"/>
   <frame tileid="45" duration="170"/>
   <frame tileid="46" duration="170"/>
   <frame tileid="47" duration="170"/>
  </animation>
 </tile>
</tileset>
