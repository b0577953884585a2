### All that a player reads, in Fluent's syntax. An entry with a capital is a message of
### src/midend/message/list.rs, whose fields are its variables. The others are parts that entries share.
### An entry can use only those of its own ## section, since each section is parsed by itself.
### A bool is yes or no. WORD(n) gives a small number in words, and CAPITAL(part) a capital first letter.

language-name = English

## Boards and figures

# What CLICK($finger) gives for a mouse, and for a finger.
click-words = click tap
number-words = no one two three four five six seven eight
seconds = { $value } s
under = under { $value }
over = over { $value }
list = { $others } and { $last }
list-comma = { ", " }
list-more = { $value } more
list-beyond = { $value ->
        [one] the cell
       *[other] the { $value } cells
    } past the edge
Nothing = { "" }
Seconds = { $time }
Moment = { $date }
LevelOriginal = Original
LevelBeginner = Beginner
LevelIntermediate = Intermediate
LevelExpert = Expert
BoardLevel = { $level } { $size }
BoardMines = { $size }/{ $mines }
BoardOneIn = { $size }, 1 in { $chance }
BoardNoGuess = { $board } no-guess{ $logic ->
        [easy] { " " }easy
        [medium] { " " }medium
        [hard] { " " }hard
       *[any] { "" }
    }
BoardFair = { $board } fair
BoardStrict = { $board } strict
BoardImported = { $board } imported
BoardWith = { $size } with { $mines } { $mines ->
        [one] mine
       *[other] mines
    }
BoardNoTotal = { $size }, total of mines unknown
BoardPiece = { $size }, a piece of a larger board
Won = won
Lost = lost
Unfinished = unfinished
Assisted = assisted
Resumed = resumed

## The status line

StatusTip = { $board }   Left click opens, right click flags
StatusFingerTip = Tap to dig, and hold to flag
Status = { $board }   { $flags }
StatusMarked = { $status }  { $mark }
StatusLive = 3BV { $bbbv }  { $pace }/s  eff. { $efficiency }%  { $flags }
StatusFewest = With hindsight: click { $click } of { $clicks }
StatusReplay = Replay { $time } of { $length }  3BV { $solved }/{ $bbbv }  { $pace }/s
LeftToFlag = { $mines } left to flag
TooManyFlags = { $mines ->
        [one] 1 flag too many
       *[other] { $mines } flags too many
    }
CellSafe = This cell is safe
CellMine = This cell is a mine
CellExactRisk = This cell: { $percent }% risk
CellRisk = This cell: { $risk } risk
StatusUntouched = Away from the numbers: { $risk } risk
StatusBothRisks = { $pointed }   Away from numbers: { $risk }
NoRisks = No risks: this position is past the solver's budget
AnyKeyQuits = Any key quits

## Around the board

Paused = PAUSED
ClockStopped = The clock is stopped.
Thinking = Thinking...
Laying = Making a board that needs no guess...
BotPlaying = The bot is playing. { CAPITAL(CLICK($finger)) } to stop it.
WelcomeBack = Welcome back. The clock waits for your next move.
YourTurn = Your turn. The clock waits for your next move.
Reviewing = Reviewing...
Looking = Looking through your games...
StillLoading = The rest of the game is still loading...
ReviewingGames = Reviewing your games: { $done } of { $all }
BestTime = A new best time!
BestTimeBy = A new best time, by { $gap }!
RankOfWin = No. { $rank } of your { $wins } wins, { $gap } off the best.
AndToday = { $standing } Today you won { $wins } of { $games }.
ClearedAfterLoss = Cleared, but the undone loss still counts.
ClearedWithHelp = Cleared with help or on a known board, so the time is not ranked.
ClearedAfterBreak = Cleared after a break, so the time is not ranked.
Cleared = Cleared.
ClearedBy = { $cleared } { $remark }
Forgiven = That guess was forced, so its { $risk } risk was forgiven.
LeftToLuck = Past the solver's budget: that guess was left to luck.
MinesShown = What you saw before the undo cannot change, so luck decides.
MeansLuck = Luck: the mines stay where they are.
MeansFair = Fair: a forced guess is always safe.
MeansStrict = Strict: a forced guess is always safe, and a needless one always loses.
RuleChosen = { $rule }{ $later ->
        [yes] { " " }This holds from the next game on.
       *[no] { "" }
    }
Score = { $time }   3BV { $won ->
        [yes] { $bbbv }
       *[no] { $solved }/{ $bbbv }
    }   { $timed ->
        [yes] { $pace } 3BV/s   efficiency { $efficiency }%
       *[no] efficiency { $efficiency }%
    }
NotChanged = Not changed: { $refusal }.
OptionGivesWay = An option gives way: { $refusal }.
NoBoard = Saolei { $refusal }.
NoHint = No hint: { $unsolved }.
BotStops = The bot stops: { $unsolved }.
NoSound = No sound server or device answers. The game plays on.

## Buttons

GoOn = Go on
Cancel = Cancel
Close = Close
Play = Play
Next = Next
Back = Back
Where = Where?
Why = Why?
ShowMe = Show me
Undo = Undo
TryAgain = Try again
Replay = Replay
Review = Review
PlayOn = Play on from here
CloseReplay = Close replay
BackToReview = Back to the review
StepBack = < Step
StepOn = Step >
ReplayPlay = Play{ " " }
Pause = Pause
ReplaySpeed = Speed { $speed }
TapDigs = Tap: DIG{ " " }
TapFlags = Tap: FLAG
FitBoard = Fit

## Verdicts and guesses

VerdictFirstClick = Bad luck: the very first { CLICK($finger) } was a mine.
VerdictMisread = A misread: that cell was provably a mine.
VerdictUnknown = No verdict: this position is past the solver's budget.
VerdictNeedless = A needless guess, at { $risk } risk: { $cells ->
        [one] 1 cell was
       *[other] { $cells } cells were
    } provably safe.
VerdictOpening = An opening click at { $risk } risk, though { $cells ->
        [one] 1 cell was
       *[other] { $cells } cells were
    } provably safe.
VerdictForced = A forced guess, at { $risk } risk; the lowest on offer was { $lowest }.
VerdictForcedAgreed = { VerdictForced } The coach would have made it too.
VerdictForcedAlike = { VerdictForced } The coach's pick was as risky.
VerdictForcedOther = { VerdictForced } The coach preferred one at { $best }.
VerdictWrongFlag = The chord trusted a wrong flag. { $verdict }
VerdictSealed = A forced guess, at { $risk } risk: nothing could ever have settled this pocket.
VerdictStrict = The strict rule lost it: the guess was needless, since { $cells ->
        [one] 1 cell was
       *[other] { $cells } cells were
    } provably safe.
VerdictUndone = A forced guess, but not one to forgive: what the undone move showed had fixed that mine.
ChordWentWrong = The chord went wrong because of the marked flag: no mine is under it.
GuessUnknown = risk unknown
GuessMine = a misread, provably a mine
GuessPunished = needless, so the strict rule lost it
GuessNeedless = { $risk } risk, needless
GuessOpening = { $risk } risk, an opening click
GuessForced = { $risk } risk, forced
GuessAt = { $cell }: { $guess }
OpenedNext = The ringed cell was opened next: { $guess }.
NoGuesses = No guesses.
Luck = { $guesses ->
        [one] 1 guess; the chance of surviving it was { $chance }.
       *[other] { $guesses } guesses; the chance of surviving them all was { $chance }.
    }
LuckPunished = { $guesses ->
        [one] 1 guess; it was needless, so the strict rule lost it.
       *[other] { $guesses } guesses; the last was needless, so the strict rule lost it.
    }
LuckUnknown = { $guesses ->
        [one] 1 guess, of unknown risk.
       *[other] { $guesses } guesses, some of unknown risk.
    }
WaitedForTotal = waited { $seconds } s: { $cell } was safe by the total
WaitedForSomeTotal = waited { $seconds } s: a cell was safe by the total
WaitedForSomeNumbers = waited { $seconds } s: a cell was safe by { $numbers } { $numbers ->
        [one] number
       *[other] numbers
    }
WaitedForNumbers = waited { $seconds } s: { $cell } was safe by { $numbers } { $numbers ->
        [one] number
       *[other] numbers
    }
WaitedForNothing = waited { $seconds } s: nothing was safe ({ $risk } at best)
WaitedUnknown = waited { $seconds } s: past the solver's budget

## Hints

