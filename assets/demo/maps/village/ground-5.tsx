<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground-5" tilewidth="128" tileheight="64" tilecount="24" columns="8">
 <tileoffset x="-32" y="0"/>
 <image source="../../gfx/village/ground-5.png" width="1024" height="192"/>
 <tile id="0">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
</tileset>
