# What people ask of each passage, in their own words: one question a line. The search learns from
# them. Case, accents and punctuation do not count. They are model-written, for this language alone.

index.md: |
  skyjo regeln
  startseite
  spielregeln des kartenspiels
  regeln
  skyjo
  spielregeln
index.md#in-brief: |
  wie spielt man skyjo
  wie geht das spiel
  kurz erklärt
  kurzanleitung
  die regeln in kürze
  ich habe noch nie gespielt
  zusammenfassung der regeln
  wie funktioniert das
  einfach erklärt
  grundregeln

rules/setup.md: |
  das kapitel zur vorbereitung
  alles vor dem ersten zug
rules/setup.md#goal: |
  was ist das ziel
  worum geht es
  braucht man viele oder wenige punkte
  wie gewinnt man
  sind hohe karten schlecht
  sind minuskarten gut
  sinn des spiels
  will ich kleine oder große zahlen
  gewinnt die niedrigste Punktzahl
  ist eine -2 gut
  sind hohe Karten gut oder schlecht
  worum geht es überhaupt
rules/setup.md#deck: |
  wie viele karten sind im spiel
  was ist in der schachtel
  wie oft gibt es die -2
  wie viele nullen gibt es
  kartenverteilung
  was ist die höchste karte
  welche zahlen gibt es
  was bedeuten die farben
  ist unser spiel vollständig
  wie oft kommt jede zahl vor
  durchschnittlicher kartenwert
  wie viele 12er insgesamt
  was bedeuten die Farben
  wie oft gibt es die 12
  von wo bis wo gehen die Zahlen
  welche Karten sind blau, grün, gelb oder rot
rules/setup.md#deal: |
  spielaufbau
  wie viele karten bekommt jeder
  wie legt man die karten hin
  3 mal 4 oder 4 mal 3
  wie viele reihen und spalten
  wer gibt
  wie baut man auf
  was kommt in die tischmitte
  werden die karten verdeckt ausgelegt
  wie entsteht der ablagestapel
  wird jede runde neu gemischt und ausgeteilt
  kriegt jeder 12 karten
  mit wie vielen karten startet man
  drei oder vier Reihen
  wie viele Spalten legt man
  austeilen
  wie viele Karten bei 4 Spielern
  bekommt jeder 12 Karten
rules/setup.md#opening-cards: |
  wie viele karten deckt man am anfang auf
  darf ich mir aussuchen, welche ich zuerst umdrehe
  müssen die ersten beiden karten zufällig sein
  zwei startkarten in derselben spalte
  welche karten drehe ich zu beginn um
  wie viele liegen am start offen
  zwei oder drei aufdecken am anfang
rules/setup.md#first-player: |
  wer fängt an
  startspieler
  wer darf zuerst
  beginnt die höchste oder die niedrigste summe
  fängt der jüngste an
  wie bestimmt man, wer anfängt
  wer ist als erster dran
  ich habe 12 und 3, sie 7 und 5, wer beginnt
  wer eröffnet die erste runde
  ich habe 8 offen und er 15, wer fängt an
  fängt der Jüngste an
rules/setup.md#first-player-tie: |
  gleichstand am anfang
  gleiche summe, wer fängt an
  wir haben beide 10 aufgedeckt, wer beginnt
  zwei haben die höchste startsumme
  unentschieden bei den ersten zwei karten
  gleich viele punkte beim start
  stechen um den startspieler
  wer beginnt bei Gleichstand
  ich habe 11 und sie 11, wer fängt an
  am Anfang beide gleich viel
  Gleichstand
rules/setup.md#next-round-starter: |
  wer fängt in der nächsten runde an
  wer startet runde 2
  beginnt der verlierer die neue runde
  fängt der an, der schluss gemacht hat
  darf der rundensieger anfangen
  gilt jede runde wieder die höchste summe
  wechselt der startspieler
  wer beginnt danach
  beginnt der, der ausgemacht hat, die neue Runde

rules/turn.md: |
  das kapitel zum spielzug
  alle regeln zum zug
rules/turn.md#turn-choice: |
  was mache ich, wenn ich dran bin
  wie läuft ein zug ab
  darf ich passen
  in welche richtung wird gespielt
  muss ich immer ziehen
  von welchem stapel nehme ich
  welche möglichkeiten habe ich
  darf ich zweimal ziehen
  erst ziehen und dann doch die ablage nehmen
  darf man den ablagestapel durchsuchen
  kann ich aussetzen
  wer ist nach mir dran
  muss ich die gezogene karte zeigen
  ziehen
  darf ich auch nichts machen
  von welchem Stapel nehme ich
  muss ich die gezogene Karte zeigen
  ist die gezogene Karte geheim
rules/turn.md#take-discard: |
  darf ich vom ablagestapel nehmen
  muss ich die offene karte vom stapel behalten
  ablage genommen und will sie doch nicht
  muss ich tauschen, wenn ich die abgelegte karte nehme
  die karte nehmen, die gerade weggeworfen wurde
  ablagekarte gegen eine verdeckte tauschen
  vom offenen stapel nehmen und dann aufdecken
  darf ich die Karte nehmen, die er gerade abgelegt hat
  Ablagestapel
  ich habe die offene Karte genommen und es mir anders überlegt
rules/turn.md#draw-and-keep: |
  was mache ich mit der gezogenen karte
  ich will die gezogene karte behalten
  kann ich eine schon aufgedeckte karte austauschen
  gegen eine offene oder verdeckte tauschen
  muss ich nach dem tauschen noch aufdecken
  wohin lege ich die neue karte
  eine niedrige karte durch eine höhere ersetzen
  tauschen und umdrehen im selben zug
  muss ich nach dem Tauschen noch aufdecken
  eine schon aufgedeckte Karte ersetzen
  darf ich sie auf eine verdeckte Karte legen
  blind tauschen
