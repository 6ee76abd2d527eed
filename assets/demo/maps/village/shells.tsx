<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="shells" tilewidth="284" tileheight="181" tilecount="6" columns="6">
 <tileoffset x="-109" y="15"/>
 <image source="../../gfx/village/shells.png" width="1704" height="181"/>
 <tile id="0">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="roof" type="bool" value="true"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="2.25"/>
   <property name="roof" type="bool" value="true"/>
   <property name="rows" type="int" value="1"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="edge" value="east"/>
   <property name="height" type="float" value="2.25"/>
   <property name="roof" type="bool" value="true"/>
   <property name="rows" type="int" value="4"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="roof" type="bool" value="true"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="2.25"/>
   <property name="roof" type="bool" value="true"/>
   <property name="rows" type="int" value="1"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="edge" value="east"/>
   <property name="height" type="float" value="2.25"/>
   <property name="roof" type="bool" value="true"/>
   <property name="rows" type="int" value="4"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
</tileset>
