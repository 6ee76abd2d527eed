<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="column" tilewidth="128" tileheight="448" tilecount="1" columns="1" objectalignment="bottom">
 <image source="../../gfx/cavern/column.png" width="128" height="448"/>
</tileset>
