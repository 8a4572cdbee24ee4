# How the search reads this language. Case, accents and word endings do not count.
#   stemmer: one of @orama/stemmers, or nothing.
#   ignored: small words, which count for little.
#   weak: question words, and words that nearly every rule has.
#   numbers: each number, then the words for it.
#   synonyms: on each line, words and phrases that mean the same at the table. 1..9 is a range.
#     The first lines group the numbers that are alike in a question: players, cards, scores, totals.
stemmer: german
ignored: >
  der die das den dem des ein eine einen einem einer eines und oder aber ich du er sie es wir ihr man
  mir mich dir dich uns euch sich ihm ihn mein meine meinen meiner dein deine deinen deiner seine seinen
  seiner ihre ihren unser unsere ist sind bin bist war waren sein wird werden wurde wurden hat haben habe hab
  hast hatte in im ins an am auf bei beim mit von vom zu zum zur für fürs als dass ob wenn falls dann denn
  doch ja mal bitte so da auch also eigentlich dies diese dieser dieses gibt gibts s etwas um
  mama papa oma opa bruder schwester frau mann onkel tante ne nen
weak: >
  was wann wo wer wen wem wie warum wieso wofür wozu welche welcher welches viel viele kann können kannst darf
  dürfen darfst soll sollen passiert gilt skyjo karte karten spiel spielen spielt regel regeln spieler jemand
  nicht kein keine nur noch schon immer nie wieder nach vor aus ab alle alles erlaubt machen macht tun geht
  wirklich braucht bekommt kriegt legen liegen eigene gut trotzdem heißt
numbers: >
  0 null nullen, 2 zwei, 3 drei, 4 vier, 5 fünf fünfen, 6 sechs sechsen, 7 sieben, 8 acht achten,
  9 neun neunen, 10 zehn zehnen, 11 elf elfen, 12 zwölf zwölfen zwölfer, 13 dreizehn, 15 fünfzehn,
  20 zwanzig, 50 fünfzig, 100 hundert einhundert
