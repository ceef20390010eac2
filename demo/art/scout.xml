<TextureAtlas imagePath="scout.png">
  <SubTexture name="east_1" x="0" y="0" width="16" height="24"/>
  <SubTexture name="west_4" x="48" y="24" width="16" height="24"/>
  <SubTexture name="north_3" x="32" y="72" width="16" height="24"/>
  <SubTexture name="west_2" x="16" y="24" width="16" height="24"/>
  <SubTexture name="north_1" x="0" y="72" width="16" height="24"/>
  <SubTexture name="east_4" x="48" y="0" width="16" height="24"/>
  <SubTexture name="south_3" x="32" y="48" width="16" height="24"/>
  <SubTexture name="east_2" x="16" y="0" width="16" height="24"/>
  <SubTexture name="south_1" x="0" y="48" width="16" height="24"/>
  <SubTexture name="north_4" x="48" y="72" width="16" height="24"/>
  <SubTexture name="west_3" x="32" y="24" width="16" height="24"/>
  <SubTexture name="north_2" x="16" y="72" width="16" height="24"/>
  <SubTexture name="west_1" x="0" y="24" width="16" height="24"/>
  <SubTexture name="south_4" x="48" y="48" width="16" height="24"/>
  <SubTexture name="east_3" x="32" y="0" width="16" height="24"/>
  <SubTexture name="south_2" x="16" y="48" width="16" height="24"/>
</TextureAtlas>
