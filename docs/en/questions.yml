# What people ask of each passage, in their own words: one question a line. The search learns from
# them. Case, accents and punctuation do not count. They are model-written, for this language alone.

index.md: |
  skyjo rules
  home page
  the rules of the card game
  rules
  skyjo
  the rules
  game rules
index.md#in-brief: |
  how do you play
  explain the game quickly
  what are the basic rules
  never played before where do I start
  rules in a nutshell
  how does skyjo work
  short version of the rules
  teach me the game
  quick recap of the rules
  how to play
  summary
  overview of the game
  remind me how it goes
  skyjo for dummies

rules/setup.md: |
  the chapter on setting up
  everything to do before the first turn
rules/setup.md#goal: |
  what is the point of the game
  how do you win
  do I want high or low cards
  what am I trying to do
  is a low score good
  what's the objective
  are big numbers bad
  do you want the most or fewest points
  aim of the game
  is it lowest or highest score
  are minus cards good or bad
  why would I want small numbers
  does the lowest score win
  is a -2 a good thing
  high or low wins
  what's it all about
rules/setup.md#deck: |
  how many cards are in the box
  how many of each number are there
  how many -2 cards are there
  what is the highest card
  what's the lowest card in the deck
  what do the colours mean
  is my deck complete
  how many zeros are there
  what numbers are on the cards
  how many 12s in the pack
  what is the average card worth
  what comes in the box
  card distribution
  how many minus ones exist
  does the colour of a card matter
  how many cards altogether
  what do the cards go up to
  colours of the cards
  is there a 13
  I think the box is missing cards
  which cards are blue, green, yellow or red
  how many 12s
  what does dark blue mean
  the dark blue cards
rules/setup.md#deal: |
  how many cards does each person get
  how do we set up
  how do I lay out my cards
  is it 3 by 4 or 4 by 3
  how many rows and columns
  who deals
  can I look at my cards when they are dealt
  how do you start the discard pile
  what goes in the middle of the table
  how many cards do you start with
  do we shuffle and deal again every round
  setup
  grid layout
  how many cards each
  do we get 12 cards
  how big is the grid
  getting the table ready
  do the cards go face down
  where do the leftover cards go after dealing
  do we turn one card up next to the deck
  three rows or four
  how many columns do I make
  dealing
  how many rows
  how many cards for 4 players
  is it 12 cards per player
rules/setup.md#opening-cards: |
  how many cards do you flip at the beginning
  can I pick which two to turn over
  do the first two cards have to be in different columns
  which cards do I reveal at the start
  can my starting cards be next to each other
  do we turn over two or three to begin
  how many cards are face up at the start
  are the two starting cards random
  how many do we show before the first turn
  must I flip the corners first
  can both opening cards be in the same column
  do we flip two again each new round
rules/setup.md#first-player: |
  who goes first
  who begins the game
  does the highest or lowest start
  does the youngest go first
  how do we decide who starts
  whose turn is it first
  do you add the two cards to see who starts
  who plays first in round one
  does the dealer go first
  first player
  who starts the very first round
  I turned up a 12 and a 3, she has a 7 and a 5, who starts
  does the biggest single card or the total start
  who kicks off
  I've got 8 showing and he has 15, who begins
rules/setup.md#first-player-tie: |
  we both have the same total who goes first
  tie for who starts
  two people have the highest sum at the start
  same starting cards who begins
  how to break a tie at the beginning
  our opening cards add up to the same
  draw for first player
  both flipped the same amount who plays first
  we both flipped 10 at the start
  tied on the first two cards
  level after the opening flip
  two of us have 14 showing, who starts
  who starts if it's a tie
  we both turned up 9, who goes first
  I have 11 and she has 11, who starts
  tie
rules/setup.md#next-round-starter: |
  who goes first in the next round
  who starts the second round
  does the winner of the last round start
  does the person who went out go first next time
  is it highest cards again every round
  does the loser start the next hand
  who begins after the first round
  does the starting player rotate
  who leads in later rounds
  who starts round 3
  who goes first after a round ends
  I ended the last round, do I start
  new round, whose go is it
  does the one who closed begin the following round

rules/turn.md: |
  the chapter on taking turns
  all the rules about a turn
rules/turn.md#turn-choice: |
  what can I do on my turn
  can I skip my go
  can I pass
  which way does play go
  can I just flip a card without picking one up
  do I have to draw every turn
  which pile do I take from
  is it clockwise
  can I take from both piles
  how many cards do I pick up per turn
  can I take a card from under the top of the discard pile
  who plays next
  how does a turn work
  my options on a go
  draw or discard pile, do I get to choose
  can I do nothing
  can I look at the drawn card before deciding
  I drew from the deck, can I take the discard instead
  can I dig through the discards
  left or right, what direction
  can I draw twice
  do I have to show the card I drew
  am I allowed not to play
  can I just turn one over
  drawing
  what happens on a go
  is flipping a card a whole turn
  must I pick up a card each go
  is the drawn card secret
rules/turn.md#take-discard: |
  can I pick up from the discard pile
  do I have to use the card from the discard pile
  can I put the discard back
  I took the face up card and changed my mind
  can I take the card someone just threw away
  can I take the discard and then flip a card instead
  can I swap the discard with a face down card
  picked up the discard and don't want it
  must I swap if I take the face up card
  grabbed the top discard, am I stuck with it
  can the first player take the starting discard
  taking from the open pile
  can I have the card he just put down
  discard pile
