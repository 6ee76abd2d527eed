<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="24" tileheight="24" tilecount="7" columns="7">
 <image source="beetle.png" width="190" height="24"/>
</tileset>
