<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>$name</name>
  <summary>$summary</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>$licence</project_license>
  <developer_name>$publisher</developer_name>
  <description>
    <p>
      $name keeps your characters for the tabletop role-playing games Nerve and Hit Dice, and
      does their bookkeeping while you play. It works offline and saves every change at once.
    </p>
    <ul>
      <li>Take a hit, rest or level up in one step, and undo any of it</li>
      <li>See the exact odds before you roll, on the screen or with real dice</li>
      <li>Print a sheet, or share it as a PDF, a picture or a web page</li>
    </ul>
  </description>
  <launchable type="desktop-id">$command.desktop</launchable>
  <provides>
    <binary>$command</binary>
    <mediatype>$mime_type</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
