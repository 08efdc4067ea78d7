<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>Board</name>
    <message>
        <source>row {row}, column {column}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tile {tile}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Violet stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turquoise stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange stone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Coaching</name>
    <message>
        <source>The coach is thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach stopped unexpectedly. Ask again to restart it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the best move in sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The shortest way takes %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best way found takes %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The best possible score is {score}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best score found is {score}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint: {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach is playing. Click or press a key to stop it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open from clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>Remote control is off: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Crash</name>
    <message>
        <source>Something went wrong in Triptych. Your saved games are safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>Another program holds {keys}; the curtain&apos;s other keys still work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This keyboard has no {keys}; the curtain&apos;s other keys still work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys act only while the curtain is active here; to use them anywhere, bind commands such as “triptych-cli curtain toggle” to shortcuts in the desktop&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A curtain is already up on this screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rocky planets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mercury is nearest to the Sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Venus is the hottest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earth has oceans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mars is red with rust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More transparent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less transparent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift or put back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black out the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No compositor is running, so the curtain is opaque and clicks do not pass through.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CurtainPage</name>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it: drag or double-click a rail, or use the arrow keys and Space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start curtain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click a rail to close it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A translucent curtain that unrolls from the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An opaque shade that uncovers a page line by line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clear band that keeps your place in the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height {height}% · transparency {transparency}%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CurtainProcess</name>
    <message>
        <source>The curtain stopped unexpectedly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curtain could not start: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CustomDialog</name>
    <message>
        <source>Custom game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par: not known yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par {par} (best found)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par {par} (shortest)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par {par} (best possible)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>To go on from this position, choose “Play from here”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new board is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At move {number}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The daily board of {day}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place {place} in the records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is today&apos;s board.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the windows in order, row by row from the top left, with the gap last. Click a window beside the gap to slide it there. A title bar&apos;s colour tells which row the window belongs in.

Every move is saved. A game with undo or the coach&apos;s help ranks below those without.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide a tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Game menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a stone to take it, with the stones of its colour that reach it in an unbroken run along its row or column. A lone stone stays. The rest fall, and the game ends when no move is left.

k stones score k² points, so build long runs. Other rule sets take whole connected groups; the line beside the board states the rule in force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curtain is a shade over your real desktop, with a rail at each side. Drag on a rail to move its edge, or double-click a rail to send the edge there.

This window hides while the curtain is up. Right-click a rail to lift or close the curtain. The tab lists every key, and lets you change them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More transparent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less transparent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curtain&apos;s system menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint, show me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy or open a code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Curtain keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These keys work in every program while the curtain is up. Press a new key in its box, or Backspace to turn it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% of the height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That key cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} could no longer be typed. Hold Ctrl or Alt with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} is already the key for “{action}”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>The code of this deal is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Tabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Miniature</name>
    <message>
        <source>Miniature curtain</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OptionsCard</name>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting transparency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height of the band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay on top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let clicks through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As menus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} (unplugged)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Balloons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stained glass</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Cannot read {name}: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input is larger than {megabytes} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found neither a game code nor rows of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a game code like 3x3:8,3,7,2,4,6,1,0,5 or 2x2c2-lines-0:1122.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are several game codes here; give just one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code has the wrong number of cells: {found} instead of {wanted}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no rule set called &apos;{name}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code is for {found}, which contradicts --rules {wanted}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code&apos;s refill seed is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}: &apos;{cell}&apos; is not a tile or a stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row} has the wrong number of cells: {found} instead of {wanted}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}: the spacing does not show where the gap is; write it as 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles go from 2x2 to 8x8, and this is {size}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards of stones go from 2x2 to 20x20, and this is {size}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones come in 2 to 9 colours, not {found}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}: tile {tile} does not belong in a puzzle of tiles 1 to {last}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}: tile {tile} is repeated, and {missing} is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}: there is a second gap, and tile {missing} is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle is unsolvable: its order has the wrong parity, as if two tiles were swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}: there is no colour {colour}; colours go from 1 to {last}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}: a stone floats above an empty cell (0 is empty; colours count from 1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {column} is empty, but the rule set &apos;{name}&apos; would have closed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has no stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: &apos;{text}&apos; is not a tile&apos;s number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: &apos;{text}&apos; is not a row and a column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is not a picture that can be read. Try a JPEG, PNG or WebP file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is too large: a photo may have up to {megapixels} megapixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The photo cannot be copied: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A damaged file was set aside as {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file {name} is from a newer Triptych, and was left untouched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games cannot be saved: {reason}. You can go on playing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PuzzleArea</name>
    <message>
        <source>Puzzle board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys slide a tile into the gap.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PuzzleDialog</name>
    <message>
        <source>Numbers only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a photo…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Tile {tile} slid to {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s) and {time}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>15 windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another like this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place: {home} of {all}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Congratulations!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RailMenu</name>
    <message>
        <source>Lift curtain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put curtain back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecentDialog</name>
    <message>
        <source>Recent games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a new game replaces an unfinished one, you will find it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordsDialog</name>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play this board again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No records here yet. Finish a freshly dealt game to set one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undo or coach</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Moves left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score within reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach stopped unexpectedly. Ask again to restart it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dotted lines and ≈ mark estimates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costliest moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move was the best possible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach found no better move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The review is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The review was cancelled, so its estimates are rough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Move {number} cost {cost}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {number}: you played {played}, and nothing better is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {number}: you played {played} (dashed). Better: {best} (gold).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RuleBox</name>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SameGame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tatham 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tatham 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take matching stones in an unbroken row and column. k stones score k².</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a connected group for k² points. Columns close to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a connected group for k² points. New columns enter from the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group scores (k−2)², and a clear board 1000. Leftovers cost points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a connected group for (k−1)² points. Columns close to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a connected group for (k−2)² points. Columns close to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scenery</name>
    <message>
        <source>Curtain blackout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curtain rail (left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curtain rail (right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curtain shade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curtain shade (lower)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close curtain</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Score</name>
    <message>
        <source>Score: {score}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animate moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show par</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StonesDialog</name>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal boards that are sure to clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StonesPage</name>
    <message numerus="yes">
        <source>Took %n stone(s). Score: {score}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No moves left. Final score: {score}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No moves left: you cleared the board! Final score: {score}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StonesView</name>
    <message>
        <source>Board of stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows move the cursor, and Space takes stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) for {points}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message>
        <source>Stones left</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Curtain notice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