rules/turn.md#draw-and-discard: |
  die gezogene karte gefällt mir nicht
  darf ich die gezogene karte wegwerfen
  muss ich behalten, was ich ziehe
  ich habe eine 12 gezogen und will sie nicht
  muss ich nach dem abwerfen eine umdrehen
  ablegen ohne aufzudecken
  die umgedrehte karte ist schlecht, bleibt sie liegen
  wann darf ich eine karte umdrehen
  karte vom stapel ablehnen
  die gezogene Karte brauche ich nicht
  die Karte gefällt mir nicht
  die aufgedeckte Karte ist hoch, muss sie liegen bleiben
rules/turn.md#swap: |
  wie geht das tauschen
  darf ich meine verdeckten karten anschauen
  vorher drunter gucken
  darf ich meine karten verschieben
  zwei eigene karten vertauschen
  ich habe eine -2 weggetauscht, kriege ich sie zurück
  mit einem mitspieler karten tauschen
  wohin kommt die alte karte
  kommt die neue karte offen hin
  umentscheiden, nachdem ich die karte gesehen habe
  karten umlegen für eine spalte
  darf ich meine Karten umlegen
  mit einem Mitspieler tauschen
  Tausch zurücknehmen
  was passiert mit der ersetzten Karte
rules/turn.md#draw-pile-empty: |
  der stapel ist leer
  keine karten mehr zum ziehen
  nachziehstapel aufgebraucht
  wird der ablagestapel neu gemischt
  die karten sind alle
  endet die runde, wenn der stapel leer ist
  bleibt die oberste karte beim mischen liegen
  uns gehen die karten aus
  keine Karten mehr zum Ziehen
  nichts mehr auf dem Stapel

rules/columns.md: |
  das kapitel über spalten
  alle regeln zu spalten
rules/columns.md#column-cleared: |
  spalte
  spaltenregel
  drei gleiche karten
  drei gleiche zahlen untereinander
  dreimal die 7 senkrecht
  wie werde ich eine spalte los
  bekomme ich neue karten für die abgeräumte spalte
  wird die lücke aufgefüllt
  zählt eine entfernte spalte null
  spiele ich mit neun karten weiter
  reichen zwei gleiche
  gilt es auch, wenn ich die dritte aufdecke
  darf man mehrere spalten abräumen
  bin ich nach einer spalte nochmal dran
  was passiert bei einem drilling
  wann kommt eine senkrechte reihe weg
  drei 7er übereinander
  drei Zehnen in einer Spalte
  dreimal die 5 senkrecht
  wird die Lücke aufgefüllt
  drei gleiche Karten
  zählt eine Spalte mit drei Zehnen 30 oder nichts
rules/columns.md#column-compulsory: |
  muss ich die spalte abräumen
  dreimal -2 untereinander, müssen die weg
  muss eine spalte aus nullen weg
  ich will meine drei -1 behalten
  spalte mit minuskarten
  ist das abräumen freiwillig
  darf ich drei gleiche liegen lassen
  fliegen negative spalten auch raus
  eine Spalte mit Nullen
  eine Spalte aus -1
  dreimal minus zwei
rules/columns.md#column-discard-order: |
  wohin kommen die drei karten der spalte
  in welcher reihenfolge wird abgelegt
  erst die getauschte karte oder erst die spalte
  darf der nächste eine karte meiner spalte nehmen
  kommt die spalte oben auf die ablage oder darunter
  kommt die spalte aus dem spiel
  wo lege ich den drilling hin
  wohin kommen die drei Karten
rules/columns.md#row-stays: |
  reihe
  zählen auch reihen
  vier gleiche in einer reihe
  drei gleiche nebeneinander
  geht das auch waagerecht
  darf ich eine zeile abräumen
  dreimal die 8 quer
  nur senkrecht oder auch waagerecht
  meine ganze reihe hat dieselbe zahl
  gilt diagonal
  bringt eine straße etwas
  gleiche farbe abräumen
  drei gleiche Karten nebeneinander
  vier 7er in einer Reihe
  geht das auch quer
  eine ganze Zeile gleich
  drei grüne Karten
  3 Karten derselben Farbe
  eine Spalte ganz in Gelb
  werden Reihen auch abgeräumt
  7 8 9 in einer Spalte
  zählt 3 4 5 untereinander
rules/columns.md#column-at-reveal: |
  beim aufdecken am ende habe ich drei gleiche
  zählt eine spalte nach rundenende noch
  verdeckte karten ergeben bei der wertung eine spalte
  spalte im letzten zug abräumen
  drilling erst beim zählen entdeckt
  spalte entfernen, nachdem jemand schluss gemacht hat
  spalte ganz zum schluss umgedreht
  erst beim Zählen drei gleiche entdeckt
  nach Rundenende umgedreht und eine Spalte

rules/scoring.md: |
  das kapitel zur wertung
  alle regeln zu punkten und ende
rules/scoring.md#round-end: |
  rundenende
  wann ist eine runde zu ende
  wie endet ein durchgang
  wann hört die runde auf
  jemand hat alle karten aufgedeckt, was nun
  sind die anderen noch einmal dran
  er ist fertig, darf ich noch ziehen
  letzter zug
  ist sofort schluss, wenn einer alles offen hat
  ich habe meine letzte karte umgedreht
  wie viele züge nach dem beenden
  wie macht man schluss
  papa hat alles umgedreht, spielen wir noch weiter
  sie hat alles aufgedeckt, darf ich noch
  alle meine Karten liegen offen
  wann hört eine Runde auf
  Paul ist fertig, was machen die anderen
  ist der Beender noch mal dran
  wer ausmacht, spielt der noch einmal
  jemand hat keine verdeckten Karten mehr
  er hat nichts mehr zum Aufdecken