synonyms: |
  3..8
  9..12
  13..94
  5..94
  95..140
  beide, ebenfalls, auch
  nachziehstapel, ziehstapel, zugstapel, aufnahmestapel, kartenstapel, stapel, talon, stock, verdeckter stapel
  kartensatz, deck, schachtel, packung, box, spielmaterial, inhalt
  ablagestapel, ablage, ablegestapel, abwurfstapel, offener stapel, offenen stapel, müll
  ablegen, abgelegt, ablege, abwerfen, abgeworfen, wegwerfen, weggeworfen, wegschmeißen, ablehnen, nicht wollen, nicht will
  ziehen, zieht, ziehst, gezogen, gezogene, nachziehen, zog
  nehmen, nimmt, nimmst, nimm, genommen, aufnehmen
  zurücklegen, zurück legen, wieder ablegen, wieder hinlegen, zurückgeben
  zurücknehmen, zurück nehmen, rückgängig, zurückholen, umentscheiden
  tauschen, tauscht, getauscht, tausch, austauschen, eintauschen, ersetzen, ersetzt, wechseln, auswechseln
  umsortieren, umzusortieren, verschieben, umlegen, vertauschen, umordnen
  aufdecken, aufgedeckt, aufdeckt, deckt auf, umdrehen, umgedreht, umdreht, aufdrehen, wenden
  offen, aufgedeckt, sichtbar
  verdeckt, zugedeckt, geschlossen, versteckt, blind, unbekannt
  ansehen, anschauen, angucken, gucken, schauen, spicken, gesehen, nachsehen, drunter schauen
  beenden, beendet, ausmachen, ausgemacht, zumachen, zugemacht, schluss machen, schluss gemacht, fertig, schließen, rausgehen, beender
  ende, endet, vorbei, schluss, aufhören
  rundenende, ende der runde, runde endet, runde vorbei, runde zu ende, endet die runde, endet eine runde
  spielende, ende des spiels, spiel endet, spiel vorbei, spiel zu ende, endet das spiel, spiel aus
  letzter zug, letzten zug, letzte zug, letzte runde, noch einmal dran, nochmal dran, noch mal dran, noch einen zug, schlussrunde
  zug, züge, spielzug, dran, an der reihe
  runde, spielrunde, durchgang
  spiel, partie
  beginnen, beginnt, beginn, anfangen, anfängt, fängt an, fängt, anfang, starten, startet, start, startspieler
  nächste runde, nächsten runde, zweite runde, zweiten runde, runde 2, 2 runde, neue runde, folgerunde
  gleichstand, unentschieden, punktgleich, punktgleichheit, punktegleichstand, gleichauf, gleich viele, gleich viel, gleiche punktzahl, gleiche punkte, gleiche summe, dieselbe summe, patt, remis
  gleich, dieselbe, derselben, demselben, selbe, identisch
  drilling, dreier, drei gleiche, 3 gleiche, dreierreihe, dreimal, trio
  spalte, senkrecht, senkrechte reihe, vertikal, untereinander, übereinander
  reihe, waagerecht, waagrecht, horizontal, zeile, quer, nebeneinander, viererreihe
  diagonal, diagonale, schräg
  folge, straße, zahlenfolge, 1 2 3, aufeinanderfolgend
  abräumen, abgeräumt, abzuräumen, räumt, entfernen, entfernt, wegnehmen, weglegen, wegräumen, rausnehmen, auflösen, streichen, weg
  behalten, behält, liegen lassen, liegen bleiben
  verdoppeln, verdoppelt, verdopplung, verdoppelung, doppelt, x2, 2x, mal zwei, mal 2, zweifach, strafe, strafpunkte, bestraft
  minuspunkte, negativ, −17..−3, minus, minuskarten, minuszahl, unter null, unter 0, 0 oder weniger, null oder weniger
  −2, minus 2, minus zwei
  −1, minus 1, minus eins
  mehr als acht, mehr als 8, über 8, 9 spieler, 10 spieler, 12 spieler, 9 personen, 10 personen, 12 personen, 10 leute, zu neunt, zu zehnt, große gruppe
  zu zweit, zwei spieler, 2 spieler, zwei personen, 2 personen
  spieler, personen, leute, mitspieler
  punkte, punktzahl, punktezahl, pkt
  gesamtstand, gesamt, gesamtpunktzahl, gesamtpunkte, gesamtsumme, punktestand, endstand, insgesamt
  zählen, zählt, gezählt, zusammenzählen, addieren, rechnen, berechnen, ausrechnen, wertung, gewertet, auswertung, abrechnung, punktezählung
  gewinnen, gewinnt, gewonnen, gewinner, sieg, sieger
  verlieren, verliert, verloren, verlierer
  niedrigste, wenigsten, kleinste, geringste, minimum, minimal, mindestens
  höchste, meisten, größte, maximum, maximal, höchstens
  erreichen, erreicht, überschreiten, überschritten, knacken
  genau, exakt, glatt
  muss, musst, müssen, pflicht, zwang, verpflichtet, freiwillig
  passen, aussetzen, nichts tun, überspringen
  leer, aufgebraucht, keine karten mehr, ausgegangen, gehen aus, ist alle
  mischen, gemischt, mischt
  austeilen, ausgeteilt, verteilen, verteilt, geben, ausgeben
  vorbereitung, spielvorbereitung, aufbau, spielaufbau, aufbauen, auslegen, hinlegen, anordnen
  auslage, raster, feld, spielfeld, kartenfeld, tableau
  ziel, spielziel, sinn, worum geht es
  wie spielt man, wie geht, wie funktioniert, wie wird gespielt, grundregeln, kurzanleitung, spielerklärung
  wie lange, dauer, dauert, spieldauer, spielzeit, minuten
  alter, wie alt, jahre, altersempfehlung, mindestalter
  kinder, kind, junior
  kurz, kürzer, schnell, verkürzen, abkürzen
  hausregel, variante, sonderregel, zusatzregel, spielvariante
  fehler, versehen, versehentlich, falsch, irrtum, verzählt, verrechnet, vertippt, missgeschick
  vergessen, übersehen, zu spät, nicht bemerkt, nicht gemerkt
  nicht dran, nicht am zug, ohne am zug, nicht an der reihe, falsche reihenfolge
  korrigieren, korrektur, berichtigen, ausbessern, ändern
  hinauszögern, verzögern, warten, aufschieben, vermeiden
  rufen, sagen, ansagen, schreien, ankündigen
  bonus, belohnung, bonuspunkte, extrapunkte
  uhrzeigersinn, richtung, spielrichtung, reihum
  normal, gewöhnlich, klassisch, original, skat, rommé, poker
  unterschied, unterscheiden, anders, vergleich, vs
  aussprache, aussprechen, ausgesprochen, spricht
  name, bedeutung, bedeutet
  reiseausgabe, reise, reisespiel, voyage, travel, mini, to go
  stern, sternkarte, sternenkarte, sternchen, joker
  aktionskarte, actionkarte, action karte, aktion
  übrig, ungenutzt, unbenutzt, restliche, nicht gespielt
  blankokarten, blanko, leere karten, weiße karten
  anleitung, spielanleitung, regelheft, regelwerk, beipackzettel
  drucken, ausdrucken, druckvorlage, pdf, download, herunterladen, papier
  wertungsblatt, wertungsblätter, wertungsblock, punkteblock, punktezettel, punkteliste, spielblock, block, zettel
  spielhilfe, spickzettel, kurzübersicht, eine seite
  punktezähler, zähler, rechner, punkterechner, app, punkte notieren, aufschreiben
  offline, ohne internet, ohne netz, kein netz, kein empfang, wlan, installieren
  strategie, tipps, taktik, tricks, besser werden
  computer, bot, ki, online, solo, alleine
  üben, übung, übungsrunde, trainieren
  erfunden, erfinder, autor, entwickelt
  wie viele spieler, wieviele spieler, spielerzahl, spieleranzahl, wie viele personen, wie viele leute, zu dritt, zu viert, zu fünft, zu sechst
  pro spieler, jeder, pro person, pro kopf
  alle karten offen, keine verdeckte karte, alle aufgedeckt, alle karten aufgedeckt, alles aufgedeckt, alle karten umgedreht, letzte karte
  wie viele runden, wieviele runden, rundenzahl, anzahl der runden
  wie viele, wieviele, wieviel, anzahl
  punktegrenze, limit, grenze, zielpunktzahl, punktelimit
  klauen, stehlen, gestohlen, dieb
  auffüllen, nachlegen, lücke, neue karten
  unterboten, unterbieten, geschlagen, hat weniger, nicht die wenigsten
  wert, kartenwert
  gegner, anderer spieler, anderen spieler, nachbar
  ausscheiden, scheidet aus, ausgeschieden, fliegt raus
  sicherung, sichern, backup
  rangliste, bestenliste, statistik, ranking
  handy, telefon, smartphone, iphone, tablet, gerät
  eingeben, gebe, eingegeben, eintragen, eingetragen, eintippen, tippen, tippe, trage, schreiben, schreibe, notieren