StartMarked = Start on the marked cell: it is safe.
StartBlank = Open any cell: the first one is a blank.
StartSafe = Open any cell: the first one is safe. A corner is likeliest to spread.
StartBlind = Nothing is known yet. A corner is likeliest to spread.
SafeExists = There is a cell that is provably safe.
WrongFlagExists = One of your flags is provably wrong: the cell under it is safe.
LookHere = Look at this part of the board.
LookAndCount = Look here, and count the mines that are left.
OnlyMines = Only mines are left.
BestGuess = No cell is safe, so you must guess. Try the ringed one. Its chance of a mine is { $lowest }, the lowest there is, and { $reason }.
BestGuessNotSafest = No cell is safe, so you must guess. The marked cell is least likely a mine ({ $lowest }), but try the ringed one ({ $risk }): { $reason }.
ReasonEndgame = from there, the best play wins { $chance } of games
ReasonSealed = it is the best way into this walled-in corner ({ $chance } to clear it)
ReasonFiftyFifty = waiting will not help: no number can ever settle it
ReasonTwoMoves = it leaves the best odds for your next guess
ReasonProgress = its number may well show you a safe cell
ProofStep = { $steps ->
        [1] { "" }
       *[other] ({ $index }/{ $steps }){ " " }
    }{ $named ->
        [yes] { $reduced ->
                [yes] A { $pattern }, less the mines found.{ " " }
               *[no] The { $pattern } pattern.{ " " }
            }
       *[no] { "" }
    }{ $sentence }{ $wrong_flag ->
        [yes] { " " }Its flag is wrong.
       *[no] { "" }
    }

## The steps of a proof. Each has the variables $pointing (the cells are highlighted on a board), $mine,
## $supposed, $first and $second (numbers) with $first_cell and $second_cell, and the counts $numbers,
## $marked and $settled with their lists $number_cells, $marked_cells and $settled_cells.

first = { $pointing ->
        [yes] this { $first }
       *[no] the { $first } at { $first_cell }
    }
second = { $pointing ->
        [yes] the underlined { $second }
       *[no] the { $second } at { $second_cell }
    }
numbers = { $numbers ->
        [1] { first }
       *[other] { $pointing ->
                [yes] these { WORD($numbers) } numbers
               *[no] the numbers at { $number_cells }
            }
    }
marked = { $pointing ->
        [yes] { $marked ->
                [1] the marked cell
               *[other] the { WORD($marked) } marked cells
            }
       *[no] { $marked_cells }
    }
settled = { $pointing ->
        [yes] { $supposed ->
                [yes] { ghosts }
               *[no] { signed }
            }
       *[no] { $settled_cells }
    }
sign = { $mine ->
        [yes] crossed
       *[no] ticked
    }
signed = { $settled ->
        [1] the { sign } cell
       *[other] the { WORD($settled) } { sign } cells
    }
ghost = { $mine ->
        [yes] ghost
       *[no] dotted tick
    }
ghosts = { $settled ->
        [1] the new { ghost }
       *[other] the new { ghost }s
    }
are = { $supposed ->
        [yes] would be
       *[no] { $settled ->
                [1] is
               *[other] are
            }
    }
are-so = { are } { $mine ->
        [yes] { $settled ->
                [1] a mine
               *[other] mines
            }
       *[no] safe
    }
its-mines = { $first ->
        [1] its mine
       *[other] its { WORD($first) } mines
    }
more = { $known ->
        [0] { "" }
       *[other] { " " }more
    }
shared-mines = { $shared ->
        [1] one{ more } mine
       *[other] { WORD($shared) }{ more } mines
    }
first-with-known = { $known ->
        [0] { CAPITAL(first) }
        [1] With one mine so far, { first }
       *[other] With { WORD($known) } mines so far, { first }
    }
StepNeedsAll = { $known ->
        [0] { CAPITAL(first) } has no other place for { its-mines }
       *[other] { first-with-known } has no other place for the rest
    }, so { settled } { are-so }.
StepEachNeedsAll = Each of { numbers } has no other place for its mines, so { settled } { are-so }.
StepTouchesNone = { CAPITAL(first) } touches no mine, so { settled } { are-so }.
StepHasAll = { CAPITAL(first) } already has { its-mines } on { marked }, so { settled } { are-so }.
StepAllowsAtMost = { first-with-known } allows at most { shared-mines } among { marked }, so { second } needs more: { settled } { are-so }.
StepLeavesSafe = { first-with-known } { $known ->
        [0] { $all ->
                [yes] has { its-mines }
               *[no] lacks room elsewhere, and needs at least { shared-mines }
            }
       *[other] { $all ->
                [yes] needs { shared-mines }
               *[no] lacks room, and needs at least { WORD($shared) }
            }
    } among { marked }, so { second }{ $second_known ->
        [0] { "" }
       *[other] , with those so far,
    } has enough: { settled } { are-so }.
StepSuppose = Suppose that { $pointing ->
        [yes] { $mine ->
                [yes] this cell is a mine
               *[no] this cell is safe
            }. Ghosts will mark what would be mines then, and dotted ticks what would be safe
       *[no] { settled } is { $mine ->
                [yes] a mine
               *[no] safe
            }
    }.
StepTooMany = But then { first } would touch { $marked ->
        [1] a mine
       *[other] { WORD($marked) } mines
    }, on { marked }. That cannot be.
StepTooFew = But then { first } would have { $marked ->
        [0] no cell
       *[other] only { marked }
    } for { its-mines }. That cannot be.
StepPairClash = But then { first } would need { shared-mines } among { marked }, where { second } { $allows ->
        [0] allows no more
       *[other] allows only { WORD($allows) }
    }. That cannot be.
StepOpposite = So what was supposed is false{ $pointing ->
        [yes] . Its ghosts go, and
       *[no] :
    } { settled } { are-so }.
StepBoxes = Count the mines. { $pointing ->
        [yes] { $numbers ->
                [1] The coloured box holds what its number still needs, as its circle says
               *[other] Each coloured box holds what its number still needs, as its circle says
            }
       *[no] With no cell counted twice, the cells around { numbers } still hold
    }: { $sum }.
known-mines = { $supposed ->
        [yes] known or supposed
       *[no] known
    }
mines-left = { $known ->
        [0] The board has { $total } in all
       *[other] { $total } mines less { $known } { known-mines } leaves { $left }
    }
in-boxes = { $numbers ->
        [1] { $pointing ->
                [yes] the box holds
               *[no] that number takes
            }
       *[other] { $pointing ->
                [yes] the boxes hold
               *[no] those numbers take
            }
    }
StepBoxesLeave = { mines-left }, and { in-boxes } { $mine ->
        [yes] { $boxed }. The rest just fill the cells outside:
       *[no] just that. None is left for any other cell:
    } { settled } { are-so }.
StepTotalFound = The board's total of { $total } is accounted for, so { settled } { are-so }.
StepTotalNoPlace = { mines-left }, and there is no other place, so { settled } { are-so }.
StepPastTotal = But that would make { $known } mines, and the board has only { $total }. That cannot be.
StepBoxesPastTotal = But { $total } mines less { $known } { known-mines } leaves only { $left }, and { in-boxes } { $boxed }. That cannot be.
StepNoRoom = But { $total } mines less { $known } { known-mines } leaves { $left }{ $has_boxes ->
        [yes] , and { in-boxes } only { $boxed }
       *[no] { "" }
    }, with { $marked ->
        [0] no other cell
       *[other] just { marked }
    } for the rest. That cannot be.
StepSearch = No short reason was found. Only counting every layout that fits { $numbers ->
        [0] the total
       *[other] { numbers }{ $uses_total ->
                [yes] { " " }and the total
               *[no] { "" }
            }
    } shows that { settled } { are-so }.

## What cannot be done. These follow a colon.

Clash = impossible position: the number at { $cell } clashes with the cells and numbers around it
WrongTotal = impossible position: no layout fits both the numbers and the total of mines
OverBudget = this position is past the solver's budget of steps, so it has no exact answer
BadSize = a board is from 1x1 to 1000x1000, not { $width }x{ $height }
OffBoard = { $cell } is off a { $size } board, whose cells count from (0, 0)
takes = { $most ->
        [0] { $size } takes no mines
       *[other] { $size } takes 0 to { $most } mines
    }
