<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="84" tileheight="75" tilecount="21" columns="7">
 <tileoffset x="11" y="13"/>
 <image source="../../gfx/village/props.png" width="588" height="225"/>
 <tile id="0">
  <properties>
   <property name="depth" type="float" value="0.7"/>
   <property name="height" type="float" value="0.7"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.7"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="depth" type="float" value="0.7"/>
   <property name="height" type="float" value="0.7"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.7"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="depth" type="float" value="0.7"/>
   <property name="height" type="float" value="0.7"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.7"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="depth" type="float" value="0.7"/>
   <property name="height" type="float" value="0.7"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.7"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="depth" type="float" value="0.7"/>
   <property name="height" type="float" value="0.6"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.7"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="depth" type="float" value="0.7"/>
   <property name="height" type="float" value="0.7"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.8"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="depth" type="float" value="0.8"/>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.8"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="depth" type="float" value="1.1"/>
   <property name="height" type="float" value="0.75"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.35"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="depth" type="float" value="0.6"/>
   <property name="height" type="float" value="0.8"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.6"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="depth" type="float" value="0.7"/>
   <property name="height" type="float" value="0.7"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.7"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="depth" type="float" value="0.35"/>
   <property name="height" type="float" value="1.8"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.35"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="depth" type="float" value="0.7"/>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="depth" type="float" value="0.7"/>
   <property name="height" type="float" value="0.8"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="depth" type="float" value="0.7"/>
   <property name="height" type="float" value="0.9"/>
   <property name="solid" type="bool" value="true"/>
   <property name="width" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="depth" type="float" value="0.3"/>
   <property name="height" type="float" value="0.4"/>
   <property name="width" type="float" value="0.3"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="depth" type="float" value="0.3"/>
   <property name="height" type="float" value="0.4"/>
   <property name="width" type="float" value="0.3"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="depth" type="float" value="0.3"/>
   <property name="height" type="float" value="0.4"/>
   <property name="width" type="float" value="0.3"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="depth" type="float" value="0.3"/>
   <property name="height" type="float" value="0.8"/>
   <property name="width" type="float" value="0.3"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="depth" type="float" value="0.3"/>
   <property name="height" type="float" value="0.4"/>
   <property name="width" type="float" value="0.3"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="depth" type="float" value="0.3"/>
   <property name="height" type="float" value="0.3"/>
   <property name="width" type="float" value="0.3"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="depth" type="float" value="0.3"/>
   <property name="height" type="float" value="0.3"/>
   <property name="width" type="float" value="0.3"/>
  </properties>
 </tile>
</tileset>
