<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/pegwise/Pegwise">
    <file preprocess="xml-stripblanks">help/pw-help-reader.ui</file>
    <file preprocess="xml-stripblanks">menus.ui</file>
    <file preprocess="xml-stripblanks">play/pw-board-page.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/io/github/pegwise/Pegwise/icons/scalable/actions">
    <file alias="pw-classic-symbolic.svg">icons/pw-classic-symbolic.svg</file>
    <file alias="pw-crown-symbolic.svg">icons/pw-crown-symbolic.svg</file>
    <file alias="pw-daily-symbolic.svg">icons/pw-daily-symbolic.svg</file>
    <file alias="pw-mirror-sideways-symbolic.svg">icons/pw-mirror-sideways-symbolic.svg</file>
    <file alias="pw-mirror-upside-down-symbolic.svg">icons/pw-mirror-upside-down-symbolic.svg</file>
    <file alias="pw-puzzles-symbolic.svg">icons/pw-puzzles-symbolic.svg</file>
    <file alias="pw-star-symbolic.svg">icons/pw-star-symbolic.svg</file>
  </gresource>
  <!-- The tabs' icons in black at 16 px, which spares older GTK an SVG loader at start-up. -->
  <gresource prefix="/io/github/pegwise/Pegwise/icons/16x16/actions">
    <file alias="pw-classic-symbolic.symbolic.png">icons/16x16/pw-classic-symbolic.symbolic.png</file>
    <file alias="pw-daily-symbolic.symbolic.png">icons/16x16/pw-daily-symbolic.symbolic.png</file>
    <file alias="pw-puzzles-symbolic.symbolic.png">icons/16x16/pw-puzzles-symbolic.symbolic.png</file>
  </gresource>
  <gresource prefix="/io/github/pegwise/Pegwise/icons/scalable/apps">
    <file>io.github.pegwise.Pegwise.svg</file>
  </gresource>
  <!-- The app icon at 48 px (rsvg-convert -w 48), which spares X11 an SVG loader at start-up. -->
  <gresource prefix="/io/github/pegwise/Pegwise/icons/48x48/apps">
    <file alias="io.github.pegwise.Pegwise.png">window-icon.png</file>
  </gresource>
</gresources>
