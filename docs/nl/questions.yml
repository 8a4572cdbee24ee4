# What people ask of each passage, in their own words: one question a line. The search learns from
# them. Case, accents and punctuation do not count. They are model-written, for this language alone.

index.md: |
  skyjo spelregels
  beginpagina
  regels van het kaartspel
  regels
  skyjo
  spelregels
  skyjo regels
index.md#in-brief: |
  hoe speel je skyjo
  hoe werkt het
  korte uitleg
  de regels in het kort
  ik heb het nog nooit gespeeld
  samenvatting van de regels
  leg het even snel uit
  hoe ging het ook alweer
  basisregels

rules/setup.md: |
  het hoofdstuk over de voorbereiding
  alles voor de eerste beurt
rules/setup.md#goal: |
  wat is het doel
  wat is de bedoeling
  moet je veel of weinig punten hebben
  hoe win je
  zijn hoge kaarten slecht
  zijn minkaarten goed
  waar draait het om
  wil je lage of hoge getallen
  wint de laagste score
  is een -2 goed
  zijn hoge kaarten goed of slecht
  waar gaat het om
rules/setup.md#deck: |
  hoeveel kaarten zitten er in het spel
  wat zit er in de doos
  hoe vaak zit de -2 erin
  hoeveel nullen zijn er
  verdeling van de kaarten
  wat is de hoogste kaart
  welke getallen zijn er
  wat betekenen de kleuren
  is ons spel compleet
  hoeveel van elk cijfer
  gemiddelde waarde van een kaart
  hoeveel twaalven in totaal
  hoe vaak komt de 12 voor
  van hoeveel tot hoeveel lopen de kaarten
  welke kaarten zijn blauw, groen, geel of rood
rules/setup.md#deal: |
  klaarzetten
  hoeveel kaarten krijgt iedereen
  hoe leg je de kaarten neer
  is het 3 bij 4 of 4 bij 3
  hoeveel rijen en kolommen
  wie deelt
  hoe zet je het spel op
  wat komt er midden op tafel
  leg je de kaarten dicht neer
  hoe begin je de aflegstapel
  elke ronde opnieuw schudden en delen
  krijg je 12 kaarten per persoon
  met hoeveel kaarten begin je
  drie of vier rijen
  hoeveel kolommen leg je
  delen
  hoeveel kaarten bij 4 spelers
  krijgt iedereen 12 kaarten
rules/setup.md#opening-cards: |
  hoeveel kaarten draai je om aan het begin
  mag ik kiezen welke ik eerst omdraai
  moeten de eerste twee willekeurig zijn
  twee beginkaarten in dezelfde kolom
  welke kaarten leg je open bij de start
  hoeveel liggen er in het begin open
  twee of drie omdraaien om te beginnen
rules/setup.md#first-player: |
  wie mag beginnen
  startspeler
  wie gaat er eerst
  begint de hoogste of de laagste
  begint de jongste
  hoe bepaal je wie er start
  wie is als eerste aan de beurt
  ik heb 12 en 3, zij 7 en 5, wie begint
  wie opent de eerste ronde
  ik heb 8 open en hij 15, wie begint
rules/setup.md#first-player-tie: |
  gelijk aan het begin
  evenveel punten, wie mag beginnen
  we hebben allebei 10 omgedraaid, wie start
  twee spelers hebben de hoogste beginsom
  gelijkspel bij de eerste twee kaarten
  zelfde totaal bij de start
  wie begint bij gelijkspel
  ik heb 11 en zij 11, wie begint
  aan het begin allebei evenveel
  gelijkspel
rules/setup.md#next-round-starter: |
  wie begint de volgende ronde
  wie start ronde 2
  mag de verliezer de nieuwe ronde beginnen
  begint degene die uitging
  mag de winnaar van de ronde starten
  geldt elke ronde weer de hoogste som
  wisselt de startspeler
  wie begint daarna
  mag wie uitging de nieuwe ronde openen

rules/turn.md: |
  het hoofdstuk over je beurt
  alle regels over een beurt
rules/turn.md#turn-choice: |
  wat doe ik als ik aan de beurt ben
  hoe verloopt een beurt
  mag ik passen
  welke kant op speel je
  moet je altijd een kaart pakken
  van welke stapel pak ik
  welke keuzes heb ik
  mag ik twee keer pakken
  eerst trekken en dan toch de open kaart nemen
  mag je in de aflegstapel zoeken
  een beurt overslaan
  wie is er na mij
  moet ik de getrokken kaart laten zien
  pakken
  moet ik altijd pakken
  mag ik ook niks doen
  moet ik laten zien wat ik pak
  is de gepakte kaart geheim
rules/turn.md#take-discard: |
  mag ik van de aflegstapel pakken
  moet ik de kaart van de open stapel houden
  aflegkaart gepakt en ik wil hem toch niet
  moet ik ruilen als ik de weggegooide kaart neem
  de kaart pakken die net is afgelegd
  aflegkaart ruilen met een dichte kaart
  van de open stapel pakken en dan omdraaien
  mag ik de kaart pakken die hij net weglegde
  aflegstapel
  ik pakte de open kaart en bedenk me
  moet ik de open kaart houden als ik hem pak
rules/turn.md#draw-and-keep: |
  wat doe ik met de getrokken kaart
  ik wil de gepakte kaart houden
  mag ik een al omgedraaide kaart wisselen
  ruilen met een open of een dichte kaart
  moet ik na het ruilen nog omdraaien
  waar leg ik de nieuwe kaart
  een lage kaart vervangen door een hogere
  ruilen en omdraaien in dezelfde beurt
  moet ik na het ruilen ook omdraaien
  een kaart ruilen die al open ligt
  mag ik hem op een gesloten kaart leggen
  blind ruilen