rules/turn.md#draw-and-keep: |
  can I replace a card that is already face up
  what do I do with the card I drew
  do I flip a card after swapping
  can I put the drawn card on a face down one
  I want to keep the card from the deck
  can I change a card I already turned over
  where do I put the new card
  can I replace a low card with a higher one
  is my turn over after I swap
  can I swap with any card, face up or face down
  does it have to replace a hidden card
  I like the card I drew
  can I swap and flip in the same turn
  overwrite a revealed card
  can I swap a face up card
  put it over a card that's showing
  can I put it on a hidden one
  place the new card over a face down card
rules/turn.md#draw-and-discard: |
  what if I don't want the card I drew
  do I have to flip a card if I discard
  can I throw away the card I picked up
  do I have to keep the card from the deck
  can I discard without turning one over
  I drew a bad card what now
  I flipped a 12 can I replace it straight away
  drew a high card can I get rid of it
  can I choose which card to flip after discarding
  I picked up a 12 and don't want it
  am I forced to use what I draw
  binned the drawn card, do I reveal one
  the card I turned up is high, does it stay
  can I refuse a card
  when do I get to flip a card
  the card I drew is no use to me
  I don't need the card I picked
  must I keep what I draw
  I discarded, then turned up a high card, am I stuck with it
rules/turn.md#swap: |
  can I look at my card before swapping it
  can I peek at my face down cards
  can I move my cards around
  I swapped out a -2 can I have it back
  can I trade cards with another player
  where does the old card go
  can I change my mind after seeing the card I replaced
  can I switch two of my own cards
  does the new card go face up
  am I allowed to check what's underneath
  can I rearrange to make a column
  how does swapping work
  can I sneak a look first
  replaced a hidden card and it was better
  can I steal someone else's card
  do I have to show the card I replaced
  can I shift a card to another spot
  is peeking allowed
  can I undo a swap
  can two of my cards change places
  what happens to the card I replaced
  where do I put the card I swapped out
rules/turn.md#draw-pile-empty: |
  we ran out of cards
  what happens when the deck runs out
  no more cards to draw
  do we reshuffle the discard pile
  the draw pile is gone
  nothing left to pick up
  the stack in the middle is finished
  does the round end when the deck is empty
  empty deck
  do we keep the top card when we reshuffle
  the pickup pile ran dry
  we drew the last card of the pile
  all the cards are in the discard pile
  there are no cards left to draw
  no cards left in the pile

rules/columns.md: |
  the chapter on columns
  all the rules about columns
rules/columns.md#column-cleared: |
  what happens with three of the same number
  I have three in a column what now
  how do I get rid of a column
  do removed cards get replaced
  do three matching cards count as zero
  does it count if I flip the third card
  three 12s in a line going down
  what do I do with a triple
  can I clear more than one column
  do I keep playing with nine cards
  how do columns work
  does removing a column use my turn
  column
  column rule
  three of a kind
  three identical cards on top of each other
  I've got three 7s vertically
  do I deal new cards after a column goes
  do I fill the gap
  are two matching cards enough
  does a cleared column score anything
  when can I take a column away
  do I get an extra turn for a column
  three 5s one above the other
  three 11s lined up
  3 of the same going down
  do I put cards back where the column was
  got three 4s in a column
  three 9s
  does a column of three 10s count 30
rules/columns.md#column-compulsory: |
  do I have to remove a column
  can I keep three -2s
  what about three zeros in a column
  is clearing a column optional
  do negative columns get discarded too
  three -1 in a column do they go
  can I leave matching cards in place
  I don't want to lose my minus cards
  am I forced to discard three of a kind
  three minus twos, do I really lose them
  must a column of 0s go
  can I choose not to clear
  column of negative cards
  do I still get the -6
  a column of -1s
  a column of 0
  three -2 lined up
rules/columns.md#column-discard-order: |
  where do the three cards go
  which card goes on top after clearing a column
  do I discard the column or the swapped card first
  can the next player take a card from my cleared column
  do cleared cards go on the discard pile or out of the game
  what order do I discard in
  does the column go on top or underneath
  can someone pick up one of my three matching cards
  what happens to the cards of a removed column
  where do I put my triple
  which goes down first, the old card or the three
  what is on top of the pile after a column
  may the next player take a card of the column I threw away
rules/columns.md#row-stays: |
  do rows count
  four of the same in a row
  can I clear a horizontal line
  does a diagonal count
  do three of the same colour count
  does a straight like 1 2 3 do anything
  matching cards across
  is it only columns or rows too
  does it have to be vertical
  row
  three in a row
  three 8s next to each other
  a whole row of the same number
  can I remove four across
  same numbers left to right
  do horizontal matches disappear
  is a run worth anything
  all the cards are red, do they go
  three matching side by side
  three 5s beside each other
  two rows the same
  a line across of 7s
  does it work sideways
  three green cards
  3 reds in a column
  do rows clear too
  7 8 9 in a column
  does 3 4 5 going down count
rules/columns.md#column-at-reveal: |
  I flipped my last cards at the end and got three of a kind
  does a column count after the round is over
  hidden cards make a column when scoring
  can I clear a column on my last turn
  do matching cards cancel when we turn everything over
  found a triple while counting
  can you remove a column after someone goes out
  face down cards match at the end do I score them
  column completed by the final flip
  my unturned cards turned out to match
  three of a kind revealed at scoring
  the round was over and then I had a column
  does a last minute triple still go

rules/scoring.md: |
  the chapter on scoring
  all the rules about points and the ending