rules/scoring.md#round-score: |
  punkte zählen
  wie wird gewertet
  wertung
  werden nicht umgedrehte karten mitgezählt
  ich habe am ende noch verdeckte karten
  deckt man den rest vor dem zählen auf
  zählen nur die offenen karten
  sind zugedeckte karten null wert
  werden minuskarten abgezogen
  wie viel zählt jede karte
  höchste punktzahl in einer runde
  bestes mögliches ergebnis
  werden die runden zusammengerechnet
  was passiert mit den übrigen verdeckten karten
  was ist mit den nicht umgedrehten Karten
  ich habe am Ende noch verdeckte Karten
  ich konnte nicht alle aufdecken
  zieht man die -1 ab
  ich hatte noch 6 Karten verdeckt
  zählen Karten, die noch zu sind
  werden die Punkte aller Runden zusammengezählt
  niedrigste mögliche Punktzahl
rules/scoring.md#finisher-lowest: |
  ich habe beendet und die wenigsten punkte
  mit 8 schluss gemacht und alle anderen haben mehr
  wie vermeide ich die verdopplung
  was bekommt der beender mit der niedrigsten zahl
  vergleicht man die runde oder den gesamtstand
  muss ich allein am niedrigsten sein
  bekommt der rundensieger null punkte
rules/scoring.md#finisher-doubled: |
  verdoppeln
  wann werden die punkte verdoppelt
  strafe
  warum zählt es doppelt
  ich habe schluss gemacht, aber jemand hat weniger
  ich war mit 22 fertig und sie hat 17
  ich habe 14, er 9, und ich habe beendet
  mit 25 zugemacht, aber mama hat nur 19
  wir haben beide 16 und ich habe ausgemacht
  er beendet mit 10 und ich habe auch 10
  wer beendet, hat nicht die wenigsten punkte
  gleichstand mit dem, der beendet hat
  wird bei gleichstand verdoppelt
  wer bekommt doppelte punkte
  als erster alles aufgedeckt, aber die meisten punkte
  zuerst fertig und trotzdem verloren
  ich bin fertig mit 7 und er auch
  ich 31, sie 28, ich habe Schluss gemacht
  12 zu 10 und ich habe beendet
  jeder 20 und sie hat ausgemacht
  er beendet mit 40
  meine 13 gegen ihre 6
  Gleichstand mit dem, der beendet hat
  warum bekomme ich 28 und nicht 14
  aus meinen 15 wurden 30
  sie macht zu, 19 gegen 8 und 25
  als Erster fertig, aber jemand hat weniger
  Gleichstand
rules/scoring.md#finisher-not-positive: |
  werden minuspunkte verdoppelt
  ich habe mit -2 beendet und sie hat -5
  wird null verdoppelt
  wird aus -3 dann -6
  im minus schluss gemacht, aber nicht am niedrigsten
  verdoppelt man nur positive punkte
  mit 0 fertig und unterboten
  Minuspunkte verdoppeln sich
  negative Punkte verdoppeln
  ich beende mit 0 und er hat -2
  werden 0 Punkte verdoppelt, wenn ich beende
  zählt null doppelt
  werden Minuspunkte auch verdoppelt
rules/scoring.md#game-end: |
  spielende
  wann ist das spiel vorbei
  wer gewinnt am ende
  bis wie viele punkte spielt man
  was passiert bei 100 punkten
  ich bin über 100, habe ich verloren
  ich stehe bei 104, ist jetzt schluss
  er hat 112 und ich 87, wer hat gewonnen
  geht es bei 99 weiter
  zwei spieler sind über 100
  spielt man die runde bei 100 zu ende
  wie wird der sieger bestimmt
  wer verliert
  spielen die anderen weiter, wenn einer 100 hat
  wann hört das ganze spiel auf
  Mama steht bei 101
  er hat 118 Punkte
  wer hat gewonnen
  ich habe 96 und sie 109
  bei wie viel Punkten ist Schluss
  wann endet das Spiel
  es steht 76, 92 und 108
rules/scoring.md#final-tie: |
  gleichstand
  was passiert bei unentschieden
  punktgleich am spielende
  gleicher endstand, wer gewinnt
  wir haben am ende des spiels beide 64
  kann es zwei sieger geben
  zwei erste plätze
  gleiche gesamtpunktzahl
  Gleichstand
  am Spielende habe ich 55 und er 55
  zwei haben am Schluss des Spiels 80
  was passiert bei Unentschieden

rules/faq.md: |
  faq
  häufige fragen
  fragen und antworten
  einen streit klären
rules/faq.md#faq-players: |
  spieleranzahl
  mit wie vielen kann man spielen
  wie viele spieler maximal
  ab welchem alter
  kann ein kind mit 6 jahren mitspielen
  geht es zu dritt
  wir sind 5 leute
  geht das mit 7
  kann man zu acht spielen
  wie viele braucht man mindestens
  ist das für kinder geeignet
  ab wie viel jahren
  kann man allein spielen
  wir sind 5
  3 Spieler
  mit 6 Leuten spielen
  zu siebt
  zu acht
  wie viele Spieler
  Spieleranzahl
rules/faq.md#faq-more-players: |
  wir sind 9
  geht es mit 10 leuten
  mehr als 8 spieler
  zwei spiele zusammenmischen
  wir sind zu zwölft
  reichen die karten für eine große gruppe
  wir sind zu viele
  mit zweiter packung mehr mitspieler
  wir sind 10
  mit 12 Leuten spielen
  geht es zu neunt
  15 Personen
