<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <!-- The values are those of AdwColorScheme. -->
  <enum id="io.github.pegwise.Pegwise.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="4"/>
  </enum>

  <!-- The values are those of PwOverlay. -->
  <enum id="io.github.pegwise.Pegwise.Overlay">
    <value nick="none" value="0"/>
    <value nick="colours" value="1"/>
    <value nick="resource" value="2"/>
  </enum>

  <!-- The values are those of PwDifficulty. -->
  <enum id="io.github.pegwise.Pegwise.Difficulty">
    <value nick="easy" value="0"/>
    <value nick="medium" value="1"/>
    <value nick="hard" value="2"/>
  </enum>

  <!-- The values are those of PwPace. -->
  <enum id="io.github.pegwise.Pegwise.Pace">
    <value nick="fast" value="0"/>
    <value nick="medium" value="1"/>
    <value nick="slow" value="2"/>
  </enum>

  <schema id="io.github.pegwise.Pegwise" path="/io/github/pegwise/Pegwise/">
    <key name="version" type="i">
      <default>0</default>
      <summary>The version of these settings’ format, or 0 before the first run</summary>
    </key>
    <key name="language" type="s">
      <default>''</default>
      <summary>The language’s code, or empty to follow the system</summary>
    </key>
    <key name="style" enum="io.github.pegwise.Pegwise.Style">
      <default>'system'</default>
      <summary>Light, dark, or as the system is</summary>
    </key>
    <key name="theme" type="s">
      <default>'wood'</default>
      <summary>The id of the board’s theme. One that is not known counts as the first</summary>
    </key>
    <key name="mark-movable" type="b">
      <default>false</default>
      <summary>Whether the pegs that can move are marked</summary>
    </key>
    <key name="one-tap" type="b">
      <default>false</default>
      <summary>Whether one tap makes a peg’s only jump</summary>
    </key>
    <key name="hint-cost-told" type="b">
      <default>false</default>
      <summary>Whether the player has been told that a hint costs the crown</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Whether to play sounds</summary>
    </key>
    <key name="hole-names" type="b">
      <default>false</default>
      <summary>Whether holes are labelled with their names</summary>
    </key>
    <key name="hole-numbers" type="b">
      <default>false</default>
      <summary>Whether holes are named by numbers, from 1 in reading order</summary>
    </key>
    <key name="overlay" enum="io.github.pegwise.Pegwise.Overlay">
      <default>'none'</default>
      <summary>The analysis drawn over classic boards</summary>
    </key>
    <key name="remix-difficulty" enum="io.github.pegwise.Pegwise.Difficulty">
      <default>'medium'</default>
      <summary>How hard a remix of a classic board is</summary>
    </key>
    <key name="solution-pace" enum="io.github.pegwise.Pegwise.Pace">
      <default>'medium'</default>
      <summary>How fast a solution plays by itself</summary>
    </key>
    <key name="nickname" type="s">
      <default>''</default>
      <summary>The name that shared messages carry, or empty for none</summary>
    </key>
    <key name="page" type="s">
      <choices>
        <choice value="classic"/>
        <choice value="daily"/>
      </choices>
      <default>'classic'</default>
      <summary>The page that was last in view</summary>
    </key>
    <key name="at-guest-table" type="b">
      <default>false</default>
      <summary>Whether a race or a shared puzzle was open on top of the page</summary>
    </key>
    <key name="offer-classic-lesson" type="b">
      <default>true</default>
      <summary>False if the player learned the classic game in release 1.0, which alone writes this</summary>
    </key>
    <key name="offer-hop-lesson" type="b">
      <default>true</default>
      <summary>False if the player learned Peg Hop in release 1.0, which alone writes this</summary>
    </key>
    <key name="invite-to-journey" type="b">
      <default>true</default>
      <summary>Whether the Classic page still invites to the Journey</summary>
    </key>
    <key name="invite-to-pops" type="b">
      <default>true</default>
      <summary>Whether the Daily page still invites to the Journey’s chapter on Peg Hop</summary>
    </key>
    <key name="streak-days" type="a(ii)">
      <default>[]</default>
      <summary>The days that joined the streak, as the first and last daily number of each span</summary>
    </key>
    <key name="window-width" type="i">
      <range min="-1" max="16384"/>
      <default>960</default>
      <summary>The window’s width</summary>
    </key>
    <key name="window-height" type="i">
      <range min="-1" max="16384"/>
      <default>660</default>
      <summary>The window’s height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
  </schema>
</schemalist>
