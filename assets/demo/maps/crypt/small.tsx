<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="small" tilewidth="88" tileheight="88" tilecount="30" columns="10">
 <tileoffset x="8" y="20"/>
 <image source="../../gfx/crypt/small.png" width="880" height="264"/>
 <tile id="0">
  <properties>
   <property name="depth" type="float" value="0.55"/>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.55"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="light" type="color" value="#ff985828"/>
   <property name="light_radius" type="float" value="1.8"/>
  </properties>
  <animation>
   <frame tileid="3" duration="170"/>
   <frame tileid="4" duration="170"/>
   <frame tileid="5" duration="170"/>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="depth" type="float" value="0.3"/>
   <property name="light" type="color" value="#ff985828"/>
   <property name="light_radius" type="float" value="2.5"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.3"/>
  </properties>
  <animation>
   <frame tileid="6" duration="170"/>
   <frame tileid="7" duration="170"/>
   <frame tileid="8" duration="170"/>
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="depth" type="float" value="0.3"/>
   <property name="height" type="int" value="2"/>
   <property name="light" type="color" value="#ff28b8b0"/>
   <property name="light_radius" type="int" value="2"/>
   <property name="width" type="float" value="0.3"/>
  </properties>
  <animation>
   <frame tileid="9" duration="170"/>
   <frame tileid="10" duration="170"/>
   <frame tileid="11" duration="170"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="depth" type="float" value="0.6"/>
   <property name="height" type="float" value="0.7"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.6"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="height" type="float" value="0.05"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="depth" type="float" value="0.55"/>
   <property name="height" type="float" value="0.9"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.55"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="height" type="float" value="0.2"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="height" type="float" value="0.3"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="light" type="color" value="#ff28b8b0"/>
   <property name="light_radius" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="height" type="float" value="0.3"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="light" type="color" value="#ff28b8b0"/>
   <property name="light_radius" type="float" value="1.6"/>
  </properties>
 </tile>
</tileset>