rules/faq.md#faq-length: |
  spieldauer
  wie lange dauert eine partie
  wie viele runden spielt man
  dauert das lange
  gibt es eine feste rundenzahl
  schaffen wir es in einer halben stunde
  wie viel zeit braucht man
  wie viele Runden
  Anzahl der Runden
rules/faq.md#faq-cards: |
  anzahl der karten und ihre werte
  wie viele karten hat skyjo
rules/faq.md#faq-opening-cards: |
  startkarten frei wählen
  zwei beliebige zu beginn
rules/faq.md#faq-who-starts: |
  wer beginnt
  wer startet
rules/faq.md#faq-start-tie: |
  dieselbe summe zu beginn
  gleiche startsumme
rules/faq.md#faq-round-two: |
  wer beginnt die zweite runde
  wer eröffnet den zweiten durchgang
rules/faq.md#faq-two-players: |
  kann man zu zweit spielen
  regeln für 2 spieler
  wir sind nur zwei
  ändert sich etwas bei zwei personen
  geht das als paar
  nimmt man zu zweit karten raus
  eins gegen eins
  geht es auch mit 2
  wir sind 2
  nur zu zweit
  mit 2 Leuten
  nur ich und mein Freund
  nur wir beide
rules/faq.md#faq-shorter-game: |
  ein kürzeres spiel
  schnelle partie vor dem schlafen
rules/faq.md#faq-peek: |
  karte ansehen, bevor ich sie ersetze
  erst spicken, dann tauschen
rules/faq.md#faq-throw-back: |
  von der ablage nehmen und wieder zurücklegen
  ablagekarte gleich wieder abwerfen
rules/faq.md#faq-flip-without-drawing: |
  aufdecken ohne zu ziehen
  einfach nur eine karte umdrehen
rules/faq.md#faq-must-flip: |
  muss ich aufdecken, wenn ich die gezogene ablege
  ist umdrehen nach dem abwerfen pflicht
rules/faq.md#faq-replace-visible: |
  eine offene karte ersetzen
  sichtbare karte noch einmal tauschen
rules/faq.md#faq-take-back: |
  eine gute karte zurücknehmen
  meine auslage umsortieren
rules/faq.md#faq-draw-pile-empty: |
  was, wenn der nachziehstapel leer ist
  ziehstapel leer
rules/faq.md#faq-keep-column: |
  eine gleiche spalte behalten
  dreimal -2 behalten
rules/faq.md#faq-top-of-discard: |
  welche karte liegt danach oben auf der ablage
  oberste ablagekarte nach einer spalte
rules/faq.md#faq-rows: |
  was ist mit einer diagonale
  eine folge wie 1 2 3
  drei karten derselben farbe
rules/faq.md#faq-column-at-reveal: |
  spalte zeigt sich erst beim aufdecken am rundenende
  späte spalte, wenn alles umgedreht wird
rules/faq.md#faq-put-off-finishing: |
  ich will noch nicht schluss machen
  muss ich meine letzte karte aufdecken
  darf man die runde in die länge ziehen
  absichtlich eine karte verdeckt lassen
  das ende hinauszögern
  nur noch eine verdeckte karte und ich möchte warten
  bin ich gezwungen zu beenden
  weiterspielen, ohne fertig zu werden
  ich will noch nicht beenden
  ich möchte noch nicht fertig werden
rules/faq.md#faq-column-finishes: |
  meine letzte verdeckte karte war in der spalte
  beendet das abräumen die runde
  ich habe gar keine karten mehr
  alle vier spalten abgeräumt
  leere auslage, wie viele punkte
  mit einer spalte schluss machen
  nach der spalte liegt alles offen
  alle vier Spalten sind weg
  ich habe gar keine Karten mehr
rules/faq.md#faq-finisher-last-turn: |
  ist der beender auch noch mal dran
  ich habe beendet, habe ich selbst noch einen zug
rules/faq.md#faq-second-finisher: |
  zwei spieler werden in derselben runde fertig
  noch jemand deckt im letzten zug alles auf
  wir haben beide alles offen, wer wird verdoppelt
  droht dem zweiten auch die strafe
  gibt es eine weitere runde, wenn noch einer fertig wird
  zwei machen gleichzeitig schluss
  zwei Spieler sind fertig, wer bekommt das Doppelte
  noch jemand deckt im letzten Zug alles auf
rules/faq.md#faq-call-or-bonus: |
  muss man skyjo sagen
  wann ruft man skyjo
  gibt es einen bonus fürs beenden
  muss ich die letzte karte ansagen
  vergessen, skyjo zu rufen
  belohnung für den, der zuerst fertig ist
  bekommt man etwas, wenn man als Erster fertig ist
rules/faq.md#faq-counting: |
  wie werden die punkte gezählt
  eine auslage auszählen
rules/faq.md#faq-hidden-cards: |
  zählen die karten, die ich nie aufgedeckt habe
  zählen verdeckte karten mit
  geben ungesehene karten punkte
rules/faq.md#faq-finisher-ties: |
  ich habe beendet, aber es steht gleich
  gleich viele punkte wie der beender, doppelt oder nicht
rules/faq.md#faq-finisher-negative: |
  mit 0 oder weniger beendet und unterboten
  im minus beendet, doppelt oder nicht
rules/faq.md#faq-which-scores: |
  welche punkte werden fürs verdoppeln verglichen
  rundenpunkte oder gesamtpunkte vergleichen
rules/faq.md#faq-total-doubled: |
  wird der gesamtstand verdoppelt oder nur die runde
  zweimal verdoppelt, wenn zwei besser sind