rules/turn.md#draw-and-discard: |
  ik wil de getrokken kaart niet
  mag ik de gepakte kaart weggooien
  moet ik houden wat ik trek
  ik pak een 12 en hoef hem niet
  moet ik er een omdraaien als ik afleg
  weggooien zonder om te draaien
  de omgedraaide kaart is slecht, blijft die liggen
  wanneer mag je een kaart omdraaien
  kaart van de pot weigeren
  ik heb niks aan de gepakte kaart
  moet ik houden wat ik pak
  de kaart bevalt me niet
  de omgedraaide kaart is hoog, moet die blijven
rules/turn.md#swap: |
  hoe werkt ruilen
  mag ik onder mijn dichte kaarten kijken
  eerst even spieken
  mag ik mijn kaarten verplaatsen
  twee eigen kaarten omwisselen
  ik heb een -2 weggeruild, mag ik die terug
  kaarten ruilen met een andere speler
  waar gaat de oude kaart heen
  komt de nieuwe kaart open te liggen
  me bedenken nadat ik de kaart heb gezien
  kaarten verschuiven om een kolom te maken
  mag ik mijn kaarten van plek wisselen
  ruilen met een andere speler
  een ruil terugdraaien
  wat gebeurt er met de vervangen kaart
rules/turn.md#draw-pile-empty: |
  de stapel is op
  geen kaarten meer om te pakken
  trekstapel leeg
  schud je de aflegstapel opnieuw
  de pot is leeg, wat nu
  stopt de ronde als de stapel op is
  blijft de bovenste kaart liggen bij het schudden
  de kaarten zijn op
  niks meer op de stapel

rules/columns.md: |
  het hoofdstuk over kolommen
  alle regels over kolommen
rules/columns.md#column-cleared: |
  kolom
  kolomregel
  drie dezelfde kaarten
  drie gelijke cijfers onder elkaar
  drie keer een 7 verticaal
  hoe speel ik een kolom weg
  krijg ik nieuwe kaarten voor een weggehaalde kolom
  vul je het gat weer aan
  telt een verwijderde kolom als nul
  speel ik met negen kaarten verder
  zijn twee dezelfde genoeg
  geldt het ook als ik de derde omdraai
  mag je meerdere kolommen weghalen
  mag ik nog een keer na een kolom
  wat gebeurt er bij een setje
  wanneer mag een verticaal rijtje weg
  drie 9s boven elkaar
  drie vijven in een kolom
  drie keer 8 onder elkaar
  drie twaalven verticaal
  telt een kolom van drie tienen 30 of niks
rules/columns.md#column-compulsory: |
  moet ik een kolom weghalen
  drie keer -2 onder elkaar, moeten die weg
  moet een kolom met nullen weg
  ik wil mijn drie -1 houden
  kolom met minkaarten
  is wegleggen verplicht
  mag ik drie dezelfde laten liggen
  gaan negatieve kolommen er ook uit
  een kolom met nullen
  een kolom van -1
  drie keer min twee
rules/columns.md#column-discard-order: |
  waar gaan de drie kaarten van de kolom heen
  in welke volgorde leg je af
  eerst de geruilde kaart of eerst de kolom
  mag de volgende een kaart van mijn kolom pakken
  komt de kolom op of onder de aflegstapel
  gaat de kolom uit het spel
  waar laat ik mijn setje
  waar gaan de drie kaarten heen
rules/columns.md#row-stays: |
  rij
  tellen rijen ook
  vier dezelfde op een rij
  drie gelijke naast elkaar
  mag het ook horizontaal
  mag ik een rij weghalen
  drie keer een 8 in de breedte
  alleen verticaal of ook horizontaal
  mijn hele rij heeft hetzelfde getal
  telt diagonaal
  levert een straatje iets op
  dezelfde kleur wegleggen
  drie dezelfde kaarten naast elkaar
  vier zevens op een rij
  werkt het ook in de breedte
  een hele rij hetzelfde
  drie rode kaarten
  3 kaarten van dezelfde kleur
  een kolom helemaal geel
  gaan rijen ook weg
  7 8 9 in een kolom
  telt 3 4 5 onder elkaar
rules/columns.md#column-at-reveal: |
  bij het omdraaien aan het eind heb ik drie dezelfde
  telt een kolom nog na afloop van de ronde
  dichte kaarten vormen een kolom bij het tellen
  kolom weghalen in de laatste beurt
  setje pas ontdekt bij de telling
  kolom wegleggen nadat iemand uit is
  kolom op het allerlaatst omgedraaid
  pas bij het tellen drie gelijke
  na afloop omgedraaid en een kolom

rules/scoring.md: |
  het hoofdstuk over de puntentelling
  alle regels over punten en het einde
rules/scoring.md#round-end: |
  einde van de ronde
  wanneer is een ronde afgelopen
  hoe eindigt een ronde
  wanneer stopt de ronde
  iemand heeft alle kaarten open, wat nu
  mogen de anderen nog een keer
  hij is uit, mag ik nog pakken
  laatste beurt
  is het meteen klaar als iemand alles heeft omgedraaid
  ik heb mijn laatste kaart omgedraaid
  hoeveel beurten na het uitgaan
  hoe ga je uit
  papa heeft alles open, maken we het rondje af
  zij heeft alles omgedraaid, mag ik nog
  al mijn kaarten liggen open
  wanneer stopt een ronde
  Tim is uit, wat doen de anderen
  iemand heeft geen gesloten kaarten meer
  hij heeft geen dichte kaart meer
  niks meer om om te draaien
  krijgt iedereen nog een beurt
