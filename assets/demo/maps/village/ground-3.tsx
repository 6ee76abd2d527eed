<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground-3" tilewidth="128" tileheight="64" tilecount="48" columns="8">
 <tileoffset x="-32" y="0"/>
 <image source="../../gfx/village/ground-3.png" width="1024" height="384"/>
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
 <tile id="22">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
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
 </tile>
 <tile id="30">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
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
 <tile id="47">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
</tileset>