TooManyMines = { takes }, not { $mines }
TooManyForBlank = { takes } with a blank first click, not { $mines }
TooManyForNoGuess = { takes } as a no-guess board, which starts on a blank, not { $mines }
NoSuchBoard = found no such no-guess board of { $size }/{ $mines }; try { $graded ->
        [yes] another grade of logic or number of mines
       *[no] fewer mines
    }

## What is wrong with a file. These follow a colon too.

FaultOnLine = line { $line }: { $fault }
FaultAtByte = byte { $byte }: { $fault }
FaultInGame = game { $game }: { $fault }
FaultNotValid = not valid { $format }: { $fault }
FaultEmpty = the file is empty
FaultTooLarge = files over 64 MiB are refused
FaultNotFound = there is no such file
FaultDenied = permission denied
FaultNotText = not text. Save a text as UTF-8, or as UTF-16 with a byte-order mark; a binary file needs its own extension, such as .evf
FaultMvr = MVR (Minesweeper X) replays are unsupported; EVF, AVF, RMV, MVF and RAWVF are read
FaultNotRmv = not an RMV replay, which begins with *rmv
FaultIsPosition = a position does not say where the mines are; `saolei solve` reads it
FaultIsBoard = this is a board, not a position: it says where the mines are
FaultIsBackup = this is a backup, which can only be imported
FaultNoGame = a bare board or a position is no game; it can be opened, but not imported
FaultUnplayed = no cell is opened in it
FaultNoMoves = a bare board has no moves to replay; convert it to .txt, .mbf, .mine or .png
FaultNothing = it holds no game
FaultZip = the zip is damaged or cut short; get it again
FaultZipMethod = the zip is packed in a way that cannot be read here; unpack it first
FaultZipLocked = it needs a password; unpack the zip first
FaultEndsEarly = the data ends too soon
FaultTrailing = more follows the last mine
FaultNoPixels = cells are 0 pixels wide
FaultMineOff = a mine lies off the { $size } board
FaultMineTwice = the mine at { $cell } is listed twice
FaultNoSafeCell = { $mines } mines leave no safe cell on { $size }
FaultAllMines = every cell is a mine; one at least must be safe
FaultMinesDiffer = the board has { $mines } mines, but the header says { $said }
FaultMinesDoNotFit = { $mines } mines do not fit on { $size }
FaultEdges = after "beyond" come some of top,bottom,left,right, or all
FaultTotalOfPiece = a piece of a larger board has no total of mines; leave out the total, or "beyond"
FaultPieceTooLarge = with a line of cells past each edge that goes on, a position may be 1000x1000 at most
FaultPositionLink = this link to a position was cut short or mistyped; copy it again
FaultVersion = version { $version }, where none past { $newest } is known
FaultEventCode = unknown event code { $code }
FaultLevel = unknown level { $level }
FaultNoStamp = no stamp from here on
FaultNoEvents = no events from here on
FaultShortGame = no game is as short as { $bytes } bytes
FaultOtherRules = { $rules } games follow other rules, which are unsupported
FaultFreeSweeper = FreeSweeper's variant may follow other rules, and is unsupported; save it as RAWVF
FaultRecursive = mode { $mode } plays by recursive rules, which are unsupported
FaultMode = mode { $mode } plays by unknown rules
FaultNoTime = no time in seconds in { $text }
FaultNoEvent = no event in { $text }
FaultNoPlace = no position (X Y) in { $text }
FaultMouseEvent = an unknown mouse event in { $text }
FaultScrolling = scrolling, which is unsupported, in { $text }
FaultNotNumber = { $key } must be a whole number, not { $text }
FaultNotSwitch = { $key } must be on or off, not { $text }
FaultNotByte = { $key } must be from 1 to 255, not { $text }
FaultSizeFirst = { $key } and { $other } must come before the board
FaultNoLine = the file ends with no line { $text }
FaultRawRow = expected a row of { $cells } cells, each * or 0
FaultSectionRow = expected a row of { $cells } cells of { $text }
FaultExtraRow = a row more than the { $rows } of the header
FaultMissingRow = row { $row } of { $rows } is missing
FaultRowWidth = this row has { $cells } cells, but the board is { $width } wide
FaultRagged = this row has { $cells } cells, but the first has { $width }
FaultNine = a cell shows 9, but has eight neighbours at most
FaultToken = cell { $place } is { $text }; write 0 to 8, * for a mine, . for covered or safe, F for a flag
FaultEmptyCell = an empty cell may be open or covered; write 0 or ? in it
FaultWhichCovered = which sign is covered? Either { $item }, or { $rest }. Write ? for covered cells and 0 for empty ones
FaultRulerOrCells = these numbers may be a ruler or cells; begin with a line such as 9x9 to give the size
FaultRuleOrCells = these dashes may be a table's rule or covered cells; write covered cells as ?
FaultOneOrTwo = 10 and 11 may be one cell or two; begin with a line such as 9x9 to give the size
FaultWrongNumber = cell { $place } shows { $number }, but touches { $mines } mines
FaultBlankLine = a blank line within the board; keep one board in a file
FaultSecondStart = a second starting cell; keep one o at most
FaultSecondBoard = a second board code or link; keep one board in a file
FaultNoTotal = a position begins with WIDTHxHEIGHTxMINES, such as 9x9x10
FaultSeed = this game ID holds a seed, not a layout; in Mines, open a cell and copy the ID from Game > Specific
FaultCode = { $fault }; a board code looks like 9x9:4,4,m followed by hex digits
FaultCodeSize = the size is not WxH
FaultCodeStart = the start is not X,Y
FaultCodeDigits = the layout is not all hex digits
FaultCodeLength = { $size } takes { $wanted } hex digits, not { $digits }
FaultBadStart = the start { $cell } is a mine or off the board; the code is damaged
FaultEmptyLink = the link itself holds no board or position, and nothing is fetched; download the file and open that
FaultLink = the link's { $key }= is cut short or damaged; copy all of it again
FaultChallenge = the challenge is cut short or damaged; copy all of it again
FaultNewerChallenge = the challenge is from a newer Saolei
FaultPuzzle = the puzzle's code is cut short or damaged; copy all of it again
FaultPuzzleUnsolved = logic was not found to solve this puzzle
FaultIsPuzzle = it is a puzzle; `saolei puzzle` opens it
FaultTooLong = as { $format } this game takes over 64 MiB, and such files are refused; .txt takes its board
FaultTooWide = { $format } holds boards up to { $side }x{ $side }, and this one is { $size }; { $other } takes any size
FaultEvfTime = EVF holds games up to 49 days long; .rawvf takes any
FaultRawvfTime = RAWVF holds games up to 136 years long
FaultNoText = the clipboard holds no text and no picture
FaultNoBoardFound = no board found in the picture
FaultBadPicture = the picture is damaged, or is no PNG, JPEG, WebP or BMP
FaultHugePicture = pictures over 50 million pixels are refused, and this one is { $width } by { $height }
FaultNoReader = reading a screenshot needs the network this once
FaultNoClipboard = the clipboard cannot be reached
FaultPasteRefused = the browser keeps the clipboard to itself; allow it, press Ctrl+V, or use Game, Open
FaultBackup = it is no backup of Saolei's, or is damaged
FaultDamagedBackup = the backup is damaged; { $games ->
        [0] none of its games
        [one] 1 of its games
       *[other] { $games } of its games
    } could still be read, and the rest are lost
FaultNestedArchive = an archive within a zip is not opened; unpack the outer one first
FaultOtherArchive = only zip archives can be read; unpack this one first
FaultSameNames = some of its members share a name, and only one of each was read; unpack it first
FaultPanic = Saolei has a fault of its own ({ $cause })
FaultNewerBackup = the backup is from a newer Saolei
FaultIsStore = that is the store itself; choose another name
FaultInFile = { $file }: { $cause }

## Opening, importing and sharing

