<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="glows" tilewidth="56" tileheight="120" tilecount="9" columns="9">
 <tileoffset x="4" y="-17"/>
 <image source="../../gfx/village/glows.png" width="504" height="120"/>
 <tile id="0">
  <properties>
   <property name="edge" value="north"/>
   <property name="height" type="float" value="2.25"/>
   <property name="roof" type="bool" value="true"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="edge" value="north"/>
   <property name="height" type="float" value="2.25"/>
   <property name="roof" type="bool" value="true"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="edge" value="west"/>
   <property name="height" type="float" value="2.25"/>
   <property name="roof" type="bool" value="true"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="edge" value="west"/>
   <property name="height" type="float" value="2.25"/>
   <property name="roof" type="bool" value="true"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="edge" value="north"/>
   <property name="height" type="float" value="2.25"/>
   <property name="roof" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="edge" value="north"/>
   <property name="height" type="float" value="2.25"/>
   <property name="roof" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="edge" value="west"/>
   <property name="height" type="float" value="2.25"/>
   <property name="roof" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="edge" value="north"/>
   <property name="height" type="float" value="2.25"/>
   <property name="roof" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="edge" value="west"/>
   <property name="height" type="float" value="2.25"/>
   <property name="roof" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
</tileset>