rules/scoring.md#round-end: |
  when does the round end
  what happens when someone flips all their cards
  does everyone get one more turn
  do I get another go after going out
  how many turns after someone finishes
  I turned over my last card now what
  does the round stop immediately
  how do you go out
  who gets a final turn
  does the person who ended the round play again
  end of the round
  what makes a round stop
  how does a round finish
  he has all his cards face up, do we carry on
  dad went out, can I still play
  do the rest of us get a last go
  final turn
  someone revealed their whole grid
  is the round over once I have nothing hidden
  what does going out mean
  what triggers the last lap
  he flipped everything, do we still get a go
  she turned them all over, do I get my turn
  is the round done
  all my cards are showing
  when does a hand stop
  Tom is out, what do the others do
  last turn
  how do I end a round
  someone has no face down cards any more
  she has no hidden cards left
  nothing left to flip
  do the others still get a go when I finish
rules/scoring.md#round-score: |
  how do you score
  how do I add up my points
  do face down cards count at the end
  what happens to cards I haven't flipped
  do minus cards subtract
  what's the best possible score
  what is the worst score you can get
  how much is each card worth
  do scores carry over between rounds
  do we turn over the remaining cards
  how does scoring work
  scoring
  counting points
  are unflipped cards added in
  I still had three cards face down when it ended
  are hidden cards worth zero
  do I reveal the rest after my last turn
  do I only count the face up ones
  what is a -2 worth
  is there a penalty for cards left covered
  maximum points in one round
  how do we tally a round
  the cards I didn't flip
  what do we do with cards not turned over
  cards still face down at the end
  I didn't get to turn them all
  do minus cards come off the total
  does a -1 count
  I had 6 cards still hidden
  lowest possible score in a round
  are the rounds added together
rules/scoring.md#finisher-lowest: |
  I went out first and have the lowest score
  do I get anything for going out first
  do we compare the round or the overall total
  what if the finisher has the fewest points
  how do I avoid being doubled
  do you score zero if you win the round
  lowest of the round or of the whole game
  do we compare before or after the last turn
  I finished with 8 and everyone else has more
  went out with the least, what do I score
  I closed and was lowest, is it normal points
  must the finisher be strictly lowest
  is doubling based on this round or the running total
rules/scoring.md#finisher-doubled: |
  when do points get doubled
  I went out but someone has less than me
  what's the penalty for finishing first without the lowest score
  I ended the round and we have the same score
  does a tie double my score
  is my whole total doubled
  why is my score times two
  two people beat me is it doubled twice
  who gets double points
  what if I go out and don't win the round
  how does the doubling rule work
  closed the round but wasn't lowest
  doubling
  double points
  penalty
  I went out with 22 and she has 17
  I finished on 14, he got 9
  I closed with 25 but mum only had 19
  we're both on 16 and I ended it
  finished first with 10 and he also has 10
  I ended the round but had the most points
  tied with the person who went out
  does everyone get doubled or only the finisher
  flipped all my cards first but lost
  someone beat me on their last turn
  do I double if we draw
  she went out on 30 and I have 21
  I finished with 7 and so did he
  I had 31, she had 28, I went out
  12 to 10 and I closed
  we got 20 each and she finished
  is a tie safe for the one who goes out
  he ended it with 40
  my 13 against her 6
  times two
  why do I get 28 and not 14
  my 15 turned into 30
  same points as whoever ended the round
  she's out, 19 against 8 and 25
  I finished but don't have the least
  tie
rules/scoring.md#finisher-not-positive: |
  do negative scores get doubled
  I went out with minus points and someone was lower
  is zero doubled
  does -3 become -6
  what if the finisher has a negative score
  finished on 0 and got beaten
  does doubling apply below zero
  is there a penalty if I finish with minus points but not the lowest
  I finished with -2 and she has -5
  went out on zero and tied
  double a minus score
  closed with -4 but wasn't lowest
  are only positive scores doubled
  doubling minus points
  I closed on 0 and he has -2
  is 0 doubled if I go out
  do negative scores double too
rules/scoring.md#game-end: |
  when is the game over
  who wins the game
  what score do you play to
  what happens at 100 points
  does exactly 100 count
  am I out if I go over 100
  do the others keep playing when someone hits 100
  two people went over 100
  is the first to 100 the winner or loser
  how many points to lose
  do we finish the round when someone reaches 100
  end of the game
  when do we stop playing altogether
  how is the winner decided
  I'm on 104, is that it
  he has 112 and I have 87, who won
  we're at 99, do we play another round
  everyone is over 100
  how does the whole game finish
  is it 100 or more than 100
  who loses
  does my score reset at 100
  mum is on 101
  he's got 118 points
  what do we play up to
  who won
  winner
  I have 96 and she has 109
  up to how many points
  when does the game end
  end of game
  the totals are 76, 92 and 108
rules/scoring.md#final-tie: |
  we tied at the end of the game who wins
  two players have the same final score
  is there a tiebreaker
  can there be two winners
  the game ended in a draw
  equal lowest totals
  joint first place what now
  same points after the last round
  tie
  what if it's a tie
  we both finished the game on 64
  game over and two of us share the lowest total
  draw overall
  dead heat for the win
  at the end of the game I have 55 and he has 55
  what happens in a tie
  two of us end the game on 80
  two winners

rules/faq.md: |
  faq
  frequently asked questions
  list of common questions
  settle an argument
rules/faq.md#faq-players: |
  how many people can play
  what age is it for
  can a 6 year old play
  is it ok for kids
  what's the maximum number of players
  can I play alone
  minimum number of players
  can we play with five
  is there a solo mode
  number of players
  can three people play
  does it work with 4
  there are 6 of us
  is 7 too many
  can 8 play
  from how old
  recommended age
  is my 5 year old too young
  we are 5
  3 players
  play with 6 people
  ok for 4 of us
  how many players
  how many can play
  can I play on my own
  by myself