OpenFile = Open...
Paste = Paste
SaveAs = Save as...
OpenCopy = Copy...
OpenImport = Import...
BackUp = Back up...
SavedAs = Saved as { $path }
Downloaded = Your browser was given { $path }
SavedWithoutLatest = { $saved }, but without the latest games.
NotSaved = Not saved: { $cause }.
NotOpened = Not opened: { $cause }.
NotCopied = Not copied: { $cause }.
NotDeleted = Not deleted: { $trouble }.
Saving = Saving...
Opening = Reading...
OnlyFirstOpened = Only the first of the { $files } files was opened.
Copied = Copied. Paste it wherever you like.
ChallengeCopied = The challenge is copied. Send it to a friend, who opens the link or chooses Game, Paste.
SaveTitle = Save as
CopyTitle = Copy
SharingHelps = This game is under way, so all but the picture count as help.
CopyingHelps = This game is under way, so copying it counts as help.
AsPng = A picture of the screen
AsPosition = The position, as it is seen
AsGif = The game, as an animation
AsEvf = The replay, for Metasweeper
AsRawvf = The replay, as text
AsText = The board and its mines, as text
AsMbf = The board, for Arbiter
ClipCode = The board's code, to play it again
ClipPosition = The position, as text
ImportTitle = Import
ImportIntro = Bring in replays of Arbiter, Viennasweeper, Metasweeper or Minesweeper Clone, a zip of them, or a backup of Saolei's. You can play meanwhile.
ImportFiles = Files...
ImportFolder = A folder...
ImportAsk = Whose games are these? Your own join your best times and charts. Other people's are kept apart.
ImportAskBackup = This is a backup. Add its games to your records?
ImportYes = Import
ImportMine = Import as mine
ImportOthers = As someone else's
WatchFirst = Watch the first
ImportBusy = An import is under way. Try again when it has ended.
ChooserIsOpen = A window for choosing files is open already.
Importing = Importing: { $done } of { $all }
ImportEnded = The import has ended.
ImportDetails = Details
ImportCancelled = It was cancelled. What came in before that is kept.
ImportStopped = It had to stop: { $cause }.
ImportCutShort = The last import was cut short. Import the same files again for the rest.
ImportNothing = No replay was found.
ImportMoreFailed = And { $files } more.
BackupReminder = Only this browser has your { $games } games. Records, Back up... keeps them safe.
IphoneReminder = Safari clears your games after a week away. Choose Records, Back up, then add Saolei to your Home Screen and import the file there.
NoChooser = This desktop has no file chooser, so here are your folders.
FolderUp = Up
FolderBack = < Back
FolderMore = More >
FolderEmpty = Nothing here can be opened.
ImportHere = Import this folder
SaveHere = Save here
FoldersTitle = Folders
DeleteAsk = Delete game { $game } for good? It leaves your records too.
Delete = Delete
DeleteShort = X
Keep = Keep it
Challenge = Challenge
SendBack = Send back
RaceReady = A challenge: beat { $to_beat }{ $helped ->
    [yes] , set with help
    *[no] {""}
    }. Start on the marked cell.
Race = Beat { $to_beat }. 3BV so far: you { $yours }, they { $theirs }, of { $bbbv }.
RaceWon = You win the challenge: { $time } against { $to_beat }.
RaceSlower = Cleared in { $time }, but they took { $to_beat }.
RaceVoid = Cleared in { $time } after a mine; they took { $to_beat }.
RaceHelped = Cleared in { $time } with help; they took { $to_beat }.
RaceLost = You: { $yours } of { $bbbv } 3BV in { $time }. They: all in { $to_beat }.

## The store

CannotSave = Cannot save: { $trouble }
StoreNote = Note: { $trouble }
NotSavingYet = Nothing is being saved yet. Waiting for the network...
CannotShow = That cannot be shown: { $trouble }.
OnTheTable = Game { $game } is the one on the table.
StoreNoFolder = there is no data folder; set SAOLEI_HOME
StoreNewer = the store is from a newer release of Saolei
StoreCorrupt = the store is damaged; the next game will set it aside
StoreSetAside = the store was damaged and is kept as { $name }
StoreMoved = the store was moved away, so a new one is begun
StoreLocked = the store is locked by another program
StoreFull = the disk is full, so there is no room; free some space
StoreEmpty = there are no games and no practice to back up
StoreNotWritable = the data folder is not writable
StoreStuck = the disk does not answer
StoreRefused = games last for this visit only
StoreNeedsHttps = without HTTPS, games last for this visit only
StoreOther = { $cause }
GameDamaged = game { $game } is damaged
GameMissing = there is no game { $game } in the history
GameInUse = game { $game } is being played elsewhere
GameOnTable = game { $game } is the one on the table
GameOver = game { $game } is over
unsaved-games = the latest moves of { $games ->
        [one] 1 game
       *[other] { $games } games
    }
ReportUnsaved = { $games ->
        [0] the changes to the options
       *[other] { $options ->
                [0] { unsaved-games }
               *[other] the changes to the options and { unsaved-games }
            }
    } could not be stored: { $trouble }

## Menus

MenuGame = Game
MenuLevel = Level
MenuOptions = Options
MenuCoach = Coach
MenuRecords = Records
MenuHelp = Help
NewGame = New game
SameBoard = Same board again
Quit = Quit
Sound = Sound
ChooseOriginal = Original      10x10, 1 in 8
ChooseBeginner = Beginner      9x9, 10 mines
ChooseBeginner8x8 = Beginner      8x8, 10 mines
ChooseIntermediate = Intermediate  16x16, 40 mines
ChooseExpert = Expert        30x16, 99 mines
ChooseCustom = Custom...
ChooseGuesses = Guesses may be needed
ChooseAnyLogic = No guess: any logic
ChooseEasy = No guess: easy, one number
ChooseMedium = No guess: medium, two numbers
ChooseHard = No guess: hard, three or more
ChooseLuck = Luck: mines stay put
ChooseFair = Fair: forced guesses are safe
ChooseStrict = Strict: fair, but needless guesses lose
LeftChords = Left click on a number chords
RightFlags = Right click on a number flags
QuestionMarks = Question marks
OneButton = One-button play
QuickHold = A shorter hold is enough
CountDown = The counter counts down
DimSettled = Dim settled numbers
AutoSteps = Play one-number steps for me
LiveFigures = Show my pace while I play
FillWindow = The board fills the window
QuickRestart = Right click off the board restarts
FirstSafe = Is safe
FirstBlank = Is a blank
FirstAny = May be a mine
ThemeOriginal = Original theme
ThemeLight = Light theme
ThemeDark = Dark theme
ScaleToFit = Scale to fit
Scale = Scale { $scale }x
SystemLanguage = Language of the system
Verbatim = { $text }
Hint = Hint
RiskOverlay = Risk overlay
WatchItPlay = Watch it play
OpenRecords = Best times...
OpenHistory = History...
OpenHelp = How to play...
HeadingLogic = Will logic alone clear it?
HeadingRule = When you do guess
HeadingFirstClick = The first click
HeadingHelp = Help in this game
HeadingStudy = Study a position
HeadingPractice = Practise
GreyNotBegun = The game has not begun. Open a cell first.
GreyGameOver = This game is over.
GreyPaused = The game is paused. Go on first.
GreyCovered = Close the dialog first.
GreyNotOwnGame = That is for your own game. Go back to it first.
GreyNothingToUndo = There is no move to take back.
GreyIsAnalysing = You are on the analysis board already.
GreyAllIsShown = The analysis board already shows all that it knows.
GreyNoGuess = A no-guess board always starts on a blank.
GreyNoRoom = The display has no room for that.

## What a menu entry does

