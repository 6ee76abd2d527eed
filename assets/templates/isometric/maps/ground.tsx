<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="64" tileheight="32" tilecount="176" columns="16">
 <image source="../gfx/ground.png" width="1024" height="352"/>
 <tile id="105">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="105" duration="300"/>
   <frame tileid="106" duration="300"/>
   <frame tileid="107" duration="300"/>
   <frame tileid="108" duration="300"/>
  </animation>
 </tile>
 <tile id="109">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="109" duration="300"/>
   <frame tileid="110" duration="300"/>
   <frame tileid="111" duration="300"/>
   <frame tileid="112" duration="300"/>
  </animation>
 </tile>
 <tile id="113">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="113" duration="300"/>
   <frame tileid="114" duration="300"/>
   <frame tileid="115" duration="300"/>
   <frame tileid="116" duration="300"/>
  </animation>
 </tile>
 <tile id="117">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="117" duration="300"/>
   <frame tileid="118" duration="300"/>
   <frame tileid="119" duration="300"/>
   <frame tileid="120" duration="300"/>
  </animation>
 </tile>
 <tile id="121">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="121" duration="300"/>
   <frame tileid="122" duration="300"/>
   <frame tileid="123" duration="300"/>
   <frame tileid="124" duration="300"/>
  </animation>
 </tile>
 <tile id="125">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="125" duration="300"/>
   <frame tileid="126" duration="300"/>
   <frame tileid="127" duration="300"/>
   <frame tileid="128" duration="300"/>
  </animation>
 </tile>
 <tile id="129">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="129" duration="300"/>
   <frame tileid="130" duration="300"/>
   <frame tileid="131" duration="300"/>
   <frame tileid="132" duration="300"/>
  </animation>
 </tile>
 <tile id="133">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="133" duration="300"/>
   <frame tileid="134" duration="300"/>
   <frame tileid="135" duration="300"/>
   <frame tileid="136" duration="300"/>
  </animation>
 </tile>
 <tile id="137">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="137" duration="300"/>
   <frame tileid="138" duration="300"/>
   <frame tileid="139" duration="300"/>
   <frame tileid="140" duration="300"/>
  </animation>
 </tile>
 <tile id="141">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="141" duration="300"/>
   <frame tileid="142" duration="300"/>
   <frame tileid="143" duration="300"/>
   <frame tileid="144" duration="300"/>
  </animation>
 </tile>
 <tile id="145">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="145" duration="300"/>
   <frame tileid="146" duration="300"/>
   <frame tileid="147" duration="300"/>
   <frame tileid="148" duration="300"/>
  </animation>
 </tile>
 <tile id="149">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="149" duration="300"/>
   <frame tileid="150" duration="300"/>
   <frame tileid="151" duration="300"/>
   <frame tileid="152" duration="300"/>
  </animation>
 </tile>
 <tile id="153">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="153" duration="300"/>
   <frame tileid="154" duration="300"/>
   <frame tileid="155" duration="300"/>
   <frame tileid="156" duration="300"/>
  </animation>
 </tile>
 <tile id="157">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="157" duration="300"/>
   <frame tileid="158" duration="300"/>
   <frame tileid="159" duration="300"/>
   <frame tileid="160" duration="300"/>
  </animation>
 </tile>
 <tile id="161">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="161" duration="300"/>
   <frame tileid="162" duration="300"/>
   <frame tileid="163" duration="300"/>
   <frame tileid="164" duration="300"/>
  </animation>
 </tile>
 <tile id="165">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="165" duration="300"/>
   <frame tileid="166" duration="300"/>
   <frame tileid="167" duration="300"/>
   <frame tileid="168" duration="300"/>
  </animation>
 </tile>
 <tile id="169">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="169" duration="300"/>
   <frame tileid="170" duration="300"/>
   <frame tileid="171" duration="300"/>
   <frame tileid="172" duration="300"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="ground" type="corner" tile="-1">
   <wangcolor name="grass" color="#68ac4c" tile="-1" probability="1"/>
   <wangcolor name="meadow" color="#3c7c48" tile="-1" probability="1"/>
   <wangcolor name="path" color="#d4ac70" tile="-1" probability="1"/>
   <wangcolor name="paving" color="#c8b8a0" tile="-1" probability="1"/>
   <wangcolor name="water" color="#2975ad" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="8" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="9" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="10" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="11" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="12" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="14" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="16" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="17" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="18" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="19" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="20" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="21" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="22" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="23" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,1,0,4,0,1,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="27" wangid="0,1,0,4,0,3,0,1"/>
   <wangtile tileid="28" wangid="0,1,0,1,0,4,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,3,0,4,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,4,0,4,0,1"/>
   <wangtile tileid="31" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="32" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,3,0,4,0,1,0,1"/>
   <wangtile tileid="34" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="35" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="36" wangid="0,3,0,4,0,3,0,1"/>
   <wangtile tileid="37" wangid="0,3,0,1,0,4,0,1"/>
   <wangtile tileid="38" wangid="0,3,0,3,0,4,0,1"/>
   <wangtile tileid="39" wangid="0,3,0,4,0,4,0,1"/>
   <wangtile tileid="40" wangid="0,4,0,1,0,1,0,1"/>
   <wangtile tileid="41" wangid="0,4,0,3,0,1,0,1"/>
   <wangtile tileid="42" wangid="0,4,0,4,0,1,0,1"/>
   <wangtile tileid="43" wangid="0,4,0,1,0,3,0,1"/>
   <wangtile tileid="44" wangid="0,4,0,3,0,3,0,1"/>
   <wangtile tileid="45" wangid="0,4,0,4,0,3,0,1"/>
   <wangtile tileid="46" wangid="0,4,0,1,0,4,0,1"/>
   <wangtile tileid="47" wangid="0,4,0,3,0,4,0,1"/>
   <wangtile tileid="48" wangid="0,4,0,4,0,4,0,1"/>
   <wangtile tileid="49" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="50" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="51" wangid="0,1,0,4,0,1,0,3"/>
   <wangtile tileid="52" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="53" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="54" wangid="0,1,0,4,0,3,0,3"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,4,0,3"/>
   <wangtile tileid="56" wangid="0,1,0,3,0,4,0,3"/>
   <wangtile tileid="57" wangid="0,1,0,4,0,4,0,3"/>
   <wangtile tileid="58" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="59" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="60" wangid="0,3,0,4,0,1,0,3"/>
   <wangtile tileid="61" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="62" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="63" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="64" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="65" wangid="0,3,0,4,0,3,0,3"/>
   <wangtile tileid="66" wangid="0,3,0,1,0,4,0,3"/>
   <wangtile tileid="67" wangid="0,3,0,3,0,4,0,3"/>
   <wangtile tileid="68" wangid="0,3,0,4,0,4,0,3"/>
   <wangtile tileid="69" wangid="0,4,0,1,0,1,0,3"/>
   <wangtile tileid="70" wangid="0,4,0,3,0,1,0,3"/>
   <wangtile tileid="71" wangid="0,4,0,4,0,1,0,3"/>
   <wangtile tileid="72" wangid="0,4,0,1,0,3,0,3"/>
   <wangtile tileid="73" wangid="0,4,0,3,0,3,0,3"/>
   <wangtile tileid="74" wangid="0,4,0,4,0,3,0,3"/>
   <wangtile tileid="75" wangid="0,4,0,1,0,4,0,3"/>
   <wangtile tileid="76" wangid="0,4,0,3,0,4,0,3"/>
   <wangtile tileid="77" wangid="0,4,0,4,0,4,0,3"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,4"/>
   <wangtile tileid="79" wangid="0,1,0,3,0,1,0,4"/>
   <wangtile tileid="80" wangid="0,1,0,4,0,1,0,4"/>
   <wangtile tileid="81" wangid="0,1,0,1,0,3,0,4"/>
   <wangtile tileid="82" wangid="0,1,0,3,0,3,0,4"/>
   <wangtile tileid="83" wangid="0,1,0,4,0,3,0,4"/>
   <wangtile tileid="84" wangid="0,1,0,1,0,4,0,4"/>
   <wangtile tileid="85" wangid="0,1,0,3,0,4,0,4"/>
   <wangtile tileid="86" wangid="0,1,0,4,0,4,0,4"/>
   <wangtile tileid="87" wangid="0,3,0,1,0,1,0,4"/>
   <wangtile tileid="88" wangid="0,3,0,3,0,1,0,4"/>
   <wangtile tileid="89" wangid="0,3,0,4,0,1,0,4"/>
   <wangtile tileid="90" wangid="0,3,0,1,0,3,0,4"/>
   <wangtile tileid="91" wangid="0,3,0,3,0,3,0,4"/>
   <wangtile tileid="92" wangid="0,3,0,4,0,3,0,4"/>
   <wangtile tileid="93" wangid="0,3,0,1,0,4,0,4"/>
   <wangtile tileid="94" wangid="0,3,0,3,0,4,0,4"/>
   <wangtile tileid="95" wangid="0,3,0,4,0,4,0,4"/>
   <wangtile tileid="96" wangid="0,4,0,1,0,1,0,4"/>
   <wangtile tileid="97" wangid="0,4,0,3,0,1,0,4"/>
   <wangtile tileid="98" wangid="0,4,0,4,0,1,0,4"/>
   <wangtile tileid="99" wangid="0,4,0,1,0,3,0,4"/>
   <wangtile tileid="100" wangid="0,4,0,3,0,3,0,4"/>
   <wangtile tileid="101" wangid="0,4,0,4,0,3,0,4"/>
   <wangtile tileid="102" wangid="0,4,0,1,0,4,0,4"/>
   <wangtile tileid="103" wangid="0,4,0,3,0,4,0,4"/>
   <wangtile tileid="104" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="105" wangid="0,1,0,5,0,1,0,1"/>
   <wangtile tileid="109" wangid="0,1,0,1,0,5,0,1"/>
   <wangtile tileid="113" wangid="0,1,0,5,0,5,0,1"/>
   <wangtile tileid="117" wangid="0,5,0,1,0,1,0,1"/>
   <wangtile tileid="121" wangid="0,5,0,5,0,1,0,1"/>
   <wangtile tileid="125" wangid="0,5,0,1,0,5,0,1"/>
   <wangtile tileid="129" wangid="0,5,0,5,0,5,0,1"/>
   <wangtile tileid="133" wangid="0,1,0,1,0,1,0,5"/>
   <wangtile tileid="137" wangid="0,1,0,5,0,1,0,5"/>
   <wangtile tileid="141" wangid="0,1,0,1,0,5,0,5"/>
   <wangtile tileid="145" wangid="0,1,0,5,0,5,0,5"/>
   <wangtile tileid="149" wangid="0,5,0,1,0,1,0,5"/>
   <wangtile tileid="153" wangid="0,5,0,5,0,1,0,5"/>
   <wangtile tileid="157" wangid="0,5,0,1,0,5,0,5"/>
   <wangtile tileid="161" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="165" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="169" wangid="0,5,0,5,0,5,0,5"/>
  </wangset>
 </wangsets>
</tileset>