rules/faq.md#faq-negative-total: |
  kann man insgesamt ins minus kommen
  geht der punktestand unter null
  senkt eine minusrunde den gesamtstand
  ist bei 0 schluss nach unten
  ich stehe insgesamt bei -5, geht das
  sind negative punkte möglich
rules/faq.md#faq-exactly-100: |
  genau 100, ist das spiel aus
  exakt 100 punkte
rules/faq.md#faq-reaching-100: |
  gewinnt, wer zuerst 100 hat
  scheidet man mit 100 aus
rules/faq.md#faq-tie-for-win: |
  gleichstand um den sieg
  geteilter sieg
rules/faq.md#accidents: |
  was tun bei einem missgeschick
  strafe für einen regelverstoß
  jemand hat geschummelt
rules/faq.md#faq-turned-by-mistake: |
  aus versehen eine karte umgedreht
  zwei statt einer aufgedeckt
  ich habe eine verdeckte karte gesehen
  eine karte ist umgekippt
  mein kind hat unter die karten geschaut
  am anfang versehentlich drei aufgedeckt
  karte runtergefallen
  drehe ich sie wieder um
  die falsche karte aufgedeckt
  eine Karte ist runtergefallen
  er hat seine verdeckte Karte gesehen
rules/faq.md#faq-out-of-turn: |
  er hat gespielt, obwohl er nicht dran war
  wir haben jemanden übersprungen
  ich war zweimal hintereinander dran
  zu früh gezogen
  mein zug wurde vergessen
  sie hat sich vorgedrängelt
  in falscher reihenfolge gespielt
rules/faq.md#faq-column-missed: |
  vergessen, die spalte abzuräumen
  drei gleiche übersehen
  ist es zu spät, die spalte wegzulegen
  spalte erst ein paar züge später bemerkt
  zählt eine vergessene spalte
  mir fällt jetzt erst die spalte auf
rules/faq.md#faq-misdeal: |
  ich habe nur 11 karten
  jemand hat 13 karten
  falsch ausgeteilt
  beim geben vertan
  mir fehlt eine karte
  ich habe eine karte zu viel
  müssen wir neu geben
  mir fehlt eine Karte
rules/faq.md#faq-score-mistake: |
  in der letzten runde verrechnet
  wir haben vergessen zu verdoppeln
  fehler beim zusammenzählen
  die summen stimmen nicht
  ich habe mich vorhin verzählt
  falsch aufgeschrieben vor zwei runden
rules/faq.md#faq-action: |
  unterschied zwischen skyjo und skyjo action
  ist action dasselbe spiel
  was ist bei action anders
  gelten bei action die gleichen regeln
  skyjo oder skyjo action
  was ist neu in der action version
rules/faq.md#faq-other-boxes: |
  skyjo junior
  regeln der reiseversion
  gibt es eine kinderausgabe
  welche ausgaben gibt es
  normales skyjo mit der action schachtel
  ohne aktionskarten spielen
  skyjo to go
rules/faq.md#faq-ordinary-cards: |
  mit normalen spielkarten
  geht das mit rommékarten
  wir haben das spiel nicht dabei
  ist das wie golf
  skyjo selber basteln
  mit 52 karten
  von welchem spiel stammt es ab
rules/faq.md#faq-name: |
  was bedeutet skyjo
  wie spricht man das aus
  woher kommt der name
  warum heißt das so
  aussprache
rules/faq.md#faq-official-pdf: |
  anleitung verloren
  offizielle spielanleitung als pdf
  wo finde ich das original regelheft
  anleitung herunterladen
  die anleitung fehlt in der schachtel
  die regeln vom verlag
  offizielle Regeln

rules/example.md: |
  beispielspiel
  ein ganzes spiel als beispiel
  beispiel für die wertung
  ein ausgefüllter punktezettel
  Emma und Lucas
rules/example.md#first-rounds: |
  die ersten runden im beispiel
  beispiel für sicheres beenden
rules/example.md#round-4: |
  beispiel für eine spalte
  Chloés spalte
rules/example.md#round-5: |
  runde 5 im beispiel
  die spieler im beispiel kurz vor schluss
rules/example.md#round-6: |
  beispiel für die verdopplung
  warum bekommt Lucas 22
rules/example.md#without-doubling: |
  das beispiel ohne verdopplung
  wenn Lucas nicht verdoppelt würde
rules/example.md#leaflet-example: |
  das beispiel aus der anleitung
  das beispiel des verlags

rules/house-rules.md: |
  hausregeln
  varianten
  kann man es auch anders spielen
  mehr abwechslung
  ideen für zusatzregeln
  das spiel schwerer machen
rules/house-rules.md#house-target: |
  nur bis 50 spielen
  bis 200 punkte
  das spiel verkürzen
  die punktegrenze ändern
  länger spielen
  wir haben wenig zeit
  bis 150 statt 100
  schon bei 60 aufhören
rules/house-rules.md#house-rounds: |
  eine feste anzahl runden spielen
  können wir einfach 5 runden machen
  nur eine runde spielen
  nach 3 runden aufhören, egal wie es steht
  rundenzahl vorher festlegen
rules/house-rules.md#house-clear-at-reveal: |
  bei uns bleiben spalten am ende liegen
  variante ohne abräumen bei der wertung
  option, dass späte spalten zählen
  hausregel für späte spalten
rules/house-rules.md#house-clear-rows: |
  variante, in der reihen abgeräumt werden
  bei uns kommen auch reihen weg
  hausregel für waagerechte reihen
  option zum entfernen von reihen
rules/house-rules.md#house-double-on-tie: |
  variante ohne verdopplung bei gleichstand
  bei uns verdoppelt gleichstand nicht
  option, nur unterbotene zu verdoppeln
  hausregel gleichstand ohne strafe
