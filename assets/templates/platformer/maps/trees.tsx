<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trees" tilewidth="112" tileheight="160" tilecount="4" columns="4" objectalignment="bottom">
 <image source="../gfx/trees.png" width="448" height="160"/>
</tileset>