rules/faq.md#faq-more-players: |
  can we play with 10 people
  there are nine of us
  can you combine two decks
  more than 8 players
  how to play with a large group
  are there enough cards for 12 players
  too many people for one box
  playing at a party with lots of people
  can we play with 9
  we are 11
  can I add a second box for extra players
  more players than the box says
  we are 9
  play with 12 people
  can 10 play
  15 of us
rules/faq.md#faq-length: |
  how long does a game take
  how many rounds do you play
  how many minutes does it last
  is there a set number of rounds
  is it a quick game
  how many hands in a game
  playing time
  how long is a round
  how much time do we need
  how many rounds until it's over
  average game length
  can we finish in half an hour
  how many rounds
  number of rounds
  how many turns in a game
rules/faq.md#faq-cards: |
  total number of cards and their values
  how many cards has a skyjo deck
rules/faq.md#faq-opening-cards: |
  may I choose my two opening cards
  any two to begin with
rules/faq.md#faq-who-starts: |
  who starts
  who is first to play
rules/faq.md#faq-start-tie: |
  same sum at the start
  equal opening sums
rules/faq.md#faq-round-two: |
  who starts round two
  who opens the second hand
rules/faq.md#faq-two-players: |
  can you play with two people
  are the rules different for 2 players
  just the two of us
  does it work for a couple
  two player variant
  do we remove cards with only two players
  1 v 1 rules
  is it any good with 2
  can it be played with only 2
  me and my wife only
  rules for two
  head to head
  we are 2
  play with 2
  can 2 play
  only me and a friend
rules/faq.md#faq-shorter-game: |
  can we play a shorter game
  a faster game before bed
rules/faq.md#faq-peek: |
  may I peek before I replace a card
  look under a card first
rules/faq.md#faq-throw-back: |
  take the discard and throw it straight back
  pick up the discard then discard it again
rules/faq.md#faq-flip-without-drawing: |
  can I only flip a card on my turn
  turn one over without drawing
rules/faq.md#faq-must-flip: |
  must I flip after throwing away the drawn card
  is flipping compulsory after a discard
rules/faq.md#faq-replace-visible: |
  can I replace a visible card
  swap out a card that's already showing
rules/faq.md#faq-take-back: |
  I threw away a good card, can I take it back
  may I rearrange my grid
rules/faq.md#faq-draw-pile-empty: |
  what if the draw pile is empty
  draw pile used up
rules/faq.md#faq-keep-column: |
  may I keep a matching column
  can I hang on to three -2s
rules/faq.md#faq-top-of-discard: |
  which card is on top of the discard pile afterwards
  top discard after a column
rules/faq.md#faq-rows: |
  what about a diagonal
  does a sequence of numbers count
  three cards of one colour
rules/faq.md#faq-column-at-reveal: |
  a column appears only at the final reveal
  late column when we turn everything up
rules/faq.md#faq-put-off-finishing: |
  do I have to flip my last card
  can I delay going out
  can I keep one card face down on purpose
  can I stall the round
  I have one hidden card left and don't want to end
  am I forced to finish
  can I keep swapping face up cards forever
  how do I avoid ending the round
  I'm not ready to go out
  can I carry on without ending the round
  I'd rather not finish now
  only one card left face down, must I turn it
  can I drag it out
  can I wait before closing
  I don't want to end the round yet
rules/faq.md#faq-column-finishes: |
  my last face down card was in the column I cleared
  does clearing a column end the round
  what if I get rid of all my cards
  I have no cards left
  I cleared all four columns
  removed a column and everything else is face up
  what do I score with an empty grid
  can I go out by completing a column
  the column took my last hidden card, am I out
  all my cards are gone
  every column is cleared
rules/faq.md#faq-finisher-last-turn: |
  does the finisher play a last turn too
  I went out, do I play again myself
rules/faq.md#faq-second-finisher: |
  two people went out in the same round
  someone else also flipped everything on their last turn
  who gets doubled if two players finish
  we both turned over all our cards
  does the second person to finish get the penalty
  is there another turn if a second player goes out
  I finished on my final turn after she did am I doubled
  can there be two finishers
  a second person flips their last card too
  both of us finished, which one risks the penalty
  two of us went out together
rules/faq.md#faq-call-or-bonus: |
  do you have to say skyjo
  when do I shout skyjo
  is there a bonus for finishing first
  do I need to announce my last card
  penalty for not calling skyjo
  do you get extra points for winning a round
  do I knock or tell the others I'm out
  do you yell something like in uno
  do I call out when I finish
  is there a reward for going out
  I forgot to say skyjo
  do I win anything by finishing first
rules/faq.md#faq-counting: |
  how are the points counted
  way to count up a grid
rules/faq.md#faq-hidden-cards: |
  do the cards I never turned up count
  do hidden cards count
  are face down cards scored
rules/faq.md#faq-finisher-ties: |
  I finished but we tied for lowest
  same score as the finisher, doubled or not
rules/faq.md#faq-finisher-negative: |
  I finished with 0 or less and was beaten
  finisher below zero, doubled or not
rules/faq.md#faq-which-scores: |
  which scores are compared for doubling
  round score or total for the comparison
rules/faq.md#faq-total-doubled: |
  is the total doubled or just the round
  doubled twice if two players beat me