# By the name of its label.
EntryDoes = { $label ->
        [AutoSteps] Opens and flags what one number shows. The game is assisted.
        [LiveFigures] The 3BV so far, 3BV/s and efficiency, going by what is open.
        [DimSettled] A number turns grey once its cells are all open or flagged.
        [OpenPuzzles] Small boards on which every step needs thought.
        [QuickHold] A press counts as held after 0.25 s, and not after 0.4 s.
        [NewGame] Deals a new board. A game under way waits in the history.
        [SameBoard] Plays these very mines again. It sets no best time.
        [Pause] Stops the clock, and hides the board.
        [GoOn] Shows the board, and lets the clock run.
        [OpenFile] Opens a replay, a board, a position, a screenshot or a zip.
        [Paste] Takes a screenshot, a link, a code or a grid from the clipboard.
        [SaveAs] Saves a picture, an animation, the replay or the board.
        [OpenCopy] Copies the board's code, or the position, to paste elsewhere.
        [Quit] Leaves the game. The next start brings it back.
        [ChooseOriginal] The DOS game: each cell is a mine by chance, so the total varies.
        [ChooseBeginner] Starts the smallest classic level, as Windows XP has it.
        [ChooseBeginner8x8] Starts the older Beginner, which the rankings use.
        [ChooseIntermediate] Starts the middle classic level.
        [ChooseExpert] Starts the largest classic level.
        [ChooseCustom] Any size up to 1000x1000, with any number of mines.
        [ChooseGuesses] Mines are laid by chance, so a board may force a guess.
        [ChooseAnyLogic] Every board can be cleared by logic alone.
        [ChooseEasy] One number at a time is always enough.
        [ChooseMedium] Some step needs two numbers together, as in a 1-2.
        [ChooseHard] Some step needs three clues or more; the total of mines is one.
        [ChooseLuck] The classic rule: any guess may hit a mine.
        [ChooseFair] When no cell can be proved safe, your guess is safe.
        [ChooseStrict] As Fair, but a guess loses if some cell could be proved safe.
        [FirstSafe] The first cell that you open is never a mine.
        [FirstBlank] The first cell that you open spreads into an area.
        [FirstAny] No promise, as in the DOS game.
        [Sound] Beeps like a PC speaker.
        [QuestionMarks] A second right click turns a flag into a question mark.
        [CountDown] The top left shows the mines left to flag, and not the total.
        [LeftChords] On a number with all its flags, it opens the cells around.
        [RightFlags] It flags the cells around a number when all must be mines.
        [QuickRestart] Beside the frame, or anywhere once the game is over.
        [OneButton] A tap digs or flags, and a long press does the other.
        [ThemeOriginal] The colours of the DOS game.
        [ThemeLight] Dark on light, with a high contrast.
        [ThemeDark] Light on black, with a high contrast.
        [FillWindow] Makes the cells as large as the window allows.
        [ScaleToFit] Makes everything as large as the window allows.
        [Scale] Draws each pixel so many times as large.
        [SystemLanguage] Speaks the language that your system does.
        [Verbatim] Speaks this language.
        [Hint] Says whether a cell is safe, then where, then why. Counts as help.
        [RiskOverlay] Writes its chance of a mine on each cell. Counts as help.
        [Undo] Takes back your last move, even a fatal one. Counts as help.
        [WatchItPlay] The bot plays on until you { CLICK($finger) }. Counts as help.
        [AnalysisBoard] Solves a position from any Minesweeper. Your game waits.
        [AnalyseThis] Takes the position on show to the analysis board.
        [OpenLadder] Lessons, drills and games in order, from the first click on.
        [OpenLessons] Short lessons, from what a number means to 50/50s.
        [OpenDrills] Sets of ten small boards, each for one kind of reasoning.
        [OpenMistakes] Brings back the moves that you got wrong in your own games.
        [OpenRecords] Your fastest wins, win rate and streaks on each board.
        [OpenProgress] How you improve, how you lose, and where your time goes.
        [OpenHistory] Every game, to watch, to continue or to delete.
        [OpenImport] Adds other programs' replays, or a backup, to your records.
        [BackUp] Saves all your games as one file, for this or another device.
        [OpenHelp] The rules and the controls, on one page.
       *[other] ?
    }

## Dialogs

HelpTitle = How to play
# Each section is a heading, and then one paragraph or lines of "term | meaning".
HelpPage =
    The rules
    Open every cell that is not a mine: opening a mine loses. A number counts the mines on the eight cells around it. The figure at the top left is the total.

    The mouse
    Left click | opens a cell when the button comes up
    Right click | puts a flag on, or takes it off
    Middle, or both | on a number with all its flags, opens the other cells around it: a chord. A wrong flag loses the game
    Ctrl, Shift | with a left click: Ctrl flags, and Shift chords
    Smiley | starts a new game
    Wheel | scrolls a large board; on the lower bar, sideways
    One button | is under Options: a tap digs or flags, as the switch at the bottom right says, and a long press does the other

    The coach
    Hint says whether a safe cell exists, then where, then why. The risk overlay gives each cell's chance of a mine in percent: a tick is safe, a cross a mine. A game with help sets no best time. Stuck in another Minesweeper? Open or paste a screenshot, under Game.

    Leaving
    Any key quits, and nothing is lost: the next start brings this game back. Older games wait under Records, History.

    3BV
    The fewest left clicks that clear the board. Efficiency is 3BV divided by the clicks that you made.
HelpPageFinger =
    The rules
    Open every cell that is not a mine: opening a mine loses. A number counts the mines on the eight cells around it. The figure at the top left is the total.

    Your finger
    Tap | digs or flags, as the switch at the bottom right says
    Hold | does the other
    Tap a number | that has all its flags, to open the other cells around it: a chord. A wrong flag loses the game
    Drag, pinch | move a large board, and size it
    Smiley | starts a new game

    The coach
    Hint says whether a safe cell exists, then where, then why. The risk overlay gives each cell's chance of a mine in percent: a tick is safe, a cross a mine. A game with help sets no best time. Stuck in another Minesweeper? Open or paste a screenshot, under Game.

    Leaving
    Leave at any time: the next visit brings this game back. Older games wait under Records, History.

    3BV
    The fewest digs that clear the board. Efficiency is 3BV divided by the taps that you made.
CustomTitle = Custom board
Width = Width
Height = Height
Mines = Mines
Density = Mines on { $percent }% of the cells; Expert has 20.6%.
NoMoreFit = No more fit around a blank first click.
RecordsTitle = Best times
OtherBoard = Other board...
WhichBoard = Which board?
KindWithGames = { $board }, { $games ->
        [one] 1 game
       *[other] { $games } games
    }
AllWins = All wins
WinsWithoutFlags = No flags (NF)
TheyAreMine = These games are mine
SetApart = Set { $games } imported apart
KeptApart = These games are kept apart from your records, since they may be someone else's.
NoneFinished = No game has been finished yet.
NoTimes = A win with no help and no break sets a time.
NoTimesWithoutFlags = No time has been set without a flag.
FastestWins = Fastest wins ({ CLICK($finger) } one to watch it)
BestPace = Best 3BV/s: { $record }
LatestTimes = Times of the latest wins, oldest first
RecordsGames = Games { $games }   Wins { $wins }   Win rate { $rate }
RecordsOnlyWins = { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }. No loss was imported, so there is no win rate.
RecordsWithArchive = { RecordsGames }   Imported wins { $archived }
RecordsStreaks = Streak { $streak }   Best streak { $best }
AxisSeconds = { $seconds } s
HistoryTitle = History
ListUp = < Up
ListDown = Down >
HistoryPlace = Games { $first } to { $last } of { $total }. { CAPITAL(CLICK($finger)) } one to watch it, or a heading to sort.
HistoryOrder = By: { $column }
HistoryMore = Show more games
HistoryPace = { $pace } 3BV/s
NonePlayed = No game has been played yet.
Continue = Continue
HistoryKey = { "*" } assisted  NG no-guess  NF no flags  + kept apart  Eff. efficiency
ColumnGame = Game
ColumnEnded = Ended
ColumnBoard = Board
ColumnResult = Result
ColumnEfficiency = Eff.
ColumnSeconds = Seconds
ShortIntermediate = Interm.
ShortImported = +{ $board }
ShortNoGuess = { $board } NG{ $logic ->
        [easy] { " " }easy
        [medium] { " " }medium
        [hard] { " " }hard
       *[any] { "" }
    }
KindBasic = one number
KindOneOne = 1-1
KindOneTwo = 1-2
KindChain = longer chain
KindCount = mine count
KindGuess = not proved
ReachBeside = next cell
ReachNear = nearby cell
ReachJump = jump
KindFlags = (flagging)
KindPattern = pattern
KindFlag = flag
ReachKey = One-number steps go by their distance from your last step: next cell 1, nearby 2 or 3, jump 4 or more. Flagging is part of the other bars.
LossOpening = opening click
LossFirstClick = first click
LossMisread = misread
LossNeedless = needless guess
LossForced = forced guess
LossUnknown = unknown
Steps = { $count } { $count ->
        [one] step
       *[other] steps
    }
Share = { $share }
FiguresClicks = Clicks { $clicks }, { $wasted } wasted   ZiNi { $zini }, human { $human }{ $no_flags ->
        [yes] { "   " }NF: no flags
       *[no] { "" }
    }
FiguresSpeed = STNB { $stnb }   RQP { $rqp }   Path { $pixels } px{ $lost ->
        [yes] { "   " }On course for { $estimate }
       *[no] { "" }
    }
