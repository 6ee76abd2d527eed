<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="large" tilewidth="144" tileheight="184" tilecount="14" columns="7">
 <tileoffset x="10" y="34"/>
 <image source="../../gfx/crypt/large.png" width="1008" height="368"/>
 <tile id="0">
  <properties>
   <property name="depth" type="float" value="0.55"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="int" value="3"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.55"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="depth" type="float" value="0.45"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="int" value="2"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.45"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="depth" type="float" value="0.4"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="1.3"/>
   <property name="width" type="float" value="2.9"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="depth" type="float" value="2.9"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="1.3"/>
   <property name="width" type="float" value="0.4"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="depth" type="float" value="3.6"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="1.3"/>
   <property name="width" type="float" value="0.4"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="depth" type="float" value="0.65"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="2.2"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.65"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="3.6"/>
   <property name="light" type="color" value="#ff28a8a8"/>
   <property name="light_radius" type="float" value="4.5"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="depth" type="int" value="1"/>
   <property name="height" type="int" value="4"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="1.2"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="depth" type="float" value="1.6"/>
   <property name="height" type="float" value="0.9"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.85"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="depth" type="float" value="0.85"/>
   <property name="height" type="float" value="0.9"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="1.6"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="depth" type="float" value="1.6"/>
   <property name="height" type="float" value="0.7"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.85"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="depth" type="float" value="0.85"/>
   <property name="height" type="float" value="0.7"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="1.6"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="depth" type="float" value="0.3"/>
   <property name="height" type="int" value="2"/>
   <property name="width" type="float" value="0.3"/>
  </properties>
 </tile>
</tileset>