rules/house-rules.md#house-double-negative: |
  variante mit doppelten minuspunkten
  bei uns wird aus -4 eine -8
  option, immer zu verdoppeln
  hausregel negative verdoppeln
rules/house-rules.md#house-final-tie: |
  eine extrarunde zur entscheidung
  stechen um den sieg
  entscheidungsrunde
  wir wollen keinen geteilten sieg
  verlängerung spielen
rules/house-rules.md#joining-and-leaving: |
  kann jemand später einsteigen
  ein spieler muss früher gehen
  mit wie vielen punkten startet ein nachzügler
  mitten im spiel dazukommen
  oma will nicht mehr mitspielen
  jemand steigt aus
  das kind muss ins bett
  später wieder mitmachen
rules/house-rules.md#agree-first: |
  was sollten wir vorher absprechen
  was steht nicht in der anleitung
  regeln mitten im spiel ändern
  streit vermeiden
  lücken in den regeln

games/action.md: |
  skyjo action
  regeln für skyjo action
  wie spielt man die action version
  die ausgabe mit den sternen
  wie viele spieler bei skyjo action
  wir haben die schachtel mit sonderkarten
games/action.md#action-deck: |
  wie viele karten hat skyjo action
  wie viele sterne gibt es
  wie viele aktionskarten sind in der schachtel
  wofür sind die leeren karten
  blankokarten
  eigene aktion ausdenken
games/action.md#action-setup: |
  aufbau von skyjo action
  wie viele aktionskarten liegen offen aus
  mischt man die aktionskarten unter die anderen
  wohin kommen die aktionskarten
  startet man mit aktionskarten
  ablagestapel für aktionskarten am anfang
games/action.md#action-turn: |
  wie bekomme ich eine aktionskarte
  wann darf ich eine aktionskarte spielen
  aktion sofort einsetzen
  ist das nehmen einer aktionskarte ein zug
  aktionskarte abwerfen
  wie viele aktionskarten darf man haben
  gibt es ein limit für aktionskarten
  sind meine aktionskarten geheim
games/action.md#action-last-turn: |
  aktionskarte im letzten zug spielen
  aktion nutzen, nachdem jemand beendet hat
  aktionskarte in der schlussrunde loswerden
  zu spät für meine aktionskarte
games/action.md#action-row-cleared: |
  zählen reihen bei skyjo action
  vier gleiche waagerecht in der action version
  muss ich bei action eine reihe abräumen
  muss ich meinen stern einsetzen
  Reihen in Skyjo Action
games/action.md#action-short-row: |
  dreierreihe, nachdem eine spalte weg ist
  verkürzte reihe
  nur noch drei karten in meiner reihe
  braucht eine reihe bei action vier karten
games/action.md#action-star-completes: |
  was macht der stern
  sternkarte
  ist der stern ein joker
  spalte mit einem stern vervollständigen
  zwei 7er und ein stern
  gilt der stern für jede zahl
  wie funktioniert der joker
games/action.md#action-star-earns: |
  gibt es für einen stern eine aktionskarte
  ich decke einen stern auf, was passiert
  was kriege ich fürs legen eines sterns
  gratis aktion durch stern
  ich habe einen Stern aufgedeckt
  Stern umgedreht, was jetzt
games/action.md#action-effects: |
  was machen die aktionskarten
  was bewirkt der meteoritenschauer
  wofür ist das schild
  die diebkarte
  liste aller aktionen
  was bedeutet dieses symbol
  drei karten ziehen aktion
  einen angriff abwehren
  doppelzug
  reaktivierung
  die karte mit dem auge
  erklärung der sonderkarten
  Meteor
  Schild
  Dieb
games/action.md#action-effects-disputed: |
  karten zwischen zwei gegnern tauschen
  muss eine der getauschten karten meine sein
  geklaute aktion sofort spielen
  darf ich die gestohlene karte behalten
games/action.md#action-score: |
  punkte zählen bei skyjo action
  wird bei action auch verdoppelt
  zählen strafpunkte vor dem verdoppeln
  wertung mit sternen und aktionskarten
  bestes ergebnis bei action
  Punkte zählen bei Skyjo Action
games/action.md#action-lone-star: |
  wie viel zählt ein stern
  einzelner stern am ende
  wert des jokers
  zählt der stern null
  ich habe bei der wertung einen stern übrig
games/action.md#action-star-line: |
  was bringen drei sterne
  vier sterne in einer reihe
  bonus für eine sternspalte
  wie bekommt man -10
  wann gibt es -15
  eine reihe voller joker
  eine Spalte aus drei Sternen
games/action.md#action-star-line-kept: |
  räumt man eine spalte aus sternen ab
  müssen die sterne bis zum ende liegen bleiben
  bonus auch, wenn ich die sterne ablege
  drei sterne behalten oder weglegen
games/action.md#action-star-shared: |
  ein stern für reihe und spalte zugleich
  denselben stern zweimal nutzen
  stern an der kreuzung
  ein joker für zwei verschiedene zahlen
games/action.md#action-cards-held: |
  ich habe am ende noch eine aktionskarte
  strafe für nicht gespielte aktionen
  wie viel zählt eine aktionskarte
  warum 10 punkte mehr
  aktionskarten in die nächste runde mitnehmen
  übrige aktionskarten
games/action.md#action-game-end: |
  wann endet skyjo action
  wer gewinnt bei action
  geht action auch bis 100
  spielende in der action version
games/action.md#example: |
  beispielrunde für skyjo action
  beispiel einer wertung mit sternen

