<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tall" tilewidth="160" tileheight="192" tilecount="8" columns="4" objectalignment="bottom">
 <image source="../../gfx/cavern/tall.png" width="640" height="384"/>
</tileset>
