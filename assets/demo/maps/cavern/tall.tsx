<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tall" tilewidth="160" tileheight="192" tilecount="10" columns="5" objectalignment="bottom">
 <image source="../../gfx/cavern/tall.png" width="800" height="384"/>
</tileset>
