<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground-5" tilewidth="64" tileheight="32" tilecount="32" columns="16">
 <image source="../../gfx/village/ground-5.png" width="1024" height="64"/>
</tileset>
