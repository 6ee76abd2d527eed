<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="96" tileheight="96" tilecount="32" columns="8" objectalignment="bottom">
 <image source="../gfx/things.png" width="768" height="384"/>
 <tile id="0" type="Hero">
  <properties>
   <property name="body" value="actor"/>
   <property name="height" type="float" value="1.35"/>
   <property name="sheet" type="file" value="../gfx/hero.json"/>
   <property name="width" type="float" value="0.6"/>
  </properties>
 </tile>
 <tile id="1" type="Beetle">
  <properties>
   <property name="body" value="actor"/>
   <property name="height" type="float" value="0.6"/>
   <property name="sheet" type="file" value="../gfx/beetle.json"/>
   <property name="speed" type="float" value="1.5"/>
   <property name="width" type="float" value="0.9"/>
  </properties>
 </tile>
 <tile id="2" type="Ferry">
  <properties>
   <property name="body" value="platform"/>
   <property name="height" type="float" value="0.5"/>
   <property name="speed" type="int" value="2"/>
   <property name="width" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="7" type="Checkpoint">
  <properties>
   <property name="body" value="trigger"/>
   <property name="height" type="int" value="4"/>
   <property name="width" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="7" duration="140"/>
   <frame tileid="8" duration="140"/>
   <frame tileid="9" duration="140"/>
   <frame tileid="10" duration="140"/>
  </animation>
 </tile>
 <tile id="11" type="Goal">
  <properties>
   <property name="body" value="trigger"/>
   <property name="height" type="int" value="4"/>
   <property name="width" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="11" duration="140"/>
   <frame tileid="12" duration="140"/>
   <frame tileid="13" duration="140"/>
   <frame tileid="14" duration="140"/>
  </animation>
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="110"/>
   <frame tileid="16" duration="110"/>
   <frame tileid="17" duration="110"/>
   <frame tileid="18" duration="110"/>
  </animation>
 </tile>
 <tile id="19" type="Coin">
  <properties>
   <property name="height" type="float" value="0.6"/>
   <property name="width" type="float" value="0.6"/>
  </properties>
  <animation>
   <frame tileid="19" duration="100"/>
   <frame tileid="20" duration="100"/>
   <frame tileid="21" duration="100"/>
   <frame tileid="22" duration="100"/>
   <frame tileid="23" duration="100"/>
   <frame tileid="24" duration="100"/>
  </animation>
 </tile>
</tileset>
