<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/pegwise/Pegwise">
    <file preprocess="xml-stripblanks">archive/pw-archive-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/pw-about-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/pw-picker-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/pw-preferences-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/pw-start-chooser.ui</file>
    <file preprocess="xml-stripblanks">help/pw-help-reader.ui</file>
    <file preprocess="xml-stripblanks">make/pw-editor-view.ui</file>
    <file preprocess="xml-stripblanks">make/pw-puzzles-dialog.ui</file>
    <file preprocess="xml-stripblanks">play/pw-ghost-strip.ui</file>
    <file preprocess="xml-stripblanks">play/pw-lesson-view.ui</file>
    <file preprocess="xml-stripblanks">play/pw-play-view.ui</file>
    <file preprocess="xml-stripblanks">play/pw-result-card.ui</file>
    <file preprocess="xml-stripblanks">play/pw-review-view.ui</file>
    <file preprocess="xml-stripblanks">pw-window-content.ui</file>
    <file preprocess="xml-stripblanks">share/pw-leaderboard-view.ui</file>
    <file preprocess="xml-stripblanks">share/pw-run-store-view.ui</file>
    <file preprocess="xml-stripblanks">share/pw-run-card.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/io/github/pegwise/Pegwise/icons/scalable/actions">
    <file alias="pw-crown-symbolic.svg">icons/pw-crown-symbolic.svg</file>
    <file alias="pw-star-symbolic.svg">icons/pw-star-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/pegwise/Pegwise/icons/scalable/apps">
    <file>io.github.pegwise.Pegwise.svg</file>
  </gresource>
  <!-- The app icon at 48 px (rsvg-convert -w 48), which spares X11 an SVG loader at start-up. -->
  <gresource prefix="/io/github/pegwise/Pegwise/icons/48x48/apps">
    <file alias="io.github.pegwise.Pegwise.png">window-icon.png</file>
  </gresource>
</gresources>
