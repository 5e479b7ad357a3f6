<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/pegwise/Pegwise/themes">
    <file>index.desktop</file>
    <file>common.ini</file>
    <file>paper.ini</file>
    <file>slate.ini</file>
    <file>solo-test.ini</file>
    <file>wood.ini</file>
  </gresource>
</gresources>