rules/faq.md#faq-negative-total: |
  can my score go below zero
  can you have a minus total
  does a negative round reduce my total
  can my overall score go down
  does the score stop at 0
  is a negative score possible
  I'm on -5 overall is that allowed
  do we subtract a minus round
  can I end the game on a minus
  total under 0
rules/faq.md#faq-exactly-100: |
  I have exactly 100, is the game over
  100 on the dot
rules/faq.md#faq-reaching-100: |
  does reaching 100 win
  is only the player on 100 eliminated
rules/faq.md#faq-tie-for-win: |
  two players tie for the win
  shared victory
rules/faq.md#accidents: |
  what to do about slips in general
  someone broke a rule, is there a penalty
  what if somebody cheats
rules/faq.md#faq-turned-by-mistake: |
  I accidentally flipped a card
  I turned over two cards by mistake
  I saw one of my hidden cards
  someone peeked at a card
  a card got knocked over
  flipped three at the start instead of two
  my kid looked at his cards
  turned the wrong card over
  a card was dealt face up
  I revealed one too many
  dropped a card and everyone saw it
  do I turn it back over
  oops flipped an extra card
rules/faq.md#faq-out-of-turn: |
  someone went when it wasn't their turn
  we skipped a player
  I played twice in a row
  I drew too early
  wrong person went first
  we missed my go
  played in the wrong order
  someone jumped the queue
  played out of turn
  he went before me by mistake
  we forgot her turn
  he played on my turn
  it was my go and she went
rules/faq.md#faq-column-missed: |
  I forgot to remove my column
  didn't notice three of a kind until later
  can I still clear a column I missed
  spotted a match a few turns late
  does a forgotten column count against me
  we left three matching cards on the table
  is it too late to discard my column
  overlooked a triple
  just realised I've had a column for ages
  never took my three matching cards away
rules/faq.md#faq-misdeal: |
  I only have 11 cards
  someone has 13 cards
  we dealt the wrong number of cards
  do we need to redeal
  I'm a card short
  I've got an extra card
  dealer made a mistake
  one card is missing from my grid
  misdeal
  too many cards dealt
  my grid has too few cards
  I'm missing a card
rules/faq.md#faq-score-mistake: |
  we added up wrong last round
  we forgot to double someone's score
  found an error in the scores
  miscounted my points earlier
  wrote down the wrong number
  the totals are wrong what do we do
  scoring mistake a few rounds ago
  can we fix an old round
  we counted an earlier round wrong
  bad maths two rounds back
rules/faq.md#faq-action: |
  what's the difference between skyjo and skyjo action
  is action scored the same
  how is the action version different
  are the rules the same in action
  which is better normal or action
  what does skyjo action add
  skyjo vs skyjo action
  what changes with the action edition
  is skyjo action the same game
  what's new in action
rules/faq.md#faq-other-boxes: |
  rules for skyjo junior
  is there a kids version
  how does the travel edition work
  can I play normal skyjo with the action deck
  what versions are there
  is the pocket version the same
  skyjo voyage rules
  can I play the classic game without the action cards
  skyjo junior
  skyjo to go
  we only own the action box and want the original game
rules/faq.md#faq-ordinary-cards: |
  can I play with a regular deck of cards
  can we play without the game
  is skyjo the same as golf
  how to play with normal playing cards
  homemade skyjo
  what game is it based on
  we don't have the box with us
  does a standard 52 card pack work
  can I use poker cards
  golf card game
  make my own set
rules/faq.md#faq-name: |
  what does skyjo mean
  how do you pronounce it
  where does the name come from
  why is it called skyjo
  is it sky joe or ski yo
  how do you say skyjo
  what language is the word
  origin of the name
  pronunciation
  what does the word stand for
  what is a skyjo
rules/faq.md#faq-official-pdf: |
  I lost the instructions
  where is the official rulebook
  can I download the manual
  is there a pdf of the original rules
  the leaflet is missing from the box
  where can I get the publisher's rules
  original instruction booklet
  replacement rules
  official rules pdf
  we have no rule book
  official rules

rules/example.md: |
  example game
  show me a whole game scored
  sample score sheet filled in
  worked example of scoring
  Emma and Lucas
rules/example.md#first-rounds: |
  the first rounds of the example
  example of a safe finish
rules/example.md#round-4: |
  example of a column
  Chloé's column
rules/example.md#round-5: |
  round 5 of the example
  the example's players near the end
rules/example.md#round-6: |
  example of a doubled score
  why Lucas takes 22
rules/example.md#without-doubling: |
  the example without the doubling
  what if Lucas had not been doubled
rules/example.md#leaflet-example: |
  the example in the leaflet
  the publisher's scoring example

rules/house-rules.md: |
  what variants are there
  any fun house rules
  other ways to play
  alternative rules
  how to spice up the game
  popular variations
  custom rules
  list of optional rules
  house rules
  variants
  make it harder
rules/house-rules.md#house-target: |
  can we play to 50
  how do we make the game shorter
  can we play to 200
  we don't have much time
  can we change the points limit
  how to make it last longer
  quick version of the game
  play to a different score
  can we go up to 150 instead
  lower the limit
  a longer game
  does it have to be 100
rules/house-rules.md#house-rounds: |
  can we just play five rounds
  play a set number of rounds instead
  can we play only one round
  ignore the 100 limit and count rounds
  best of three
  stop after a fixed number of hands
  variant with 10 rounds
  agree the number of rounds in advance
  fixed number of rounds
  can we stop after 3 rounds whatever the score
rules/house-rules.md#house-clear-at-reveal: |
  we don't remove columns at the end
  house rule where late columns count
  variant columns only clear during play
  our family counts a column found at the final flip
  option to keep columns at scoring
  turn off clearing at the reveal
  can we agree that end columns stay
  play without removing last minute columns