rules/scoring.md#round-score: |
  punten tellen
  hoe bereken je de score
  puntentelling
  worden niet omgedraaide kaarten meegeteld
  ik heb aan het eind nog dichte kaarten
  draai je de rest om voor het tellen
  tellen alleen de open kaarten
  zijn gedekte kaarten nul waard
  trek je minkaarten af
  hoeveel is elke kaart waard
  hoogste score in een ronde
  best mogelijke score
  tel je de rondes bij elkaar op
  wat gebeurt er met kaarten die nog dicht liggen
  wat doe je met kaarten die niet omgedraaid zijn
  ik heb niet alles kunnen omdraaien
  gaat een -1 eraf
  ik had nog 6 kaarten gesloten
  worden de rondes opgeteld
  laagst mogelijke score
rules/scoring.md#finisher-lowest: |
  ik ging uit en heb de minste punten
  uit met 8 en de rest heeft meer
  hoe voorkom ik verdubbeling
  wat krijg je als je als laagste uitgaat
  vergelijk je de ronde of het totaal
  moet ik als enige de laagste zijn
  krijgt de winnaar van de ronde nul punten
rules/scoring.md#finisher-doubled: |
  verdubbelen
  wanneer worden je punten verdubbeld
  strafpunten
  waarom telt het dubbel
  ik ging uit maar iemand heeft minder
  ik was klaar met 22 en zij heeft 17
  ik heb 14, hij 9, en ik maakte het uit
  uit met 25 maar mama heeft maar 19
  we hebben allebei 16 en ik ging uit
  hij sluit af met 10 en ik heb ook 10
  wie uitgaat heeft niet de laagste score
  evenveel als degene die uitging
  verdubbel je bij gelijke stand
  wie krijgt dubbele punten
  als eerste alles open maar de meeste punten
  als eerste klaar en toch verloren
  ik ben uit met 7 en hij ook
  ik 31, zij 28, ik ging uit
  12 tegen 10 en ik sloot af
  ieder 20 en zij was uit
  hij gaat uit met 40
  mijn 13 tegen haar 6
  gelijk met wie uitging
  waarom heb ik 28 en niet 14
  mijn 15 werden er 30
  zij is uit, 19 tegen 8 en 25
  als eerste klaar, maar iemand heeft minder
  ik ben uit en we hebben allebei 9
  gelijkspel
rules/scoring.md#finisher-not-positive: |
  worden minpunten verdubbeld
  ik ging uit met -2 en zij heeft -5
  wordt nul verdubbeld
  wordt -3 dan -6
  uit in de min maar niet de laagste
  verdubbel je alleen positieve scores
  met 0 klaar en verslagen
  minpunten verdubbelen
  ik ga uit met 0 en hij heeft -2
  wordt 0 verdubbeld als ik uitga
  verdubbelen negatieve scores ook
rules/scoring.md#game-end: |
  einde van het spel
  wanneer is het spel afgelopen
  wie wint er uiteindelijk
  tot hoeveel punten speel je
  wat gebeurt er bij 100 punten
  ik zit boven de 100, heb ik verloren
  ik sta op 104, is het nu klaar
  hij heeft 112 en ik 87, wie heeft gewonnen
  ga je door bij 99
  twee spelers zijn over de 100
  maak je de ronde af bij 100
  hoe bepaal je de winnaar
  wie verliest
  speelt de rest door als iemand 100 heeft
  wanneer stopt het hele potje
  mama staat op 101
  hij heeft 118 punten
  wie heeft gewonnen
  ik heb 96 en zij 109
  bij hoeveel punten stopt het
  wanneer eindigt het spel
  het staat 76, 92 en 108
rules/scoring.md#final-tie: |
  gelijkspel
  wat als het gelijk staat
  gelijke stand aan het eind van het spel
  zelfde eindscore, wie wint
  we eindigen het spel allebei op 64
  kunnen er twee winnaars zijn
  gedeelde eerste plaats
  evenveel punten in totaal
  aan het eind van het spel heb ik 55 en hij 55
  twee eindigen het spel op 80
  wat gebeurt er bij een gelijke stand

rules/faq.md: |
  faq
  veelgestelde vragen
  vraag en antwoord
  een discussie beslechten
rules/faq.md#faq-players: |
  aantal spelers
  met hoeveel kun je spelen
  hoeveel spelers maximaal
  vanaf welke leeftijd
  kan een kind van 6 meedoen
  kan het met z'n drieën
  we zijn met 5
  lukt het met 7 man
  kun je met acht spelen
  hoeveel heb je er minimaal nodig
  is het geschikt voor kinderen
  vanaf hoeveel jaar
  kun je het alleen spelen
  3 spelers
  met 6 personen spelen
  met z’n drieën
  met z’n vieren
  hoeveel spelers
rules/faq.md#faq-more-players: |
  we zijn met 9
  kan het met 10 personen
  meer dan 8 spelers
  twee spellen door elkaar schudden
  we zijn met z'n twaalven
  genoeg kaarten voor een grote groep
  we zijn met te veel
  met een tweede doos meer spelers
  met 12 personen spelen
  kan het met 11
  15 mensen
