<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="rock" tilewidth="32" tileheight="32" tilecount="1440" columns="32">
 <image source="../../gfx/cavern/rock.png" width="1024" height="1440"/>
</tileset>