WhereTimeGoes = Where the time went
HowLost = How games were lost
LostGames = { $way } ({ $games })
WastedClicks = { $wasted } of { $clicks } clicks were wasted.
TabMoves = Moves
TabClicks = Clicks
ShowMore = Show more
MomentsKey = These are your guesses and longest waits. { CAPITAL(CLICK($finger)) } one to see it.
ClicksMade = { $won ->
        [yes] You cleared it in
       *[no] Before the end you made
    } { $clicks ->
        [one] 1 click
       *[other] { $clicks } clicks
    }.
FindingFewest = Looking for the fewest clicks...
FewestProved = The fewest clicks for this board: { $clicks }.
FewestFound = The fewest clicks found for this board: { $clicks }.
Hindsight = That is hindsight: it takes knowing where the mines are.
WatchFewest = Watch the fewest clicks
WhereToSave = Where you could have saved most ({ CLICK($finger) } a line to see it)
SavingByChord = { $flags ->
        [0] a chord
       *[other] flag and chord
    } here saves { $clicks }
SavingByClicks = no flag and no chord here saves { $clicks }
ChordWouldSave = You clicked the marked cells one by one. { $flags ->
        [0] A chord
        [one] A flag on the crossed cell and a chord
       *[other] Flags on the crossed cells and a chord
    } on the yellow number would have saved { $clicks ->
        [one] 1 click
       *[other] { $clicks } clicks
    }.
ClicksWouldSave = You flagged only to chord the yellow number. Opening the ticked { $cells ->
        [one] cell
       *[other] cells
    } with plain clicks would have saved { $clicks }.
UnusedFlags = { $flags ->
        [one] 1 flag was
       *[other] { $flags } flags were
    } never needed for a chord.
WastedHere = Your clicks on the marked cells opened no safe cell and flagged no new mine.
UnusedHere = No chord needed the marked flags, so each cost a click.
LeadOverBest = Against your { $time }
LeadOverEvenPace = Against an even pace
LeadKey = Above 0 s you were ahead, and below it behind. { CAPITAL(CLICK($finger)) } to go there.
TermBbbv = 3BV { $bbbv } | The clicks that the board takes with no chord.
TermEfficiency = Efficiency { $record } | The 3BV that you solved, divided by your clicks.
TermZini = ZiNi { $clicks } | The community's estimate of the fewest clicks.
TermHumanZini = Human ZiNi { $clicks } | The same, if all blank areas are opened first.
TermNoFlags = NF | You played with no flags.
TermPace = 3BV/s { $pace } | How many of the clicks that the board takes with no chord you got through each second.
TermEstimate = On course { $time } | The time of the whole board at that pace.
TermStnb = STNB { $stnb } | Speed, weighed so that the three classic levels compare. Higher is better.
TermRqp = RQP { $rqp } | The time divided by 3BV/s. Lower is better.
TermPath = Path { $pixels } | How far the pointer went, at 16 pixels a cell.
WastedShare = Wasted clicks: { $share }
OpenProgress = Progress...
ProgressTitle = Progress
AllGames = All games
LastGames = Last { $games }
MeasureTime = Time
MeasurePace = 3BV/s
MeasureEfficiency = Efficiency
MeasureWinRate = Win rate
TabHabits = Habits
TabCompare = Compare
RoughSeconds = { $seconds } s
NoWins = None of these games was won.
NoWinRate = Only wins were imported, so there is no win rate.
TrendOfWins = Line: each month's median. { CAPITAL(CLICK($finger)) } a dot to watch it.
TrendOfRate = Line: each month's share of games won.
KeyRecord = + best: { $record }
ColumnMonth = Month
ColumnGames = Games
ColumnBest = Top 10%
ColumnRest = Others
ByMonth = By month
ByPace = Wins by 3BV/s
CompareKey = Top 10% are your wins with the most 3BV/s. The last six rows are the mean time of one move; a month's take in its losses too.
PractiseMistakes = Practise my mistakes
StartDrill = Drill: { $kind }
ShowMoment = Show me one
MomentJump = In game { $game } you took { $seconds } s to jump from the yellow cell to the ringed one. The ticked cell was nearer, and one number proves it safe.
MomentGuess = In game { $game } you waited { $seconds } s and guessed the ringed cell. One number proves the ticked cell safe.
MomentWaste = In game { $game } your next click, on the ringed cell, did nothing. It could have opened the ticked cell.
MomentInGame = Game { $game }. { $said }
AdviceMisreads = Misreads lose { $share } of your games: checking the number before you { CLICK($finger) } would gain most.
AdviceNeedless = Needless guesses lose { $share } of your games: looking for a safe cell first would gain most.
AdviceJumps = Jumping away from an easy cell nearby costs you { $share } of your time: finish an area before you leave it.
AdvicePatterns = Working patterns out costs you { $share } of your time: the drill "{ $kind }" would gain most.
AdviceGuesses = Guessing while an easy cell is nearby costs you { $share } of your time: look around your last step first.
AdviceWasted = { $share } of your clicks do nothing: chording only where a cell can open would gain most.
AdviceChords = A better choice between a chord and plain clicks would save { $share } of your clicks.
AdviceNone = No habit stands out: more games will tell.
AllBoards = All boards
ShownPlayed = All but false starts
ShownWon = Won
ShownLost = Lost
ShownUnfinished = Unfinished
NoneSelected = There is no such game.
OpenLessons = Lessons...
OpenLadder = Ladder to Expert...
Ladder = Ladder
LadderIntro = From the first lesson to Expert. You are at the arrow; any rung is open.
LadderTop = You have won at Expert, the top rung. Records, Progress tells what to work on now.
GoToRung = Start rung { $rung_number }
RungLessons = Learn: { $title }
RungGame = { $level }, { $logic ->
        [off] with guesses
        [easy] no guess, easy
        [medium] no guess, medium
        [hard] no guess, hard
       *[other] no guess
    }
TakesLessons = { $count ->
        [1] finish it
        [2] finish both
       *[other] finish all { $count }
    }
LessonsFinished = { $done } of { $count } done
# Three characters wide.
MarkPassed = { "[X]" }
TakesSet = get { $right } of { $count } right
TakesWin = win with no help
NextRung = Next: { $rung }
OpenDrills = Drills...
OpenPuzzles = Puzzles...
PuzzlesTitle = Puzzles
PuzzlesIntro = Dark is solved, * is solved with no hint or mistake, and ~ is begun.
PuzzleOfToday = Today, { $day }, grade { $grade }
PuzzleGrade = Grade { $grade }
FreshPuzzle = Fresh
NextPuzzle = Next puzzle
MakingPuzzle = Making a puzzle...
PuzzleNumber = Puzzle { $number }
PuzzleFresh = Puzzle
StatusPuzzle = { $puzzle } (grade { $grade })   { $flags }
PuzzleTask = Open every safe cell. Opening one that the numbers and the count of mines do not prove safe is a mistake.
PuzzleUnproved = Not proved safe, so it stays covered. The ghosts show one way in which it could be a mine.
CluesThatMatter = { $numbers ->
        [0] The count of the mines that are left settles a cell.
        [1] { $uses_total ->
            [yes] This number, with the count of the mines that are left, settles a cell.
           *[no] This number settles a cell.
        }
       *[other] { $uses_total ->
            [yes] These numbers, with the count of the mines that are left, settle a cell.
           *[no] These numbers together settle a cell.
        }
    }
Pencil = Pencil
WipePencil = Wipe
LeavePuzzle = Leave
PencilHow = The pencil draws a ghost mine, then a tick, then nothing. Put it down to dig again.
PuzzleClean = Solved cleanly: no hint and no mistake!
PuzzleSolved = Solved, { $had_help ->
        [yes] with help and
       *[no] with
    } { $mistakes ->
        [0] no mistake
        [1] one mistake
       *[other] { $mistakes } mistakes
    }.
HardestOne = Each step needed one number.
HardestStep = its hardest step
HardestTwo = Its hardest step needed two clues together.
HardestCount = Its hardest step was a count of the mines that were left.
HardestSupposition = Its hardest step was a supposition.
ClipPuzzle = This puzzle, as a link
LessonsTitle = Lessons
LessonsIntro = A minute or two each, from your first click to 50/50s.
DrillsTitle = Drills
DrillsIntro = { CAPITAL(CLICK($finger)) } a kind for a set of { $tries }. Shown is your last set.
ColumnKind = Kind
ColumnTries = Tries
ColumnRight = Right
ColumnTrend = Against before
TrendSurer = surer
TrendFaster = faster
TrendSame = the same
TrendSlower = slower
TrendShakier = less sure
AllKinds = All kinds
OpenMistakes = My mistakes
MyMistakes = My mistakes: { $due ->
        [0] none today
       *[other] { $due } today
    }
