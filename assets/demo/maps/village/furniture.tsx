<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="furniture" tilewidth="144" tileheight="115" tilecount="13" columns="13">
 <tileoffset x="21" y="26"/>
 <image source="../../gfx/village/furniture.png" width="1872" height="115"/>
 <tile id="0">
  <properties>
   <property name="depth" type="float" value="1.7"/>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="1.7"/>
  </properties>
  <animation>
   <frame tileid="0" duration="130"/>
   <frame tileid="1" duration="130"/>
   <frame tileid="2" duration="130"/>
   <frame tileid="3" duration="130"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="depth" type="float" value="1.9"/>
   <property name="height" type="float" value="0.4"/>
   <property name="width" type="float" value="0.8"/>
  </properties>
  <animation>
   <frame tileid="4" duration="450"/>
   <frame tileid="5" duration="450"/>
   <frame tileid="6" duration="450"/>
   <frame tileid="7" duration="450"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="depth" type="int" value="1"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="1.5"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="depth" type="float" value="1.5"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="depth" type="float" value="0.9"/>
   <property name="height" type="float" value="1.2"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="1.4"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="depth" type="float" value="0.55"/>
   <property name="height" type="float" value="0.75"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="2.3"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="depth" type="float" value="1.6"/>
   <property name="height" type="float" value="0.6"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.9"/>
  </properties>
 </tile>
</tileset>
