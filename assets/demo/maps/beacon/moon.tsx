<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="moon" tilewidth="96" tileheight="96" tilecount="1" columns="1">
 <tileoffset x="0" y="48"/>
 <image source="../../gfx/beacon/moon.png" width="96" height="96"/>
</tileset>
