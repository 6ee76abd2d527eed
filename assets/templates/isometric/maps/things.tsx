<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="80" tileheight="80" tilecount="21" columns="7">
 <tileoffset x="4" y="18"/>
 <image source="../gfx/things.png" width="560" height="240"/>
 <tile id="0" type="Hero">
  <properties>
   <property name="body" value="actor"/>
   <property name="height" type="float" value="1.1"/>
   <property name="light" type="color" value="#ff605040"/>
   <property name="light_radius" type="float" value="2.5"/>
   <property name="sheet" type="file" value="../gfx/hero.json"/>
  </properties>
 </tile>
 <tile id="1" type="Keeper">
  <properties>
   <property name="body" value="actor"/>
   <property name="facing" type="int" value="135"/>
   <property name="height" type="float" value="1.1"/>
   <property name="sheet" type="file" value="../gfx/keeper.json"/>
  </properties>
 </tile>
 <tile id="2" type="Slime">
  <properties>
   <property name="body" value="actor"/>
   <property name="height" type="float" value="0.4"/>
   <property name="sheet" type="file" value="../gfx/slime.json"/>
   <property name="speed" type="float" value="1.5"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="depth" type="float" value="0.2"/>
   <property name="height" type="float" value="1.6"/>
   <property name="light" type="color" value="#ffffc070"/>
   <property name="light_flicker" type="float" value="0.1"/>
   <property name="light_radius" type="int" value="4"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.2"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="depth" type="float" value="0.7"/>
   <property name="height" type="float" value="1.4"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.7"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="depth" type="float" value="0.35"/>
   <property name="height" type="float" value="0.5"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.35"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="depth" type="float" value="0.6"/>
   <property name="height" type="float" value="0.45"/>
   <property name="light" type="color" value="#ffffb060"/>
   <property name="light_flicker" type="float" value="0.2"/>
   <property name="light_radius" type="float" value="3.5"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.6"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="depth" type="float" value="1.15"/>
   <property name="height" type="float" value="0.35"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.65"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="depth" type="float" value="0.6"/>
   <property name="height" type="float" value="0.35"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.6"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="depth" type="float" value="0.5"/>
   <property name="height" type="float" value="0.5"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="depth" type="float" value="0.5"/>
   <property name="height" type="float" value="0.5"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="13" type="Star">
  <properties>
   <property name="light" type="color" value="#ffa08040"/>
   <property name="light_radius" type="float" value="1.8"/>
  </properties>
  <animation>
   <frame tileid="13" duration="110"/>
   <frame tileid="14" duration="110"/>
   <frame tileid="15" duration="110"/>
   <frame tileid="16" duration="110"/>
   <frame tileid="17" duration="110"/>
   <frame tileid="18" duration="110"/>
   <frame tileid="19" duration="110"/>
   <frame tileid="20" duration="110"/>
  </animation>
 </tile>
</tileset>