rules/faq.md#faq-length: |
  speelduur
  hoe lang duurt een potje
  hoeveel rondes speel je
  duurt het lang
  is er een vast aantal rondes
  lukt het in een half uur
  hoeveel tijd heb je nodig
  hoeveel rondes
  aantal rondes
rules/faq.md#faq-cards: |
  aantal kaarten en hun waarden
  hoeveel kaarten heeft skyjo
rules/faq.md#faq-opening-cards: |
  beginkaarten zelf kiezen
  twee naar keuze bij de start
rules/faq.md#faq-who-starts: |
  wie begint
  wie start
rules/faq.md#faq-start-tie: |
  dezelfde som bij de start
  gelijke beginsom
rules/faq.md#faq-round-two: |
  wie begint de tweede ronde
  wie opent het tweede rondje
rules/faq.md#faq-two-players: |
  kun je het met z'n tweeën spelen
  regels voor 2 spelers
  we zijn maar met twee
  verandert er iets met twee personen
  kan het als stel
  haal je kaarten eruit met twee spelers
  een tegen een
  kan het ook met 2
  we zijn met 2
  met 2 spelen
  maar met twee
  alleen ik en mijn vriendin
  alleen wij twee
rules/faq.md#faq-shorter-game: |
  een korter spel
  snel potje voor het slapen
rules/faq.md#faq-peek: |
  een kaart bekijken voordat ik hem vervang
  eerst gluren en dan ruilen
rules/faq.md#faq-throw-back: |
  de aflegkaart nemen en weer terugleggen
  aflegkaart meteen weer weggooien
rules/faq.md#faq-flip-without-drawing: |
  omdraaien zonder te pakken
  alleen maar een kaart omdraaien
rules/faq.md#faq-must-flip: |
  moet ik omdraaien als ik de gepakte kaart afleg
  is omdraaien verplicht na weggooien
rules/faq.md#faq-replace-visible: |
  een open kaart vervangen
  zichtbare kaart nog eens ruilen
rules/faq.md#faq-take-back: |
  een goede kaart terugnemen
  mijn raster herschikken
rules/faq.md#faq-draw-pile-empty: |
  wat als de pakstapel op is
  pakstapel leeg
rules/faq.md#faq-keep-column: |
  een gelijke kolom houden
  drie keer -2 bewaren
rules/faq.md#faq-top-of-discard: |
  welke kaart ligt daarna bovenop de aflegstapel
  bovenste aflegkaart na een kolom
rules/faq.md#faq-rows: |
  en een diagonaal
  een reeks als 1 2 3
  drie kaarten van één kleur
rules/faq.md#faq-column-at-reveal: |
  kolom blijkt pas bij het laatste omdraaien
  late kolom als alles opengaat
rules/faq.md#faq-put-off-finishing: |
  ik wil nog niet uit
  moet ik mijn laatste kaart omdraaien
  mag je de ronde rekken
  expres een kaart dicht laten
  het einde uitstellen
  nog één dichte kaart en ik wacht liever
  ben je verplicht om uit te gaan
  doorspelen zonder af te sluiten
  ik wil nog niet uitgaan
  ik wil de ronde nog niet beëindigen
rules/faq.md#faq-column-finishes: |
  mijn laatste dichte kaart zat in de kolom
  eindigt de ronde door een kolom weg te halen
  ik heb helemaal geen kaarten meer
  alle vier de kolommen weggespeeld
  leeg raster, hoeveel punten
  uitgaan met een kolom
  na de kolom ligt alles open
  alle vier de kolommen zijn weg
  mijn kaarten zijn allemaal weg
rules/faq.md#faq-finisher-last-turn: |
  mag wie uitging ook nog een keer
  ik ging uit, krijg ik zelf nog een beurt
rules/faq.md#faq-second-finisher: |
  twee spelers gaan in dezelfde ronde uit
  nog iemand draait alles om in de laatste beurt
  we hebben allebei alles open, wie wordt verdubbeld
  loopt de tweede ook risico op straf
  komt er weer een beurt als nog iemand uitgaat
  twee spelers tegelijk klaar
  twee spelers gaan uit, wie wordt verdubbeld
  er is nog iemand uit in de laatste beurt
rules/faq.md#faq-call-or-bonus: |
  moet je skyjo zeggen
  wanneer roep je skyjo
  krijg je een bonus als je uitgaat
  moet ik mijn laatste kaart melden
  vergeten skyjo te roepen
  beloning voor wie het eerst klaar is
  win je iets als je als eerste uit bent
rules/faq.md#faq-counting: |
  hoe tel je de punten
  een raster uittellen
rules/faq.md#faq-hidden-cards: |
  tellen de kaarten die nog gesloten liggen mee
  tellen dichte kaarten mee
  leveren ongeziene kaarten punten op
rules/faq.md#faq-finisher-ties: |
  ik ging uit maar we staan gelijk
  zelfde score als wie uitging, dubbel of niet
rules/faq.md#faq-finisher-negative: |
  uit met 0 of minder en iemand had nog minder
  negatief uitgaan, dubbel of niet
rules/faq.md#faq-which-scores: |
  welke scores vergelijk je voor het verdubbelen
  rondescore of totaal vergelijken
rules/faq.md#faq-total-doubled: |
  wordt het totaal verdubbeld of alleen de ronde
  twee keer verdubbeld als twee spelers lager zitten
rules/faq.md#faq-negative-total: |
  kun je in totaal in de min staan
  kan je score onder nul komen
  gaat een negatieve ronde van je totaal af
  stopt de stand bij 0
  ik sta in totaal op -5, kan dat
  is een negatieve score mogelijk
