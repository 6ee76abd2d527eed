<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="roof" tilewidth="248" tileheight="160" tilecount="1" columns="1">
 <tileoffset x="-108" y="12"/>
 <image source="../gfx/roof.png" width="248" height="160"/>
 <tile id="0">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="roof" type="bool" value="true"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
</tileset>