rules/house-rules.md#house-clear-rows: |
  house rule for clearing rows
  we play that rows count too
  variant with horizontal lines
  can we agree to remove four in a row
  option to clear rows
  our family discards rows as well
  allow rows in normal skyjo
  turn on row removal
rules/house-rules.md#house-double-on-tie: |
  house rule no doubling on a tie
  we don't double if it's equal
  variant where a tie is safe
  only double when someone is really lower
  turn off doubling for ties
  our family lets the finisher tie
  softer doubling rule
  option for no penalty on equal scores
rules/house-rules.md#house-double-negative: |
  house rule to double negative scores
  we double minus points too
  variant where -4 becomes -8
  option to always double
  can we agree to double negatives
  our family doubles below zero
  turn on doubling for negative scores
  double whatever the sign
rules/house-rules.md#house-final-tie: |
  play an extra round to break the tie
  sudden death round
  tiebreak round house rule
  playoff for the win
  we don't want a shared win
  keep playing until there is one winner
  one more round if tied
  set up a decider
rules/house-rules.md#joining-and-leaving: |
  can someone join in the middle of a game
  a player has to leave early
  what score does a new player start with
  someone arrived late
  what if somebody quits
  can a player come back later
  my friend wants to join after round two
  kid went to bed halfway through
  latecomer
  grandma wants to stop playing
  someone drops out mid game
  how many points does a late joiner get
  someone has to go before the end
rules/house-rules.md#agree-first: |
  what should we agree on before playing
  what do the rules not cover
  can we change rules mid game
  which rules are unclear
  what to decide before the first deal
  how to avoid arguments
  when do we pick house rules
  gaps in the official rules

games/action.md: |
  how do you play skyjo action
  rules for the action version
  what is skyjo action
  the version with stars
  explain the action edition
  skyjo action instructions
  we have the box with special cards
  how many players for skyjo action
  skyjo action
games/action.md#action-deck: |
  how many cards in skyjo action
  how many star cards are there
  how many action cards are there
  what are the blank cards for
  what's in the action box
  is my action deck complete
  we have cards with nothing on them
  card list for the action edition
  can we invent our own action
  empty white cards
games/action.md#action-setup: |
  how do you set up skyjo action
  how many action cards go face up
  do we shuffle the action cards in with the rest
  where do the action cards go
  do players start with action cards
  how to deal in the action version
  starting layout for action
  are there two separate decks
  is there a discard pile for action cards
  do we turn up an action card to start
games/action.md#action-turn: |
  how do I get an action card
  when can I play an action card
  can I use an action card straight away
  does taking an action card use my turn
  can I discard an action card
  what can I do on my turn in action
  do I keep action cards secret
  can I draw and play an action in one turn
  how many action cards can I hold
  is there a hand limit on actions
  can I get rid of an action card
  how to get action cards
games/action.md#action-last-turn: |
  can I play an action card on the last turn
  can I use an action after someone goes out
  can I dump my action card in the final turn
  are actions allowed at the end of the round
  too late to play my action card
  last go with an action card in hand
  final turn rules in skyjo action
  can I attack the finisher
games/action.md#action-row-cleared: |
  do rows count in skyjo action
  four in a row in the action version
  can I clear horizontally in action
  must I remove a row in action
  do I have to use my star to clear a line
  row of the same number in action
  are columns and rows both removed in action
  matching row at the end in action
games/action.md#action-short-row: |
  does a row of three count after a column is gone
  can I clear a shorter row
  only three cards left in my row
  three in a row in skyjo action
  row with a gap
  does a row need four cards
  removed a column now my row matches
  clearing a reduced row
games/action.md#action-star-completes: |
  what does the star do
  is the star a wild card
  can a star complete a column
  how do jokers work
  can a star be any number
  two 7s and a star
  can I use two stars in one line
  what is the star card for
  star card
  joker
games/action.md#action-star-earns: |
  do I get an action card for a star
  I flipped a star what happens
  what do I get for placing a star
  free action card with a star
  does revealing a star give a bonus card
  reward for turning over a star
  I drew a star do I take an action
  star among my starting cards
games/action.md#action-effects: |
  what do the action cards do
  what does the meteor card do
  how does the shield work
  what does the thief do
  list of all the actions
  what does this symbol mean
  how does draw three work
  can I block an attack
  what is the double turn card
  how does reactivation work
  card that lets me look at hidden cards
  meteor shower
  defence card
  what does the eye card do
  how do I steal an action
  card that steals
games/action.md#action-effects-disputed: |
  can I swap cards between two other players
  does one of the swapped cards have to be mine
  do I play a stolen action card immediately
  can I keep the card I stole
  which action cards are unclear
  thief card play now or later
  swap action between two opponents
  we disagree about the swap action card
games/action.md#action-score: |
  how do you score skyjo action
  is there doubling in action
  do penalties count before doubling
  how to count points with stars and action cards
  best possible score in action
  are bonuses added before comparing
  adding up at the end in the action version
  scoring order in action
games/action.md#action-lone-star: |
  how many points is a star worth
  what does a single star score
  I have a star left at the end
  is a star zero
  value of the joker
  does an unused star count against me
  one star in my grid when counting
  star card points
games/action.md#action-star-line: |
  what do three stars give
  four stars in a row
  bonus for a column of stars
  how do I get minus 10
  when do you get -15
  a whole line of jokers
  points for a row of stars
  three stars together
  three stars in a column
