# How the search reads this language. Case, accents and word endings do not count.
#   stemmer: one of @orama/stemmers, or nothing.
#   ignored: small words, which count for little.
#   weak: question words, and words that nearly every rule has.
#   numbers: each number, then the words for it.
#   synonyms: on each line, words and phrases that mean the same at the table. 1..9 is a range.
#     The first lines group the numbers that are alike in a question: players, cards, scores, totals.
stemmer: english
ignored: >
  a thats theres an the of to in on at is are am was were be been being and or but i we you he she they me my
  our your his her their them us it its do does did if for with s t m re ve ll d that this these
  those there then than so as by from about just also please would could should will have has had
  get gets got im ive any some into
  mum mom dad gran grandma grandad grandpa brother sister wife husband uncle aunt him u ur
weak: >
  decide know own matter after before good ever always never only again instead actually supposed
  what whats when where which who why how many much can may happen skyjo card game play rule player
  someone somebody one not no don dont doesn doesnt didn didnt isn isnt allowed ok up out still
  really need use work make put go all kind like thing mean
numbers: >
  0 zero nil nought, 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, 11 eleven,
  12 twelve, 13 thirteen, 15 fifteen, 20 twenty, 50 fifty, 100 hundred
synonyms: |
  3..8
  9..12
  13..94
  5..94
  95..140
  both, as well, so did, so has, too, each of us
  draw pile, deck, stock, stockpile, draw deck, draw stack, pickup pile, face down pile
  deck, pack, box, set
  discard pile, discard, discards, trash, bin, waste, junk pile, face up pile, throw away pile
  discard, throw away, threw away, thrown away, throw, threw, toss, dump, ditch, refuse, reject, dont want, do not want, don't want
  draw, drew, drawn, pick, pick up
  take, took, taken, grab, pick up, pick
  put back, put it back, throw back, throw it back, return, give back
  take back, take it back, get back, get it back, undo, retrieve, change my mind
  swap, replace, exchange, switch, trade, change
  rearrange, move, move around, reorder, shift, reposition
  turn up, turn over, turned over, flip, flip over, reveal, uncover, expose
  face up, faceup, visible, showing, open, revealed, already turned, already flipped
  face down, facedown, hidden, unflipped, unturned, unrevealed, covered, unseen, blind
  peek, look, see, seen, saw, check, peep, glance
  finish, finisher, go out, get out, is out, goes out, going out, went out, gone out, close, closer, ender, knock, end the round, ends the round, ended the round, out first, go out first, goes out first, went out first, going out first, finish first
  end, over, stop, finish
  end of the round, end a round, finish a round, round over, round end, round is over, final reveal, end of round
  end of the game, game over, game end, game is over, end of game
  last turn, final turn, another turn, another go, one more turn, one more go, extra turn, last go, last round, final round, last lap, play again
  turn, go, move
  round, hand
  start, begin, beginning, go first, goes first, going first, play first, plays first, first player, lead, opening, starter
  next round, round two, round 2, second round, 2nd round, new round, later rounds, following round, next hand
  tie, tied, tying, tiebreak, tiebreaker, a draw, draw at the end, same score, same total, same sum, same points, equal score, equal points, equal, level, dead heat
  equal, same, matching, match, identical, alike, of a kind
  three of a kind, three 4s, 3 4s, three 5s, 3 5s, three 6s, 3 6s, three 7s, 3 7s, three 8s, 3 8s, three 9s, 3 9s, three 10s, 3 10s, three 11s, 3 11s, three 12s, 3 12s, three 1s, three 2s, three 3s, lined up, line up, 3 of a kind, triple, triplet, trio, three equal, three matching, 3 matching, three the same, 3 the same, 3 of the same, three of the same
  column, vertical, col, stack
  row, horizontal, across, line, sideways
  run, sequence, straight, consecutive, 1 2 3, in order
  remove, clear, eliminate, get rid, cancel, disappear, take away, take out, removal
  keep, kept, hold, stay, leave
  double, dubble, x2, 2x, times two, times 2, twice, multiply, penalty, penalise, penalize, punish
  negative, −17..−3, minus, below zero, below 0, under zero, under 0, less than zero, less than 0, 0 or less, zero or less
  −2, minus 2, minus two, negative 2, negative two, minus 2s, neg 2
  −1, minus 1, minus one, negative 1, negative one
  more than eight, more than 8, over 8, 9 players, 10 players, 11 players, 12 players, 9 people, 10 people, 12 people, nine players, ten players, large group, big group
  two players, 2 players, two people, 2 people, two of us, 2 of us, two person, couple
  player, people, person
  score, points, pts
  total, cumulative, overall
  count, add, add up, tally, calculate, sum, work out, scoring
  win, winner, won, victory
  lose, loser, lost
  lowest, least, fewest, smallest, lower, low, minimum, min
  highest, biggest, largest, higher, high, maximum, max, worst
  reach, hit, exceed, go over, goes over, get to, gets to
  exactly, precisely, on the dot
  must, have to, has to, need to, compulsory, mandatory, forced, required, obliged, optional
  skip, not play, sit out, pass, do nothing, miss a turn
  empty, run out, ran out, runs out, no more cards, no cards left, out of cards, exhausted, used up
  shuffle, reshuffle, mix
  deal, dealt, hand out, distribute, give out
  set up, setup, prepare, layout, lay out, arrange
  grid, layout, tableau, board, spread
  goal, aim, object, objective, purpose, point of the game
  how to play, how do you play, how do i play, how do we play, how is it played, how does it work, how it works, basics
  how long, duration, length, minutes, playing time, playtime
  age, how old, years old, year old
  children, child, kid, junior, toddler
  short, shorter, quick, quicker, fast, faster, speed up
  house rule, variant, variation, alternative, custom rule
  mistake, miscount, accident, accidentally, error, oops, wrong, incorrect, inadvertently, unintentionally, slip
  forgot, didnt see, didn't see, forget, forgotten, missed, overlooked, too late, didnt notice, didn't notice, not notice
  out of turn, wrong turn, not their turn, not my turn, not his turn, not her turn, wasnt their turn, wasn't their turn, wrong order, too early
  correct, fix, edit, amend
  put off, delay, stall, wait, postpone, avoid
  call, say, shout, yell, announce, declare
  bonus, reward, extra points
  clockwise, direction, anticlockwise, counterclockwise, which way
  ordinary, normal, regular, standard, classic, plain, original, traditional, poker
  difference, different, differ, versus, vs, compare
  pronounce, pronunciation, said
  name, called, stand for, meaning
  travel, voyage, pocket, mini, to go
  star, wild, joker, wildcard
  leftover, left over, unused, unplayed, still held, remaining, left
  blank, white
  leaflet, rulebook, rule book, manual, instructions, booklet
  print, printable, printout, pdf, download, paper
  score sheet, scoresheet, score pad, scorepad, scorecard, score card
  player aid, cheat sheet, quick reference, reference card, one sheet, one page
  scorekeeper, score keeper, keep score, tracker, calculator, counter, app, scoreboard
  offline, no internet, without internet, no network, no connection, wifi, no signal, install
  strategy, tips, tactics, tricks, hints, best way, get better
  computer, bot, ai, cpu, online, solo, alone, single player
  practice, practise, train
  invented, designed, created, inventor, author, creator, made
  how many players, 3 players, 3 people, 4 players, 4 people, 5 players, 5 people, 6 players, 6 people, 7 players, 7 people, 8 players, 8 people, three players, four players, five players, six players, number of players, how many people, player count, max players, how many can play
  per player, each player, per person, each, apiece
  who wins, who won, winner
  all cards face up, no hidden card, flip all, flipped all, turned all, turn over all, reveal all, all flipped, all revealed, shows everything, last card
  how many rounds, number of rounds, how many turns, how many hands
  target, limit, play to, play until, up to, threshold
  steal, thief, rob
  refill, fill the gap, new cards
  beat, didnt win, didn't win, not win, lost the round, beaten, has less, has fewer, has lower, scores less, not lowest, not the lowest, undercut
  worth, value
  too many, extra, instead of, one more
  opponent, another player, other player, someone else, neighbour
  row, in a row, side by side
  colour, color, suit
  phone, iphone, mobile, smartphone, tablet, ipad, device
  enter, type, input, key in, put in, record, write down
