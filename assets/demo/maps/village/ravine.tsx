<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ravine" tilewidth="90" tileheight="120" tilecount="36" columns="9">
 <tileoffset x="-20" y="9"/>
 <image source="../../gfx/village/ravine.png" width="810" height="480"/>
 <tile id="0">
  <properties>
   <property name="height" type="float" value="2.5"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="height" type="float" value="2.5"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="height" type="float" value="2.5"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="height" type="float" value="2.5"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="height" type="float" value="2.5"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="height" type="float" value="2.5"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="height" type="float" value="2.5"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="height" type="float" value="2.5"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="height" type="float" value="2.5"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="height" type="float" value="2.5"/>
  </properties>
  <animation>
   <frame tileid="9" duration="110"/>
   <frame tileid="10" duration="110"/>
   <frame tileid="11" duration="110"/>
   <frame tileid="12" duration="110"/>
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="height" type="float" value="2.5"/>
  </properties>
  <animation>
   <frame tileid="13" duration="110"/>
   <frame tileid="14" duration="110"/>
   <frame tileid="15" duration="110"/>
   <frame tileid="16" duration="110"/>
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="height" type="float" value="0.625"/>
   <property name="low" type="float" value="0.0"/>
   <property name="ramp" value="west"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="height" type="float" value="0.625"/>
   <property name="low" type="float" value="0.0"/>
   <property name="ramp" value="west"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="height" type="float" value="1.25"/>
   <property name="low" type="float" value="0.625"/>
   <property name="ramp" value="west"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="height" type="float" value="1.25"/>
   <property name="low" type="float" value="0.625"/>
   <property name="ramp" value="west"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="height" type="float" value="1.875"/>
   <property name="low" type="float" value="1.25"/>
   <property name="ramp" value="west"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="height" type="float" value="1.875"/>
   <property name="low" type="float" value="1.25"/>
   <property name="ramp" value="west"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="height" type="float" value="2.5"/>
   <property name="low" type="float" value="1.875"/>
   <property name="ramp" value="west"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="height" type="float" value="2.5"/>
   <property name="low" type="float" value="1.875"/>
   <property name="ramp" value="west"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="2.5"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="2.5"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="2.5"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="2.5"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="2.5"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="2.5"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="2.5"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="edge" value="south"/>
   <property name="height" type="float" value="2.5"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="height" type="float" value="2.25"/>
  </properties>
 </tile>
</tileset>
