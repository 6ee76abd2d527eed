<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground-4" tilewidth="64" tileheight="32" tilecount="384" columns="16">
 <image source="../../gfx/village/ground-4.png" width="1024" height="768"/>
</tileset>