rules/faq.md#faq-exactly-100: |
  precies 100, is het spel dan voorbij
  exact 100 punten
rules/faq.md#faq-reaching-100: |
  wint wie het eerst 100 heeft
  lig je eruit bij 100
rules/faq.md#faq-tie-for-win: |
  twee spelers winnen met hetzelfde totaal
  gedeelde winst
rules/faq.md#accidents: |
  wat doe je bij een ongelukje
  straf voor het overtreden van een regel
  iemand speelt vals
rules/faq.md#faq-turned-by-mistake: |
  per ongeluk een kaart omgedraaid
  twee omgedraaid in plaats van één
  ik heb een dichte kaart gezien
  een kaart is omgevallen
  mijn kind heeft onder de kaarten gekeken
  aan het begin per ongeluk drie opengelegd
  kaart op de grond gevallen
  draai ik hem weer terug
  de verkeerde kaart omgedraaid
  er is een kaart gevallen
  hij heeft zijn dichte kaart gezien
rules/faq.md#faq-out-of-turn: |
  hij speelde terwijl hij niet aan de beurt was
  we hebben iemand overgeslagen
  ik ben twee keer achter elkaar geweest
  te vroeg gepakt
  mijn beurt is vergeten
  zij ging voor haar beurt
  in de verkeerde volgorde gespeeld
rules/faq.md#faq-column-missed: |
  vergeten mijn kolom weg te halen
  drie dezelfde over het hoofd gezien
  is het te laat om de kolom weg te leggen
  kolom pas een paar beurten later opgemerkt
  telt een vergeten kolom
  ik zie nu pas dat ik een kolom heb
rules/faq.md#faq-misdeal: |
  ik heb maar 11 kaarten
  iemand heeft 13 kaarten
  verkeerd gedeeld
  fout bij het delen
  ik kom een kaart tekort
  ik heb een kaart te veel
  moeten we opnieuw delen
  ik mis een kaart
rules/faq.md#faq-score-mistake: |
  vorige ronde verkeerd geteld
  we zijn vergeten te verdubbelen
  fout bij het optellen
  de totalen kloppen niet
  ik heb me daarnet verteld
  rekenfout twee rondes terug
rules/faq.md#faq-action: |
  verschil tussen skyjo en skyjo action
  is action hetzelfde spel
  wat is er anders bij action
  gelden bij action dezelfde regels
  skyjo of skyjo action
  wat is nieuw in de action versie
rules/faq.md#faq-other-boxes: |
  skyjo junior
  regels van de reiseditie
  is er een kinderversie
  welke edities zijn er
  gewoon skyjo met de action doos
  spelen zonder actiekaarten
  pocketversie
rules/faq.md#faq-ordinary-cards: |
  met gewone speelkaarten
  kan het met een normaal pak kaarten
  we hebben het spel niet bij ons
  is het net als golf
  zelf skyjo maken
  met 52 kaarten
  van welk spel stamt het af
rules/faq.md#faq-name: |
  wat betekent skyjo
  hoe spreek je het uit
  waar komt de naam vandaan
  waarom heet het zo
  uitspraak
rules/faq.md#faq-official-pdf: |
  handleiding kwijt
  officiële spelregels als pdf
  waar vind ik het originele boekje
  gebruiksaanwijzing downloaden
  de regels zitten niet meer in de doos
  de regels van de uitgever
  officiële regels

rules/example.md: |
  voorbeeldspel
  een heel spel als voorbeeld
  voorbeeld van de telling
  een ingevuld scoreblad
  Emma en Lucas
rules/example.md#first-rounds: |
  de eerste rondes van het voorbeeld
  voorbeeld van veilig uitgaan
rules/example.md#round-4: |
  voorbeeld van een kolom
  de kolom van Chloé
rules/example.md#round-5: |
  ronde 5 van het voorbeeld
  de spelers uit het voorbeeld vlak voor het eind
rules/example.md#round-6: |
  voorbeeld van verdubbelen
  waarom krijgt Lucas 22
rules/example.md#without-doubling: |
  het voorbeeld zonder verdubbeling
  als Lucas niet verdubbeld werd
rules/example.md#leaflet-example: |
  het voorbeeld uit de handleiding
  het voorbeeld van de uitgever

rules/house-rules.md: |
  huisregels
  varianten
  kun je het ook anders spelen
  meer afwisseling
  ideeën voor extra regels
  het spel moeilijker maken
rules/house-rules.md#house-target: |
  tot 50 spelen
  doorgaan tot 200 punten
  het spel inkorten
  de puntengrens veranderen
  langer spelen
  we hebben weinig tijd
  tot 150 in plaats van 100
  al bij 60 stoppen
rules/house-rules.md#house-rounds: |
  een vast aantal rondes spelen
  kunnen we gewoon 5 rondes doen
  maar één ronde spelen
  na 3 rondes stoppen ongeacht de stand
  het aantal rondes vooraf afspreken
rules/house-rules.md#house-clear-at-reveal: |
  bij ons blijven kolommen aan het eind liggen
  variant zonder weghalen bij de telling
  optie om late kolommen te laten tellen
  huisregel voor late kolommen
rules/house-rules.md#house-clear-rows: |
  variant waarin rijen weggaan
  bij ons mogen rijen ook weg
  huisregel voor horizontale rijen
  optie om rijen te verwijderen
rules/house-rules.md#house-double-on-tie: |
  variant zonder verdubbelen bij gelijke stand
  bij ons verdubbelt gelijkspel niet
  optie om alleen te verdubbelen als iemand lager zit
  huisregel gelijkspel zonder straf