games/action.md#action-star-line-kept: |
  do I remove a column of stars
  do the stars have to stay until the end
  do I still get the bonus if I discard the stars
  keep or clear three stars
  does a broken star line still count
  when is the star bonus counted
  should a star row stay on the table
  someone took a star from my line
games/action.md#action-star-shared: |
  can one star count for a row and a column
  can a star be used twice
  same joker in two lines
  can a star be two different numbers
  star at the crossing of a row and column
  clear a row and column at once with a star
  does a star count for both bonuses
  sharing a star between lines
games/action.md#action-cards-held: |
  what happens to unused action cards
  penalty for leftover action cards
  how many points is an action card at the end
  I still have an action card when the round ends
  do action cards carry over to the next round
  do unplayed actions count against me
  why plus 10 points
  didn't get to use my action card
games/action.md#action-game-end: |
  when does skyjo action end
  who wins in action
  is action also played to 100
  what score ends the action version
  points limit in skyjo action
  how do you win the action edition
  game over in action
  how many rounds in skyjo action
games/action.md#example: |
  example of a skyjo action round
  a scored round with stars, as an example

games/yoyo.md: |
  yoyo
  how do you play yoyo
  is yoyo the same as skyjo
  yoyo rules
  how many players for yoyo
  the game with arrows, like uno
  which yoyo cards can I play now
  check whether a yoyo card is legal
games/yoyo.md#yoyo-deck: |
  how many cards in yoyo
  what's in the yoyo box
  what do the arrows on the cards mean
games/yoyo.md#yoyo-deal: |
  how many cards each in yoyo
  how to set up yoyo
  yoyo starting hand
games/yoyo.md#yoyo-first-card: |
  who starts in yoyo
  who leads the first yoyo card
games/yoyo.md#yoyo-on-blue: |
  what can I play on a blue card
  what follows an up arrow
  red on blue in yoyo
games/yoyo.md#yoyo-on-red: |
  what can I play on a red card
  what follows a down arrow
  blue on red in yoyo
games/yoyo.md#yoyo-on-yellow: |
  what can I play on a yellow card
  does yellow change the direction in yoyo
  up or down after a yellow
games/yoyo.md#yoyo-announce: |
  do I have to say up or down
  what do you call out in yoyo
games/yoyo.md#yoyo-series: |
  can I play several cards at once in yoyo
  yoyo run
  must a series be consecutive
games/yoyo.md#yoyo-draw: |
  I can't play in yoyo
  can I play the card I just drew in yoyo
  nothing in my hand fits
games/yoyo.md#yoyo-draw-pile-empty: |
  yoyo draw pile runs out
  no cards left to draw in yoyo
  the pile is empty in yoyo
  yoyo empty deck
games/yoyo.md#yoyo-yellow-effects: |
  what do the yellow cards do
  yoyo special cards
  miss a turn in yoyo
  pass a card to the left
games/yoyo.md#yoyo-two-cards: |
  draw two in yoyo
  take a card from two players
games/yoyo.md#yoyo-empty-hand: |
  how do you score in yoyo
  when does a yoyo round end
  points for emptying my hand
  yoyo scoring
games/yoyo.md#yoyo-cards-left: |
  cards left in my hand in yoyo
  minus points in yoyo
games/yoyo.md#yoyo-game-end: |
  who wins yoyo
  when is a yoyo game over
  how many rounds of yoyo
games/yoyo.md#yoyo-final-tie: |
  tie in yoyo
  equal totals in yoyo
games/yoyo.md#example: |
  example of a yoyo game
  sample yoyo score sheet

about.md: |
  who invented skyjo
  who publishes the game
  what year did it come out
  is this site official
  who made this website
about.md#labels: |
  what do the labels on the rules mean
  what does disputed mean
  how far can I trust a rule here
about.md#sources: |
  what are your sources
  where do these rules come from
  which languages is the site in
  who translated this
about.md#not-known: |
  what is not known
  points where the sources disagree
about.md#privacy: |
  privacy
  do you use cookies
  is my data tracked
  are there ads
  do you collect personal information
about.md#report-an-error: |
  contact
  report a bug
  there's an error on this site
  how do I give feedback
about.md#licence: |
  licence
  can I reuse the text
  is it open source
  copyright

calculator.md: |
  scorekeeper
  keep score on my phone
  score calculator
  start a new game
  online score counter
  something to track our points

count.md: |
  count a hand
  what is my hand worth
  calculate one grid
  quick sum of my twelve cards
  check my points without starting a game

practice.md: |
  practice
  play against the computer
  can I play online
  try a round on my own
  train against a bot

print.md: |
  the print page
  what can I print
  A4 or letter paper
  printable score sheet
  can I print the rules
  we ran out of score pads
  download a pdf
  is there a cheat sheet
  blank scorecard
  paper sheet for scoring
  reference card to keep in the box
  score table template in a4
  score sheet
  print
  player aid
  large print rules
  score sheet for skyjo action
  print the yoyo rules
  printouts for the other games
  score sheet for more players
print.md#one-sheet: |
  rules on one page
  one page summary to print
  short printable rules
  all the rules on a single sheet
  handout for new players
  condensed rules
  print just the rules
  a rule summary for the table

help.md: |
  help
  how does this app work
  instructions for the scorekeeper
help.md#entering-a-round: |
  how do I enter scores
  how do I mark who went out
  does the app double automatically
  do I type the doubled score
  how do I add a round
  what is the flag for
  how do I use the scorekeeper
  we already doubled it ourselves
  where do I put in the points
  how do I record who finished
  how do I put in the scores for a round
  how do I tell it who closed
  where do I type the points
  how to enter stars and action cards in the app
