<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="blocks" tilewidth="64" tileheight="96" tilecount="36" columns="12">
 <image source="../../gfx/crypt/blocks.png" width="768" height="288"/>
 <tile id="0">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="light" type="color" value="#ff884c20"/>
   <property name="light_radius" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="light" type="color" value="#ff208c88"/>
   <property name="light_radius" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="height" type="float" value="0.5"/>
   <property name="low" type="float" value="0.0"/>
   <property name="ramp" value="north"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="height" type="float" value="1.0"/>
   <property name="low" type="float" value="0.5"/>
   <property name="ramp" value="north"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="height" type="float" value="0.5"/>
   <property name="low" type="float" value="0.0"/>
   <property name="ramp" value="west"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="height" type="float" value="1.0"/>
   <property name="low" type="float" value="0.5"/>
   <property name="ramp" value="west"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="0.6"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="edge" value="east"/>
   <property name="height" type="float" value="0.6"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="edge" value="north"/>
   <property name="height" type="float" value="0.6"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="edge" value="west"/>
   <property name="height" type="float" value="0.6"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
</tileset>
