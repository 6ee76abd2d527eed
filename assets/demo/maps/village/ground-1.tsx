<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground-1" tilewidth="128" tileheight="64" tilecount="48" columns="8">
 <tileoffset x="-32" y="0"/>
 <image source="../../gfx/village/ground-1.png" width="1024" height="384"/>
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
  <animation>
   <frame tileid="1" duration="170"/>
   <frame tileid="2" duration="170"/>
   <frame tileid="3" duration="170"/>
   <frame tileid="4" duration="170"/>
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="5" duration="170"/>
   <frame tileid="6" duration="170"/>
   <frame tileid="7" duration="170"/>
   <frame tileid="8" duration="170"/>
  </animation>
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
  <animation>
   <frame tileid="10" duration="170"/>
   <frame tileid="11" duration="170"/>
   <frame tileid="12" duration="170"/>
   <frame tileid="13" duration="170"/>
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="14" duration="170"/>
   <frame tileid="15" duration="170"/>
   <frame tileid="16" duration="170"/>
   <frame tileid="17" duration="170"/>
  </animation>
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
  <animation>
   <frame tileid="20" duration="170"/>
   <frame tileid="21" duration="170"/>
   <frame tileid="22" duration="170"/>
   <frame tileid="23" duration="170"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="24" duration="170"/>
   <frame tileid="25" duration="170"/>
   <frame tileid="26" duration="170"/>
   <frame tileid="27" duration="170"/>
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="29" duration="170"/>
   <frame tileid="30" duration="170"/>
   <frame tileid="31" duration="170"/>
   <frame tileid="32" duration="170"/>
  </animation>
 </tile>
 <tile id="33">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="33" duration="170"/>
   <frame tileid="34" duration="170"/>
   <frame tileid="35" duration="170"/>
   <frame tileid="36" duration="170"/>
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
</tileset>