games/yoyo.md: |
  yoyo
  yoyo regeln
  wie spielt man yoyo
  ist yoyo dasselbe wie skyjo
  wie viele spieler bei yoyo
  das spiel mit den pfeilen, wie uno
  welche yoyo karten passen jetzt
  prüfen, ob meine karte bei yoyo passt
games/yoyo.md#yoyo-deck: |
  wie viele karten hat yoyo
  inhalt der yoyo schachtel
  was bedeuten die pfeile auf den karten
games/yoyo.md#yoyo-deal: |
  wie viele handkarten bei yoyo
  yoyo aufbau
  austeilen bei yoyo
games/yoyo.md#yoyo-first-card: |
  wer fängt bei yoyo an
  wer legt die erste yoyo karte
games/yoyo.md#yoyo-on-blue: |
  was darf ich auf blau legen
  was folgt auf den pfeil nach oben
  rot auf blau bei yoyo
games/yoyo.md#yoyo-on-red: |
  was darf ich auf rot legen
  was folgt auf den pfeil nach unten
  blau auf rot bei yoyo
games/yoyo.md#yoyo-on-yellow: |
  was darf ich auf gelb legen
  ändert gelb bei yoyo die richtung
  rauf oder runter nach einer gelben
games/yoyo.md#yoyo-announce: |
  muss man rauf oder runter sagen
  was sagt man bei yoyo an
games/yoyo.md#yoyo-series: |
  mehrere karten auf einmal bei yoyo
  straße bei yoyo
  muss eine serie lückenlos sein
games/yoyo.md#yoyo-draw: |
  ich kann bei yoyo nicht legen
  gezogene karte bei yoyo sofort spielen
  keine handkarte passt
games/yoyo.md#yoyo-draw-pile-empty: |
  stapel leer bei yoyo
  nichts mehr zu ziehen bei yoyo
  der Stapel ist leer bei YoYo
games/yoyo.md#yoyo-yellow-effects: |
  was machen die gelben karten
  sonderkarten bei yoyo
  aussetzen bei yoyo
  eine karte nach links weitergeben
games/yoyo.md#yoyo-two-cards: |
  zwei ziehen bei yoyo
  von zwei spielern eine karte nehmen
games/yoyo.md#yoyo-empty-hand: |
  punkte bei yoyo
  wann endet eine yoyo runde
  was bringt die leere hand
games/yoyo.md#yoyo-cards-left: |
  übrige handkarten bei yoyo
  minuspunkte bei yoyo
games/yoyo.md#yoyo-game-end: |
  wer gewinnt bei yoyo
  wann ist yoyo zu ende
  wie viele runden yoyo
games/yoyo.md#yoyo-final-tie: |
  gleichstand bei yoyo
  gleicher endstand bei yoyo
games/yoyo.md#example: |
  beispielspiel für yoyo
  ein ausgefüllter yoyo zettel

about.md: |
  wer hat skyjo erfunden
  von welchem verlag ist es
  seit wann gibt es das spiel
  ist diese seite offiziell
  wer steckt hinter der website
  von wem stammt Skyjo
  wer hat das Spiel gemacht
about.md#labels: |
  was bedeuten die kennzeichen an den regeln
  was heißt umstritten
  wie verlässlich ist eine regel hier
about.md#sources: |
  welche quellen habt ihr
  woher stammen diese regeln
  in welchen sprachen gibt es die seite
  wer hat übersetzt
about.md#not-known: |
  was nicht bekannt ist
  wo sich die quellen widersprechen
about.md#privacy: |
  datenschutz
  gibt es cookies
  werden meine daten gesammelt
  gibt es werbung
  tracking
about.md#report-an-error: |
  kontakt
  einen bug melden
  auf der seite steht etwas falsches
  rückmeldung geben
about.md#licence: |
  lizenz
  darf ich die texte weiterverwenden
  ist das open source
  urheberrecht

calculator.md: |
  punktezähler
  punkte am handy aufschreiben
  punkterechner
  neues spiel starten
  digitaler punkteblock
  spielstand online führen

count.md: |
  eine hand zählen
  wie viel ist meine auslage wert
  eine einzelne auslage ausrechnen
  schnell meine zwölf karten addieren
  punkte prüfen, ohne ein spiel anzulegen

practice.md: |
  üben
  gegen den computer spielen
  online spielen
  eine proberunde
  gegen einen bot trainieren

print.md: |
  die druckseite
  was kann man drucken
  papierformat A4 oder letter
  punktezettel zum ausdrucken
  regeln ausdrucken
  unser block ist voll
  pdf herunterladen
  spielhilfe
  leere punktetabelle als vorlage
  spickzettel für die schachtel
  regeln in großer schrift
  drucken
  wertungsblock
  punktezettel für skyjo action
  yoyo regeln drucken
  pdfs der anderen spiele
  punktezettel für mehr spieler
print.md#one-sheet: |
  regeln auf einer seite
  einseitige übersicht zum drucken
  alle regeln auf einem blatt

help.md: |
  hilfe
  wie funktioniert diese app
  bedienung des punktezählers
help.md#entering-a-round: |
  wie trage ich die punkte ein
  wo gebe ich die runde ein
  in der app markieren, wer beendet hat
  verdoppelt die app automatisch
  tippe ich die punkte schon verdoppelt ein
  wofür ist die flagge
  neue runde hinzufügen
  wir haben schon selbst verdoppelt
  wie benutze ich den zähler
  sterne in der app eintragen
  wie markiere ich den, der ausgemacht hat
help.md#negative-score: |
  wie tippe ich ein minus
  negative zahl eingeben
  wo ist die minustaste
  ich kann keine -2 eintragen
  wert unter null eintippen
  kein minuszeichen auf der tastatur
  wie schreibe ich -3
  minuspunkte in der app eintragen
  die taste +/-
  vorzeichen ändern
  -7 eingeben
  -1 tippen
  Minus eintragen
  Minuszeichen
  negative Zahl eingeben
  wie trage ich Minuspunkte ein
  wie tippe ich eine negative Zahl ein
  wie gibt man ein Minus ein
