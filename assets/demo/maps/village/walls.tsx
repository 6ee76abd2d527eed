<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="walls" tilewidth="68" tileheight="70" tilecount="20" columns="4">
 <tileoffset x="-2" y="2"/>
 <image source="../../gfx/village/walls.png" width="272" height="350"/>
 <tile id="0">
  <properties>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="0.7"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="edge" value="east"/>
   <property name="height" type="float" value="0.7"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="edge" value="north"/>
   <property name="height" type="float" value="0.7"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="edge" value="west"/>
   <property name="height" type="float" value="0.7"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="1.1"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="edge" value="east"/>
   <property name="height" type="float" value="1.1"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="edge" value="north"/>
   <property name="height" type="float" value="1.1"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="edge" value="west"/>
   <property name="height" type="float" value="1.1"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="1.1"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="edge" value="east"/>
   <property name="height" type="float" value="1.1"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="edge" value="north"/>
   <property name="height" type="float" value="1.1"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="edge" value="west"/>
   <property name="height" type="float" value="1.1"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="0.7"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="edge" value="east"/>
   <property name="height" type="float" value="0.7"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="edge" value="north"/>
   <property name="height" type="float" value="0.7"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="edge" value="west"/>
   <property name="height" type="float" value="0.7"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="0.7"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="edge" value="east"/>
   <property name="height" type="float" value="0.7"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="edge" value="north"/>
   <property name="height" type="float" value="0.7"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="edge" value="west"/>
   <property name="height" type="float" value="0.7"/>
   <property name="opaque" type="bool" value="false"/>
  </properties>
 </tile>
</tileset>
