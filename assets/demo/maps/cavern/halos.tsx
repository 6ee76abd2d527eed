<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="halos" tilewidth="128" tileheight="128" tilecount="3" columns="3" objectalignment="bottom">
 <image source="../../gfx/cavern/halos.png" width="384" height="128"/>
</tileset>
