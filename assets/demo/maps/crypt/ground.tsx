<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="64" tileheight="32" tilecount="600" columns="24">
 <image source="../../gfx/crypt/ground.png" width="1536" height="800"/>
 <tile id="386">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="386" duration="320"/>
   <frame tileid="387" duration="320"/>
   <frame tileid="388" duration="320"/>
   <frame tileid="389" duration="320"/>
  </animation>
 </tile>
 <tile id="390">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="390" duration="320"/>
   <frame tileid="391" duration="320"/>
   <frame tileid="392" duration="320"/>
   <frame tileid="393" duration="320"/>
  </animation>
 </tile>
 <tile id="394">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="394" duration="320"/>
   <frame tileid="395" duration="320"/>
   <frame tileid="396" duration="320"/>
   <frame tileid="397" duration="320"/>
  </animation>
 </tile>
 <tile id="398">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="398" duration="320"/>
   <frame tileid="399" duration="320"/>
   <frame tileid="400" duration="320"/>
   <frame tileid="401" duration="320"/>
  </animation>
 </tile>
 <tile id="402">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="402" duration="320"/>
   <frame tileid="403" duration="320"/>
   <frame tileid="404" duration="320"/>
   <frame tileid="405" duration="320"/>
  </animation>
 </tile>
 <tile id="406">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="406" duration="320"/>
   <frame tileid="407" duration="320"/>
   <frame tileid="408" duration="320"/>
   <frame tileid="409" duration="320"/>
  </animation>
 </tile>
 <tile id="410">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="410" duration="320"/>
   <frame tileid="411" duration="320"/>
   <frame tileid="412" duration="320"/>
   <frame tileid="413" duration="320"/>
  </animation>
 </tile>
 <tile id="414">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="414" duration="320"/>
   <frame tileid="415" duration="320"/>
   <frame tileid="416" duration="320"/>
   <frame tileid="417" duration="320"/>
  </animation>
 </tile>
 <tile id="418">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="418" duration="320"/>
   <frame tileid="419" duration="320"/>
   <frame tileid="420" duration="320"/>
   <frame tileid="421" duration="320"/>
  </animation>
 </tile>
 <tile id="422">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="422" duration="320"/>
   <frame tileid="423" duration="320"/>
   <frame tileid="424" duration="320"/>
   <frame tileid="425" duration="320"/>
  </animation>
 </tile>
 <tile id="426">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="426" duration="320"/>
   <frame tileid="427" duration="320"/>
   <frame tileid="428" duration="320"/>
   <frame tileid="429" duration="320"/>
  </animation>
 </tile>
 <tile id="430">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="430" duration="320"/>
   <frame tileid="431" duration="320"/>
   <frame tileid="432" duration="320"/>
   <frame tileid="433" duration="320"/>
  </animation>
 </tile>
 <tile id="434">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="434" duration="320"/>
   <frame tileid="435" duration="320"/>
   <frame tileid="436" duration="320"/>
   <frame tileid="437" duration="320"/>
  </animation>
 </tile>
 <tile id="438">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="438" duration="320"/>
   <frame tileid="439" duration="320"/>
   <frame tileid="440" duration="320"/>
   <frame tileid="441" duration="320"/>
  </animation>
 </tile>
 <tile id="442">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="442" duration="320"/>
   <frame tileid="443" duration="320"/>
   <frame tileid="444" duration="320"/>
   <frame tileid="445" duration="320"/>
  </animation>
 </tile>
 <tile id="446">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="446" duration="320"/>
   <frame tileid="447" duration="320"/>
   <frame tileid="448" duration="320"/>
   <frame tileid="449" duration="320"/>
  </animation>
 </tile>
 <tile id="450">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="450" duration="320"/>
   <frame tileid="451" duration="320"/>
   <frame tileid="452" duration="320"/>
   <frame tileid="453" duration="320"/>
  </animation>
 </tile>
 <tile id="454">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="454" duration="320"/>
   <frame tileid="455" duration="320"/>
   <frame tileid="456" duration="320"/>
   <frame tileid="457" duration="320"/>
  </animation>
 </tile>
 <tile id="458">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="458" duration="320"/>
   <frame tileid="459" duration="320"/>
   <frame tileid="460" duration="320"/>
   <frame tileid="461" duration="320"/>
  </animation>
 </tile>
 <tile id="462">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="462" duration="320"/>
   <frame tileid="463" duration="320"/>
   <frame tileid="464" duration="320"/>
   <frame tileid="465" duration="320"/>
  </animation>
 </tile>
 <tile id="466">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="466" duration="320"/>
   <frame tileid="467" duration="320"/>
   <frame tileid="468" duration="320"/>
   <frame tileid="469" duration="320"/>
  </animation>
 </tile>
 <tile id="470">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="470" duration="320"/>
   <frame tileid="471" duration="320"/>
   <frame tileid="472" duration="320"/>
   <frame tileid="473" duration="320"/>
  </animation>
 </tile>
 <tile id="474">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="474" duration="320"/>
   <frame tileid="475" duration="320"/>
   <frame tileid="476" duration="320"/>
   <frame tileid="477" duration="320"/>
  </animation>
 </tile>
 <tile id="478">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="478" duration="320"/>
   <frame tileid="479" duration="320"/>
   <frame tileid="480" duration="320"/>
   <frame tileid="481" duration="320"/>
  </animation>
 </tile>
 <tile id="482">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="482" duration="320"/>
   <frame tileid="483" duration="320"/>
   <frame tileid="484" duration="320"/>
   <frame tileid="485" duration="320"/>
  </animation>
 </tile>
 <tile id="486">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="486" duration="320"/>
   <frame tileid="487" duration="320"/>
   <frame tileid="488" duration="320"/>
   <frame tileid="489" duration="320"/>
  </animation>
 </tile>
 <tile id="490">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="490" duration="320"/>
   <frame tileid="491" duration="320"/>
   <frame tileid="492" duration="320"/>
   <frame tileid="493" duration="320"/>
  </animation>
 </tile>
 <tile id="494">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="494" duration="320"/>
   <frame tileid="495" duration="320"/>
   <frame tileid="496" duration="320"/>
   <frame tileid="497" duration="320"/>
  </animation>
 </tile>
 <tile id="498">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="498" duration="320"/>
   <frame tileid="499" duration="320"/>
   <frame tileid="500" duration="320"/>
   <frame tileid="501" duration="320"/>
  </animation>
 </tile>
 <tile id="502">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="502" duration="320"/>
   <frame tileid="503" duration="320"/>
   <frame tileid="504" duration="320"/>
   <frame tileid="505" duration="320"/>
  </animation>
 </tile>
 <tile id="506">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="506" duration="320"/>
   <frame tileid="507" duration="320"/>
   <frame tileid="508" duration="320"/>
   <frame tileid="509" duration="320"/>
  </animation>
 </tile>
 <tile id="510">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="510" duration="320"/>
   <frame tileid="511" duration="320"/>
   <frame tileid="512" duration="320"/>
   <frame tileid="513" duration="320"/>
  </animation>
 </tile>
 <tile id="514">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="514" duration="320"/>
   <frame tileid="515" duration="320"/>
   <frame tileid="516" duration="320"/>
   <frame tileid="517" duration="320"/>
  </animation>
 </tile>
 <tile id="518">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="518" duration="320"/>
   <frame tileid="519" duration="320"/>
   <frame tileid="520" duration="320"/>
   <frame tileid="521" duration="320"/>
  </animation>
 </tile>
 <tile id="522">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="522" duration="320"/>
   <frame tileid="523" duration="320"/>
   <frame tileid="524" duration="320"/>
   <frame tileid="525" duration="320"/>
  </animation>
 </tile>
 <tile id="526">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="526" duration="320"/>
   <frame tileid="527" duration="320"/>
   <frame tileid="528" duration="320"/>
   <frame tileid="529" duration="320"/>
  </animation>
 </tile>
 <tile id="530">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="530" duration="320"/>
   <frame tileid="531" duration="320"/>
   <frame tileid="532" duration="320"/>
   <frame tileid="533" duration="320"/>
  </animation>
 </tile>
 <tile id="534">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="534" duration="320"/>
   <frame tileid="535" duration="320"/>
   <frame tileid="536" duration="320"/>
   <frame tileid="537" duration="320"/>
  </animation>
 </tile>
 <tile id="538">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="538" duration="320"/>
   <frame tileid="539" duration="320"/>
   <frame tileid="540" duration="320"/>
   <frame tileid="541" duration="320"/>
  </animation>
 </tile>
 <tile id="542">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="542" duration="320"/>
   <frame tileid="543" duration="320"/>
   <frame tileid="544" duration="320"/>
   <frame tileid="545" duration="320"/>
  </animation>
 </tile>
 <tile id="546">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="546" duration="320"/>
   <frame tileid="547" duration="320"/>
   <frame tileid="548" duration="320"/>
   <frame tileid="549" duration="320"/>
  </animation>
 </tile>
 <tile id="550">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="550" duration="320"/>
   <frame tileid="551" duration="320"/>
   <frame tileid="552" duration="320"/>
   <frame tileid="553" duration="320"/>
  </animation>
 </tile>
 <tile id="554">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="554" duration="320"/>
   <frame tileid="555" duration="320"/>
   <frame tileid="556" duration="320"/>
   <frame tileid="557" duration="320"/>
  </animation>
 </tile>
 <tile id="558">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="558" duration="320"/>
   <frame tileid="559" duration="320"/>
   <frame tileid="560" duration="320"/>
   <frame tileid="561" duration="320"/>
  </animation>
 </tile>
 <tile id="562">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="562" duration="320"/>
   <frame tileid="563" duration="320"/>
   <frame tileid="564" duration="320"/>
   <frame tileid="565" duration="320"/>
  </animation>
 </tile>
</tileset>
