<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="96" tileheight="136" tilecount="12" columns="6">
 <tileoffset x="0" y="24"/>
 <image source="../../gfx/beacon/props.png" width="576" height="272"/>
 <tile id="0">
  <properties>
   <property name="depth" type="float" value="0.6"/>
   <property name="height" type="float" value="2.8"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.6"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="depth" type="float" value="0.6"/>
   <property name="height" type="float" value="2.8"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.6"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="depth" type="float" value="0.6"/>
   <property name="height" type="float" value="2.8"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.6"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="depth" type="float" value="0.5"/>
   <property name="height" type="float" value="1.6"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="depth" type="float" value="0.5"/>
   <property name="height" type="float" value="1.6"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="depth" type="float" value="0.4"/>
   <property name="height" type="float" value="0.8"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.4"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="depth" type="float" value="0.4"/>
   <property name="height" type="float" value="0.8"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.4"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="depth" type="float" value="0.4"/>
   <property name="height" type="float" value="0.8"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.4"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="depth" type="float" value="0.4"/>
   <property name="height" type="float" value="0.8"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.4"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="depth" type="float" value="0.3"/>
   <property name="height" type="float" value="0.3"/>
   <property name="solid" type="bool" value="false"/>
   <property name="width" type="float" value="0.3"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="depth" type="float" value="1.9"/>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="11" type="Brazier">
  <properties>
   <property name="depth" type="float" value="0.6"/>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.6"/>
  </properties>
 </tile>
</tileset>
