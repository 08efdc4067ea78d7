<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <!-- AppStream requires this of the file that you are reading. It does not cover Triptych. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Triptych</name>
  <summary>A sliding puzzle, a screen curtain and a game of stones</summary>
  <summary xml:lang="pl">Układanka, kurtyna na ekran i gra w kamyki</summary>
  <description>
    <p>The curtain uncovers a slide line by line from a clicker, hides an answer, or keeps your place in a text with a coloured band.</p>
    <p xml:lang="pl">Kurtyna odsłania slajd wiersz po wierszu za pomocą pilota, zakrywa odpowiedź albo kolorowym paskiem pomaga nie zgubić się w tekście.</p>
    <p>Both games save every move. A coach gives hints, teaches you to solve the puzzle, and shows where you could have played better.</p>
    <p xml:lang="pl">Obie gry zapisują każdy ruch. Trener podpowiada, uczy układać układankę i pokazuje, gdzie można było zagrać lepiej.</p>
  </description>
  <launchable type="desktop-id">triptych.desktop</launchable>
  <provides>
    <binary>triptych</binary>
    <binary>triptych-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