help.md#counting-cards: |
  kann die app meine karten zusammenrechnen
  karten statt der summe eingeben
  abgeräumte spalte im zähler markieren
  keine lust auf kopfrechnen
  wofür ist der knopf karten
  falsche karte angetippt
  der papierkorb unter der spalte
help.md#correcting: |
  ich habe mich vertippt
  eine runde bearbeiten
  rückgängig
  letzte eingabe rückgängig machen
  eine runde löschen
  eingetragene punkte nachträglich ändern
  52 statt 25 eingegeben
  in der app einen schritt zurück
  den falschen spieler markiert
  vergessene runde einfügen
  punkte korrigieren
  zu früh bestätigt
  18 statt 8 eingegeben
  Runde löschen
  falsche Zahl eingetragen
  Eingabe ändern
help.md#players-and-rules: |
  spieler hinzufügen
  namen ändern
  spieler aus der app entfernen
  reihenfolge der spieler ändern
  jemand setzt diese runde aus
  wo stelle ich hausregeln ein
  im zähler die grenze auf 50 stellen
  spiel vorzeitig abbrechen
  datum oder titel ändern
  name falsch geschrieben
  umbenennen
help.md#standings: |
  rangliste
  wer hat am häufigsten gewonnen
  unsere statistik
  tabelle für heute abend
  alle bisherigen siege
  mein durchschnitt
  dieselbe person steht zweimal drin
  namen zusammenführen
  gesamtwertung über mehrere spiele
  wer hat die meisten Spiele gewonnen
help.md#sharing: |
  spielstand an freunde schicken
  nach excel exportieren
  ergebnis per whatsapp teilen
  können andere am handy mitlesen
  tabelle importieren
  qr code
  link zum spiel senden
  punkte als bild
  csv datei
  alte ergebnisse einlesen
  ein spiel vom papier nachtragen
  Spiel teilen
  Punktestand an jemanden senden
help.md#club: |
  turnier
  verein
  ein turnier organisieren
  spieleabend mit mehreren tischen
  ergebnisse aller tische zusammenführen
  meisterschaft im club
  wettbewerb veranstalten
  rangliste am beamer zeigen
  Turnier
  Verein
  Club
help.md#installing: |
  gibt es eine app
  geht das ohne internet
  offline
  auf den startbildschirm legen
  auf dem iphone installieren
  android app
  kein empfang im urlaub
  ist das im app store
  app aktualisieren
  app herunterladen
  im flugmodus
help.md#where-games-are-kept: |
  wo werden meine spiele gespeichert
  mein spiel ist verschwunden
  sicherung
  ist alles weg, wenn ich die seite schließe
  ich habe ein neues handy
  spiele auf ein anderes gerät übertragen
  spiel aus versehen gelöscht
  brauche ich ein konto
  spiele wiederherstellen
  mit dem tablet synchronisieren
  das spiel von gestern finden
  browserverlauf gelöscht
  Handywechsel
  Spielstände auf ein anderes Gerät mitnehmen
  ein früheres Spiel wiederfinden
  wo sind meine alten Spiele
help.md#keyboard: |
  tastenkürzel
  den zähler am laptop bedienen
  eingeben ohne maus
  welche taste markiert den beender
  ziffernblock
  strg z

glossary.md: |
  glossar
  die wörter auf englisch
  übersetzung der spielbegriffe
  fachbegriffe
glossary.md#game: |
  unterschied zwischen runde und spiel
  round auf deutsch
glossary.md#cards: |
  was ist mit auslage gemeint
  was heißen draw pile und discard pile
glossary.md#moves: |
  ziehen auf englisch
  was heißt flip
glossary.md#points: |
  was heißt finisher
  wertung auf englisch
glossary.md#other-games: |
  star card auf deutsch
  aktionskarte auf englisch

learn.md: |
  tutorial
  schritt für schritt lernen
  lektion für anfänger
  kindern das spiel beibringen
  in fünf minuten lernen
  eine runde vorgeführt
learn.md#learn-questions: |
  quiz
  mein regelwissen testen

strategy.md: |
  strategie
  tipps und tricks
  wie gewinne ich öfter
  ich verliere immer
  ist das nur glück
  beste taktik
  wie werde ich besser
strategy.md#keep: |
  welche karten sollte man behalten
  lohnt es sich, eine 5 zu behalten
  ist eine 4 eine gute karte
  ab welchem wert wirft man besser ab
  ist es klug, eine 3 zu ersetzen
strategy.md#take: |
  lieber ziehen oder die ablage nehmen
  wann lohnt sich die offene karte
  sollte ich eine 4 aufnehmen
  welcher stapel ist besser
strategy.md#chase: |
  lohnt es sich, auf spalten zu spielen
  ich habe zwei 12er, soll ich auf die dritte warten
  sollte man ein paar behalten
  hohe karten für eine spalte sammeln
  wann gibt man eine spalte auf
  tipps für spalten
strategy.md#finish: |
  wann sollte ich schluss machen
  lohnt es sich, als erster fertig zu sein
  wie viel vorsprung brauche ich zum beenden
  ist beenden riskant
  lieber schnell beenden oder warten
  wie wahrscheinlich ist die verdopplung
  wann beende ich am besten
strategy.md#method: |
  wie wurden die strategien getestet
  woher kommen die prozentzahlen
  wie viele spiele wurden simuliert
  was ist der übliche spieler
  simulation selbst ausführen