help.md#negative-score: |
  how do I type a minus
  how to enter a negative number
  where is the minus key
  can't put in -2
  enter a score below zero
  the keypad has no minus sign
  how do I input negative points in the app
  what is the +/- button
  minus sign
  how do I put in minus points
  how do I write -3
  can't type negative
  key in a minus score
  put in -7
  type -1
  the app won't take a minus
help.md#counting-cards: |
  can the app add up my cards
  enter cards instead of the total
  how do I tap in my grid
  how do I mark a removed column in the app
  I don't want to do the maths
  count my hand for me
  what does the cards button do
  I tapped the wrong card
  what is the bin under a column for
help.md#correcting: |
  I typed the wrong score
  how do I edit a round
  how do I undo
  delete a round
  change a score I already entered
  I marked the wrong finisher
  insert a round we forgot
  fix a typo in the scores
  can I edit after the game is over
  remove the last round
  undo
  I entered 52 instead of 25
  go back a step
  pressed confirm too early
  redo
  gave the points to the wrong player in the app
  erase a score
  I put 18 instead of 8
  typed 21 but it was 12
  wrong number entered
  cancel the last entry
help.md#players-and-rules: |
  how do I add a player
  how do I rename someone
  remove a player from the scorekeeper
  change the order of players
  someone is sitting out this round
  where do I set house rules in the app
  change the target score in the app
  how do I end the game early
  change the date or name of a game
  I misspelled a name
  set the app to play to 50
  change a player's name
  stop the game now
  delete a player
help.md#standings: |
  who has won the most games
  is there a leaderboard
  see our statistics
  ranking for tonight
  show my win history
  same person appears twice in the rankings
  what is my average score
  overall results across games
  how do I merge two names
  standings
  who is the overall champion
  head to head record
  who has won most often
help.md#sharing: |
  how do I send the scores to a friend
  export to excel
  share the result on whatsapp
  can others follow the game on their phone
  import scores from a spreadsheet
  is there a qr code
  send the game to another phone
  save the result as a picture
  download as csv
  load our old scores
  share a link to the game
  paste scores from a chat
  open an xlsx file
  add a game we scored on paper
  email the result
  share the game
  text the result to someone
  share
help.md#club: |
  tournament
  club night
  how do I run a tournament
  several tables at once
  combine the results of different tables
  organising a competition
  league for our games club
  show the ranking on a projector
  club
help.md#installing: |
  is there an app
  does it work offline
  how do I put it on my home screen
  install on iphone
  is there an android app
  can I use it without internet
  do I need wifi or signal
  is it in the app store
  how do I update the app
  use it on a plane or camping
  offline
  install
  download the app
  no connection at the cottage
  does it work with no signal
  no network
help.md#where-games-are-kept: |
  where are my games saved
  my game disappeared
  how do I back up my scores
  will I lose the game if I close the tab
  move my games to a new phone
  I deleted a game by accident
  do I need an account
  are scores stored online
  restore my old games
  does it sync between devices
  backup
  I'm changing phones, how do I keep my games
  transfer everything to my tablet
  I cleared my browser and the scores are gone
  find yesterday's game
  is my game saved automatically
  get back a deleted game
  new phone
  switch to another device
help.md#keyboard: |
  are there keyboard shortcuts
  can I use it on a laptop
  enter scores without the mouse
  which key marks the finisher
  hotkeys
  typing scores on a computer
  what does ctrl z do
  can I use the number pad
  keyboard

glossary.md: |
  glossary
  the words in french
  translate the game's terms
  vocabulary
glossary.md#game: |
  difference between a round and a game
  what is manche in english
glossary.md#cards: |
  what is meant by grid
  what are pioche and défausse
glossary.md#moves: |
  what is piocher in english
  french for flip and swap
glossary.md#points: |
  definition of finisher
  what is décompte in english
glossary.md#other-games: |
  what is carte étoile in english
  french for action card

learn.md: |
  tutorial
  learn step by step
  lesson for beginners
  how to teach it to children
  walk me through a round
  learn in five minutes
learn.md#learn-questions: |
  quiz
  test my knowledge of the rules

strategy.md: |
  any tips
  what's the best strategy
  how do I get better
  I keep losing
  how to win more often
  is it luck or skill
  tricks to beat my family
  advice for beginners
  best tactics
  strategy
  how to win
strategy.md#keep: |
  which cards are worth keeping
  should I keep a 5
  is a 4 a good card
  what counts as a low card
  when should I replace a hidden card
  should I swap a 3
  what numbers should I get rid of
  is it worth holding a 6
strategy.md#take: |
  should I take the discard or draw
  when is the face up card worth taking
  is it better to draw from the deck
  should I pick up a 4
  which pile is the better choice
  what should I grab from the discard pile
  is drawing blind smarter
  best time to take the discard
strategy.md#chase: |
  is it worth going for columns
  should I collect high cards for a column
  I have two 12s should I wait for a third
  should I keep a pair
  is it smart to make a column of negatives
  when to give up on a column
  columns or low cards which is better
  tips for building columns
strategy.md#finish: |
  when should I go out
  is it good to finish first
  should I flip my last card
  how big a lead do I need to end the round
  is it risky to close
  best moment to end the round
  should I rush or wait
  what are the odds of being doubled
  when is a good time to finish
strategy.md#method: |
  how were the strategies tested
  where do these numbers come from
  how did you simulate the games
  what is the usual player
  how reliable are the percentages
  how many games were simulated
  how does the bot play
  can I run the simulation myself