NoMistakeLeft = That was the last one. Any that you skipped are still due.
NoMistakeDue = No mistake is due. Each misread and needless guess comes back here until it is learned.
PractiseThis = Practise this
StatusLesson = Lesson { $lesson }: { $title } ({ $scene }/{ $scenes })
StatusThisMistake = From the game that you just lost, mirrored
StatusSetOver = The set is over
PlaceInSet = { $index }/{ $count }
OnceMore = missed before
SetForm = { $right } of { $count } right{ $right ->
        [0] { "" }
       *[other] , in { $seconds } s each
    }
SetDone = This set: { $form }.
SetBefore = Last set: { $form }.
PassMark = { $right } of { $count } pass this rung of the ladder.
AnotherSet = Another set
SeeScore = See the score
RungBegins = Open any cell to begin. A win with no hint and no undo passes this rung of the ladder.
MoreMistakes = More mistakes
DropMistake = Never ask it again
MistakeDropped = This mistake will not be asked again.
KeepMistake = Keep it after all
TaskMissedSafe = You guessed here, while one of the framed cells was provably safe. Open it.
TaskMissedMine = You opened one of the framed cells, though it was provably a mine. Find it, and flag it.
StayInFrame = The step that you missed is among the framed cells.
RightButOther = Right so far. Now find the mine that you hit in the game, and flag it.
YouOpenedMine = { $said } In the game you opened the crossed cell, though it had to be a mine.
YouGuessed = { $said } In the game you opened the ringed cell, at { $risk } risk. The ticked one was safe.
RightToss = Right. The ringed cell loses half the time, and no thought or waiting would better that.
WrongToss = No: the ringed cell can wait. Look for two cells that share one mine, and that no new number can ever touch.
StatusDrill = Drill: { $kind } ({ $place })   The smiley skips
StatusMistake = Mistake ({ $place }): game { $game }, { $day }, mirrored
StatusLessonsTip = New to this? Try Coach, Lessons
TaskOpen = Open a cell that is provably safe.
RightSoFar = Yes, that is a mine. Now open a cell that is provably safe.
RightIn = Right, in { $seconds } s.
RightInLesson = Right.
RightOdds = Right: no cell has a lower risk. The cells by the number show theirs in percent, and the status line has the rest.
WrongIsMine = No: the ringed cell is provably a mine, so it must stay covered.
WrongIsSafe = No: the ringed cell is provably safe, so it takes no flag.
WrongUnproved = No: the ringed cell is a mine { $risk } of the time, so that was a guess. Another cell is certain.
WrongOdds = No: the ringed cell is a mine { $risk } of the time, and others only { $lowest }.
ClosePractice = Back to my game
NextExercise = Next board
NextLesson = Next lesson
# The titles and scenes of assets/lessons.json.
Lesson = { $entry ->
        [numbers] What a number means
        [flags] Flags
        [full] A number with all its mines
        [chord] Chording
        [one-one] 1-1 from an edge
        [one-two] 1-2
        [rows] 1-2-1 and 1-2-2-1
        [reduce] Subtracting flags from numbers
        [count] Counting the mines at the end
        [guess] Which cell to guess
        [suppose] Supposing a mine
        [boxes] Counting by boxes
        [fifty] 50/50s
        [rung-basics] Numbers, flags and chords
        [rung-one-two] 1-2, and what it hides in
        [rung-count] Counting the mines
        [rung-guess] Guessing
        [numbers-1] Opening a mine loses. A number counts the mines in the eight cells around it. The yellow 1 touches just one covered cell, so that is its mine. Left click the other covered cell.
        [numbers-2] The yellow 2 touches two covered cells, so both are mines. Open the cell that is left: you win when every safe cell is open.
        [flags-1] A flag is your own note of a mine. Find the mine of the yellow 1, and right click it.
        [flags-2] The yellow 3 touches just three covered cells. Flag them all. The figure at the top left is the board's total of mines.
        [full-1] The yellow 1 already has its mine, under the flag. So the other cells around it are safe. Open both.
        [full-2] Flag the two mines of the right-hand yellow 2. The left-hand one then has all its mines too: open its last cell.
        [chord-1] When a number has all its flags, one click opens the rest around it. Click the yellow 1 with the middle button, with both buttons, or with Shift.
        [one-one-1] The 1 at the edge has its mine in one of two cells. The 1 beside it touches both, so that is its mine too. Open its third cell.
        [one-one-2] A 1-1 works along any edge. Count from the top: open the third cell.
        [one-one-3] Now nothing is marked. Find the 1-1 that starts at an edge, and open its safe cell.
        [one-two-3] Now nothing is marked. Find a 1 and a 2 side by side, and open the cell beyond the 1.
        [rows-3] Now nothing is marked. Find the 1-2-1, and open a safe cell.
        [reduce-3] Now nothing is marked. Subtract the flags, find the pattern that is left, and open a safe cell.
        [suppose-1] No pattern helps here. So suppose a mine in the top right corner, and follow the yellow numbers until one cannot be met. "Why?" shows how. Then open the corner.
        [suppose-2] Suppose a mine just above the left-hand yellow 2, and follow the numbers to the right. If one breaks, that cell is safe: open it.
        [suppose-3] Now nothing is marked. Suppose a mine somewhere in the bottom row, and open the cell where that cannot be.
        [boxes-1] Four of the six mines are flagged. Each yellow number needs one more in its own cells, its box. That makes six, so open the cell that is in neither box.
        [boxes-2] Three of the six mines are flagged, and the boxes of the yellow 1 and 4 hold the rest. So the left edge is safe: open a cell there.
        [boxes-3] Now nothing is marked. Find numbers that share no cell and need all the mines that are left. Open a cell outside their boxes.
        [fifty-1] The yellow 1's mine is in one of two cells, and no number can ever tell which: a 50/50. Thinking will not help, so open either.
        [fifty-2] The two cells at the bottom right only look like a 50/50. Open the safe cell by the upper yellow 1: its number tells them apart. Then open whichever is safe.
        [fifty-3] A true 50/50 has to be guessed some time, so do it first, and lose no time on the rest. Find it, and open either cell.
        [one-two-1] The 1 and the 2 share two cells, which hold one mine at most. So the 2's third cell is a mine, and the 1's is safe. Flag one, and open the other.
        [one-two-2] The same, on its side. Flag the cell beyond the 2, and open the one beyond the 1.
        [rows-1] 1-2-1 is a 1-2 read from both ends: the mines face the two 1s. Flag them, and open the cell between.
        [rows-2] In 1-2-2-1 the mines face the two 2s. Flag them, and open the cells that face the 1s.
        [reduce-1] Both yellow 2s touch the flag, so each needs just one more mine. That is a 1-1 from the edge. Open its safe cell.
        [reduce-2] The yellow 2 and 3 both touch the flag. Subtract it from each, and a 1-2 is left. Flag its mine, and open its safe cell.
        [count-1] No number touches the corner. But the top left says that there are three mines, and all three are flagged. Open the corner.
        [count-2] This board has one mine, and the yellow 1 needs it in the row beside it. So open both cells of the top row.
        [guess-1] Sometimes nothing is safe. Around the 1, one cell in eight is a mine; the other five mines lie in eleven cells. { CAPITAL(CLICK($finger)) } where the odds are best.
        [guess-2] Half the cells around the 4 are mines, which leaves one mine for the other eleven. { CAPITAL(CLICK($finger)) } where the odds are best.
       *[other] ?
    }
LessonFinger =
    { $entry ->
        [numbers-1] Opening a mine loses. A number counts the mines in the eight cells around it. The yellow 1 touches just one covered cell, so that is its mine. Tap the other covered cell.
        [flags-1] A flag is your own note of a mine. Find the mine of the yellow 1, and flag it: hold it while the switch below says DIG, or tap it while that says FLAG.
        [chord-1] When a number has all its flags, one tap on it opens the rest around it. Tap the yellow 1.
       *[other] { Lesson }
    }

## The page. The first three stand in its HTML, so each must be one plain line.

