<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="towering" tilewidth="160" tileheight="288" tilecount="2" columns="2" objectalignment="bottom">
 <image source="../../gfx/cavern/towering.png" width="320" height="288"/>
</tileset>
