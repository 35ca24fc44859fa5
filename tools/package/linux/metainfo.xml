<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APP_ID@</id>
  <name>Warp Magazine</name>
  <summary>Fly at warp speed, and make every torpedo count</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      A vertical shoot-em-up for one or two players. Torpedoes come from a small magazine and
      return to it when they hit, so flying close to the enemy means firing faster.
    </p>
    <p>
      It has a campaign of five stages, score attack, an endless mode and replays. Its pictures,
      sounds and stages are plain files that a mod can change.
    </p>
  </description>
  <launchable type="desktop-id">@APP_ID@.desktop</launchable>
  <provides>
    <binary>warpmag</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="2026-12-25"/>
  </releases>
</component>