rules/house-rules.md#house-double-negative: |
  variant met dubbele minpunten
  bij ons wordt -4 dan -8
  optie om altijd te verdubbelen
  huisregel negatief verdubbelen
rules/house-rules.md#house-final-tie: |
  een extra ronde om te beslissen
  beslissende ronde
  barrage om de winst
  we willen geen gedeelde winst
  verlenging spelen
rules/house-rules.md#joining-and-leaving: |
  kan iemand later instappen
  een speler moet eerder weg
  met hoeveel punten begint een laatkomer
  halverwege het spel meedoen
  oma wil niet meer meespelen
  iemand haakt af
  de kleine moet naar bed
  later weer aansluiten
rules/house-rules.md#agree-first: |
  wat moeten we vooraf afspreken
  wat staat er niet in de handleiding
  regels veranderen tijdens het spel
  ruzie voorkomen
  gaten in de regels

games/action.md: |
  skyjo action
  spelregels van skyjo action
  hoe speel je de action versie
  de editie met sterren
  hoeveel spelers bij skyjo action
  we hebben de doos met speciale kaarten
games/action.md#action-deck: |
  hoeveel kaarten heeft skyjo action
  hoeveel sterren zijn er
  hoeveel actiekaarten zitten in de doos
  waar zijn de lege kaarten voor
  blanco kaarten
  zelf een actie verzinnen
games/action.md#action-setup: |
  skyjo action klaarzetten
  hoeveel actiekaarten liggen er open
  schud je de actiekaarten door de rest
  waar leg je de actiekaarten
  begin je met actiekaarten
  aflegstapel voor actiekaarten bij de start
games/action.md#action-turn: |
  hoe kom ik aan een actiekaart
  wanneer mag ik een actiekaart spelen
  actie meteen gebruiken
  kost een actiekaart pakken je beurt
  actiekaart weggooien
  hoeveel actiekaarten mag je hebben
  is er een maximum aan actiekaarten
  zijn mijn actiekaarten geheim
games/action.md#action-last-turn: |
  actiekaart spelen in de laatste beurt
  actie gebruiken nadat iemand uit is
  actiekaart lozen in het laatste rondje
  te laat voor mijn actiekaart
games/action.md#action-row-cleared: |
  tellen rijen bij skyjo action
  vier dezelfde horizontaal in de action versie
  moet ik bij action een rij weghalen
  moet ik mijn ster gebruiken
  rijen in skyjo action
games/action.md#action-short-row: |
  rij van drie nadat een kolom weg is
  ingekorte rij
  nog maar drie kaarten in mijn rij
  heeft een rij bij action vier kaarten nodig
games/action.md#action-star-completes: |
  wat doet de ster
  sterkaart
  is de ster een joker
  kolom afmaken met een ster
  twee zevens en een ster
  geldt de ster voor elk getal
  hoe werkt de joker
games/action.md#action-star-earns: |
  krijg je een actiekaart voor een ster
  ik draai een ster om, wat gebeurt er
  wat krijg ik als ik een ster neerleg
  gratis actie door een ster
  ik heb een ster omgedraaid
  ster opengedraaid, wat nu
games/action.md#action-effects: |
  wat doen de actiekaarten
  wat doet de meteorenregen
  waar is het schild voor
  de dief
  lijst van alle acties
  wat betekent dit symbool
  actie drie kaarten pakken
  een aanval blokkeren
  dubbele beurt
  reactivering
  de kaart met het oog
  uitleg van de speciale kaarten
  meteoor
  schild
  dief
games/action.md#action-effects-disputed: |
  kaarten ruilen tussen twee tegenstanders
  moet een van de geruilde kaarten van mij zijn
  gestolen actie meteen spelen
  mag ik de gestolen kaart houden
games/action.md#action-score: |
  punten tellen bij skyjo action
  verdubbel je ook bij action
  tellen strafpunten voor het verdubbelen
  telling met sterren en actiekaarten
  beste score bij action
games/action.md#action-lone-star: |
  hoeveel is een ster waard
  losse ster aan het eind
  waarde van de joker
  telt de ster als nul
  ik heb een ster over bij het tellen
games/action.md#action-star-line: |
  wat leveren drie sterren op
  vier sterren op een rij
  bonus voor een kolom sterren
  hoe krijg je -10
  wanneer krijg je -15
  een rij vol jokers
  een kolom van drie sterren
games/action.md#action-star-line-kept: |
  haal je een kolom sterren weg
  moeten de sterren tot het eind blijven liggen
  ook bonus als ik de sterren afleg
  drie sterren houden of wegleggen
games/action.md#action-star-shared: |
  één ster voor een rij en een kolom tegelijk
  dezelfde ster twee keer gebruiken
  ster op het kruispunt
  een joker voor twee verschillende getallen
games/action.md#action-cards-held: |
  ik heb aan het eind nog een actiekaart
  straf voor niet gespeelde acties
  hoeveel punten is een actiekaart
  waarom 10 punten erbij
  actiekaarten meenemen naar de volgende ronde
  overgebleven actiekaarten
games/action.md#action-game-end: |
  wanneer eindigt skyjo action
  wie wint bij action
  gaat action ook tot 100
  einde van het spel in de action versie
games/action.md#example: |
  voorbeeldronde van skyjo action
  voorbeeld van een telling met sterren

