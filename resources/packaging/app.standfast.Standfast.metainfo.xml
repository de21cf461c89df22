<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.standfast.Standfast</id>
  <name>Standfast</name>
  <summary>An umpire's assistant for tabletop wargames</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Pick a character or unit, tick the factors and roll, with the program's dice or your own. Standfast names the
      outcome, shows its arithmetic, updates the roster and keeps the turn history.
    </p>
    <p>It plays four published morale systems and your house rules, and writes each battle up as a report.</p>
  </description>
  <launchable type="desktop-id">standfast.desktop</launchable>
  <provides>
    <binary>standfast</binary>
    <binary>standfast-cli</binary>
    <mediatype>application/x-standfast</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
