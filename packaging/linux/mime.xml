<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$mime_type">
    <comment>$document</comment>
    <sub-class-of type="application/json"/>
    <icon name="$command"/>
    <glob pattern="*.$extension"/>
  </mime-type>
</mime-info>