PageLoading = Loading...
PageUnfit = This browser cannot run Saolei. It needs JavaScript, WebAssembly, module workers and OffscreenCanvas, which Chrome, Edge, Firefox and Safari have had since 2023.
PageFailed = Saolei could not be loaded, or has stopped. Reload the page: your games are kept.
PageQuit = { CAPITAL(CLICK($finger)) } to start Saolei again, just as you left it.
PageElsewhere = Your game is open in another tab or window of this browser.
PageMoveHere = Move the game here
PageMoving = Waiting for the other tab. If nothing happens, close that tab.
PageBoard = Saolei, a game of Minesweeper
PageCopyByHand = The clipboard cannot be reached. Copy this text yourself:

## The console

ConsoleKeys = Arrows  1 open  2 flag  3 chord  ? hint  r risk  u undo  g rule  n new  q quit
ConsoleShortKeys = 1:open 2:flag 3:chord ?:hint n:new q:quit
ConsoleOffer = { $key }: { $offer }
ConsoleHere = _ here
ConsoleMarked = ? marked
ConsoleTicked = { "\u2713" } ticked
ConsoleCrossed = x crossed
ConsoleGhosts = @ ghost, ~ dotted tick
ConsoleBoxes = A B C boxes
ConsoleRinged = O ringed
ConsoleRiskKey = { "\u2713" } safe, x mine
ConsoleContinue = Continue your { $board } game at { $time }? [Y/n]
ConsoleYesOrNo = Answer y to continue it, or n to put it in the history and start another.
ConsoleChoose = Saolei: choose a board. Enter takes the value in brackets.
ConsoleBadNumber = { $name } must be a whole number from { $low } to { $high }, not { $answer }.
ConsoleInstead = There is no display to open a window on ({ $cause }), so this is the console game.

## The commands' reports

ReportTime = Time
ReportGames = Games
ReportWins = Wins
ReportRate = Rate
ReportStreak = Streak (best)
ReportBestTime = Best time
ReportWon = Won { $wins } of { $games } games: { $rate }%, with a 95% interval of { $low }% to { $high }%.
ReportTook = It took { $seconds } s, at { $pace } games a second.
ReportImported = Imported { $imported }; { $duplicates } left out as duplicates; { $failed } failed.
ReportSurvival = Left to luck it would win { $rate }%, with a 95% interval of { $low }% to { $high }%.
ReportBoard = { $board }; 3BV { $bbbv }, { $openings } { $openings ->
        [one] opening
       *[other] openings
    }, { $islands } { $islands ->
        [one] island
       *[other] islands
    }
ReportResult = { $result }: { $score }
ReportClicks = clicks: { $left } left, { $right } right, { $double } double
ReportUndone = { $moves ->
        [one] Left out: 1 move that was undone.
       *[other] Left out: { $moves } moves that were undone.
    }
ReportHesitations = The longest hesitations:
ReportMineAt = The mine was at { $cell }. { $verdict }
ReportWrongFlag = The flag at { $cell } is wrong.
ReportBestWas = The best guess was { $cell }: { $reason }.
ReportCertain = { $safe } safe { $safe ->
        [one] cell
       *[other] cells
    } (ok), { $mines } certain { $mines ->
        [one] mine
       *[other] mines
    } (*).
ReportTotalHelps = The total of mines could settle more cells; --mines gives it.
ReportLowest = The lowest risk is { $risk }, at { $cell }.
ReportHint = Hint: { $cell } is safe.
ReportNoHint = Hint: no cell is safe.
ReportProofTooLong = the risks are exact, but a proof was too long to find
ReportBestTooLong = the risks are exact, but the best guess took too long to find
ReportBestGuess = Best: guess { $cell }, at { $risk } risk: { $reason }.
ReportBestSafe = Best: open { $cell }, which is safe.
ReportNoBest = No cell is provably safe, and a best guess needs the total: give --mines.
ReportNoMove = Best: nothing is left to open.

## The analysis board

AnalysisBoard = Analysis board
AnalyseThis = Analyse this
TrayCells = Cells
TrayEdges = Edges
TrayMines = Mines
TrayWhy = Why?
EditUndo = Undo
EditRedo = Redo
EditClear = Clear
EdgeTop = Top
EdgeBottom = Bottom
EdgeLeft = Left
EdgeRight = Right
EdgeAll = All
EditGrow = Add
EditShrink = Remove
EditBeyond = { $goes_on ->
        [yes] { "[X]" }
       *[no] { "[ ]" }
    } Cut off
EditNoTotal = Unknown
TipPaint = Choose a size, then paint numbers under Cells. Or take a whole position with Game, Paste.
TipEdges = Choose an edge, and add or remove a line there. Cut off means that the real board goes on past it.
TipTotal = The total of the whole board, flagged mines too. It is at the top left.
TipPiece = Only a piece? Say so under Edges.
TipWhy = Choose a tick or a cross for its proof.
EasiestProof = The easiest one
AnswerSafe = { $safe } safe { $safe ->
        [one] cell
       *[other] cells
    }, and { $mines } certain { $mines ->
        [one] mine
       *[other] mines
    }.
AnswerNoneSafe = The numbers alone prove no cell safe.
AnswerGuess = No cell is safe. The best guess is ringed ({ $risk }): { $reason }.
AnswerWrongFlags = { $flags ->
        [one] The crossed-out flag is wrong.
       *[other] The { $flags } crossed-out flags are wrong.
    }
AnswerWantsTotal = The total of mines could settle more.
NoAnswer = No answer: { $unsolved }.
NoProof = The proof is past the solver's budget of steps.
ClashOfOne = Impossible: the marked { $number } has { $cells ->
        [0] no covered cell
        [one] only one covered cell
       *[other] only { $cells } covered cells
    } around it.
ClashOfTwo = Impossible: the marked { $first } needs { $shared } { $shared ->
        [one] mine
       *[other] mines
    } on cells that also touch the marked { $second }.
ClashOfSeveral = Impossible: no layout of mines fits all { $numbers } marked numbers, so one of them is wrong.
ClashTooFew = Impossible: the numbers need at least { $least }, and the total is { $total }.{ $numbers ->
        [0] { "" }
       *[other] { " " }Change the total, or a marked number.
    }
ClashTooMany = Impossible: there is room for at most { $most }, and the total is { $total }.{ $numbers ->
        [0] { "" }
       *[other] { " " }Change the total, or a marked number.
    }
ClashOfTotal = Impossible: no layout with a total of { $total } fits the marked numbers.
WhyRisk = That cell is not certain: { $risk } of all layouts have a mine there.
WhyUnsettled = That cell is not certain: the numbers allow a mine there, and none.
WhyBeyond = The hatched cells stand for the rest of the board. Any may be a mine.
AsAnswer = A picture with the answer
ClipForChat = The position, in emoji for a chat
ClipLink = The position, as a link

## Screenshots

ReportReading = read from the picture as
ReportUnsure = Unsure; check these against the picture: { $cells }
TrayPicture = Picture
EditNextDoubt = Next doubt
EditGrid = Grid...
EditUsualTotal = It has { $mines } mines
ReadingUnsure = { $cells ->
        [one] The dashed cell may be misread, so no tick rests on it.
       *[other] The { $cells } dashed cells may be misread, so no tick rests on them.
    }
ReadingWalls = { $walls ->
        [0] No wall shows, so the board may go on past every edge.
        [4] All four edges are walls.
       *[other] Walls: { $edges }. The other edges may go on.
    }
Listed = { $item }, { $rest }
SignMeans = { $sign } at { $cell } is { $meaning ->
        [zero] 0
        [flag] a flag
        [mine] a mine
       *[covered] covered
    }
SignsRead = Read by its numbers: { $item }.
SignsUsual = every sign is covered
WhichCovered = Which sign is covered?
WhichCoveredIntro = The numbers fit more than one reading. Choose the right one. Columns and rows count from 0.
NoBoardTitle = No board found
NoBoardIntro = No board was found in the picture. You can show where it is, or enter the position yourself.
ShowWhere = Show where it is
EnterByHand = Enter it by hand
EditWholeBoard = Whole board
AskWholeBoard = This is only a piece, and a total needs the whole board. Is this all of it?
ItIsWhole = Yes, it is whole
TipPicture = { $walls } Each corner shows what was read: choose a wrong one to mend it.
TipMend = { $cells ->
        [one] What is the framed cell?
       *[other] These { $cells } cells look the same. What are they?
    } Choose above.
GridTitle = Where is the board?
GridTip = Drag each corner into place. It has { $size } cells.
GridNudge = { $is_width ->
        [yes] Width
       *[no] Height
    } { $by }
GridRead = Read
GridZoomIn = Closer
GridZoomOut = Whole