games/yoyo.md: |
  yoyo
  yoyo spelregels
  hoe speel je yoyo
  is yoyo hetzelfde als skyjo
  hoeveel spelers bij yoyo
  het spel met pijlen, zoals uno
  welke yoyo kaarten passen nu
  controleren of mijn kaart past bij yoyo
games/yoyo.md#yoyo-deck: |
  hoeveel kaarten heeft yoyo
  inhoud van de yoyo doos
  wat betekenen de pijlen op de kaarten
games/yoyo.md#yoyo-deal: |
  hoeveel handkaarten bij yoyo
  yoyo klaarzetten
  delen bij yoyo
games/yoyo.md#yoyo-first-card: |
  wie begint bij yoyo
  wie legt de eerste yoyo kaart
games/yoyo.md#yoyo-on-blue: |
  wat mag ik op blauw leggen
  wat volgt op de pijl omhoog
  rood op blauw bij yoyo
games/yoyo.md#yoyo-on-red: |
  wat mag ik op rood leggen
  wat volgt op de pijl omlaag
  blauw op rood bij yoyo
games/yoyo.md#yoyo-on-yellow: |
  wat mag ik op geel leggen
  verandert geel de richting bij yoyo
  omhoog of omlaag na een gele
games/yoyo.md#yoyo-announce: |
  moet je omhoog of omlaag zeggen
  wat roep je bij yoyo
games/yoyo.md#yoyo-series: |
  meerdere kaarten tegelijk bij yoyo
  straatje bij yoyo
  moet een serie aansluiten
games/yoyo.md#yoyo-draw: |
  ik kan niet bij yoyo
  gepakte kaart meteen spelen bij yoyo
  geen kaart in mijn hand past
games/yoyo.md#yoyo-draw-pile-empty: |
  stapel op bij yoyo
  niets meer te pakken bij yoyo
  de stapel is leeg bij yoyo
games/yoyo.md#yoyo-yellow-effects: |
  wat doen de gele kaarten
  speciale kaarten bij yoyo
  beurt overslaan bij yoyo
  een kaart naar links doorgeven
games/yoyo.md#yoyo-two-cards: |
  twee pakken bij yoyo
  van twee spelers een kaart nemen
games/yoyo.md#yoyo-empty-hand: |
  punten bij yoyo
  wanneer eindigt een yoyo ronde
  wat levert een lege hand op
games/yoyo.md#yoyo-cards-left: |
  kaarten over in je hand bij yoyo
  minpunten bij yoyo
games/yoyo.md#yoyo-game-end: |
  wie wint bij yoyo
  wanneer is yoyo afgelopen
  hoeveel rondes yoyo
games/yoyo.md#yoyo-final-tie: |
  gelijkspel bij yoyo
  zelfde totaal bij yoyo
games/yoyo.md#example: |
  voorbeeldspel van yoyo
  een ingevuld yoyo blad

about.md: |
  wie heeft skyjo bedacht
  wie is de uitgever
  uit welk jaar komt het spel
  is deze site officieel
  wie heeft deze website gemaakt
about.md#labels: |
  wat betekenen de labels bij de regels
  wat houdt omstreden in
  hoe betrouwbaar is een regel hier
about.md#sources: |
  wat zijn jullie bronnen
  waar komen deze regels vandaan
  in welke talen is de site er
  wie heeft dit vertaald
about.md#not-known: |
  wat niet bekend is
  waar de bronnen elkaar tegenspreken
about.md#privacy: |
  privacy
  gebruiken jullie cookies
  worden mijn gegevens verzameld
  is er reclame
  word ik gevolgd
about.md#report-an-error: |
  contact
  een bug melden
  er staat iets fout op de site
  feedback geven
about.md#licence: |
  licentie
  mag ik de teksten hergebruiken
  is het open source
  auteursrecht

calculator.md: |
  puntenteller
  score bijhouden op mijn telefoon
  rekenhulp voor de punten
  nieuw spel starten
  digitaal scoreblok
  de stand online bijhouden

count.md: |
  een hand tellen
  wat is mijn raster waard
  één raster uitrekenen
  snel mijn twaalf kaarten optellen
  punten controleren zonder een spel te starten

practice.md: |
  oefenen
  tegen de computer spelen
  online spelen
  een proefronde
  trainen tegen een bot

print.md: |
  de printpagina
  wat kun je afdrukken
  papierformaat A4 of letter
  scoreblad om te printen
  spelregels afdrukken
  ons scoreblok is op
  pdf downloaden
  spelhulp
  leeg scoreformulier
  spiekbriefje voor in de doos
  regels in grote letters
  printen
  scoreblad voor skyjo action
  yoyo regels printen
  pdf van de andere spellen
  scoreblad voor meer spelers
print.md#one-sheet: |
  regels op één pagina
  overzicht op één kantje printen
  alle regels op een A4'tje

help.md: |
  hulp
  hoe werkt deze app
  uitleg bij de puntenteller
help.md#entering-a-round: |
  hoe voer ik de scores in
  waar vul ik de punten in
  in de app aangeven wie uitging
  verdubbelt de app vanzelf
  typ ik de score al verdubbeld in
  waar is het vlaggetje voor
  nieuwe ronde toevoegen
  we hebben zelf al verdubbeld
  hoe gebruik ik de teller
  sterren invoeren in de app
  hoe geef ik in de app aan wie uitging
help.md#negative-score: |
  hoe typ ik een min
  negatief getal invoeren
  waar zit de mintoets
  ik kan geen -2 invullen
  score onder nul intikken
  geen minteken op het toetsenbord
  hoe schrijf ik -3
  minpunten invoeren in de app
  de knop +/-
  -7 invullen
  -1 typen
  minpunten invoeren
  minteken
  negatief getal intoetsen
