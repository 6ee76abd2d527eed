<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="lights" tilewidth="8" tileheight="8" tilecount="16" columns="16">
 <tileoffset x="0" y="4"/>
 <image source="../../gfx/beacon/lights.png" width="128" height="8"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="330"/>
   <frame tileid="1" duration="330"/>
   <frame tileid="2" duration="330"/>
   <frame tileid="3" duration="330"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="470"/>
   <frame tileid="5" duration="470"/>
   <frame tileid="6" duration="470"/>
   <frame tileid="7" duration="470"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="590"/>
   <frame tileid="9" duration="590"/>
   <frame tileid="10" duration="590"/>
   <frame tileid="11" duration="590"/>
  </animation>
 </tile>
</tileset>
