<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="grid" tilewidth="32" tileheight="32" tilecount="128" columns="16">
 <image source="../../gfx/cavern/grid.png" width="512" height="256"/>
 <tile id="0">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="slope_left" type="int" value="0"/>
   <property name="slope_right" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="slope_left" type="int" value="1"/>
   <property name="slope_right" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="slope_left" type="int" value="0"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="slope_left" type="int" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="ladder" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="60"/>
   <frame tileid="11" duration="60"/>
   <frame tileid="12" duration="60"/>
   <frame tileid="13" duration="60"/>
   <frame tileid="14" duration="60"/>
   <frame tileid="15" duration="60"/>
   <frame tileid="16" duration="60"/>
   <frame tileid="17" duration="60"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="60"/>
   <frame tileid="19" duration="60"/>
   <frame tileid="20" duration="60"/>
   <frame tileid="21" duration="60"/>
   <frame tileid="22" duration="60"/>
   <frame tileid="23" duration="60"/>
   <frame tileid="24" duration="60"/>
   <frame tileid="25" duration="60"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="60"/>
   <frame tileid="27" duration="60"/>
   <frame tileid="28" duration="60"/>
   <frame tileid="29" duration="60"/>
   <frame tileid="30" duration="60"/>
   <frame tileid="31" duration="60"/>
   <frame tileid="32" duration="60"/>
   <frame tileid="33" duration="60"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="60"/>
   <frame tileid="35" duration="60"/>
   <frame tileid="36" duration="60"/>
   <frame tileid="37" duration="60"/>
   <frame tileid="38" duration="60"/>
   <frame tileid="39" duration="60"/>
   <frame tileid="40" duration="60"/>
   <frame tileid="41" duration="60"/>
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="60"/>
   <frame tileid="43" duration="60"/>
   <frame tileid="44" duration="60"/>
   <frame tileid="45" duration="60"/>
   <frame tileid="46" duration="60"/>
   <frame tileid="47" duration="60"/>
   <frame tileid="48" duration="60"/>
   <frame tileid="49" duration="60"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="60"/>
   <frame tileid="51" duration="60"/>
   <frame tileid="52" duration="60"/>
   <frame tileid="53" duration="60"/>
   <frame tileid="54" duration="60"/>
   <frame tileid="55" duration="60"/>
   <frame tileid="56" duration="60"/>
   <frame tileid="57" duration="60"/>
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="60"/>
   <frame tileid="59" duration="60"/>
   <frame tileid="60" duration="60"/>
   <frame tileid="61" duration="60"/>
   <frame tileid="62" duration="60"/>
   <frame tileid="63" duration="60"/>
   <frame tileid="64" duration="60"/>
   <frame tileid="65" duration="60"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="60"/>
   <frame tileid="67" duration="60"/>
   <frame tileid="68" duration="60"/>
   <frame tileid="69" duration="60"/>
   <frame tileid="70" duration="60"/>
   <frame tileid="71" duration="60"/>
   <frame tileid="72" duration="60"/>
   <frame tileid="73" duration="60"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="60"/>
   <frame tileid="75" duration="60"/>
   <frame tileid="76" duration="60"/>
   <frame tileid="77" duration="60"/>
   <frame tileid="78" duration="60"/>
   <frame tileid="79" duration="60"/>
   <frame tileid="80" duration="60"/>
   <frame tileid="81" duration="60"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="60"/>
   <frame tileid="83" duration="60"/>
   <frame tileid="84" duration="60"/>
   <frame tileid="85" duration="60"/>
   <frame tileid="86" duration="60"/>
   <frame tileid="87" duration="60"/>
   <frame tileid="88" duration="60"/>
   <frame tileid="89" duration="60"/>
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="60"/>
   <frame tileid="91" duration="60"/>
   <frame tileid="92" duration="60"/>
   <frame tileid="93" duration="60"/>
   <frame tileid="94" duration="60"/>
   <frame tileid="95" duration="60"/>
   <frame tileid="96" duration="60"/>
   <frame tileid="97" duration="60"/>
  </animation>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="98" duration="60"/>
   <frame tileid="99" duration="60"/>
   <frame tileid="100" duration="60"/>
   <frame tileid="101" duration="60"/>
   <frame tileid="102" duration="60"/>
   <frame tileid="103" duration="60"/>
   <frame tileid="104" duration="60"/>
   <frame tileid="105" duration="60"/>
  </animation>
 </tile>
 <tile id="106">
  <animation>
   <frame tileid="106" duration="130"/>
   <frame tileid="107" duration="130"/>
   <frame tileid="108" duration="130"/>
   <frame tileid="109" duration="130"/>
   <frame tileid="110" duration="130"/>
   <frame tileid="111" duration="130"/>
   <frame tileid="112" duration="130"/>
   <frame tileid="113" duration="130"/>
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="114" duration="130"/>
   <frame tileid="115" duration="130"/>
   <frame tileid="116" duration="130"/>
   <frame tileid="117" duration="130"/>
   <frame tileid="118" duration="130"/>
   <frame tileid="119" duration="130"/>
   <frame tileid="120" duration="130"/>
   <frame tileid="121" duration="130"/>
  </animation>
 </tile>
</tileset>