help.md#counting-cards: |
  kan de app mijn kaarten optellen
  kaarten invoeren in plaats van het totaal
  weggehaalde kolom aangeven in de teller
  geen zin in hoofdrekenen
  waar is de knop kaarten voor
  verkeerde kaart aangetikt
  de prullenbak onder de kolom
help.md#correcting: |
  ik heb een verkeerde score ingetypt
  een ronde aanpassen
  ongedaan maken
  laatste invoer terugdraaien
  een ronde verwijderen
  ingevulde punten achteraf wijzigen
  52 ingevoerd in plaats van 25
  een stap terug in de app
  de verkeerde speler aangevinkt
  vergeten ronde invoegen
  score wissen
  te snel bevestigd
  typfout in de punten
  18 in plaats van 8 ingevuld
  ronde verwijderen
  verkeerd getal ingetypt
  score aanpassen
help.md#players-and-rules: |
  speler toevoegen
  naam wijzigen
  speler uit de app verwijderen
  volgorde van de spelers veranderen
  iemand doet deze ronde niet mee
  waar stel ik huisregels in
  de teller op 50 zetten
  het spel voortijdig stoppen
  datum of titel aanpassen
  naam verkeerd gespeld
  hernoemen
  het spel voortijdig stoppen in de app
help.md#standings: |
  klassement
  wie heeft het vaakst gewonnen
  onze statistieken
  ranglijst van vanavond
  alle overwinningen tot nu toe
  mijn gemiddelde
  dezelfde persoon staat er twee keer in
  namen samenvoegen
  totaalstand over meerdere spellen
help.md#sharing: |
  de stand naar een vriend sturen
  exporteren naar excel
  uitslag delen via whatsapp
  kunnen anderen meekijken op hun telefoon
  spreadsheet importeren
  qr code
  link naar het spel versturen
  scores als plaatje
  csv bestand
  oude scores inlezen
  een spel van papier toevoegen
  de score appen
  spel delen
  de stand naar iemand sturen
help.md#club: |
  toernooi
  club
  een toernooi organiseren
  spelavond met meerdere tafels
  uitslagen van alle tafels samenvoegen
  competitie bij onze vereniging
  kampioenschap houden
  klassement op de beamer
  vereniging
help.md#installing: |
  is er een app
  werkt het zonder internet
  offline
  op mijn beginscherm zetten
  installeren op iphone
  android app
  geen bereik op de camping
  staat het in de app store
  app bijwerken
  app downloaden
  in vliegtuigmodus
help.md#where-games-are-kept: |
  waar worden mijn spellen opgeslagen
  mijn spel is verdwenen
  back-up
  ben ik alles kwijt als ik de pagina sluit
  ik krijg een andere telefoon
  spellen overzetten naar een nieuw toestel
  spel per ongeluk verwijderd
  heb ik een account nodig
  spellen terugzetten
  synchroniseren met mijn tablet
  het spel van gisteren terugvinden
  browsergeschiedenis gewist
  nieuwe telefoon
  mijn spellen naar een ander toestel
help.md#keyboard: |
  sneltoetsen
  de teller op een laptop gebruiken
  invoeren zonder muis
  welke toets voor wie uitging
  numeriek toetsenbord
  ctrl z

glossary.md: |
  woordenlijst
  de woorden in het engels
  vertaling van de speltermen
  begrippen
glossary.md#game: |
  verschil tussen een ronde en een spel
  round in het nederlands
glossary.md#cards: |
  wat wordt bedoeld met raster
  wat zijn draw pile en discard pile
glossary.md#moves: |
  pakken in het engels
  wat is flip
glossary.md#points: |
  wat is een finisher
  puntentelling in het engels
glossary.md#other-games: |
  star card in het nederlands
  actiekaart in het engels

learn.md: |
  tutorial
  stap voor stap leren
  les voor beginners
  het spel aan kinderen leren
  leren in vijf minuten
  een ronde voordoen
learn.md#learn-questions: |
  quiz
  mijn kennis van de regels testen

strategy.md: |
  strategie
  tips en trucs
  hoe win ik vaker
  ik verlies altijd
  is het alleen geluk
  beste tactiek
  hoe word ik beter
strategy.md#keep: |
  welke kaarten kun je het best houden
  is het slim om een 5 te houden
  is een 4 een goede kaart
  vanaf welke waarde gooi je beter weg
  loont het om een 3 te vervangen
strategy.md#take: |
  kun je beter trekken of de aflegkaart nemen
  wanneer loont de open kaart
  is het slim om een 4 te rapen
  welke stapel is beter
strategy.md#chase: |
  loont het om voor kolommen te gaan
  ik heb twee twaalven, wacht ik op de derde
  is een paar bewaren slim
  hoge kaarten sparen voor een kolom
  wanneer geef je een kolom op
  tips voor kolommen
strategy.md#finish: |
  wanneer kun je het best uitgaan
  is het slim om als eerste klaar te zijn
  hoeveel voorsprong heb ik nodig om uit te gaan
  is uitgaan riskant
  liever snel uit of wachten
  hoe groot is de kans op verdubbeling
  wat is een goed moment om uit te gaan
strategy.md#method: |
  hoe zijn de strategieën getest
  waar komen de percentages vandaan
  hoeveel spellen zijn gesimuleerd
  wat is de gewone speler
  de simulatie zelf draaien
