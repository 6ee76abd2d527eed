<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="wall" tilewidth="32" tileheight="32" tilecount="352" columns="32">
 <image source="../../gfx/cavern/wall.png" width="1024" height="352"/>
</tileset>
