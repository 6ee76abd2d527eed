<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="blocks" tilewidth="72" tileheight="96" tilecount="24" columns="8">
 <tileoffset x="-4" y="8"/>
 <image source="../gfx/blocks.png" width="576" height="288"/>
 <tile id="0">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="height" type="float" value="0.5"/>
   <property name="ramp" value="north"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="low" type="float" value="0.5"/>
   <property name="ramp" value="north"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="height" type="float" value="0.5"/>
   <property name="ramp" value="west"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="low" type="float" value="0.5"/>
   <property name="ramp" value="west"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="height" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="edge" value="west"/>
   <property name="height" type="float" value="1.8"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="edge" value="north"/>
   <property name="height" type="float" value="0.35"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="0.35"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="edge" value="north,west"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="1.5"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="edge" value="north"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="1.5"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="edge" value="north"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="1.5"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="edge" value="west"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="1.5"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="edge" value="west"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="1.5"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="edge" value="north"/>
   <property name="fade" type="bool" value="true"/>
   <property name="height" type="float" value="1.5"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
</tileset>
