<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground-1" tilewidth="64" tileheight="32" tilecount="384" columns="16">
 <image source="../../gfx/village/ground-1.png" width="1024" height="768"/>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="170"/>
   <frame tileid="3" duration="170"/>
   <frame tileid="4" duration="170"/>
   <frame tileid="5" duration="170"/>
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="170"/>
   <frame tileid="7" duration="170"/>
   <frame tileid="8" duration="170"/>
   <frame tileid="9" duration="170"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="170"/>
   <frame tileid="11" duration="170"/>
   <frame tileid="12" duration="170"/>
   <frame tileid="13" duration="170"/>
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="170"/>
   <frame tileid="15" duration="170"/>
   <frame tileid="16" duration="170"/>
   <frame tileid="17" duration="170"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="170"/>
   <frame tileid="21" duration="170"/>
   <frame tileid="22" duration="170"/>
   <frame tileid="23" duration="170"/>
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="170"/>
   <frame tileid="25" duration="170"/>
   <frame tileid="26" duration="170"/>
   <frame tileid="27" duration="170"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="170"/>
   <frame tileid="29" duration="170"/>
   <frame tileid="30" duration="170"/>
   <frame tileid="31" duration="170"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="170"/>
   <frame tileid="33" duration="170"/>
   <frame tileid="34" duration="170"/>
   <frame tileid="35" duration="170"/>
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="170"/>
   <frame tileid="39" duration="170"/>
   <frame tileid="40" duration="170"/>
   <frame tileid="41" duration="170"/>
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="170"/>
   <frame tileid="43" duration="170"/>
   <frame tileid="44" duration="170"/>
   <frame tileid="45" duration="170"/>
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="170"/>
   <frame tileid="47" duration="170"/>
   <frame tileid="48" duration="170"/>
   <frame tileid="49" duration="170"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="170"/>
   <frame tileid="51" duration="170"/>
   <frame tileid="52" duration="170"/>
   <frame tileid="53" duration="170"/>
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="170"/>
   <frame tileid="57" duration="170"/>
   <frame tileid="58" duration="170"/>
   <frame tileid="59" duration="170"/>
  </animation>
 </tile>
 <tile id="62">
  <animation>
   <frame tileid="62" duration="170"/>
   <frame tileid="63" duration="170"/>
   <frame tileid="64" duration="170"/>
   <frame tileid="65" duration="170"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="170"/>
   <frame tileid="69" duration="170"/>
   <frame tileid="70" duration="170"/>
   <frame tileid="71" duration="170"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="170"/>
   <frame tileid="75" duration="170"/>
   <frame tileid="76" duration="170"/>
   <frame tileid="77" duration="170"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="170"/>
   <frame tileid="81" duration="170"/>
   <frame tileid="82" duration="170"/>
   <frame tileid="83" duration="170"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="170"/>
   <frame tileid="85" duration="170"/>
   <frame tileid="86" duration="170"/>
   <frame tileid="87" duration="170"/>
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="170"/>
   <frame tileid="89" duration="170"/>
   <frame tileid="90" duration="170"/>
   <frame tileid="91" duration="170"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="170"/>
   <frame tileid="93" duration="170"/>
   <frame tileid="94" duration="170"/>
   <frame tileid="95" duration="170"/>
  </animation>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="98" duration="170"/>
   <frame tileid="99" duration="170"/>
   <frame tileid="100" duration="170"/>
   <frame tileid="101" duration="170"/>
  </animation>
 </tile>
 <tile id="102">
  <animation>
   <frame tileid="102" duration="170"/>
   <frame tileid="103" duration="170"/>
   <frame tileid="104" duration="170"/>
   <frame tileid="105" duration="170"/>
  </animation>
 </tile>
 <tile id="106">
  <animation>
   <frame tileid="106" duration="170"/>
   <frame tileid="107" duration="170"/>
   <frame tileid="108" duration="170"/>
   <frame tileid="109" duration="170"/>
  </animation>
 </tile>
 <tile id="110">
  <animation>
   <frame tileid="110" duration="170"/>
   <frame tileid="111" duration="170"/>
   <frame tileid="112" duration="170"/>
   <frame tileid="113" duration="170"/>
  </animation>
 </tile>
 <tile id="116">
  <animation>
   <frame tileid="116" duration="170"/>
   <frame tileid="117" duration="170"/>
   <frame tileid="118" duration="170"/>
   <frame tileid="119" duration="170"/>
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="170"/>
   <frame tileid="121" duration="170"/>
   <frame tileid="122" duration="170"/>
   <frame tileid="123" duration="170"/>
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="124" duration="170"/>
   <frame tileid="125" duration="170"/>
   <frame tileid="126" duration="170"/>
   <frame tileid="127" duration="170"/>
  </animation>
 </tile>
 <tile id="128">
  <animation>
   <frame tileid="128" duration="170"/>
   <frame tileid="129" duration="170"/>
   <frame tileid="130" duration="170"/>
   <frame tileid="131" duration="170"/>
  </animation>
 </tile>
 <tile id="134">
  <animation>
   <frame tileid="134" duration="170"/>
   <frame tileid="135" duration="170"/>
   <frame tileid="136" duration="170"/>
   <frame tileid="137" duration="170"/>
  </animation>
 </tile>
 <tile id="140">
  <animation>
   <frame tileid="140" duration="170"/>
   <frame tileid="141" duration="170"/>
   <frame tileid="142" duration="170"/>
   <frame tileid="143" duration="170"/>
  </animation>
 </tile>
 <tile id="146">
  <animation>
   <frame tileid="146" duration="170"/>
   <frame tileid="147" duration="170"/>
   <frame tileid="148" duration="170"/>
   <frame tileid="149" duration="170"/>
  </animation>
 </tile>
 <tile id="152">
  <animation>
   <frame tileid="152" duration="170"/>
   <frame tileid="153" duration="170"/>
   <frame tileid="154" duration="170"/>
   <frame tileid="155" duration="170"/>
  </animation>
 </tile>
 <tile id="162">
  <animation>
   <frame tileid="162" duration="170"/>
   <frame tileid="163" duration="170"/>
   <frame tileid="164" duration="170"/>
   <frame tileid="165" duration="170"/>
  </animation>
 </tile>
 <tile id="172">
  <animation>
   <frame tileid="172" duration="170"/>
   <frame tileid="173" duration="170"/>
   <frame tileid="174" duration="170"/>
   <frame tileid="175" duration="170"/>
  </animation>
 </tile>
 <tile id="182">
  <animation>
   <frame tileid="182" duration="170"/>
   <frame tileid="183" duration="170"/>
   <frame tileid="184" duration="170"/>
   <frame tileid="185" duration="170"/>
  </animation>
 </tile>
 <tile id="192">
  <animation>
   <frame tileid="192" duration="170"/>
   <frame tileid="193" duration="170"/>
   <frame tileid="194" duration="170"/>
   <frame tileid="195" duration="170"/>
  </animation>
 </tile>
 <tile id="202">
  <animation>
   <frame tileid="202" duration="170"/>
   <frame tileid="203" duration="170"/>
   <frame tileid="204" duration="170"/>
   <frame tileid="205" duration="170"/>
  </animation>
 </tile>
 <tile id="212">
  <animation>
   <frame tileid="212" duration="170"/>
   <frame tileid="213" duration="170"/>
   <frame tileid="214" duration="170"/>
   <frame tileid="215" duration="170"/>
  </animation>
 </tile>
 <tile id="222">
  <animation>
   <frame tileid="222" duration="170"/>
   <frame tileid="223" duration="170"/>
   <frame tileid="224" duration="170"/>
   <frame tileid="225" duration="170"/>
  </animation>
 </tile>
 <tile id="232">
  <animation>
   <frame tileid="232" duration="170"/>
   <frame tileid="233" duration="170"/>
   <frame tileid="234" duration="170"/>
   <frame tileid="235" duration="170"/>
  </animation>
 </tile>
 <tile id="242">
  <animation>
   <frame tileid="242" duration="170"/>
   <frame tileid="243" duration="170"/>
   <frame tileid="244" duration="170"/>
   <frame tileid="245" duration="170"/>
  </animation>
 </tile>
 <tile id="252">
  <animation>
   <frame tileid="252" duration="170"/>
   <frame tileid="253" duration="170"/>
   <frame tileid="254" duration="170"/>
   <frame tileid="255" duration="170"/>
  </animation>
 </tile>
 <tile id="262">
  <animation>
   <frame tileid="262" duration="170"/>
   <frame tileid="263" duration="170"/>
   <frame tileid="264" duration="170"/>
   <frame tileid="265" duration="170"/>
  </animation>
 </tile>
 <tile id="272">
  <animation>
   <frame tileid="272" duration="170"/>
   <frame tileid="273" duration="170"/>
   <frame tileid="274" duration="170"/>
   <frame tileid="275" duration="170"/>
  </animation>
 </tile>
 <tile id="282">
  <animation>
   <frame tileid="282" duration="170"/>
   <frame tileid="283" duration="170"/>
   <frame tileid="284" duration="170"/>
   <frame tileid="285" duration="170"/>
  </animation>
 </tile>
 <tile id="292">
  <animation>
   <frame tileid="292" duration="170"/>
   <frame tileid="293" duration="170"/>
   <frame tileid="294" duration="170"/>
   <frame tileid="295" duration="170"/>
  </animation>
 </tile>
 <tile id="343">
  <animation>
   <frame tileid="343" duration="170"/>
   <frame tileid="344" duration="170"/>
   <frame tileid="345" duration="170"/>
   <frame tileid="346" duration="170"/>
  </animation>
 </tile>
 <tile id="358">
  <animation>
   <frame tileid="358" duration="170"/>
   <frame tileid="359" duration="170"/>
   <frame tileid="360" duration="170"/>
   <frame tileid="361" duration="170"/>
  </animation>
 </tile>
 <tile id="362">
  <animation>
   <frame tileid="362" duration="170"/>
   <frame tileid="363" duration="170"/>
   <frame tileid="364" duration="170"/>
   <frame tileid="365" duration="170"/>
  </animation>
 </tile>
 <tile id="378">
  <animation>
   <frame tileid="378" duration="170"/>
   <frame tileid="379" duration="170"/>
   <frame tileid="380" duration="170"/>
   <frame tileid="381" duration="170"/>
  </animation>
 </tile>
</tileset>
